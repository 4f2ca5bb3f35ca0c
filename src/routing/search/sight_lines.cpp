#include "routing/search/sight_lines.h"

namespace elbowroom::routing {

void SightLines::draw(const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via) {
    for (const Axis axis : {X, Y}) {
        addSeeds(axis, terrain, ports, via);
        stopAtWalls(axis, terrain);
        mergeSeeds(axis);
    }
}

void SightLines::addSeeds(Axis axis, const Terrain& terrain, const PortsByEnd& ports,
                          std::span<const Waypoint> via) {
    const Axis aside = across(axis);
    // Where more than walls shape the cheapest way, a turn need not lead to a corner.
    const bool amongCosts = !terrain.costAreas[axis].empty() || !via.empty();
    const auto addFor = [&](Vec point, bool forward, bool backward, bool everywhere) {
        if (terrain.window.holds(point))
            seeds_.push_back({point[aside],
                              point[axis],
                              terrain.window[axis],
                              everywhere,
                              {forward || everywhere, backward || everywhere}});
    };
    const auto add = [&](Vec point) { addFor(point, true, true, amongCosts); };
    seeds_.clear();
    for (const Rect& wall : terrain.walls) {
        for (const Coord along : {wall[axis].lo, wall[axis].hi}) {
            addFor(Vec::on(axis, along, wall[aside].lo), false, true, !via.empty());
            addFor(Vec::on(axis, along, wall[aside].hi), true, false, !via.empty());
        }
    }
    std::ranges::for_each(terrain.landmarks, add);
    for (const Ports& end : ports)
        std::ranges::for_each(end, add, &Port::tip);
    for (const Waypoint& waypoint : via) {
        if (waypoint.isPoint()) {
            add(waypoint.point());
        } else if (const std::optional<Coord> position = waypoint.at[aside]) {
            // Any stretch of the line will do, and each begins at the window's edge or behind a wall.
            add(Vec::on(axis, terrain.window[axis].lo, *position));
            for (const Rect& wall : terrain.walls) {
                if (wall[aside].surrounds(*position))
                    add(Vec::on(axis, wall[axis].hi, *position));
            }
        }
    }
    std::ranges::sort(seeds_, [](const Seed& a, const Seed& b) {
        return a.position != b.position ? a.position < b.position : a.along < b.along;
    });
}

void SightLines::stopAtWalls(Axis axis, const Terrain& terrain) {
    for (const Rect& wall : terrain.walls) {
        const Span aside = wall[across(axis)];
        const Span along = wall[axis];
        auto seed = std::ranges::upper_bound(seeds_, aside.lo, {}, &Seed::position);
        for (; seed != seeds_.end() && seed->position < aside.hi; ++seed) {
            // Inside the wall both apply, which leaves the extent empty.
            if (seed->along < along.hi)
                seed->extent.hi = std::min(seed->extent.hi, along.lo);
            if (seed->along > along.lo)
                seed->extent.lo = std::max(seed->extent.lo, along.hi);
        }
    }
}

void SightLines::mergeSeeds(Axis axis) {
    std::vector<SightLine>& lines = lines_[axis];
    lines.clear();
    for (const Seed& seed : seeds_) {
        if (seed.extent.empty())
            continue;
        const Span anchor = seed.anchoredEverywhere ? seed.extent : Span::only(seed.along);
        if (lines.empty() || lines.back().position != seed.position || lines.back().extent != seed.extent)
            lines.push_back({seed.position, seed.extent, {}, {}});
        SightLine& line = lines.back();
        line.anchors = line.anchors.joined(anchor);
        line.worthTurning = {line.worthTurning[0] || seed.worthTurning[0],
                             line.worthTurning[1] || seed.worthTurning[1]};
    }
}

} // namespace elbowroom::routing
