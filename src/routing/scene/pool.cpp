#include "routing/scene/pool.h"

#include <utility>

namespace elbowroom::routing {
namespace {

/// Lanes drawn by hand are seldom exact.
constexpr Coord laneTolerance = 2 * pixel;

bool equallyLong(const Rect& a, const Rect& b, Axis along) {
    return std::abs(a[along].lo - b[along].lo) <= laneTolerance &&
           std::abs(a[along].hi - b[along].hi) <= laneTolerance;
}

/// The containers and backdrops that touch `area`, in order.
std::vector<Rect> framesAt(const Rect& area, const World& world) {
    std::vector<Rect> frames;
    world.forEachTouching(area, [&](ShapeSlot slot, const Rect& box) {
        if (!world.isObstacle(slot) && !world.isSoft(slot))
            frames.push_back(box);
    });
    std::ranges::sort(frames);
    return frames;
}

/// Adds lane after lane on both sides of `first`. Only their heads are looked at, where no step lies.
Pool poolAround(const Rect& first, Axis along, const World& world) {
    const Axis aside = across(along);
    const Span head = Span::only(first[along].lo).grown(laneTolerance);
    Pool pool{first, along};
    for (Span before; std::exchange(before, pool.box[aside]) != pool.box[aside];) {
        pool.lookedAt = Rect::on(along, head, before.grown(laneTolerance));
        for (const Rect& frame : framesAt(pool.lookedAt, world)) {
            if (equallyLong(frame, first, along) && std::abs(frame[aside].gapTo(before)) <= laneTolerance)
                pool.box[aside] = pool.box[aside].joined(frame[aside]);
        }
    }
    return pool;
}

} // namespace

bool Pool::hasLane(const Rect& lane) const {
    return !box.empty() && equallyLong(lane, box, along) && box[across(along)].holds(lane[across(along)]);
}

Pool poolBetween(const Rect& from, const Rect& to, const World& world) {
    Rect lookedAt;
    for (const Rect& lane : framesAt(from, world)) {
        for (const Axis along : {X, Y}) {
            if (!lane.holds(from) || lane.holds(to) || !lane[along].holds(to[along]))
                continue;
            const Pool pool = poolAround(lane, along, world);
            lookedAt = lookedAt.joined(pool.lookedAt);
            if (pool.box.holds(to))
                return {pool.box, along, lookedAt};
        }
    }
    return {.lookedAt = lookedAt};
}

} // namespace elbowroom::routing
