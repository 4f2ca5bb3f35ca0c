#pragma once

#include "routing/geometry/lanes.h"
#include "routing/scene/surroundings.h"

namespace elbowroom::routing {

/// An area where travel along one axis costs more than its length.
struct Drag {
    static constexpr Cost whole = 16;

    Rect area; ///< Its edges are free.
    Cost rate; ///< The extra cost of `whole` units of length.
};

/// What the sparse search knows of the window that it works in. Arrays are by the axis of travel.
struct Terrain {
    Rect window;
    std::vector<Rect> walls;
    std::vector<Vec> landmarks; ///< Corners, other than those of walls, that are worth turning at.
    std::array<std::vector<Toll>, 2> tolls;
    std::array<std::vector<Drag>, 2> drags;
    std::array<std::vector<Coord>, 2> occupied; ///< Lines that other routes lie on.
    Cost unavoidableTolls = 0;                  ///< Of the borders that lie between the two ends.
    /// Whether only walls shape the cheapest way, so that every turn leads to a wall's corner.
    bool wallsOnly = true;

    /// Starts afresh with the shapes in `area`. Keeps the memory.
    void survey(Surroundings& around, const Rect& area, Berth berth);

private:
    void addObstacle(const Obstacle& obstacle, Berth berth);
    void addEnclosure(const Enclosure& enclosure, const Surroundings& around);
    void addDrag(const Rect& area, Cost rate);
    void addCorners(const Rect& rect);
};

} // namespace elbowroom::routing
