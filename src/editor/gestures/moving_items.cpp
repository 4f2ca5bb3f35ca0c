#include "editor/edits/attachments.h"
#include "editor/edits/containers.h"
#include "editor/edits/fragment.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/edits/reparenting.h"
#include "editor/edits/splicing.h"
#include "editor/edits/stacking.h"
#include "editor/gestures/gesture.h"
#include "editor/queries/family.h"
#include "model/outline.h"

namespace elbowroom {

namespace {

constexpr qsizetype mostShapesLifted = 100;

class MovingItems {
public:
    MovingItems(Workspace& workspace, QPointF start)
        : workspace_(workspace), document_(workspace.document), start_(start) {
        const Shape* shape = onlySelectedShape(document_);
        if (!shape || !canSplice(*shape) || !connectorsOf(document_, carried_).isEmpty() ||
            attachments_.hasConnectors())
            return;
        for (const Connector& connector : document_.page().connectors)
            if (const ConnectorGeometry* route = workspace.route(connector.id))
                routes_.append({connector.id, route->points});
    }

    void operator()(GestureFrame& frame) {
        const bool copying =
            frame.pointer.modifiers.testFlag(Qt::ControlModifier) && hasRoomFor(document_, copy_);
        frame.undoName = copying ? GestureFrame::tr("Duplicate") : GestureFrame::tr("Move");
        const QPointF offset = snappedOffset(frame, copying ? QSet<QString>() : carried_);
        document_.select(items_);
        if (offset.isNull())
            return;
        if (copying) {
            insertFragment(document_, copy_, offset);
            fitContainers(frame, {});
        } else if (!reparents(frame) && !reorderLanes(document_, items_.shapes, offset) &&
                   !joinsLanes(offset)) {
            move(frame, offset);
        }
        const QSet<QString>& moved = document_.selection().shapes;
        for (const QString& id : moved)
            if (const auto& parent = document_.shape(id)->parent;
                parent && !moved.contains(*parent) && isContainer(*document_.shape(*parent)))
                frame.feedback.targets.shapes.insert(*parent);
    }

private:
    /// Where a dragged shape was at the press.
    struct Origin {
        std::optional<QString> parent;
        QRectF box;
        QSet<QString> crowded;
    };

    [[nodiscard]] QHash<QString, Origin> originsOfShapes() const {
        QHash<QString, Origin> origins;
        for (const QString& id : items_.shapes.size() <= mostShapesLifted ? items_.shapes : QSet<QString>())
            origins[id] = {document_.shape(id)->parent, boundsOf(*document_.shape(id)),
                           crowdedSiblings(document_, id)};
        return origins;
    }

    QPointF snappedOffset(GestureFrame& frame, const QSet<QString>& ignored) const {
        QPointF offset = frame.pointer.position - start_;
        Qt::Orientations axes = Qt::Horizontal | Qt::Vertical;
        if (frame.pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            const Axis axis = mainAxis({QPointF(), offset});
            offset = onAxis(axis, coordinate(offset, axis));
            axes = axis;
        }
        const QRectF wanted = bounds_.translated(offset);
        Snapper snapper(workspace_, frame.pointer.modifiers, wanted, ignored);
        const QRectF snapped = snapper.snapBox(wanted, axes);
        frame.feedback.guides = snapper.guides();
        return snapped.topLeft() - bounds_.topLeft();
    }

    /// Marks the shape under the pointer if it can become the dragged one's parent, and on the drop makes it
    /// so.
    bool reparents(GestureFrame& frame) {
        const Shape* dragged = onlySelectedShape(document_);
        const Hit hit = dragged ? shapeHitAt(workspace_, frame.pointer.position) : Hit();
        if (hit.part != Hit::Part::Shape || !canReparent(document_, dragged->id, hit.id))
            return false;
        frame.feedback.targets = Selection::ofShape(hit.id);
        frame.undoName = GestureFrame::tr("Change Parent");
        if (frame.last)
            reparent(document_, QString(dragged->id), hit.id);
        return frame.last;
    }

    /// The shapes that are drawn over the dragged ones and overlap them, apart from containers.
    [[nodiscard]] QSet<QString> coveringShapes() const {
        QSet<QString> covering;
        for (const QString& id : carried_.size() <= mostShapesLifted ? carried_ : QSet<QString>())
            for (const Shape* other : document_.shapesIn(grownBy(document_.shape(id)->box, -1)))
                if (other->kind != Kind::Container && !carried_.contains(other->id) &&
                    document_.shapeZIndex(other->id) > document_.shapeZIndex(id))
                    covering.insert(other->id);
        return covering;
    }

    /// Reordering repaints the whole page, so until the drop the shapes are only painted on top.
    void keepOnTop(GestureFrame& frame) {
        const auto isFrame = [&](const QString& id) { return isContainer(*document_.shape(id)); };
        const auto isBehindParent = [&](const QString& id) {
            return document_.shapeZIndex(document_.shape(id)->parent.value_or(QString())) >
                   document_.shapeZIndex(id);
        };
        const bool covered =
            !coveringAtStart_.contains(coveringShapes()) && std::ranges::none_of(carried_, isFrame);
        if (frame.last && covered)
            restack(workspace_, {attachments_.moving().shapes}, Restack::ToFront);
        else if (frame.last)
            keepMembersInFront(document_, items_.shapes);
        else if (carried_.size() <= mostShapesLifted &&
                 (covered || std::ranges::any_of(items_.shapes, isBehindParent)))
            frame.feedback.lifted = shapesInOrder(document_, carried_);
    }

    /// Moves a lane into a pool that it has reached.
    bool joinsLanes(QPointF offset) {
        const Shape* selected = onlySelectedShape(document_);
        if (!selected || !isContainer(*selected))
            return false;
        Shape lane = *selected;
        lane.box.translate(offset);
        const auto place = laneToJoin(document_, lane);
        const std::optional<QString> holder = containerFor(document_, lane);
        if (!place || (holder && holder != document_.shape(place->first)->parent)) // It fits within a lane.
            return false;
        joinLanes(document_, lane.id, place->first, place->second);
        return true;
    }

    /// Containers grow round the shapes during the drag, but nothing is pushed aside until the drop. With
    /// Alt, a shape lies exactly where it is put.
    void fitContainers(const GestureFrame& frame, const QHash<QString, Origin>& origins) {
        if (frame.pointer.modifiers.testFlag(Qt::AltModifier) || items_.shapes.size() > mostShapesLifted)
            return;
        for (const QString& id : outermostOf(document_, document_.selection().shapes)) {
            const Origin origin = origins.value(id);
            if (frame.last)
                landContainer(document_, id, origin.crowded + document_.selection().shapes);
            const bool arrives = origin.parent != document_.shape(id)->parent;
            growParentsToHold(document_, id, frame.last ? Neighbours::MakeRoom : Neighbours::Stay,
                              arrives ? QRectF() : origin.box);
            if (frame.last && arrives)
                landMember(document_, id, document_.selection().shapes);
        }
    }

    void move(GestureFrame& frame, QPointF offset) {
        attachments_.store(document_);
        moveItems(document_, attachments_.moving(), offset);
        rehome(document_, attachments_.moving().shapes);
        keepOnTop(frame);
        const QPointF centre = bounds_.center() + offset;
        const double reach =
            std::min({workspace_.pixels(spliceReachPixels), bounds_.width() / 2, bounds_.height() / 2});
        const auto under = std::ranges::find_if(routes_, [&](const auto& route) {
            return nearestSegment(route.second, centre).distance <= reach;
        });
        if (under == routes_.end())
            fitContainers(frame, origins_);
        else if (frame.last)
            spliceInto(document_, *items_.shapes.begin(), under->first, under->second);
        else
            frame.feedback.targets = Selection::ofConnector(under->first);
    }

    Workspace& workspace_;
    Document& document_;
    QPointF start_;
    Selection items_ = document_.selection();
    Attachments attachments_{workspace_, items_};
    QSet<QString> carried_ = withMembers(document_, attachments_.moving().shapes);
    QRectF bounds_ = workspace_.boundsOf(items_.shapes.isEmpty() ? items_ : Selection{items_.shapes});
    QSet<QString> coveringAtStart_ = coveringShapes(); ///< A backdrop stays behind what lies on it.
    QHash<QString, Origin> origins_ = originsOfShapes();
    Page copy_ = fragmentOf(workspace_, items_);
    /// For a shape that could be spliced in: the routes at the press, before they gave way to it.
    QList<std::pair<QString, QPolygonF>> routes_;
};

} // namespace

Gesture movingItems(Workspace& workspace, QPointF start) {
    return MovingItems(workspace, start);
}

} // namespace elbowroom
