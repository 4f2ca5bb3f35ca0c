#include "editor/edits/connectors.h"
#include "editor/gestures/gesture.h"
#include "scene/labels/label_anchor.h"

namespace elbowroom {

namespace {

constexpr double viaGraspPixels = 8;
constexpr double linePullPixels = 5;

struct RouteSegment {
    QPolygonF route;
    qsizetype index = 0;
};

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

/// The grabbed segment and those that form a trunk with it, by connector.
QMap<QString, RouteSegment> segmentsMovingWith(const Workspace& workspace, const QString& id,
                                               const RouteSegment& grabbed) {
    const Document& document = workspace.document;
    QMap<QString, RouteSegment> segments{{id, grabbed}};
    for (const End& end : {document.connector(id)->from, document.connector(id)->to}) {
        if (!end.shape || !document.page().trunks)
            continue;
        for (const QString& neighbour : document.connectorsAt(*end.shape)) {
            const ConnectorGeometry* other = workspace.route(neighbour);
            if (!other || document.connector(neighbour)->route != RouteStyle::Orthogonal)
                continue;
            if (const auto shared = segmentInTrunk(grabbed.route, grabbed.index, other->points))
                segments.insert(neighbour, {other->points, *shared});
        }
    }
    return segments;
}

} // namespace

Gesture draggingSegment(Workspace& workspace, const QString& id, QPointF start) {
    const QPolygonF route = workspace.route(id)->points;
    const NearestSegment grabbed = nearestSegment(route, start);
    const QMap<QString, RouteSegment> segments = segmentsMovingWith(workspace, id, {route, grabbed.index});
    return [=, &workspace, &document = workspace.document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Adjust Route");
        const QPointF point = frame.pointer.position;
        Snapper snapper(workspace, frame.pointer.modifiers, squareAround(point, 0));
        if (Connector connector = *document.connector(id); connector.route != RouteStyle::Orthogonal) {
            connector.via = viaWithPointAt(connector, route, start, workspace.pixels(viaGraspPixels),
                                           snapper.snapPoint(point));
            document.put(connector);
        } else {
            const Axis axis = across(mainAxis(grabbed.line));
            const double line = snapper.snapCoordinate(axis, coordinate(grabbed.point + point - start, axis));
            if (line == coordinate(grabbed.point, axis))
                return;
            for (const auto& [moved, segment] : segments.asKeyValueRange()) {
                Connector member = *document.connector(moved);
                member.via = viaWithSegmentAt(member, segment.route, segment.index, line);
                document.put(member);
            }
        }
        frame.feedback.guides = snapper.guides();
    };
}

Gesture draggingLabel(Workspace& workspace, const QString& id, qsizetype label, QPointF start) {
    const QPolygonF route = workspace.route(id)->points;
    const QPointF toCentre = workspace.route(id)->labels.value(label).center() - start;
    return [=, &workspace](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Move Label");
        const double pull =
            frame.pointer.modifiers.testFlag(Qt::AltModifier) ? 0 : workspace.pixels(linePullPixels);
        Connector connector = *workspace.document.connector(id);
        placeLabel(connector, label, route, frame.pointer.position + toCentre, pull);
        workspace.document.put(connector);
    };
}

} // namespace elbowroom
