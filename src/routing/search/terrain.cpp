#include "routing/search/terrain.h"

namespace elbowroom::routing {

void Terrain::clear(const Surroundings& around, const Rect& area) {
    window = area;
    walls.clear();
    distant = {};
    landmarks.clear();
    for (const Axis axis : {X, Y}) {
        costLines[axis].clear();
        costAreas[axis].clear();
        occupied[axis].clear();
    }
    dividing.clear();
    unavoidableCost = 0;
    // An end without a zone adds no sight lines, so corners are added for the route to turn at.
    for (const int end : {0, 1}) {
        if (!around.ownZone(end))
            addCorners(around.request().ends[end].box.grown(2 * around.request().ends[end].run));
    }
}

bool Terrain::surveyBetweenContainers(Surroundings& around, const Rect& area) {
    constexpr std::size_t fewestObstacles = 150;
    constexpr std::size_t mostContainers = 64;
    if (!around.world().hasEnclosures())
        return false;
    std::vector<Obstacle> obstacles;
    std::vector<Enclosure> enclosures;
    around.scan(
        area, [&](const Obstacle& obstacle) { obstacles.push_back(obstacle); },
        [&](const Enclosure& enclosure) { enclosures.push_back(enclosure); });
    if (obstacles.size() < fewestObstacles)
        return false;
    std::ranges::sort(enclosures, std::greater(), [](const Enclosure& enclosure) {
        return std::pair(enclosure.box.x.size() + enclosure.box.y.size(), enclosure.box);
    });
    std::vector<Rect> closed;
    const auto isHidden = [&](const Rect& box) {
        return std::ranges::any_of(closed, [&](const Rect& container) { return container.holds(box); });
    };
    clear(around, area);
    for (const Enclosure& enclosure : enclosures) {
        if (closed.size() > mostContainers)
            return false;
        if (isHidden(enclosure.box))
            continue;
        if (enclosure.endsInside == 0 && enclosure.borderCost > 0 && !enclosure.soft)
            walls.push_back(
                closed.emplace_back(enclosure.box).grown(std::max(around.rules().clearance, hair)));
        else
            add(enclosure, around.rules());
    }
    for (const Obstacle& obstacle : obstacles)
        if (!isHidden(obstacle.box))
            add(obstacle, Avoidance::Zones);
    return 2 * walls.size() < obstacles.size();
}

void Terrain::add(const Obstacle& obstacle, Avoidance avoidance) {
    if (avoidance == Avoidance::None)
        addCostArea(obstacle.wall(avoidance), CostArea::inBox);
    else
        walls.push_back(obstacle.wall(avoidance));
    if (avoidance == Avoidance::Boxes)
        addCorners(obstacle.wall(avoidance));
    if (avoidance != Avoidance::Zones)
        addCostArea(obstacle.zone, CostArea::inZone);
}

void Terrain::add(const Enclosure& enclosure, const Rules& rules) {
    if (enclosure.band) {
        costAreas[enclosure.along()].push_back({enclosure.strip(), bandRate * CostArea::whole});
        addCorners(enclosure.strip());
        return;
    }
    const Cost cost = enclosure.borderCost;
    for (const Axis axis : {X, Y}) {
        // A route on the border itself counts as inside.
        const Span along = toFine(enclosure.box[axis]).grown(1);
        const Span aside = toFine(enclosure.box[across(axis)]).grown(1);
        costLines[axis].push_back({along.lo, aside, cost});
        costLines[axis].push_back({along.hi, aside, cost});
    }
    if (enclosure.endsInside == 1) {
        dividing.push_back(enclosure);
        unavoidableCost += cost;
    }
    if (enclosure.endsInside < 2)
        addCorners(enclosure.box.grown(std::max(rules.clearance, hair)));
}

void Terrain::addCostArea(const Rect& area, Cost rate) {
    for (const Axis axis : {X, Y})
        costAreas[axis].push_back({area, rate});
    addCorners(area);
}

} // namespace elbowroom::routing
