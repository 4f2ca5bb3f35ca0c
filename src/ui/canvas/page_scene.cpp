#include "ui/canvas/page_scene.h"

#include "base/polyline.h"
#include "render/connector_painter.h"
#include "render/dark_variant.h"
#include "render/page_painter.h"
#include "render/page_title.h"
#include "render/shape_painter.h"
#include "ui/canvas/exposure.h"

#include <QGraphicsView>
#include <QHash>
#include <QPainter>

#include <algorithm>
#include <numeric>
#include <utility>

namespace elbowroom {
namespace {

/// Gives `covers` the ids of `items`, each with the area that it had. Returns the areas that are left over.
template <class Cover, class Item>
QList<QRectF> alignCovers(QList<Cover>& covers, const QList<Item>& items) {
    const qsizetype same =
        std::ranges::mismatch(std::as_const(covers), items, {}, &Cover::id, &Item::id).in2 - items.begin();
    QHash<QString, QRectF> areas;
    for (qsizetype rank = same; rank < covers.size(); ++rank)
        areas.insert(covers[rank].id, covers[rank].area);
    covers.resize(items.size());
    for (qsizetype rank = same; rank < items.size(); ++rank)
        covers[rank] = {items[rank].id, areas.take(items[rank].id)};
    return areas.values();
}

QRectF coverOf(const Connector& connector, const ConnectorGeometry* route) {
    return route ? lineBounds(connector, *route) | labelBounds(*route) : QRectF();
}

} // namespace

PageScene::PageScene(const Workspace& workspace, QObject* parent)
    : QGraphicsScene(parent), workspace_(workspace), document_(workspace.document) {
    connect(&document_, &Document::itemsReplaced, this, &PageScene::rebuild);
    connect(&document_, &Document::pageChanged, this, &PageScene::follow);
    connect(&document_, &Document::propertiesChanged, this, &PageScene::followVisibility);
    connect(&document_, &Document::stepEnded, this, &PageScene::measure);
    connect(&workspace.layout, &LiveRoutes::updated, this, &PageScene::followRoutes);
    rebuild();
}

void PageScene::hideLabelOf(const std::optional<QString>& shape) {
    for (const std::optional<QString>& id : {std::exchange(hiddenLabel_, shape), shape})
        if (id)
            stale_.append(shapes_.value(document_.shapeZIndex(*id)).area);
    repaint();
}

void PageScene::rebuild() {
    shapes_.clear();
    connectors_.clear();
    followVisibility();
}

void PageScene::align() {
    order_.clear();
    noteStale(alignCovers(shapes_, document_.page().shapes));
    noteStale(alignCovers(connectors_, document_.page().connectors));
}

void PageScene::follow(const PageChange& change) {
    if (change.reordered || !change.removedShapes.isEmpty() || !change.removedConnectors.isEmpty() ||
        shapes_.size() != document_.page().shapes.size() ||
        connectors_.size() != document_.page().connectors.size())
        align();
    bool visibilityChanged = false;
    for (const Shape& shape : change.shapes) {
        const qsizetype rank = document_.shapeZIndex(shape.id);
        const bool wasDrawn = !shapes_[rank].area.isNull();
        coverShape(rank);
        visibilityChanged = visibilityChanged || (wasDrawn && shapes_[rank].area.isNull());
    }
    visibilityChanged = visibilityChanged || std::ranges::any_of(change.shapes, [&](const Shape& shape) {
                            return hidesOrRevealsMembers(shape);
                        });
    for (const Connector& connector : change.connectors) {
        coverConnector(document_.connectorZIndex(connector.id));
        order_.clear();
    }
    if (visibilityChanged)
        followVisibility();
    else if (change.reordered)
        repaintAll();
    repaint();
    measure();
}

bool PageScene::hidesOrRevealsMembers(const Shape& shape) const {
    const QSet<QString> members = document_.membersOf(shape.id);
    return std::ranges::any_of(members, [&](const QString& id) {
        return shapes_[document_.shapeZIndex(id)].area.isNull() ==
               document_.visibility().shows(*document_.shape(id));
    });
}

/// Routes may arrive before the change that led to them.
void PageScene::followRoutes(const QStringList& connectors) {
    for (const QString& id : connectors) {
        const qsizetype rank = document_.connectorZIndex(id);
        if (rank < 0)
            continue;
        if (rank >= connectors_.size() || connectors_[rank].id != id)
            align();
        followRoute(rank);
    }
    repaint();
    measure();
}

/// Repaints along the old line and the new one, rather than all that lies within their corners.
void PageScene::followRoute(qsizetype rank) {
    const Connector& connector = document_.page().connectors[rank];
    const ConnectorGeometry* old = workspace_.layout.replaced(connector.id);
    const ConnectorGeometry* route = workspace_.layout.connector(connector.id);
    if (!old || !route || coverOf(connector, old) != connectors_[rank].area) {
        coverConnector(rank);
        return;
    }
    connectors_[rank].area = coverOf(connector, route);
    noteStale(paintedParts(connector, *old) + paintedParts(connector, *route));
}

void PageScene::followVisibility() {
    align();
    const Visibility visibility = document_.visibility();
    for (qsizetype rank = 0; rank < shapes_.size(); ++rank)
        if (shapes_[rank].area.isNull() == visibility.shows(document_.page().shapes[rank]))
            coverShape(rank);
    for (qsizetype rank = 0; rank < connectors_.size(); ++rank)
        if (connectors_[rank].area.isNull() != !workspace_.route(connectors_[rank].id))
            coverConnector(rank);
    stale_ = {};
    repaintAll();
    measure();
}

void PageScene::coverShape(qsizetype rank) {
    const Shape& shape = document_.page().shapes[rank];
    const QRectF area = document_.visibility().shows(shape) ? paintedBounds(shape) : QRectF();
    noteStale({std::exchange(shapes_[rank].area, area), area});
}

void PageScene::coverConnector(qsizetype rank) {
    const Connector& connector = document_.page().connectors[rank];
    const QRectF area = coverOf(connector, workspace_.layout.connector(connector.id));
    noteStale({std::exchange(connectors_[rank].area, area), area});
}

void PageScene::noteStale(const QList<QRectF>& areas) {
    constexpr qsizetype mostSeparateAreas = 400;
    stale_ += areas;
    if (stale_.size() > mostSeparateAreas)
        stale_ = {std::accumulate(stale_.cbegin(), stale_.cend(), QRectF(), std::bit_or())};
}

void PageScene::repaint() {
    const double smoothing = workspace_.pixels(2);
    for (const QRectF& area : std::exchange(stale_, {}))
        if (!area.isNull())
            for (QGraphicsView* view : views())
                view->invalidateScene(grownBy(area, smoothing), BackgroundLayer);
}

void PageScene::repaintAll() {
    for (QGraphicsView* view : views())
        view->resetCachedContent();
}

void PageScene::measure() {
    if (document_.isStepOpen())
        return;
    QRectF bounds;
    for (const QList<Cover>* covers : {&shapes_, &connectors_})
        for (const Cover& cover : *covers)
            bounds |= cover.area;
    if (const std::optional<Shape> title = titleShapeOf(document_.page(), bounds); title != title_) {
        title_ = title;
        repaintAll();
    }
    setSceneRect(title_ ? bounds | title_->box : bounds);
}

bool PageScene::isExposed(ZIndex item, const QRectF& area, const Exposure& exposure) const {
    const QRectF& cover = (item.isConnector ? connectors_ : shapes_)[item.position].area;
    if (!boxesMeet(cover, area) || cover.isNull() || !exposure.meets(cover))
        return false;
    if (!item.isConnector || exposure.isPlain())
        return true;
    const Connector& connector = document_.page().connectors[item.position];
    const ConnectorGeometry* route = workspace_.layout.connector(connector.id);
    return route && std::ranges::any_of(paintedParts(connector, *route),
                                        [&](const QRectF& part) { return exposure.meets(part); });
}

/// Testing every item's area costs less than keeping a spatial index would.
void PageScene::drawBackground(QPainter* painter, const QRectF& area) {
    const Page& page = document_.page();
    const Detail detail = detailAt(deviceScale(*painter));
    const bool dark = workspace_.showsDarkVariant();
    if (title_ && boxesMeet(title_->box, area))
        paintShape(*painter, dark ? darkVariant(*title_) : *title_, detail);
    if (order_.isEmpty())
        order_ = drawingOrder(page);
    const Exposure exposure(*painter);
    QList<ZIndex> exposed = order_;
    exposed.removeIf([&](ZIndex item) { return !isExposed(item, area, exposure); });
    const auto layoutOf = [&](qsizetype at) { return workspace_.layout.connector(page.connectors[at].id); };
    paintPage(*painter, page, exposed, {layoutOf, detail, dark, hiddenLabel_});
}

} // namespace elbowroom
