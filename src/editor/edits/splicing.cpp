#include "editor/edits/splicing.h"

#include "arrange/handover.h"
#include "arrange/spacing.h"
#include "editor/edits/connectors.h"
#include "editor/edits/creation.h"
#include "editor/edits/placement.h"
#include "editor/edits/room.h"
#include "model/end_labels.h"
#include "model/shape_type.h"

namespace elbowroom {
namespace {

/// Slides the box along its segment until it is clear of the connector's source.
QRectF clearOfSource(const Document& document, const Connector& connector, const QRectF& box, Side side) {
    const Shape* source = connector.from.shape ? document.shape(*connector.from.shape) : nullptr;
    const double gap = spacing::forConnector(axisThrough(side));
    if (!source || !source->box.intersects(grownBy(box, gap - spacing::grid)))
        return box;
    const Extent taken = extentToward(box, outward(side));
    const double end = extentToward(source->box, outward(side)).end;
    return end > taken.at(0.5) ? box : box.translated(outward(side) * std::max(0.0, end + gap - taken.start));
}

/// The index of the segment that an entry of `via` holds in place, or is nearest to.
qsizetype segmentHeldBy(const Via& via, const QPolygonF& route) {
    if (via.x && via.y)
        return nearestSegment(route, {*via.x, *via.y}).index;
    const Axis axis = via.x ? Qt::Horizontal : Qt::Vertical;
    const double line = via.x.value_or(via.y.value_or(0));
    const auto distance = [&](qsizetype i) {
        return std::abs(coordinate(route[i], axis) - line) + std::abs(coordinate(route[i + 1], axis) - line);
    };
    qsizetype best = 0;
    for (qsizetype i = 1; i + 1 < route.size(); ++i)
        best = distance(i) < distance(best) ? i : best;
    return best;
}

void cutConnector(Document& document, Connector incoming, const QString& shape, const QPolygonF& route,
                  qsizetype cut) {
    Connector outgoing{.id = document.unusedConnectorId(),
                       .from = {.shape = shape},
                       .to = std::exchange(incoming.to, {.shape = shape}),
                       .route = incoming.route,
                       .via = incoming.via,
                       .style = incoming.style};
    // The segment that the shape sits on is held by the shape itself from now on.
    incoming.via.removeIf([&](const Via& via) { return segmentHeldBy(via, route) >= cut; });
    outgoing.via.removeIf([&](const Via& via) { return segmentHeldBy(via, route) <= cut; });
    incoming.keptRoute.clear();
    const auto isAtFarEnd = [](const Label& label) { return isAtAnEnd(label) && *label.along > 0.5; };
    std::ranges::copy_if(incoming.labels, std::back_inserter(outgoing.labels), isAtFarEnd);
    incoming.labels.removeIf(isAtFarEnd);
    document.put(incoming);
    document.put(outgoing);
    // Each end on the connector passes to the half that it lay on.
    moveEndsOn(document, incoming.id, outgoing.id, [&](QPointF point) {
        return placeNearest(route, point).along >
               placeNearest(route, document.shape(shape)->box.center()).along;
    });
}

/// The step may lie off the old route, so nothing that was placed on that by hand is kept.
void spliceIntoHandover(Document& document, const QString& shape, Connector whole, const QPolygonF& route,
                        const HandoverPlace& place) {
    moveAndRehome(document, Selection::ofShape(shape),
                  place.cell.center() - document.shape(shape)->box.center());
    makeAutomatic(whole);
    cutConnector(document, whole, shape, route, 0);
    putChange(document, makeRoom(document.page(), {shape, place.box, place.push}));
}

QString addToHandover(Workspace& workspace, Shape step, const QString& connector,
                      const HandoverPlace& place) {
    const QPolygonF route = workspace.route(connector)->points;
    step.box = place.cell;
    QString id = addShape(workspace.document, step, workspace.document.connector(connector)->from.shape);
    spliceIntoHandover(workspace.document, id, *workspace.document.connector(connector), route, place);
    return id;
}

} // namespace

void moveEndsOn(Document& document, const QString& from, const QString& to,
                const std::function<bool(QPointF)>& at) {
    const QList<Connector> connectors = document.page().connectors;
    for (Connector connector : connectors) {
        for (End* end : {&connector.from, &connector.to}) {
            if (end->connector == from && (!at || at(end->point))) {
                end->connector = connector.id == to ? std::nullopt : std::optional(to);
                document.put(connector);
            }
        }
    }
}

bool canSplice(const Shape& shape) {
    const Purpose purpose = typeOf(shape).purpose;
    return purpose != Purpose::Container && purpose != Purpose::Annotation;
}

void spliceInto(Document& document, const QString& shape, const QString& connector, const QPolygonF& route) {
    const Connector whole = *document.connector(connector);
    const QRectF old = document.shape(shape)->box;
    if (const auto handover = placeOnHandover(document.page(), whole, *document.shape(shape)))
        return spliceIntoHandover(document, shape, whole, route, *handover);
    const NearestSegment place = nearestSegment(route, old.center());
    const Side side = sideToward(place.line);
    const QRectF box = clearOfSource(document, whole, centredAt(place.point, old.size()), side);
    // The shape belongs to the lane or container that it was dropped in, which grows if it has to slide on.
    moveAndRehome(document, Selection::ofShape(shape), place.point - old.center());
    moveItems(document, Selection::ofShape(shape), box.center() - place.point);
    cutConnector(document, whole, shape, route, place.index);
    putChange(document, makeRoom(document.page(), {shape, box, side}));
}

QString spliceShape(Workspace& workspace, const Shape& shape, const QString& connector) {
    const Document& document = workspace.document;
    if (const auto handover = placeOnHandover(document.page(), *document.connector(connector), shape))
        return addToHandover(workspace, shape, connector, *handover);
    const QPolygonF route = workspace.route(connector)->points;
    QString id = addShape(workspace.document, shape, document.connector(connector)->from.shape);
    spliceInto(workspace.document, id, connector, route);
    return id;
}

QString insertStep(Workspace& workspace, const QString& connector) {
    const QPolygonF& route = workspace.route(connector)->points;
    const QLineF last(route[route.size() - 2], route.last());
    const Axis axis = mainAxis(last);
    const Document& document = workspace.document;
    Shape step = blankStep(document, QRectF(last.p1(), last.p2()).normalized());
    if (const auto handover =
            placeOnHandover(document.page(), *document.connector(connector), step.box.size()))
        return addToHandover(workspace, step, connector, *handover);
    // Clear of the bend before it, if there is one.
    const double lead = extentOf(step.box, axis).length() / 2 + spacing::padding;
    const QPointF centre = route.size() > 2 ? last.p1() + directionOf(last) * lead : last.center();
    step.box.moveCenter(
        onAxis(axis, coordinate(spacing::ontoGrid(centre), axis), coordinate(centre, across(axis))));
    QPolygonF longer = route;
    longer.last() += directionOf(last) * lead;
    QString id = addShape(workspace.document, step, document.connector(connector)->from.shape);
    spliceInto(workspace.document, id, connector, longer);
    return id;
}

} // namespace elbowroom
