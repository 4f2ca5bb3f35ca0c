#include "ui/canvas/canvas.h"
#include "ui/canvas/item_links.h"

#include <QMouseEvent>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double edgeZonePixels = 20;
constexpr double fastestEdgeScroll = 28; ///< Pixels for each tick.
constexpr int edgeDelayMs = 150;         ///< So that passing over an edge does not scroll.

/// How far the position has gone into the zone at either end of a length.
double edgePush(double position, double length) {
    const double depth =
        position - std::clamp(position, edgeZonePixels, std::max(length - edgeZonePixels, edgeZonePixels));
    return std::clamp(depth / 2, -fastestEdgeScroll, fastestEdgeScroll);
}

} // namespace

bool Canvas::isDragging() const {
    return interaction_.isActive() && !interaction_.isChoosingTarget();
}

void Canvas::track(const QMouseEvent& event) {
    mouse_ = viewport()->mapFromGlobal(event.globalPosition());
    modifiers_ = event.modifiers();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    track(*event);
    pressedAt_ = mouse_;
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_))
        panning_ = true;
    else if (event->button() == Qt::LeftButton)
        interaction_.press(pointer());
    updateCursor();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = mouse_;
    track(*event);
    if (panning_)
        panBy(before - mouse_);
    else if (!interaction_.isChoosingTarget())
        dragTo();
    updateCursor();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() != Qt::RightButton)
        panning_ = false;
    if (event->button() == Qt::LeftButton && !interaction_.isChoosingTarget()) {
        interaction_.release(pointer());
        interaction_.move(pointer());
        followClickedLink();
    }
    updateCursor();
}

void Canvas::followClickedLink() {
    constexpr double steadyPixels = 3;
    if (modifiers_ != Qt::ControlModifier || (mouse_ - pressedAt_).manhattanLength() > steadyPixels)
        return;
    if (const auto link = linkAt(workspace().document, hitAt(workspace(), toPage(mouse_))))
        followLink(workspace().document, *link);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == Qt::LeftButton && !spaceHeld_)
        interaction_.doubleClick(pointer());
    else
        mousePressEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (interaction_.isActive()) {
        interaction_.cancel();
        return;
    }
    const QRectF selected = workspace().boundsOf(workspace().document.selection());
    QPointF point = toPage(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse)
        interaction_.selectAt(point);
    else
        point = visibleArea().contains(selected.center()) ? selected.center() : visibleArea().center();
    emit menuWanted(viewport()->mapToGlobal(mapFromScene(point)), point);
}

void Canvas::beginCarrying(const Shape& shape) {
    setFocus(); // For Esc now, and for the label afterwards.
    interaction_.carry(shape);
}

void Canvas::carry(const QMouseEvent& event) {
    track(event);
    const bool inside = viewport()->rect().contains(mouse_.toPoint());
    if (!interaction_.isActive())
        return;
    if (event.type() != QEvent::MouseButtonRelease) {
        dragTo();
        if (!inside)
            edgeTimer_.stop();
    } else if (inside) {
        interaction_.release(pointer());
    } else {
        interaction_.cancel();
    }
}

void Canvas::dragTo() {
    interaction_.move(pointer());
    if (isDragging() && !edgeTimer_.isActive()) {
        atEdge_.start();
        edgeTimer_.start();
    }
}

void Canvas::scrollAtEdge() {
    const QPointF push(edgePush(mouse_.x(), viewport()->width()), edgePush(mouse_.y(), viewport()->height()));
    if (!isDragging() || push.isNull()) {
        edgeTimer_.stop();
    } else if (atEdge_.hasExpired(edgeDelayMs)) {
        panBy(push);
        interaction_.move(pointer());
    }
}

void Canvas::updateCursor() {
    if (panning_ || spaceHeld_)
        viewport()->setCursor(panning_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (!interaction_.isActive())
        viewport()->setCursor(interaction_.cursorAt(toPage(mouse_)));
}

} // namespace elbowroom
