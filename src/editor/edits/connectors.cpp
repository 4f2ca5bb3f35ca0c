#include "editor/edits/connectors.h"

#include "editor/edits/house_style.h"
#include "model/connector_places.h"
#include "model/end_labels.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr double onTheLine = 0.5;
/// Nudging may have moved a hand-placed segment this far off its line.
constexpr double nudgeReach = 17;

/// The segment, from `first` on, that does what the entry asks.
std::optional<qsizetype> segmentMeeting(const Via& via, const QPolygonF& route, qsizetype first) {
    if (via.x && via.y) {
        const NearestSegment nearest = nearestSegment(route, {*via.x, *via.y});
        return nearest.distance <= nudgeReach ? std::optional(nearest.index) : std::nullopt;
    }
    const Axis axis = via.x ? Qt::Horizontal : Qt::Vertical;
    const double line = via.x.value_or(via.y.value_or(0));
    std::optional<qsizetype> best;
    double least = nudgeReach;
    for (qsizetype index = first; index + 1 < route.size(); ++index) {
        const double distance = std::abs(coordinate(route[index], axis) - line);
        if (mainAxis({route[index], route[index + 1]}) != axis && distance < least) {
            best = index;
            least = distance;
        }
    }
    return best;
}

} // namespace

Connector newConnector(const Document& document, const End& from, const End& to) {
    Connector connector{.id = document.unusedConnectorId(), .from = from, .to = to};
    giveStartingStyle(document, connector);
    return connector;
}

Connector loosened(const Workspace& workspace, const QString& connector,
                   const std::function<bool(const QString&)>& letsGo,
                   const std::function<bool(const QString&)>& letsGoOfLine) {
    Connector result = *workspace.document.connector(connector);
    const ConnectorGeometry* route = workspace.route(connector);
    for (End* end : {&result.from, &result.to}) {
        if (end->shape ? !letsGo(*end->shape)
                       : !end->connector || !letsGoOfLine || !letsGoOfLine(*end->connector))
            continue;
        const QPointF unrouted =
            end->shape ? workspace.document.shape(*end->shape)->box.center() : end->point;
        *end = {.point = !route              ? unrouted
                         : end == &result.to ? route->points.last()
                                             : route->points.first()};
    }
    return result;
}

void translate(Connector& connector, QPointF offset) {
    mapPlaces(connector, [&](QPointF point) { return point + offset; });
}

QList<Via> viaWithSegmentAt(const Connector& connector, const QPolygonF& route, qsizetype segment,
                            double to) {
    const QPolygonF dragged{route[segment], route[segment + 1]};
    const Axis axis = across(mainAxis({dragged[0], dragged[1]}));
    QList<Via> result;
    qsizetype insertAt = 0;
    qsizetype reached = 0;
    bool recorded = false;
    for (Via via : connector.via) {
        const std::optional<qsizetype> met = segmentMeeting(via, route, reached);
        // A via that the route no longer meets would conflict with the new one later.
        if (!met && fixedBy(via, axis))
            continue;
        reached = met.value_or(reached);
        const bool atCorner =
            via.x && via.y && nearestSegment(dragged, {*via.x, *via.y}).distance <= onTheLine;
        if (met == segment || atCorner) {
            fixedBy(via, axis) = to;
            recorded = true;
        }
        result.append(via);
        if (reached < segment)
            insertAt = result.size();
    }
    if (!recorded)
        fixedBy(*result.insert(insertAt, Via{}), axis) = to;
    return result;
}

QList<Via> viaWithPointAt(const Connector& connector, const QPolygonF& route, QPointF grabbed, double grasp,
                          QPointF to) {
    QList<Via> result = connector.via;
    result.removeIf([](const Via& via) { return !via.x || !via.y; });
    const qsizetype segment = nearestSegment(route, grabbed).index;
    qsizetype insertAt = 0;
    for (Via& via : result) {
        const QPointF point(*via.x, *via.y);
        if (QLineF(point, grabbed).length() <= grasp) {
            via.x = to.x();
            via.y = to.y();
            return result;
        }
        insertAt += nearestSegment(route, point).index < segment ? 1 : 0;
    }
    result.insert(insertAt, {to.x(), to.y()});
    return result;
}

void changeConnectors(Document& document, const QSet<QString>& connectors,
                      const std::function<void(Connector&)>& change) {
    for (const QString& id : connectors) {
        Connector connector = *document.connector(id);
        change(connector);
        document.put(connector);
    }
}

void resetRoute(Connector& connector) {
    connector.via.clear();
    connector.keptRoute.clear();
    for (Label& label : connector.labels) {
        // A multiplicity, or a label that a file put at an end, means something there.
        Label atEnd = label;
        placeAtEnd(atEnd, label.along < 0.5);
        if (isAtAnEnd(label) && (isMultiplicity(label.text) || label == atEnd)) {
            label = atEnd;
        } else {
            label.along = label.distance = std::nullopt;
            label.beside = 0;
        }
        label.offset = {};
    }
}

void makeAutomatic(Connector& connector) {
    resetRoute(connector);
    connector.route = RouteStyle::Orthogonal;
    freeEnds(connector);
}

void reverse(Connector& connector) {
    std::swap(connector.from, connector.to);
    std::reverse(connector.via.begin(), connector.via.end());
    std::reverse(connector.keptRoute.begin(), connector.keptRoute.end());
    for (Label& label : connector.labels) {
        if (label.along) {
            label.along = 1 - *label.along;
            label.beside = -label.beside;
        }
        if (label.distance)
            label.distance = -*label.distance;
    }
}

} // namespace elbowroom
