#include "routing/search/terrain.h"

namespace elbowroom::routing {

void Terrain::survey(Surroundings& around, const Rect& area, Berth berth) {
    window = area;
    walls.clear();
    landmarks.clear();
    for (const Axis axis : {X, Y}) {
        tolls[axis].clear();
        drags[axis].clear();
        occupied[axis].clear();
    }
    unavoidableTolls = 0;
    wallsOnly = berth == Berth::Full;
    around.scan(
        window, [&](const Obstacle& obstacle) { addObstacle(obstacle, berth); },
        [&](const Enclosure& enclosure) { addEnclosure(enclosure, around); });

    // An end that is no wall gives no lines to turn round on, so lend it some.
    for (const int end : {0, 1}) {
        if (!around.ownZone(end))
            addCorners(around.request().ends[end].box.grown(2 * around.rules().run()));
    }
}

void Terrain::addObstacle(const Obstacle& obstacle, Berth berth) {
    constexpr Cost inZone = 3 * Drag::whole;
    constexpr Cost inBox = 40 * Drag::whole;
    if (berth == Berth::None)
        addDrag(obstacle.wall(berth), inBox);
    else
        walls.push_back(obstacle.wall(berth));
    if (berth != Berth::Full)
        addDrag(obstacle.zone, inZone);
}

void Terrain::addEnclosure(const Enclosure& enclosure, const Surroundings& around) {
    const Cost cost = around.borderCost(enclosure);
    for (const Axis axis : {X, Y}) {
        // A route on the border itself counts as inside.
        const Span along = toFine(enclosure.box[axis]).grown(1);
        const Span aside = toFine(enclosure.box[across(axis)]).grown(1);
        tolls[axis].push_back({along.lo, aside, cost});
        tolls[axis].push_back({along.hi, aside, cost});
    }
    if (enclosure.endsInside == 1)
        unavoidableTolls += cost;
    if (enclosure.endsInside < 2)
        addCorners(enclosure.box.grown(std::max(around.rules().clearance, hair)));
}

void Terrain::addDrag(const Rect& area, Cost rate) {
    for (const Axis axis : {X, Y})
        drags[axis].push_back({area, rate});
    addCorners(area);
}

void Terrain::addCorners(const Rect& rect) {
    std::ranges::copy(rect.corners(), std::back_inserter(landmarks));
}

} // namespace elbowroom::routing
