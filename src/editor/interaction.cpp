#include "editor/interaction.h"

#include "editor/edits/containers.h"
#include "editor/edits/creation.h"
#include "editor/edits/folding.h"
#include "editor/gestures/dragging_row.h"
#include "editor/queries/family.h"
#include "model/outline.h"

#include <array>

namespace elbowroom {
namespace {

/// An unsteady click on an arrow must still add a shape, not a stub of a connector.
double dragThresholdPixels(const std::optional<Handle>& handle) {
    return handle && handle->role == Handle::Role::Arrow ? 10 : 4;
}

bool extendsSelection(const Pointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

bool isFoldHandle(const Handle& handle) {
    return handle.role == Handle::Role::Collapse || handle.role == Handle::Role::Expand;
}

Qt::CursorShape resizeCursor(Qt::Edges edges, double rotation) {
    const QPointF way(edges.testFlag(Qt::RightEdge) - edges.testFlag(Qt::LeftEdge),
                      edges.testFlag(Qt::BottomEdge) - edges.testFlag(Qt::TopEdge));
    const int eighths = qRound((QLineF({}, way).angle() - rotation + 360) / 45);
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor,
                                 Qt::SizeFDiagCursor};
    return cursors.at(static_cast<std::size_t>(eighths) % cursors.size());
}

} // namespace

Interaction::Interaction(Workspace& workspace) : workspace_(workspace), document_(workspace.document) {
    connect(&document_, &Document::endingOpenStep, this, &Interaction::cancel);
    connect(&document_, &Document::pageReplaced, this, &Interaction::leave);
}

void Interaction::press(const Pointer& pointer) {
    if (choice_) {
        chooseTarget(targetAt(pointer.position));
        release(pointer);
        return;
    }
    document_.endOpenStep();
    Press press{pointer, grabAt(pointer.position), hitAt(workspace_, pointer.position)};
    if (press.handle && press.handle->role == Handle::Role::Segment) {
        if (press.hit.part != Hit::Part::Label)
            press.hit = {Hit::Part::Line, press.handle->owner};
        press.handle.reset();
    }
    const Selection item = itemFor(press.hit);
    press.wasSelected = !item.isEmpty() && document_.selection().contains(item);
    if (!press.handle && !press.wasSelected && !extendsSelection(pointer))
        document_.select(press.hit.part == Hit::Part::Interior ? Selection{} : item);
    press_ = press;
}

void Interaction::move(const Pointer& pointer) {
    if (press_ && QLineF(press_->pointer.position, pointer.position).length() >=
                      workspace_.pixels(dragThresholdPixels(press_->handle))) {
        const Press press = *press_;
        document_.beginStep();
        if (!document_.guarded([&] { gesture_ = gestureFor(press); }))
            document_.cancelStep();
        hovered_.reset();
        hoveredHandle_.reset();
    }
    if (choice_) {
        chooseTarget(targetAt(pointer.position));
    } else if (gesture_) {
        if (!runFrame(gesture_, pointer, false))
            cancel();
        emit changed();
    } else if (!press_) {
        hover(pointer.position);
    }
}

void Interaction::release(const Pointer& pointer) {
    if (const Gesture gesture = std::exchange(gesture_, nullptr)) {
        choice_.reset();
        const bool done = runFrame(gesture, pointer, true);
        document_.commitStep(frame_.undoName);
        emit changed();
        if (done && frame_.newShape)
            emit shapeOffered(*frame_.newShape);
    } else if (const std::optional<Press> press = std::exchange(press_, std::nullopt)) {
        click(*press);
    }
}

bool Interaction::runFrame(const Gesture& gesture, const Pointer& pointer, bool last) {
    frame_ = {.pointer = pointer, .last = last};
    return document_.preview([&] { gesture(frame_); });
}

std::optional<Handle> Interaction::grabAt(QPointF point) const {
    const std::optional<Handle> handle = handleAt(workspace_, handles(), point);
    return handle || connectorTool_ ? handle : dividerAt(workspace_, point);
}

/// A point on no shape gives the source, which leaves nothing connected.
QString Interaction::targetAt(QPointF point) const {
    const Hit hit = shapeHitAt(workspace_, point);
    return hit.part == Hit::Part::Shape ? hit.id : choice_->source;
}

void Interaction::setConnectorTool(bool on) {
    if (std::exchange(connectorTool_, on) != on)
        emit changed();
}

void Interaction::doubleClick(const Pointer& pointer) {
    const std::optional<Handle> handle = handleAt(workspace_, handles(), pointer.position);
    if (extendsSelection(pointer) ||
        (handle && (handle->role == Handle::Role::Arrow || isFoldHandle(*handle)))) {
        press(pointer);
        return;
    }
    document_.endOpenStep();
    const Hit hit = hitAt(workspace_, pointer.position);
    if (hit.isConnector()) {
        document_.select(Selection::ofConnector(hit.id));
        emit labelWanted({hit.id, true, hit.label}, false);
    } else if (hit.part == Hit::Part::Shape) {
        document_.select(Selection::ofShape(hit.id));
        emit labelWanted({hit.id}, false);
    } else {
        addShapeAt(pointer);
    }
}

void Interaction::addShapeAt(const Pointer& pointer) {
    Shape shape = nextBlankShape(document_, pointer.position);
    shape.box.moveCenter(pointer.position);
    shape.box = Snapper(workspace_, pointer.modifiers, shape.box).snapBox(shape.box);
    document_.edit(tr("Add Shape"), [&] {
        shape.id = addShape(document_, shape);
        landMember(document_, shape.id);
    });
    emit labelWanted({shape.id}, true);
}

void Interaction::leave() {
    hovered_.reset();
    hoveredHandle_.reset();
    emit changed();
}

void Interaction::selectAt(QPointF point) {
    document_.endOpenStep();
    if (const Selection item = itemFor(hitAt(workspace_, point));
        item.isEmpty() || !document_.selection().contains(item))
        document_.select(item);
}

void Interaction::begin(Gesture gesture) {
    document_.beginStep();
    frame_ = {};
    gesture_ = std::move(gesture);
}

void Interaction::connectFrom(const QString& shape) {
    document_.beginStep();
    choice_ = {shape, shape};
    chooseTarget(shape);
}

void Interaction::step(Side side) {
    chooseTarget(neighbourOf(document_, choice_->target, side).value_or(choice_->target));
}

void Interaction::chooseTarget(const QString& target) {
    choice_->target = target;
    gesture_ = connectingShapes(workspace_, choice_->source, target);
    if (!runFrame(gesture_, {}, false))
        cancel();
    emit changed();
}

void Interaction::cancel() {
    choice_.reset();
    press_.reset();
    if (std::exchange(gesture_, nullptr)) {
        document_.cancelStep();
        emit changed();
    }
}

Qt::CursorShape Interaction::cursorAt(QPointF point) const {
    if (hoveredHandle_ && hoveredHandle_->role != Handle::Role::Segment) {
        const Handle& handle = *hoveredHandle_;
        if (const Shape* shape = document_.shape(handle.owner); handle.edges)
            return resizeCursor(handle.edges, shape ? shape->pose.rotation : 0);
        if (handle.role == Handle::Role::Rotate)
            return Qt::OpenHandCursor;
        if (handle.role == Handle::Role::RowGrip)
            return Qt::SizeVerCursor;
        return handle.role == Handle::Role::Arrow || isFoldHandle(handle) ? Qt::PointingHandCursor
                                                                          : Qt::CrossCursor;
    }
    const Hit hit = hitAt(workspace_, point);
    if (connectorTool_ && !hit.isConnector())
        return Qt::CrossCursor;
    if (hit.part == Hit::Part::Line && document_.connector(hit.id)->route == RouteStyle::Orthogonal) {
        const Axis axis = mainAxis(nearestSegment(workspace_.route(hit.id)->points, point).line);
        return axis == Qt::Horizontal ? Qt::SplitVCursor : Qt::SplitHCursor;
    }
    return hit.part == Hit::Part::Shape || hit.isConnector() ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void Interaction::hover(QPointF point) {
    const auto before = std::pair(hovered_, hoveredHandle_);
    if (!handleAt(workspace_, handles(), point))
        hovered_ = shapeToHover(point);
    hoveredHandle_ = grabAt(point);
    if (before != std::pair(hovered_, hoveredHandle_))
        emit changed();
}

std::optional<QString> Interaction::shapeToHover(QPointF point) const {
    const Hit hit = shapeHitAt(workspace_, point);
    const bool onShape = hit.part == Hit::Part::Shape;
    if (onShape && !isContainer(*document_.shape(hit.id)))
        return hit.id;
    // The arrows lie outside their shape, so it stays hovered on the way there.
    const Shape* current = hovered_ ? document_.shape(*hovered_) : nullptr;
    if (current && grownBy(boundsOf(*current), workspace_.pixels(arrowHandleReach)).contains(point) &&
        !(isContainer(*current) && hit.part == Hit::Part::Interior && hit.id == current->id))
        return hovered_;
    return onShape ? std::optional(hit.id) : std::nullopt;
}

/// A member of a group stands for the whole group, until the selection is already inside that group.
Selection Interaction::itemFor(const Hit& hit) const {
    if (!hit.isShape())
        return hit.isConnector() ? Selection::ofConnector(hit.id) : Selection{};
    const QStringList chain = groupChain(document_, hit.id);
    const QSet<QString>& selected = document_.selection().shapes;
    for (const QString& id : chain)
        if (selected.contains(id))
            return Selection::ofShape(id);
    for (qsizetype level = chain.size() - 1; level > 0; --level)
        if (document_.membersOf(chain[level - 1]).intersects(selected))
            return Selection::ofShape(chain[level]);
    return Selection::ofShape(chain.first());
}

void Interaction::clickHandle(const Handle& handle) {
    if (handle.role == Handle::Role::Arrow) {
        QString id;
        document_.edit(tr("Add Connected Shape"),
                       [&] { id = addConnectedShape(document_, handle.owner, handle.side); });
        leave();
        emit labelWanted({id}, true);
    } else if (isFoldHandle(handle)) {
        const bool collapse = handle.role == Handle::Role::Collapse;
        document_.edit(collapse ? tr("Collapse") : tr("Expand"),
                       [&] { setCollapsed(document_, handle.owner, collapse); });
    }
}

void Interaction::click(const Press& press) {
    if (press.handle && press.handle->role != Handle::Role::Port &&
        press.handle->role != Handle::Role::Divider) {
        clickHandle(*press.handle);
        return;
    }
    if (connectorTool_ && press.hit.part == Hit::Part::Shape) {
        connectFrom(press.hit.id);
        return;
    }
    Selection item = itemFor(press.handle ? Hit{Hit::Part::Shape, press.handle->owner} : press.hit);
    const Selection& selection = document_.selection();
    if (extendsSelection(press.pointer)) {
        item = selection.contains(item) ? selection - item : selection + item;
    } else if (press.wasSelected && press.hit.isShape() && selection == item) {
        const QStringList chain = groupChain(document_, press.hit.id);
        item = Selection::ofShape(chain.value(chain.indexOf(*item.shapes.begin()) + 1, press.hit.id));
    }
    document_.select(item);
}

Gesture Interaction::gestureFrom(const Handle& handle, QPointF start) {
    if (handle.edges)
        return handle.owner.isEmpty() ? resizingSelection(workspace_, handle.edges, start)
                                      : resizingShape(workspace_, handle, start);
    if (handle.role == Handle::Role::Rotate)
        return rotatingShape(workspace_, handle.owner, start);
    if (handle.role == Handle::Role::RowGrip)
        return draggingRow(workspace_, handle.owner, *handle.row);
    if (handle.role == Handle::Role::From || handle.role == Handle::Role::To)
        return draggingEnd(workspace_, handle);
    if (handle.role == Handle::Role::Arrow || handle.role == Handle::Role::Port)
        return drawingConnector(workspace_, handle.end(), handle.role == Handle::Role::Arrow);
    return movingItems(workspace_, start);
}

Gesture Interaction::gestureFor(const Press& press) {
    const QPointF start = press.pointer.position;
    if (press.handle)
        return gestureFrom(*press.handle, start);
    const Hit& hit = press.hit;
    if (connectorTool_ && hit.part == Hit::Part::Shape)
        return drawingConnector(workspace_, endOnBody(*document_.shape(hit.id), start), false);
    if (connectorTool_ && !hit.isConnector())
        return drawingConnector(
            workspace_,
            {.point = Snapper(workspace_, press.pointer.modifiers, {start, start}).snapPoint(start)}, true);
    if (hit.part == Hit::Part::Nothing || (hit.part == Hit::Part::Interior && !press.wasSelected))
        return selectingArea(workspace_, press.pointer);

    if (!press.wasSelected) {
        const bool adds = press.pointer.modifiers.testFlag(Qt::ShiftModifier);
        document_.select((adds ? document_.selection() : Selection{}) + itemFor(hit));
    }
    if (hit.part == Hit::Part::Label)
        return draggingLabel(workspace_, hit.id, hit.label, start);
    const Connector* connector = onlySelectedConnector(document_);
    if (connector && (connector->from.shape || connector->to.shape) && !extendsSelection(press.pointer))
        return draggingSegment(workspace_, hit.id, start);
    return movingItems(workspace_, start);
}

} // namespace elbowroom
