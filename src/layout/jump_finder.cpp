#include "layout/jump_finder.h"

namespace elbowroom {
namespace {

/// The distance along `own` at which `other` crosses it. Lines that only touch do not cross.
std::optional<double> crossingDistance(const QLineF& own, const QLineF& other) {
    constexpr double margin = 0.5;
    QPointF point;
    if (own.intersects(other, &point) != QLineF::BoundedIntersection)
        return std::nullopt;
    for (const QPointF end : {own.p1(), own.p2(), other.p1(), other.p2()})
        if (QLineF(end, point).length() < margin)
            return std::nullopt;
    return QLineF(own.p1(), point).length();
}

bool hopsOver(TrackPart own, TrackPart other) {
    const auto steepness = [](TrackPart part) {
        const QPointF direction = directionOf(part.track->segment(part.index));
        return std::pair(std::abs(direction.y()), direction.x() * direction.y());
    };
    return !other.track->jumps || steepness(own) < steepness(other);
}

} // namespace

void JumpFinder::add(Track& track) {
    markCrossed(track);
    if (track.jumps) {
        ++jumpers_;
        stale_.insert(&track);
    }
}

void JumpFinder::remove(Track& track) {
    markCrossed(track);
    jumpers_ -= track.jumps;
    stale_.erase(&track);
}

void JumpFinder::markCrossed(const Track& track) {
    if (jumpers_ == static_cast<qsizetype>(stale_.size()))
        return;
    for (qsizetype index = 0; index < track.segmentCount(); ++index)
        lines_.visit(boundsOf(track.segment(index)), [&](TrackPart other) {
            if (other.track->jumps && other.track != &track)
                stale_.insert(other.track);
        });
}

void JumpFinder::update(TrackSet& changed) {
    for (Track* track : std::exchange(stale_, {})) {
        QList<Jump> jumps = jumpsOf(*track);
        if (jumps != track->layout.jumps)
            changed.insert(track);
        track->layout.jumps = std::move(jumps);
    }
}

QList<Jump> JumpFinder::jumpsOf(Track& track) const {
    QList<Jump> jumps;
    for (qsizetype index = 0; index < track.segmentCount(); ++index) {
        const QLineF own = track.segment(index);
        lines_.visit(boundsOf(own), [&](TrackPart other) {
            const auto distance = crossingDistance(own, other.track->segment(other.index));
            if (distance && hopsOver({&track, index}, other))
                jumps.append({index, *distance});
        });
    }
    std::ranges::sort(jumps, {}, [](const Jump& jump) { return std::pair(jump.segment, jump.distance); });
    return jumps;
}

} // namespace elbowroom
