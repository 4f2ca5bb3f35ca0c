#include "routing/scene/surroundings.h"

namespace elbowroom::routing {

Surroundings::Surroundings(const World& world, const Rules& rules, const Request& request)
    : world_(world), rules_(rules), request_(request) {
    for (const int end : {0, 1}) {
        if (!request.ends[end].loose() && !coversOtherEnd(end))
            ownZones_[end] = request.ends[end].box.grown(request.ends[end].run);
    }
    shareTheGap();
}

void Surroundings::dependOnRequest() {
    for (const int end : {0, 1}) {
        dependOn(request_.ends[end].box);
        seen_.add(request_.ahead[end]);
    }
    seen_.add(request_.pool.lookedAt);
}

bool Surroundings::coversOtherEnd(int end) const {
    const Rect& box = request_.ends[end].box;
    const Terminal& other = request_.ends[1 - end];
    if (!box.overlaps(other.box) || box == other.box)
        return false;
    return box.holds(other.box) || (other.side && box.holds(other.home(*other.side)));
}

/// Ends closer than their runs would shut each other in, so they share the gap. The longer run gives up less.
void Surroundings::shareTheGap() {
    const auto& [from, to] = request_.ends;
    const Axis axis = from.box.x.gapTo(to.box.x) >= from.box.y.gapTo(to.box.y) ? X : Y;
    const Coord gap = from.box[axis].gapTo(to.box[axis]);
    if (gap < pixel || gap >= from.run + to.run)
        return;
    const int first = from.box[axis].lo < to.box[axis].lo ? 0 : 1;
    const Coord excess =
        std::clamp(request_.ends[first].run - request_.ends[1 - first].run, -gap / 5, gap / 5);
    const Coord halfway = request_.ends[first].box[axis].hi + gap / 2 + excess;
    if (auto& zone = ownZones_[first])
        (*zone)[axis].hi = halfway;
    if (auto& zone = ownZones_[1 - first])
        (*zone)[axis].lo = halfway;
}

Enclosure Surroundings::enclosureOf(const Rect& box, Role role) const {
    if (role == Role::Soft)
        return {box, 0, rules_.border(), true};
    if (role == Role::Band)
        return {.box = box, .band = true};
    Enclosure enclosure = framedBy(box);
    // The lanes between two others must be crossed, so their borders are not needless.
    if (enclosure.endsInside == 0 && request_.pool.hasLane(box))
        enclosure.borderCost = 0;
    return enclosure;
}

Enclosure Surroundings::framedBy(const Rect& box) const {
    const int inside = (box.holds(request_.ends[0].box) ? 1 : 0) + (box.holds(request_.ends[1].box) ? 1 : 0);
    // A route between two members leaves only when no way inside is worth a trip round the whole.
    const Coord roundTrip = box.x.size() + box.y.size();
    return {box, inside, rules_.border() + (inside == 2 ? roundTrip : 0)};
}

Status Surroundings::statusOf(const Polyline& route) {
    const bool endsOverlap = !request_.isLoop() && request_.ends[0].box.overlaps(request_.ends[1].box);
    Status status = Status::Ok;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Vec from = route[i - 1];
        const Vec to = route[i];
        scan(Rect::between(from, to), [&](const Obstacle& obstacle) {
            const bool own = obstacle.end != Obstacle::foreign;
            const bool reachesOutline =
                own && request_.ends[obstacle.end].curved && (i == 1 || i + 1 == route.size());
            if (enters(from, to, obstacle.box) && !(own && endsOverlap) && !reachesOutline)
                status = Status::Blocked;
            else if (!own && enters(from, to, obstacle.box.grown(rules_.clearance)))
                status = std::max(status, Status::Tight);
        });
    }
    return status;
}

Cost Surroundings::needlessBorders(const Polyline& path) {
    dependOn(boundsOf(path).grown(borderGap));
    Cost sum = 0;
    const auto forEachAt = [&](const Rect& area, const auto& visit) {
        if (world_.hasEnclosures())
            peek(
                area, [](const Obstacle&) {}, visit);
    };
    for (const Terminal& end : request_.ends) {
        forEachAt(Rect::only(end.box.centre()), [&](const Enclosure& enclosure) {
            sum -= enclosure.endsInside == 1 && enclosure.box.holds(end.box) ? enclosure.borderCost : 0;
        });
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Rect segment = Rect::between(path[i - 1], path[i]);
        forEachAt(segment.grown(borderGap), [&](const Enclosure& enclosure) {
            const Rect& box = enclosure.box;
            if (enclosure.band && enclosure.strip().overlaps(segment))
                sum += segment.clipped(enclosure.strip())[enclosure.along()].size() * bandRate;
            if (box.touches(segment))
                sum +=
                    ((box.holds(path[i - 1]) ? 0 : 1) + (box.holds(path[i]) ? 0 : 1)) * enclosure.borderCost;
        });
    }
    return sum;
}

} // namespace elbowroom::routing
