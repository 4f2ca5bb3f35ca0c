#include "editor/gestures/dragging_segment.h"

#include "editor/edits/connectors.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double viaGraspPixels = 8;

/// The segment of `other` that lies on one line with that of `route`, if the two get there by a trunk.
std::optional<qsizetype> segmentInTrunk(const QPolygonF& route, qsizetype segment, const QPolygonF& other) {
    const auto agree = [](auto own, auto theirs, qsizetype before) {
        return std::equal(own, own + before + 1, theirs) &&
               mainAxis({own[before], own[before + 1]}) == mainAxis({theirs[before], theirs[before + 1]});
    };
    const qsizetype fromEnd = route.size() - 2 - segment;
    if (segment + 1 < other.size() && agree(route.begin(), other.begin(), segment))
        return segment;
    if (fromEnd + 1 < other.size() && agree(route.rbegin(), other.rbegin(), fromEnd))
        return other.size() - 2 - fromEnd;
    return std::nullopt;
}

} // namespace

DraggingSegment::DraggingSegment(Workspace& workspace, const QString& connector, QPointF start)
    : Gesture(workspace), connector_(connector), start_(start), route_(workspace.route(connector)->points) {
    const Connector& dragged = *document().connector(connector);
    const qsizetype segment = nearestSegment(route_, start).index;
    segments_.insert(connector, {route_, segment});
    for (const End& end : {dragged.from, dragged.to}) {
        if (!end.shape || !document().page().trunks)
            continue;
        for (const QString& id : document().connectorsAt(*end.shape)) {
            const ConnectorLayout* other = workspace.route(id);
            if (!other || document().connector(id)->route != RouteStyle::Orthogonal)
                continue;
            if (const std::optional<qsizetype> shared = segmentInTrunk(route_, segment, other->points))
                segments_.insert(id, {other->points, *shared});
        }
    }
}

QString DraggingSegment::name() const {
    return Gesture::tr("Adjust Route");
}

void DraggingSegment::apply(const Pointer& pointer, bool /*last*/) {
    Connector connector = *document().connector(connector_);
    Snapper snapper(workspace(), pointer.modifiers, squareAround(pointer.position, 0));
    if (connector.route == RouteStyle::Orthogonal) {
        const NearestSegment segment = nearestSegment(route_, start_);
        const Axis axis = across(mainAxis(segment.line));
        const double line =
            snapper.snapCoordinate(axis, coordinate(segment.point + pointer.position - start_, axis));
        if (line == coordinate(segment.point, axis))
            return;
        for (const auto& [id, moving] : std::as_const(segments_).asKeyValueRange()) {
            Connector member = *document().connector(id);
            member.via = viaWithSegmentAt(member, moving.route, moving.index, line);
            document().put(member);
        }
    } else {
        connector.via = viaWithPointAt(connector, route_, start_, workspace().pixels(viaGraspPixels),
                                       snapper.snapPoint(pointer.position));
        document().put(connector);
    }
    show().guides = snapper.guides();
}

} // namespace elbowroom
