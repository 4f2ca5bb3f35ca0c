#include "ui/canvas/canvas.h"

#include "editor/edits/creation.h"
#include "editor/queries/family.h"
#include "editor/queries/snapping.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "render/dark_variant.h"
#include "render/shape_painter.h"
#include "ui/canvas/adornments.h"
#include "ui/canvas/item_links.h"
#include "ui/canvas/overlays.h"
#include "ui/canvas/page_scene.h"
#include "ui/canvas/route_tip.h"

#include <QHelpEvent>
#include <QToolTip>

namespace elbowroom {
namespace {

bool isBlank(const Page& page) {
    return page.shapes.isEmpty() && page.connectors.isEmpty();
}

} // namespace

Canvas::Canvas(Workspace& workspace, QWidget* parent)
    : PageView(workspace, parent),
      interaction_(workspace),
      overlays_(new Overlays(workspace, this)),
      labelEditor_(new LabelEditor(*this)) {
    auto* pageScene = new PageScene(workspace, this);
    setScene(pageScene);
    setAccessibleName(tr("Diagram canvas"));
    setMinimumSize(160, 80);
    setAttribute(Qt::WA_InputMethodEnabled);
    setAcceptDrops(false); // Dropped files are for the window.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);

    const Document* document = &workspace.document;
    for (const auto signal : {&Document::selectionChanged, &Document::pageReplaced, &Document::stepEnded,
                              &Document::propertiesChanged})
        connect(document, signal, this, &Canvas::adorn);
    connect(document, &Document::pageChanged, this, &Canvas::adorn);
    connect(document, &Document::selectionChanged, this, [this] { updateMicroFocus(); });
    connect(this, &PageView::viewChanged, this, &Canvas::adorn);
    connect(&interaction_, &Interaction::changed, this, &Canvas::adorn);
    connect(&workspace.layout, &LiveRoutes::updated, this, [this] { adorn(); });
    connect(overlays_, &Overlays::changed, pageScene, qOverload<const QRectF&>(&QGraphicsScene::update));
    connect(overlays_, &Overlays::groundChanged, this,
            [this](const QRectF& area) { invalidateScene(area, QGraphicsScene::BackgroundLayer); });
    connect(overlays_, &Overlays::toggled, this, &QGraphicsView::resetCachedContent);
    connect(&overlays_->watch(), &SearchWatch::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&interaction_, &Interaction::labelWanted, this, [this](const LabelTarget& target, bool isNew) {
        editLabel(target, isNew ? LabelEditor::Start::Replace : LabelEditor::Start::Revise);
    });
    connect(&interaction_, &Interaction::shapeOffered, this,
            [this](const QString& id) { editLabel({id}, LabelEditor::Start::Offer); });
    connect(labelEditor_, &LabelEditor::targetChanged, this, [this, pageScene] {
        const std::optional<LabelTarget>& target = labelEditor_->target();
        pageScene->hideLabelOf(target && !target->onConnector ? std::optional(target->id) : std::nullopt);
        adorn();
    });
    edgeTimer_.setInterval(16);
    connect(&edgeTimer_, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    fit();
}

std::optional<LabelTarget> Canvas::selectedLabel() const {
    if (const Shape* shape = onlySelectedShape(workspace().document); shape && !shape->group)
        return LabelTarget{shape->id};
    if (const Connector* connector = onlySelectedConnector(workspace().document))
        return LabelTarget{connector->id, true};
    return std::nullopt;
}

void Canvas::editLabel(const LabelTarget& target, LabelEditor::Start start) {
    const Document& document = workspace().document;
    if (target.onConnector ? !document.connector(target.id) : !document.shape(target.id))
        return; // The edit that should have added it was abandoned.

    if (!target.onConnector) {
        // A new step of a chain needs room to grow, and for the arrows that add the next one. Any other shape
        // lies where the user pointed, and would slide away from the pointer.
        const bool leadsOn = start != LabelEditor::Start::Revise && sourceOf(document, target.id);
        const Shape& shape = *document.shape(target.id);
        const QRectF band = shape.role ? titleBandArea(shape) : QRectF();
        reveal(grownBy(band.isEmpty() ? shape.box : band,
                       leadsOn ? workspace().pixels(2 * arrowHandleReach) : 0));
    }
    labelEditor_->open(target, start);
}

QString Canvas::addInView(Shape shape) {
    Document& document = workspace().document;
    document.edit(tr("Add Shape"), [&] {
        const QRectF view = visibleArea();
        // A chart grows downward from its first shape.
        const double y = view.top() + view.height() * (isBlank(document.page()) ? 0.15 : 0.5);
        const QRectF box = centredAt({view.center().x(), y}, shape.box.size());
        shape.box.moveTo(nearestGridLine(box.x()), nearestGridLine(box.y()));
        shape.box = freeBoxNear(document, shape.box);
        shape.id = addShape(document, shape);
    });
    revealSelection();
    setFocus();
    return shape.id;
}

void Canvas::revealSelection() {
    reveal(workspace().boundsOf(workspace().document.selection()));
}

void Canvas::adorn() {
    const QRectF before = std::exchange(adorned_, adornedArea(workspace(), interaction_));
    const bool blank = isBlank(workspace().document.page());
    const QList<Shape> pinned = std::exchange(pinned_, pinnedTitles(workspace().document, visibleArea()));
    if (std::exchange(pageWasEmpty_, blank) || blank || pinned != pinned_)
        viewport()->update(); // The hint and the pinned titles do not scroll with the paper.
    else if (const QRectF area = before | adorned_; !area.isNull())
        scene()->update(area);
}

void Canvas::drawBackground(QPainter* painter, const QRectF& area) {
    PageView::drawBackground(painter, area);
    overlays_->paintGround(*painter, area);
}

void Canvas::drawForeground(QPainter* painter, const QRectF& area) {
    if (isBlank(workspace().document.page()) && !interaction_.isActive())
        paintEmptyPageHint(*painter);
    overlays_->paint(*painter, area);
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Shape& title : std::as_const(pinned_))
        paintShape(*painter, showsDarkVariant() ? darkVariant(title) : title);
    paintAdornments(*painter, workspace(), interaction_, grownBy(area, workspace().pixels(8)),
                    showsDarkVariant());
}

void Canvas::paintEmptyPageHint(QPainter& painter) const {
    painter.save();
    painter.setWorldTransform({});
    const QRect area = viewport()->rect();
    QFont heading = font();
    heading.setPointSizeF(heading.pointSizeF() * 1.5);
    painter.setPen(QColor(isDark(paper()) ? 0x9aa5b4 : 0x6b7685));
    painter.setFont(heading);
    painter.drawText(area.adjusted(0, 0, 0, -area.height() / 2 - 20), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("Double-click anywhere to add a shape"));
    painter.setFont(font());
    painter.drawText(area.adjusted(0, area.height() / 2 - 8, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                     tr("Type its label, then click or drag an arrow beside it for the next step."));
    painter.restore();
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        showTip(*static_cast<QHelpEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::Leave)
        interaction_.leave();
    return PageView::viewportEvent(event);
}

void Canvas::showTip(const QHelpEvent& event) {
    if (const QString costs = overlays_->watch().tipAt(toPage(event.pos())); !costs.isEmpty()) {
        QToolTip::showText(event.globalPos(), costs, viewport()); // As plain text, which does not wrap.
        return;
    }
    const Hit hit = hitAt(workspace(), toPage(event.pos()));
    const std::optional<Handle>& handle = interaction_.hoveredHandle();
    QString tip = hit.isConnector() ? routeTrouble(workspace(), hit.id) : QString();
    if (tip.isEmpty())
        tip = itemTip(workspace().document, hit);
    if (tip.isEmpty() && hit.part == Hit::Part::Shape)
        tip = standInNote(*workspace().document.shape(hit.id));
    if (handle && handle->role == Handle::Role::Arrow)
        tip = tr("Click to add the next step. Drag to another shape to connect it, or to empty space for a "
                 "new one.");
    if (tip.isEmpty())
        QToolTip::hideText();
    else
        QToolTip::showText(event.globalPos(), Qt::convertFromPlainText(tip, Qt::WhiteSpaceNormal),
                           viewport());
}

} // namespace elbowroom
