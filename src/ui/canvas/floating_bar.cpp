#include "ui/canvas/floating_bar.h"

#include "editor/geometry.h"
#include "editor/queries/hit_test.h"

#include <QPainter>

#include <algorithm>

namespace elbowroom {

FloatingBar::FloatingBar(PageView& view, const QString& name) : QFrame(&view), view_(view) {
    setAccessibleName(name);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    row_->setContentsMargins(6, 4, 6, 6);
    row_->setSpacing(1);
    hide();
}

void FloatingBar::add(QWidget* control) {
    control->setFocusPolicy(Qt::NoFocus);
    row_->addWidget(control);
}

void FloatingBar::showBeside(const QRectF& area) {
    constexpr double margin = 4;
    row_->invalidate();
    adjustSize();
    const QRectF room = grownBy(view_.viewport()->rect(), -margin);
    const QRectF target = view_.viewportTransform().mapRect(area);
    const QRectF avoided = grownBy(target, arrowHandleReach);
    QList<QRectF> places;
    for (const Side side : {Side::Top, Side::Bottom, Side::Right, Side::Left}) {
        QRectF place = centredAt(target.center(), size());
        const QPointF way = outward(side);
        place.translate(way * (extentToward(avoided, way).end - extentToward(place, way).start));
        place.moveTo(std::max(room.left(), std::min(place.x(), room.right() - place.width())),
                     std::max(room.top(), std::min(place.y(), room.bottom() - place.height())));
        places.append(place);
    }
    const auto cost = [&](const QRectF& place) {
        const QRectF covered(view_.toPage(place.topLeft()), view_.toPage(place.bottomRight()));
        const auto isStep = [](const elbowroom::Shape* shape) { return shape->kind != Kind::Container; };
        return std::pair(place.intersects(grownBy(avoided, -1)),
                         std::ranges::count_if(view_.workspace().document.shapesIn(covered), isStep));
    };
    move(std::ranges::min(places, {}, cost).topLeft().toPoint());
    setVisible(boxesMeet(target, room));
}

void FloatingBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF panel = QRectF(rect()).adjusted(1.5, 0.5, -1.5, -2.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 28));
    painter.drawRoundedRect(panel.adjusted(-1, 1, 1, 2), 8, 8);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(panel, 7, 7);
}

} // namespace elbowroom
