#pragma once

#include "routing/geometry/polyline.h"

namespace elbowroom::routing {

/// What is left of a keep-out zone when clearance gives way: enough to tell a line from an edge.
inline constexpr Coord hair = pixel / 4;
/// The straight run that an arrowhead needs.
inline constexpr Coord arrowRun = 10 * pixel;

/// How far a line keeps from a border or a band that it runs along.
inline constexpr Coord borderGap = 5 * pixel;
/// What each unit of length along a band costs on top.
inline constexpr Cost bandRate = 4;

/// The settings in the router's units, and the prices that follow from them.
struct Rules {
    explicit Rules(const Settings& settings = {}, const Conventions& conventions = {})
        : search(conventions.search.value_or(settings.search)),
          strategy(settings.strategy),
          clearance(toCoord(settings.clearance, 0, 1'000)),
          spacing(toCoord(settings.spacing, 0, 1'000)),
          step(toCoord(settings.step, 1, 10'000)),
          bend(toCoord(settings.bendCost, 0, 10'000)),
          flow(toHeading(conventions.flow)),
          trunks(conventions.trunks) {}

    /// The least length of a route's first and last segment.
    Coord run() const { return std::max(clearance, arrowRun); }
    /// The least gap at which two lines can still be told apart.
    Coord distinctGap() const { return std::min(spacing, 5 * pixel / 4); }
    /// The gap between parallel lines where their channel has room. In a flowchart it holds a label, and
    /// keeps a fork from looking like a crossing with the join next to it.
    Coord widestGap() const { return flow ? 5 * spacing / 2 : spacing; }
    /// How far a segment may be pushed from where it would lie alone.
    Coord reach() const { return 24 * spacing + run(); }

    /// A bend counts for more when ways are weighed against crossings, so that detours stay simple.
    /// In a flowchart the port preferences already see to some of that.
    Cost detourBend() const { return (flow ? 3 : 4) * bend / 2; }
    Cost crossing(bool ofShortAnswer = false) const {
        return (ofShortAnswer && flow ? 42 : 7) * penaltyUnit() / 2;
    }
    /// For each edge of a container or a soft obstacle.
    Cost border() const { return 6 * penaltyUnit(); }
    /// For each other end on a corner of a diamond.
    Cost sharedCorner() const { return 8 * penaltyUnit(); }
    /// For a branch that shares its corner of a diamond in a trunk.
    Cost branchingTrunk() const { return penaltyUnit(); }
    /// For an exit that shares a corner of a diamond with one that suits it better, while another corner is
    /// free.
    Cost takenCorner() const { return 20 * penaltyUnit(); }
    /// For an end beside a short, straight exit of a decision, whose label needs the room.
    Cost besideExit() const { return 2 * penaltyUnit(); }
    /// For an end on a side where another connector goes the other way.
    Cost mixedSide() const { return (flow ? 18 : 5) * halfBend(); }
    /// The unit in which port preferences are priced.
    Cost halfBend() const { return penaltyUnit() / 2; }
    /// For each pair of lines closer than `spacing`.
    Cost crowding() const { return penaltyUnit(); }
    /// For lines that cannot be told apart.
    Cost overlap() const { return 25 * penaltyUnit(); }

    bool operator==(const Rules&) const = default;

    Search search;
    Strategy strategy;
    Coord clearance;
    Coord spacing;
    Coord step;
    Cost bend;
    std::optional<Heading> flow;
    bool trunks;

private:
    /// Other faults are priced in bends, but still count when bends are free.
    Cost penaltyUnit() const { return std::max(bend, 20 * pixel); }
};

} // namespace elbowroom::routing
