#include "editor/edits/creation.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {

namespace {

constexpr double portSearchPixels = 12;

End pinnedAt(const Handle& port) {
    return {.shape = port.owner, .side = port.side, .at = port.at};
}

std::optional<Handle> portAt(const Workspace& workspace, QPointF point) {
    QList<Handle> ports;
    for (const Shape* shape :
         workspace.document.shapesIn(squareAround(point, workspace.pixels(portSearchPixels))))
        if (!shape->group)
            ports = portsOf(workspace, *shape) + ports; // The topmost wins a tie.
    return handleAt(workspace, ports, point);
}

End endAt(const Workspace& workspace, GestureFrame& frame, const End& otherEnd) {
    const Document& document = workspace.document;
    const QPointF point = frame.pointer.position;
    if (const std::optional<Handle> port = portAt(workspace, point)) {
        frame.feedback.ports = portsOf(workspace, *document.shape(port->owner));
        frame.feedback.activePort = port;
        return pinnedAt(*port);
    }
    const Hit hit = shapeHitAt(workspace, point);
    // To a connector that starts in a container, the space around it is open canvas.
    const bool openSpace = hit.part == Hit::Part::Interior && otherEnd.shape &&
                           ancestorsOf(document, *otherEnd.shape).contains(hit.id);
    if (hit.isShape() && !openSpace) {
        frame.feedback.ports = portsOf(workspace, *document.shape(hit.id));
        frame.feedback.targets = Selection::ofShape(hit.id);
        return {.shape = hit.id};
    }
    return {.point = Snapper(workspace, frame.pointer.modifiers, squareAround(point, 0)).snapPoint(point)};
}

void putSelected(Document& document, const Connector& connector) {
    document.put(connector);
    document.select(Selection::ofConnector(connector.id));
}

} // namespace

Gesture drawingConnector(Workspace& workspace, const Handle& handle) {
    const End from = handle.role == Handle::Role::Port ? pinnedAt(handle) : End{.shape = handle.owner};
    const QRectF source = workspace.document.shape(handle.owner)->box;
    // A loop back to the source must first go somewhere.
    return [=, &workspace, leftSource = handle.role == Handle::Role::Arrow](GestureFrame& frame) mutable {
        frame.undoName = GestureFrame::tr("Connect");
        leftSource |= !grownBy(source, workspace.pixels(portSearchPixels)).contains(frame.pointer.position);
        const End to = endAt(workspace, frame, from);
        if (to.at ? to != from : to.shape != from.shape || leftSource)
            putSelected(workspace.document, branchFrom(workspace.document, from, to));
    };
}

Gesture draggingEnd(Workspace& workspace, const Handle& handle) {
    return [=, &workspace](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Reconnect");
        Connector connector = *workspace.document.connector(handle.owner);
        if (handle.role == Handle::Role::From)
            connector.from = endAt(workspace, frame, connector.to);
        else
            connector.to = endAt(workspace, frame, connector.from);
        putSelected(workspace.document, connector);
    };
}

Gesture connectingShapes(Workspace& workspace, const QString& source, const QString& target) {
    return [=, &document = workspace.document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Connect");
        frame.feedback.targets = Selection::ofShape(target);
        if (target == source)
            document.select(Selection::ofShape(source));
        else
            putSelected(document, branchFrom(document, {.shape = source}, {.shape = target}));
    };
}

} // namespace elbowroom
