#include "editor/gestures/moving_items.h"

#include "editor/edits/fragment.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/edits/splicing.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"

namespace elbowroom {

MovingItems::MovingItems(Workspace& workspace, QPointF start)
    : Gesture(workspace),
      start_(start),
      items_(workspace.document.selection()),
      carried_(withMembers(workspace.document, items_.shapes)),
      bounds_(workspace.boundsOf(items_.shapes.isEmpty() ? items_ : Selection{items_.shapes})),
      copy_(fragmentOf(workspace, items_)) {
    const Shape* shape = onlySelectedShape(document());
    if (!shape || !canSplice(*shape) || !connectorsOf(document(), carried_).isEmpty())
        return;
    for (const Connector& connector : document().page().connectors)
        if (const ConnectorLayout* route = workspace.route(connector.id))
            routes_.append({connector.id, route->points});
}

QString MovingItems::name() const {
    return copying_ ? Gesture::tr("Duplicate") : Gesture::tr("Move");
}

void MovingItems::apply(const Pointer& pointer, bool last) {
    copying_ = pointer.modifiers.testFlag(Qt::ControlModifier) && hasRoomFor(document(), copy_);
    const QPointF offset = snappedOffset(pointer);
    document().select(items_);
    if (offset.isNull())
        return;
    if (copying_)
        insertFragment(document(), copy_, offset);
    else if (!reorderLanes(document(), items_.shapes, offset) && !joinsLanes(offset))
        move(offset, last);
    showContainers();
}

bool MovingItems::joinsLanes(QPointF offset) {
    const Shape* selected = onlySelectedShape(document());
    if (!selected || !isContainer(*selected))
        return false;
    Shape lane = *selected;
    lane.box.translate(offset);
    const auto place = laneToJoin(document(), lane);
    const std::optional<QString> holder = containerFor(document(), lane);
    if (!place || (holder && holder != document().shape(place->first)->parent)) // It fits within a lane.
        return false;
    joinLanes(document(), lane.id, place->first, place->second);
    return true;
}

void MovingItems::move(QPointF offset, bool last) {
    moveItems(document(), items_, offset);
    rehome(document(), items_.shapes);
    if (last)
        keepMembersInFront(document(), items_.shapes);
    const QPointF centre = bounds_.center() + offset;
    const double reach =
        std::min(workspace().pixels(spliceReachPixels), std::min(bounds_.width(), bounds_.height()) / 2);
    const auto under = std::ranges::find_if(
        routes_, [&](const auto& route) { return nearestSegment(route.second, centre).distance <= reach; });
    if (under == routes_.end())
        return;
    if (last)
        spliceInto(document(), *items_.shapes.begin(), under->first, under->second);
    else
        show().targets = Selection::ofConnector(under->first);
}

QPointF MovingItems::snappedOffset(const Pointer& pointer) {
    QPointF offset = pointer.position - start_;
    Qt::Orientations axes = Qt::Horizontal | Qt::Vertical;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        const Axis axis = mainAxis({start_, pointer.position});
        offset = onAxis(axis, coordinate(offset, axis));
        axes = axis;
    }
    const QRectF wanted = bounds_.translated(offset);
    Snapper snapper(workspace(), pointer.modifiers, wanted, copying_ ? QSet<QString>() : carried_);
    const QRectF snapped = snapper.snapBox(wanted, axes);
    show().guides = snapper.guides();
    return snapped.topLeft() - bounds_.topLeft();
}

void MovingItems::showContainers() {
    const QSet<QString>& moved = document().selection().shapes;
    for (const QString& id : moved)
        if (const auto& parent = document().shape(id)->parent)
            if (!moved.contains(*parent) && isContainer(*document().shape(*parent)))
                show().targets.shapes.insert(*parent);
}

} // namespace elbowroom
