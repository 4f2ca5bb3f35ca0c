#pragma once

#include "routing/geometry/buckets.h"
#include "routing/scene/ports.h"
#include "routing/search/terrain.h"

#include <bit>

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
    Buckets buckets_;
    std::array<std::vector<SightLine>, 2> lines_;
};

/// The nodes of the sparse search. A line's nodes are made when the search first turns onto it.
class SparseGraph {
public:
    using Index = std::uint32_t;

    /// A sight line, as travelled with `layer` waypoints met.
    struct Row {
        SightLine line;
        Axis axis;
        Index lineIndex;
        Index layer;
        Index first; ///< Its stops are first up to last, exclusive, in order of position.
        Index last;
        Index firstWord; ///< Less the number of the word that holds its first stop's line.
    };

    /// Where a row meets a line across it.
    struct Stop {
        Coord at;
        Cost cost; ///< From the start of the line, length and cost lines together.
        /// The cheapest passage so far, forward and backward. A dearer one need go no further.
        std::array<Cost, 2> passed;
        Index crossLine;
        Index row;
        std::array<bool, 2> worthTurning;
    };

    /// Sorts the terrain's cost lines. The terrain must outlive the search.
    void reset(Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via);
    /// Call before each search.
    void forgetRows();

    const std::vector<SightLine>& lines(Axis axis) const { return lines_.along(axis); }
    Row row(Index index) const { return rows_[index]; }
    Row row(Axis axis, Index line, Index layer);
    Stop& stop(Index index) { return stops_[index]; }
    Vec pointOf(Index stop) const;
    std::size_t stopCount() const { return stops_.size(); }

    /// The stop at which the row meets a line that is known to cross it.
    Index stopAtLine(const Row& row, Index crossLine) const {
        const Word& word = words_[row.firstWord + crossLine / 64];
        return word.firstStop + static_cast<Index>(std::popcount(word.lines & (bitOf(crossLine) - 1)));
    }
    /// The same, or null if the search has not been on that row yet.
    const Stop* knownStop(Axis axis, Index line, Index layer, Index crossLine) const {
        const Index index = rowByLineAndLayer_[axis][line * layers_ + layer];
        return index == noRow ? nullptr : &stops_[stopAtLine(rows_[index], crossLine)];
    }
    std::optional<Index> stopAt(const Row& row, Coord at) const;
    /// What a port's run pays between its shape, at `from`, and the stop at its tip.
    Cost costOfRun(const Row& row, Coord from, Index tip) const;

private:
    static constexpr Index noRow = std::numeric_limits<Index>::max();

    /// Which of 64 consecutive lines cross a row, so that counting bits finds a line's stop.
    struct Word {
        std::uint64_t lines;
        Index firstStop;
    };
    static std::uint64_t bitOf(Index line) { return std::uint64_t{1} << (line % 64); }

    void addStops(const Row& row, Index index);
    void addWords(Row& row);
    void addCostAreas(const Row& row);

    const Terrain* terrain_ = nullptr;
    SightLines lines_;
    std::size_t layers_ = 1;
    std::array<std::vector<Index>, 2> rowByLineAndLayer_;
    std::vector<Row> rows_;
    std::vector<Stop> stops_;
    std::vector<Word> words_;
};

} // namespace elbowroom::routing
