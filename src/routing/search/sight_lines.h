#pragma once

#include "routing/scene/ports.h"
#include "routing/search/terrain.h"

namespace elbowroom::routing {

/// Indexes what is kept for both ways along a line: forward, then backward.
constexpr std::size_t wayOf(int sign) {
    return sign > 0 ? 0 : 1;
}

/// A stretch of a horizontal or vertical line, as far as it runs between walls.
struct SightLine {
    Coord position;
    Span extent;
    /// The part that holds the corners and ports it was drawn through. A route that turns onto the
    /// line away from these could have turned sooner at no cost, so the search leaves that out.
    Span anchors;
    /// For the same reason, a wall's edge is worth turning onto only for a route that has just passed
    /// the wall. By the way that the route is going, across this line.
    std::array<bool, 2> worthTurning;
};

/// The lines of the sparse search: through each corner of a wall, each port and each waypoint.
class SightLines {
public:
    void draw(const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via);

    /// Those that run along `axis`, in order of position.
    const std::vector<SightLine>& along(Axis axis) const { return lines_[axis]; }

private:
    struct Seed {
        Coord position;
        Coord along;
        Span extent;
        bool anchoredEverywhere;
        std::array<bool, 2> worthTurning;
    };

    void addSeeds(Axis axis, const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via);
    void stopAtWalls(Axis axis, const Terrain& terrain);
    void mergeSeeds(Axis axis);

    std::vector<Seed> seeds_;
    std::array<std::vector<SightLine>, 2> lines_;
};

} // namespace elbowroom::routing
