#include "ui/panels/overview.h"

#include "render/shape_painter.h"
#include "ui/canvas/adornments.h"
#include "ui/canvas/page_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace elbowroom {
namespace {

/// On a larger page the map waits for the end of a gesture, and is drawn roughly.
constexpr qsizetype mostShapesMappedLive = 300;
constexpr double greatestMapScale = 0.25;

} // namespace

Overview::Overview(PageView& view) : view_(view), throttle_(200, [this] { redraw(); }) {
    setAccessibleName(tr("Overview map"));
    setMinimumHeight(80);
    setCursor(Qt::PointingHandCursor);
    connect(&view.workspace().layout, &LiveLayout::updated, &throttle_, &Throttle::request);
    connect(&view.workspace().document, &Document::edited, &throttle_, &Throttle::request);
    connect(&view.workspace().document, &Document::pageReplaced, &throttle_, &Throttle::request);
    connect(&view, &PageView::viewChanged, this, qOverload<>(&QWidget::update));
}

void Overview::redraw() {
    const Workspace& workspace = view_.workspace();
    const Page& page = workspace.document.page();
    const bool small = page.shapes.size() <= mostShapesMappedLive;
    if (!isVisible() || size().isEmpty() || (!small && workspace.document.isStepOpen()))
        return;
    const QRectF bounds = grownBy(workspace.pageBounds(), 1);
    const double scale =
        std::min({greatestMapScale, width() * 0.88 / bounds.width(), height() * 0.88 / bounds.height()});
    toMap_ = QTransform::fromTranslate(width() / 2.0, height() / 2.0).scale(scale, scale);
    toMap_.translate(-bounds.center().x(), -bounds.center().y());

    map_ = QPixmap(size() * devicePixelRatioF());
    map_.setDevicePixelRatio(devicePixelRatioF());
    map_.fill(toQColor(paperColour));
    QPainter painter(&map_);
    painter.setTransform(toMap_);
    for (const Shape& shape : page.shapes)
        if (workspace.document.visibility().shows(shape))
            paintShapeBody(painter, shape, Detail::Sketch);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(QColor(small ? 0x8894a3 : 0xb8c0ca), 0));
    for (const Connector& connector : page.connectors)
        if (const ConnectorLayout* route = workspace.route(connector.id))
            painter.drawPolyline(route->points);
    update();
}

void Overview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), toQColor(paperColour));
    painter.drawPixmap(0, 0, map_);
    if (view_.workspace().document.page().shapes.isEmpty())
        return;
    QColor accent(accentRgb);
    painter.setPen(accent);
    accent.setAlpha(14);
    painter.setBrush(accent);
    painter.drawRect(toMap_.mapRect(view_.visibleArea()) & QRectF(rect()).adjusted(0, 0, -1, -1));
}

void Overview::resizeEvent(QResizeEvent* /*event*/) {
    throttle_.request();
}

void Overview::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void Overview::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        view_.centreOn(toMap_.inverted().map(event->position()));
}

} // namespace elbowroom
