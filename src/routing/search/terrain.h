#pragma once

#include "routing/geometry/cost_lines.h"
#include "routing/scene/surroundings.h"

namespace elbowroom::routing {

/// An area where travel along one axis costs more than its length.
struct CostArea {
    static constexpr Cost whole = 16;
    /// The rates for a keep-out zone and for a shape, where a route must enter them.
    static constexpr Cost inZone = 3 * whole;
    static constexpr Cost inBox = 40 * whole;

    Rect area; ///< Its edges are free.
    Cost rate; ///< The extra cost of `whole` units of length.
};

/// What a search knows of the window that it works in. Arrays are by the axis of travel.
struct Terrain {
    Rect window;
    std::vector<Rect> walls;
    Rect distant;               ///< Walls within this stop sight lines, but start none of their own.
    std::vector<Vec> landmarks; ///< Corners, other than those of walls, that are worth turning at.
    std::array<std::vector<CostLine>, 2> costLines;
    std::array<std::vector<CostArea>, 2> costAreas;
    std::array<std::vector<Coord>, 2> occupied; ///< Lines that other routes lie on.
    std::vector<Enclosure> dividing;            ///< Those that hold just one of the two ends.
    Cost unavoidableCost = 0;                   ///< Of the borders that lie between the two ends.

    /// Starts afresh with nothing in `area`. Keeps the memory.
    void clear(const Surroundings& around, const Rect& area);
    /// Starts afresh with the shapes in `area`. Those that `yields` picks are taken with `avoidance`,
    /// and the zones of the rest are walls.
    template <class Yields>
    void survey(Surroundings& around, const Rect& area, Avoidance avoidance, const Yields& yields) {
        clear(around, area);
        around.scan(
            area,
            [&](const Obstacle& obstacle) { add(obstacle, yields(obstacle) ? avoidance : Avoidance::Zones); },
            [&](const Enclosure& enclosure) { add(enclosure, around.rules()); });
    }
    void survey(Surroundings& around, const Rect& area, Avoidance avoidance) {
        survey(around, area, avoidance, [](const Obstacle&) { return true; });
    }

    /// Starts afresh with the containers that hold neither end as walls, which hides all that is in them.
    /// Returns false if that would not make a crowded area much simpler.
    bool surveyBetweenContainers(Surroundings& around, const Rect& area);

    void add(const Obstacle& obstacle, Avoidance avoidance);

private:
    void add(const Enclosure& enclosure, const Rules& rules);
    void addCostArea(const Rect& area, Cost rate);
    void addCorners(const Rect& rect) { std::ranges::copy(rect.corners(), std::back_inserter(landmarks)); }
};

} // namespace elbowroom::routing
