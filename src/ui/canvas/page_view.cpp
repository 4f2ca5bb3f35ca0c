#include "ui/canvas/page_view.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "render/dark_variant.h"
#include "render/page_title.h"
#include "render/paint_style.h"

#include <QNativeGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr double leastZoom = 0.001;
constexpr double greatestZoom = 8;
constexpr double marginPixels = 40;
constexpr std::array zoomStops{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.25, 0.35,
                               0.5,   0.65,  0.8,   1.0,  1.25, 1.5,  2.0, 3.0,  5.0,  8.0};

/// How far to move `view` so that it holds `wanted`, or lies within it if that is larger.
double shiftToShow(Extent view, Extent wanted) {
    const double toStart = wanted.start - view.start;
    const double toEnd = wanted.end - view.end;
    return std::clamp(0.0, std::min(toStart, toEnd), std::max(toStart, toEnd));
}

} // namespace

PageView::PageView(Workspace& workspace, QWidget* parent) : QGraphicsView(parent), workspace_(workspace) {
    setSceneRect(squareAround({}, 2 * routing::coordinateLimit));
    workspace.dark = isDark(toColour(palette().color(QPalette::Window)));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setOptimizationFlag(DontSavePainterState);
    // Overlays and handles move without the page being painted again, and one box of it is quick to copy.
    setCacheMode(CacheBackground);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setInteractive(false); // The scene only paints.

    const Document* document = &workspace.document;
    connect(document, &Document::pageReplaced, this, &PageView::followPage);
    connect(document, &Document::pageChanged, this, [this] { fitted_ = false; });
    connect(document, &Document::routingChanged, this, [this] { fitted_ = false; });
    connect(document, &Document::wasReset, this, [this] {
        viewStates_.clear();
        fit();
    });
    connect(&workspace.layout, &LiveRoutes::updated, this, [this, document] {
        if (fitted_ && routesPending_ && !document->isStepOpen() && page_ == document->pageIndex())
            fit();
    });
}

QPointF PageView::toPage(QPointF inViewport) const {
    return viewportTransform().inverted().map(inViewport);
}

QRectF PageView::visibleArea() const {
    return {toPage({0, 0}), toPage(2 * middle())};
}

QPointF PageView::middle() const {
    return QRectF(viewport()->rect()).center();
}

void PageView::look(QPointF onPage, QPointF inViewport, double zoom) {
    fitted_ = false;
    workspace_.zoom = std::clamp(zoom, leastZoom, greatestZoom);
    if (const auto scale = QTransform::fromScale(workspace_.zoom, workspace_.zoom); scale != transform()) {
        setTransform(scale);
        resetCachedContent();
    }
    const QPoint corner = (onPage * workspace_.zoom - inViewport).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
    if (devicePixelRatioF() != std::round(devicePixelRatioF())) // The cache scrolls by whole pixels only.
        resetCachedContent();
    emit viewChanged();
}

void PageView::setZoom(double zoom) {
    look(toPage(middle()), middle(), zoom);
}

void PageView::stepZoom(int direction) {
    const auto next = std::ranges::upper_bound(zoomStops, workspace_.zoom * (direction > 0 ? 1.02 : 0.98));
    if (direction > 0 ? next != zoomStops.end() : next != zoomStops.begin())
        setZoom(direction > 0 ? *next : *std::prev(next));
}

void PageView::fit() {
    QRectF bounds = workspace_.pageBounds();
    if (const std::optional<Shape> title = titleShapeOf(workspace_.document.page(), bounds))
        bounds |= title->box;
    const QPointF room = 2 * (middle() - QPointF(marginPixels, marginPixels));
    if (bounds.isNull() || room.x() <= 0 || room.y() <= 0)
        look({}, {}, 1);
    else
        look(bounds.center(), middle(),
             std::min(
                 {1.0, room.x() / std::max(bounds.width(), 1.0), room.y() / std::max(bounds.height(), 1.0)}));
    fitted_ = true;
    routesPending_ = !workspace_.layout.isSettled();
}

void PageView::centreOn(QPointF point) {
    look(point, middle(), workspace_.zoom);
}

void PageView::reveal(const QRectF& area) {
    const QRectF view = visibleArea();
    const QRectF wanted = grownBy(area, workspace_.pixels(marginPixels));
    QPointF shift;
    for (const Axis axis : bothAxes)
        shift += onAxis(axis, shiftToShow(extentOf(view, axis), extentOf(wanted, axis)));
    if (!area.isNull() && !view.contains(area))
        centreOn(view.center() + shift);
}

void PageView::panBy(QPointF pixels) {
    look(toPage(pixels), {}, workspace_.zoom);
}

void PageView::setGridVisible(bool visible) {
    gridVisible_ = visible;
    resetCachedContent();
}

void PageView::followPage() {
    QStringList names;
    for (const Page& page : workspace_.document.diagram().pages)
        names.append(page.name);
    const ViewState last{toPage(middle()), workspace_.zoom};
    const int left = std::exchange(page_, workspace_.document.pageIndex());
    if (names == pageNames_) {
        viewStates_[left] = last;
    } else {
        viewStates_.clear(); // The pages may have new numbers.
        const bool movedOrRenamed = names.size() == pageNames_.size();
        if (movedOrRenamed && visibleArea().intersects(workspace_.pageBounds()))
            viewStates_[page_] = last;
    }
    pageNames_ = names;
    if (const auto state = viewStates_.constFind(page_); state != viewStates_.cend())
        look(state->centre, middle(), state->zoom);
    else
        fit();
}

bool PageView::showsDarkVariant() const {
    return workspace_.showsDarkVariant();
}

Colour PageView::paper() const {
    const Page& page = workspace_.document.page();
    const Colour colour = showsDarkVariant() ? darkPaper(page) : page.background.value_or(paperColour);
    return colour.none ? paperColour : colour;
}

void PageView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        workspace_.dark = isDark(toColour(palette().color(QPalette::Window)));
        resetCachedContent();
    }
}

void PageView::drawBackground(QPainter* painter, const QRectF& area) {

    painter->fillRect(grownBy(area, workspace_.pixels(1)), toQColor(paper()));
    sheetGuides_.paint(*painter, area);
    if (gridVisible_)
        paintGrid(*painter, area, QColor(isDark(paper()) ? 0x4d5663 : 0xc3c9d2));
    painter->save();
    QGraphicsView::drawBackground(painter, grownBy(area, workspace_.pixels(1))); // The scene paints the page.
    painter->restore();
}

void PageView::paintGrid(QPainter& painter, const QRectF& area, const QColor& colour) const {
    double step = gridSize;
    while (step * workspace_.zoom < 15)
        step *= 2;
    const QRectF padded = grownBy(area, workspace_.pixels(2));
    const auto firstLine = [step](double from) { return qint64(std::ceil(from / step)); };
    QList<QPointF> dots;
    for (qint64 column = firstLine(padded.left()); column < firstLine(padded.right()); ++column)
        for (qint64 row = firstLine(padded.top()); row < firstLine(padded.bottom()); ++row)
            dots.append(QPointF(double(column), double(row)) * step);
    QPen pen(colour, std::round(devicePixelRatioF()));
    pen.setCosmetic(true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(pen);
    painter.drawPoints(dots.constData(), int(dots.size()));
}

void PageView::wheelEvent(QWheelEvent* event) {
    QPointF delta =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double notches = event->angleDelta().y() / 120.0;
        look(toPage(event->position()), event->position(), workspace_.zoom * std::pow(1.2, notches));
        return;
    }
    if (event->modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0)
        delta = {delta.y(), 0};
    panBy(-delta);
}

void PageView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fitted_)
        fit();
    else
        emit viewChanged();
}

bool PageView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ScreenChangeInternal) // Its pixels may have another size.
        resetCachedContent();
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            look(toPage(pinch->position()), pinch->position(), workspace_.zoom * (1 + pinch->value()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

} // namespace elbowroom
