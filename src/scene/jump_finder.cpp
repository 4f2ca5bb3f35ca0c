#include "scene/jump_finder.h"

namespace elbowroom {
namespace {

bool hopsOver(RoutePart own, RoutePart other) {
    const auto steepness = [](RoutePart part) {
        const QPointF direction = directionOf(part.route->segment(part.index));
        return std::pair(std::abs(direction.y()), direction.x() * direction.y());
    };
    return !other.route->jumps || steepness(own) < steepness(other);
}

} // namespace

void JumpFinder::add(RoutedConnector& route) {
    markCrossed(route);
    if (route.jumps) {
        ++jumpers_;
        stale_.insert(&route);
    }
}

void JumpFinder::remove(RoutedConnector& route) {
    markCrossed(route);
    jumpers_ -= route.jumps;
    stale_.erase(&route);
}

void JumpFinder::markCrossed(const RoutedConnector& route) {
    if (jumpers_ == static_cast<qsizetype>(stale_.size()))
        return;
    for (qsizetype index = 0; index < route.segmentCount(); ++index)
        lines_.visit(boundsOf(route.segment(index)), [&](RoutePart other) {
            if (other.route->jumps && other.route != &route)
                stale_.insert(other.route);
        });
}

void JumpFinder::update(RouteSet& changed) {
    for (RoutedConnector* route : std::exchange(stale_, {})) {
        QList<Jump> jumps = jumpsOf(*route);
        if (jumps != route->layout.jumps)
            changed.insert(route);
        route->layout.jumps = std::move(jumps);
    }
}

QList<Jump> JumpFinder::jumpsOf(RoutedConnector& route) const {
    QList<Jump> jumps;
    for (qsizetype index = 0; index < route.segmentCount(); ++index) {
        const QLineF own = route.segment(index);
        lines_.visit(boundsOf(own), [&](RoutePart other) {
            const std::optional<QPointF> crossing = crossingOf(own, other.route->segment(other.index));
            if (crossing && hopsOver({&route, index}, other))
                jumps.append({index, QLineF(own.p1(), *crossing).length()});
        });
    }
    std::ranges::sort(jumps, {}, [](const Jump& jump) { return std::pair(jump.segment, jump.distance); });
    return jumps;
}

} // namespace elbowroom
