#pragma once

#include "routing/search/sight_lines.h"

namespace elbowroom::routing {

/// The nodes of the sparse search. A line's nodes are made when the search first turns onto it.
class SparseGraph {
public:
    using Index = std::uint32_t;

    /// A sight line, as travelled with `layer` waypoints met.
    struct Track {
        SightLine line;
        Axis axis;
        Index lineIndex;
        Index layer;
        Index first; ///< Its stops are first up to last, exclusive, in order of position.
        Index last;
    };

    /// Where a track meets a line across it.
    struct Stop {
        Coord at;
        Cost fare; ///< From the start of the line, length and tolls together.
        /// The cheapest passage so far, forward and backward. A dearer one need go no further.
        std::array<Cost, 2> passed;
        Index crossLine;
        Index track;
    };

    /// Sorts the terrain's tolls and occupied lines. The terrain must outlive the search.
    void reset(Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via);

    const std::vector<SightLine>& lines(Axis axis) const { return lines_.along(axis); }
    Track track(Index index) const { return tracks_[index]; }
    Track track(Axis axis, Index line, Index layer);
    Stop& stop(Index index) { return stops_[index]; }
    Vec pointOf(Index stop) const;

    /// The stop at which the track meets a line that is known to cross it.
    Index stopAtLine(const Track& track, Index crossLine) const;
    /// The first stop at coordinate `at` for a route that goes the way of `sign`.
    std::optional<Index> stopAt(const Track& track, Coord at, int sign) const;

private:
    void addStops(const Track& track, Index index);
    void addDrags(const Track& track);

    const Terrain* terrain_ = nullptr;
    SightLines lines_;
    std::size_t layers_ = 1;
    std::array<std::vector<Index>, 2> trackByLineAndLayer_;
    std::vector<Track> tracks_;
    std::vector<Stop> stops_;
};

} // namespace elbowroom::routing
