#include "ui/review/review_view.h"

#include "base/polyline.h"
#include "ui/canvas/page_scene.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace elbowroom {

ReviewView::ReviewView(const QString& accessibleName) : PageView(shown, nullptr) {
    setAccessibleName(accessibleName);
    setScene(new PageScene(shown, this));
    setGridVisible(false);
    viewport()->setCursor(Qt::OpenHandCursor);
}

void ReviewView::pointOut(const QRectF& area) {
    constexpr double readableZoom = 0.6;
    ringed_ = area;
    if (area.isNull()) {
        fit();
    } else if (shown.zoom < readableZoom) {
        setZoom(readableZoom);
        centreOn(area.center());
    }
    reveal(area);
    viewport()->update();
}

void ReviewView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (ringed_.isNull())
        return;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(palette().highlight(), shown.pixels(2)));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(grownBy(ringed_, 14), 8, 8);
}

void ReviewView::mousePressEvent(QMouseEvent* event) {
    grabbed_ = event->position();
}

void ReviewView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        panBy(std::exchange(grabbed_, event->position()) - event->position());
}

void ReviewView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
}

} // namespace elbowroom
