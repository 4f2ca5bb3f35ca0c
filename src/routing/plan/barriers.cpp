#include "routing/plan/barriers.h"

namespace elbowroom::routing {

Barriers::Barriers(Surroundings& around, const Rect& window) {
    constexpr std::size_t mostOverlaps = 200'000;
    around.dependOn(window);
    const auto forEachIn = [&](const Rect& area, const auto& visit) {
        around.peek(area.clipped(window), visit, [](const Enclosure&) {});
    };
    const auto add = [&](const Obstacle& obstacle) {
        if (zones_.insert(obstacle.zone).second)
            members_.push_back(obstacle);
    };
    const auto addIfChained = [&](const Obstacle& obstacle) {
        forEachIn(obstacle.zone, [&](const Obstacle& other) {
            if (other.zone != obstacle.zone && other.zone.overlaps(obstacle.zone))
                add(obstacle);
        });
    };

    const auto& [from, to] = around.request().ends;
    for (const Terminal& end : {from, to})
        forEachIn(end.box.grown(end.run), add);
    const Vec corner{from.box.centre().x, to.box.centre().y};
    for (const Terminal& end : {from, to})
        forEachIn(Rect::between(end.box.centre(), corner), addIfChained);

    std::size_t overlaps = 0;
    for (std::size_t next = 0; next < members_.size() && !tooMany_; ++next) {
        const Rect zone = members_[next].zone;
        forEachIn(zone, [&](const Obstacle& other) {
            if (other.zone.overlaps(zone)) {
                add(other);
                tooMany_ = ++overlaps > mostOverlaps;
            }
        });
    }
}

} // namespace elbowroom::routing
