#include "ui/canvas/floating_bar.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"
#include "scene/text/shape_label.h"

#include <QPainter>

#include <algorithm>
#include <tuple>

namespace elbowroom {

namespace {

/// The arrows of the selected connector's shapes, where the next click is likely to be.
QList<QRectF> arrowsAtEnds(const Workspace& workspace) {
    constexpr double arrowReach = 14;
    QList<QRectF> arrows;
    if (const Connector* connector = onlySelectedConnector(workspace.document))
        for (const End* end : {&connector->from, &connector->to})
            for (const Handle& handle : handlesOn(workspace, end->shape))
                if (handle.role == Handle::Role::Arrow)
                    arrows.append(squareAround(handle.position, workspace.pixels(arrowReach)));
    return arrows;
}

/// How much of the diagram a bar over that area would hide. Words count for far more than lines.
double costOfCovering(const Workspace& workspace, const QRectF& area) {
    constexpr double captionReach = 60;
    constexpr double costOfLine = 0.05;
    double cost = 0;
    for (const Shape* shape : workspace.document.shapesIn(grownBy(area, captionReach))) {
        const std::optional<Caption> caption = captionOf(*shape);
        cost += caption && caption->box.intersects(area) ? 1 : 0;
        // The next click after a container's title is likely to be inside it.
        const bool matters =
            shape->kind != Kind::Container || workspace.document.selection().shapes.contains(shape->id);
        cost += matters && shape->box.intersects(area) ? 1 : 0;
    }
    for (const Connector* connector : workspace.connectorsNear(area)) {
        const ConnectorGeometry& route = *workspace.route(connector->id);
        for (const QRectF& label : route.labels)
            cost += label.intersects(area) ? 1 : 0;
        cost += runsThrough(route.points, area) ? costOfLine : 0;
    }
    return cost;
}

} // namespace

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
    const QList<QRectF> arrows = arrowsAtEnds(view_.workspace());
    QPoint best;
    std::optional<std::tuple<bool, bool, double>> least;
    const auto consider = [&](QRectF place, double remoteness) {
        place.moveTo(std::max(room.left(), std::min(place.x(), room.right() - place.width())),
                     std::max(room.top(), std::min(place.y(), room.bottom() - place.height())));
        const QRectF covered(view_.toPage(place.topLeft()), view_.toPage(place.bottomRight()));
        const std::tuple cost(
            place.intersects(grownBy(avoided, -1)),
            std::ranges::any_of(arrows, [&](const QRectF& arrow) { return arrow.intersects(covered); }),
            remoteness + costOfCovering(view_.workspace(), covered));
        if (!least || cost < *least) {
            least = cost;
            best = place.topLeft().toPoint();
        }
    };
    for (const double further : {0, 1, 2}) {
        for (const Side side : {Side::Top, Side::Bottom, Side::Right, Side::Left}) {
            QRectF place = centredAt(target.center(), size());
            const QPointF way = outward(side);
            const Axis along = across(axisThrough(side));
            place.translate(
                way * (extentToward(avoided, way).end - extentToward(place, way).start + further * height()));
            for (const double aside : {0.0, 0.6, -0.6})
                consider(place.translated(onAxis(along, aside * extentOf(place, along).length())),
                         0.1 * (further + std::abs(aside)));
        }
    }
    move(best);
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
