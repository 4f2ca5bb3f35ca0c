#include "scene/labels/label_placer.h"

#include "scene/labels/label_anchor.h"

namespace elbowroom {
namespace {

bool isAutomatic(const LabelRequest& label) {
    return !label.place && !label.size.isEmpty();
}

/// Zero if the route has no automatic label.
double reachOf(const RoutedConnector& route) {
    double reach = 0;
    for (const LabelRequest& label : route.labels)
        if (isAutomatic(label))
            reach = std::max(reach, labelReach(label.size));
    return reach;
}

bool placedBefore(RoutePart a, RoutePart b) {
    if (a.route->labels[a.index].place)
        return true;
    return a.route == b.route ? a.index < b.index : a.route->id < b.route->id;
}

} // namespace

void LabelPlacer::setShape(const QString& id, const Landmark& landmark, bool solid) {
    removeShape(id);
    const Scenery& scenery = landmarks_[id] = {landmark.obstacles(solid), landmark.branches()};
    for (const LabelObstacle& obstacle : scenery.obstacles) {
        scenery_.insert(obstacle.box, &obstacle);
        markStaleNear(obstacle.box);
    }
}

void LabelPlacer::removeShape(const QString& id) {
    const auto node = landmarks_.extract(id);
    if (!node)
        return;
    for (const LabelObstacle& obstacle : node.mapped().obstacles) {
        scenery_.remove(obstacle.box, &obstacle);
        markStaleNear(obstacle.box);
    }
}

void LabelPlacer::add(RoutedConnector& route) {
    markStaleAlong(route);
    route.layout.labels = QList<QRectF>(route.labels.size());
    for (qsizetype index = 0; index < route.labels.size(); ++index) {
        if (const LabelRequest& label = route.labels[index]; label.place && !label.size.isEmpty())
            setBox({&route, index}, placedLabelBox(label, route.layout.points));
    }
    if (const double reach = reachOf(route); reach > 0) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            reaches_.insert(grownBy(boundsOf(route.segment(index)), reach), {&route, index});
        ++automaticRoutes_;
        stale_.insert(&route);
    }
}

void LabelPlacer::remove(RoutedConnector& route) {
    if (const double reach = reachOf(route); reach > 0) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            reaches_.remove(grownBy(boundsOf(route.segment(index)), reach), {&route, index});
        --automaticRoutes_;
        stale_.erase(&route);
    }
    markStaleAlong(route);
    for (qsizetype index = 0; index < route.labels.size(); ++index)
        setBox({&route, index}, {});
}

void LabelPlacer::reconsider(RoutedConnector& route) {
    if (reachOf(route) > 0)
        stale_.insert(&route);
}

void LabelPlacer::update(RouteSet& changed) {
    while (!stale_.empty()) {
        RoutedConnector* route = stale_.extract(stale_.begin()).value();
        for (qsizetype index = 0; index < route->labels.size(); ++index) {
            if (!isAutomatic(route->labels[index]))
                continue;
            if (const QRectF box = bestBox({route, index}); box != route->layout.labels[index]) {
                setBox({route, index}, box);
                changed.insert(route);
            }
        }
    }
}

void LabelPlacer::markStaleNear(const QRectF& area, const RoutedConnector* after) {
    if (automaticRoutes_ == static_cast<qsizetype>(stale_.size()))
        return;
    reaches_.visit(area, [&](RoutePart near) {
        if (after == nullptr || after->id < near.route->id)
            stale_.insert(near.route);
    });
}

void LabelPlacer::markStaleAlong(const RoutedConnector& route) {
    for (qsizetype index = 0; index < route.segmentCount(); ++index)
        markStaleNear(boundsOf(route.segment(index)));
}

void LabelPlacer::setBox(RoutePart label, const QRectF& box) {
    const RoutedConnector* after = label.route->labels[label.index].place ? nullptr : label.route;
    const QRectF old = std::exchange(label.route->layout.labels[label.index], box);
    if (!old.isEmpty()) {
        boxes_.remove(old, label);
        markStaleNear(old, after);
    }
    if (!box.isEmpty()) {
        boxes_.insert(box, label);
        markStaleNear(box, after);
    }
}

QRectF LabelPlacer::bestBox(RoutePart label) const {
    const RoutedConnector& route = *label.route;
    const auto findObstacles = [&](const QRectF& area, std::vector<LabelObstacle>& found) {
        scenery_.visit(area, [&](const LabelObstacle* obstacle) { found.push_back(*obstacle); });
        lines_.visit(area, [&](RoutePart line) {
            const QLineF segment = line.route->segment(line.index);
            if (line.route != &route)
                found.push_back({Clutter::OtherLine, boundsOf(segment), segment});
        });
        boxes_.visit(area, [&](RoutePart other) {
            if (placedBefore(other, label))
                found.push_back({Clutter::Label, other.route->layout.labels.at(other.index)});
        });
    };
    return findLabelBox(route.layout.points, route.labels[label.index].size, preferredDistance(label),
                        findObstacles);
}

double LabelPlacer::preferredDistance(RoutePart label) const {
    constexpr double branchGap = 16;
    const RoutedConnector& route = *label.route;
    const double share = static_cast<double>(label.index + 1) / static_cast<double>(route.labels.size() + 1);
    // A label belongs on the connector's own branch, between the trunks at its ends.
    const double length = polylineLength(route.layout.points);
    const bool hasBranch = route.shared[0] + route.shared[1] < length;
    const double start = hasBranch ? route.shared[0] : 0;
    const double even = start + share * (hasBranch ? length - route.shared[1] - start : length);
    const auto source = route.source ? landmarks_.find(*route.source) : landmarks_.end();
    if (label.index > 0 || source == landmarks_.end() || !source->second.branches)
        return even;
    const QPointF heading = directionAt(route.layout.points, start);
    const QSizeF size = route.labels.first().size;
    const double halfExtent =
        (std::abs(heading.x()) * size.width() + std::abs(heading.y()) * size.height()) / 2;
    return std::min(even, start + branchGap + halfExtent);
}

} // namespace elbowroom
