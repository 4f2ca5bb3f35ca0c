#include "ui/canvas/page_scene.h"

#include "editor/geometry.h"
#include "render/connector_painter.h"
#include "render/shape_painter.h"
#include "ui/canvas/page_item.h"

namespace elbowroom {

PageScene::PageScene(const Workspace& workspace, QObject* parent)
    : QGraphicsScene(parent), workspace_(workspace) {
    connect(&workspace.document, &Document::pageReplaced, this, &PageScene::rebuild);
    connect(&workspace.document, &Document::pageChanged, this, &PageScene::follow);
    connect(&workspace.document, &Document::edited, this, &PageScene::fitIndexToPage);
    connect(&workspace.layout, &LiveLayout::updated, this, [this](const QStringList& connectors) {
        for (const QString& id : connectors)
            showRoute(id);
    });
    rebuild();
}

void PageScene::hideLabelOf(const std::optional<QString>& shape) {
    for (const std::optional<QString>& id : {std::exchange(hiddenLabel_, shape), shape})
        if (PageItem* item = id ? shapes_.value(*id) : nullptr)
            item->update();
}

void PageScene::rebuild() {
    clear();
    shapes_.clear();
    connectors_.clear();
    covered_ = {0, 0, 1, 1};
    setSceneRect(covered_);
    const Page& page = workspace_.document.page();
    follow({.shapes = page.shapes, .connectors = page.connectors});
    fitIndexToPage();
}

void PageScene::follow(const PageChange& change) {
    for (const QString& id : change.removedShapes)
        delete shapes_.take(id);
    for (const QString& id : change.removedConnectors) {
        const ConnectorItems removed = connectors_.take(id);
        delete removed.line;
        delete removed.labels;
    }
    for (const Shape& shape : change.shapes)
        showShape(shape);
    for (const Connector& connector : change.connectors)
        showConnector(connector.id);
    if (change.reordered)
        rankAll();
}

void PageScene::showShape(const Shape& shape) {
    PageItem*& item = shapes_[shape.id];
    const bool isNew = !item;
    if (isNew)
        item = new PageItem(PageItem::Layer::Shape, shape.id);
    item->setBounds(paintedBounds(shape));
    covered_ |= shape.box;
    if (isNew) {
        item->setRank(nextRank_++);
        addItem(item);
    }
}

void PageScene::showConnector(const QString& id) {
    if (ConnectorItems& shown = connectors_[id]; !shown.line) {
        shown = {.line = new PageItem(PageItem::Layer::Line, id), .rank = nextRank_++};
        shown.line->setRank(shown.rank);
        addItem(shown.line);
    }
    showRoute(id);
}

void PageScene::showRoute(const QString& id) {
    const auto shown = connectors_.find(id);
    const ConnectorLayout* route = workspace_.route(id);
    if (shown == connectors_.end() || !route)
        return;
    shown->line->setBounds(lineBounds(*workspace_.document.connector(id), *route));
    if (!shown->labels && !route->labels.isEmpty()) {
        shown->labels = new PageItem(PageItem::Layer::Labels, id);
        shown->labels->setRank(shown->rank);
        addItem(shown->labels);
    }
    if (shown->labels)
        shown->labels->setBounds(labelBounds(*route));
}

void PageScene::rankAll() {
    nextRank_ = 0;
    for (const Shape& shape : workspace_.document.page().shapes)
        shapes_.value(shape.id)->setRank(nextRank_++);
    for (const Connector& connector : workspace_.document.page().connectors) {
        ConnectorItems& shown = connectors_[connector.id];
        shown.rank = nextRank_++;
        shown.line->setRank(shown.rank);
        if (shown.labels)
            shown.labels->setRank(shown.rank);
    }
}

/// The scene's index divides up the scene's rectangle, and is built anew whenever that changes. So it
/// changes only between gestures, and with room to spare.
void PageScene::fitIndexToPage() {
    if (!sceneRect().contains(covered_))
        setSceneRect(grownBy(covered_, 1000));
}

} // namespace elbowroom
