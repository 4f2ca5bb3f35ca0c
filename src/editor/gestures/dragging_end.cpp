#include "editor/gestures/dragging_end.h"

#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/queries/family.h"
#include "editor/queries/hit_test.h"

namespace elbowroom {
namespace {

constexpr double portSearchPixels = 12;

End pinnedAt(const Handle& port) {
    return {.shape = port.owner, .side = port.side, .at = port.at};
}

} // namespace

DraggingEnd::DraggingEnd(Workspace& workspace, Handle handle)
    : Gesture(workspace), handle_(std::move(handle)), leftSource_(handle_.role == Handle::Role::Arrow) {}

QString DraggingEnd::name() const {
    return isNew() ? Gesture::tr("Connect") : Gesture::tr("Reconnect");
}

bool DraggingEnd::isNew() const {
    return handle_.role == Handle::Role::Arrow || handle_.role == Handle::Role::Port;
}

void DraggingEnd::apply(const Pointer& pointer, bool /*last*/) {
    Connector connector;
    if (isNew()) {
        const QRectF source = document().shape(handle_.owner)->box;
        leftSource_ |= !grownBy(source, workspace().pixels(portSearchPixels)).contains(pointer.position);
        const End from = handle_.role == Handle::Role::Port ? pinnedAt(handle_) : End{.shape = handle_.owner};
        connector = branchFrom(document(), from, endAt(pointer, from));
        const bool wentNowhere =
            connector.to.at ? connector.to == from : connector.to.shape == from.shape && !leftSource_;
        if (wentNowhere)
            return;
    } else {
        connector = *document().connector(handle_.owner);
        if (handle_.role == Handle::Role::From)
            connector.from = endAt(pointer, connector.to);
        else
            connector.to = endAt(pointer, connector.from);
    }
    document().put(connector);
    document().select(Selection::ofConnector(connector.id));
}

End DraggingEnd::endAt(const Pointer& pointer, const End& otherEnd) {
    if (const std::optional<Handle> port = portAt(pointer.position)) {
        show().ports = portsOf(workspace(), *document().shape(port->owner));
        show().activePort = port;
        return pinnedAt(*port);
    }
    const Hit hit = shapeHitAt(workspace(), pointer.position);
    // To a connector that starts in a container, the space around it is open canvas.
    const bool openSpace = hit.part == Hit::Part::Interior && otherEnd.shape &&
                           ancestorsOf(document(), *otherEnd.shape).contains(hit.id);
    if (hit.isShape() && !openSpace) {
        show().ports = portsOf(workspace(), *document().shape(hit.id));
        show().targets = Selection::ofShape(hit.id);
        return {.shape = hit.id};
    }
    Snapper snapper(workspace(), pointer.modifiers, squareAround(pointer.position, 0));
    return {.point = snapper.snapPoint(pointer.position)};
}

std::optional<Handle> DraggingEnd::portAt(QPointF point) {
    QList<Handle> ports;
    for (const Shape* shape : document().shapesIn(squareAround(point, workspace().pixels(portSearchPixels))))
        if (!shape->group)
            ports = portsOf(workspace(), *shape) + ports; // The topmost wins a tie.
    return handleAt(workspace(), ports, point);
}

} // namespace elbowroom
