#include "editor/edits/creation.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"
#include "model/lanes.h"

namespace elbowroom {

namespace {

constexpr double portSearchPixels = 12;
constexpr double lineSearchPixels = 6;

std::optional<Handle> portAt(const Workspace& workspace, QPointF point) {
    QList<Handle> ports;
    for (const Shape* shape :
         workspace.document.shapesIn(squareAround(point, workspace.pixels(portSearchPixels))))
        if (!shape->group && !shape->role)
            ports = portsOf(workspace, *shape) + ports; // The topmost wins a tie.
    return handleAt(workspace, ports, point);
}

/// An end on the line near the pointer. A connector cannot end on itself, on one that leaves its other end's
/// shape, or on one that itself ends on a connector, which rules out cycles.
std::optional<End> endOnLine(const Workspace& workspace, QPointF point, const QString& own,
                             const End& otherEnd) {
    const auto unfit = [&](const Connector& host) {
        return host.id == own || host.from.connector || host.to.connector ||
               (otherEnd.shape && host.from.shape == otherEnd.shape);
    };
    const std::optional<QString> host = lineNear(workspace, point, workspace.pixels(lineSearchPixels), unfit);
    if (!host)
        return std::nullopt;
    return End{.point = nearestSegment(workspace.route(*host)->points, point).point, .connector = host};
}

End endAt(const Workspace& workspace, GestureFrame& frame, const End& otherEnd, const QString& own = {}) {
    const Document& document = workspace.document;
    const QPointF point = frame.pointer.position;
    if (const std::optional<Handle> port = portAt(workspace, point)) {
        frame.feedback.ports = portsOf(workspace, *document.shape(port->owner));
        frame.feedback.activePort = port;
        return port->end();
    }
    const Hit hit = shapeHitAt(workspace, point);
    if (const std::optional<End> joined = endOnLine(workspace, point, own, otherEnd);
        joined && hit.part != Hit::Part::Shape) {
        frame.feedback.targets = Selection::ofConnector(*joined->connector);
        return *joined;
    }
    // The inside of a lane is open canvas, and so is that of a container to a connector that starts in it.
    const bool openSpace = hit.part == Hit::Part::Interior &&
                           (document.shape(hit.id)->role ||
                            (otherEnd.shape && ancestorsOf(document, *otherEnd.shape).contains(hit.id)));
    if (hit.isShape() && !openSpace && !isPhase(*document.shape(hit.id))) {
        frame.feedback.ports = portsOf(workspace, *document.shape(hit.id));
        frame.feedback.targets = Selection::ofShape(hit.id);
        return endOnBody(*document.shape(hit.id), point);
    }
    return {.point = Snapper(workspace, frame.pointer.modifiers, squareAround(point, 0)).snapPoint(point)};
}

void putSelected(Document& document, const Connector& connector) {
    document.put(connector);
    document.select(Selection::ofConnector(connector.id));
}

} // namespace

Gesture drawingConnector(Workspace& workspace, const End& from, bool mayLoop) {
    const QRectF source = from.shape ? workspace.document.shape(*from.shape)->box : QRectF();
    return [=, &workspace, &document = workspace.document](GestureFrame& frame) mutable {
        frame.undoName = GestureFrame::tr("Connect");
        mayLoop |= !grownBy(source, workspace.pixels(portSearchPixels)).contains(frame.pointer.position);
        const End to = endAt(workspace, frame, from);
        frame.feedback.offersShape = from.shape && !to.shape && !to.connector && mayLoop &&
                                     !frame.pointer.modifiers.testFlag(Qt::ControlModifier);
        if (frame.last && frame.feedback.offersShape) {
            frame.undoName = GestureFrame::tr("Add Connected Shape");
            frame.newShape = addStepAt(document, from, to.point);
        } else if (to.at || to.row ? to != from : mayLoop || (to.shape && to.shape != from.shape)) {
            putSelected(document, branchFrom(document, from, to));
        }
    };
}

Gesture draggingEnd(Workspace& workspace, const Handle& handle) {
    return [=, &workspace](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Reconnect");
        Connector connector = *workspace.document.connector(handle.owner);
        if (handle.role == Handle::Role::From)
            connector.from = endAt(workspace, frame, connector.to, connector.id);
        else
            connector.to = endAt(workspace, frame, connector.from, connector.id);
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
