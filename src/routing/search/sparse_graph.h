#pragma once

#include "routing/search/sight_lines.h"

#include <bit>

namespace elbowroom::routing {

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
