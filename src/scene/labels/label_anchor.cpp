#include "scene/labels/label_anchor.h"

#include "scene/text/connector_label.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

/// From the edge of the label that its alignments name, to its centre.
QPointF anchorToCentre(const Label& label, QSizeF size) {
    const Align across = label.style->align.value_or(Align::Center);
    const VerticalAlign down = label.style->verticalAlign.value_or(VerticalAlign::Middle);
    return {(1 - static_cast<int>(across)) * size.width() / 2,
            (1 - static_cast<int>(down)) * size.height() / 2};
}

} // namespace

LabelRequest labelRequestFor(const Connector& connector, const Label& label) {
    const QSizeF size = connectorLabelSize(connector, label);
    if (!label.along)
        return {size};
    return {size, RoutePlace{*label.along, label.beside}, label.distance,
            label.offset + anchorToCentre(label, size)};
}

QRectF placedLabelBox(const LabelRequest& request, const QPolygonF& route) {
    RoutePlace place = *request.place;
    if (const double length = polylineLength(route); request.distance && length > 0) {
        // On a route that has shrunk, it stays on its own half.
        const double share = std::min(std::abs(*request.distance) / length, 0.5);
        place.along = *request.distance < 0 ? 1 - share : share;
    }
    QRectF box({}, request.size);
    box.moveCenter(pointAt(route, place) + request.shift);
    return box;
}

void placeLabel(Connector& connector, qsizetype index, const QPolygonF& route, QPointF centre, double pull) {
    constexpr double nearShare = 0.35;
    constexpr double nearDistance = 120;
    constexpr double leastDistance = 0.01; // Zero could not say which end.
    Label& label = connector.labels[index];
    const RoutePlace place = placeNearest(route, centre);
    label.along = place.along;
    label.beside = std::abs(place.beside) <= pull ? 0 : place.beside;
    label.offset = -anchorToCentre(label, connectorLabelSize(connector, label));

    const double share = std::min(place.along, 1 - place.along);
    const double distance = std::max(share * polylineLength(route), leastDistance);
    label.distance.reset();
    if (share <= nearShare && distance <= nearDistance)
        label.distance = place.along < 0.5 ? distance : -distance;
}

} // namespace elbowroom
