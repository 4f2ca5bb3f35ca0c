#include "layout/stages.h"

#include <algorithm>
#include <map>

namespace elbowroom::layered {
namespace {

constexpr double trackGap = 10;
constexpr double stub = 20;        ///< Between a row and the nearest line along the channel.
constexpr double labelMargin = 16; ///< Before and after a label on its line.
constexpr double borderGap = 40;   ///< The least channel where a cluster's border adds to it.

/// The stretch along a channel that one line takes, or a trunk.
struct Track {
    double from;
    double to;
    double depth;
};

/// The greatest sum of depths at any one place.
double depthOfStack(const std::map<std::pair<int, int>, Track>& tracks) {
    std::vector<std::pair<double, double>> steps;
    for (const auto& [ends, track] : tracks) {
        steps.emplace_back(track.from, track.depth);
        steps.emplace_back(track.to + 1, -track.depth);
    }
    std::ranges::sort(steps);
    double depth = 0;
    double deepest = 0;
    for (const auto& [place, step] : steps)
        deepest = std::max(deepest, depth += step);
    return deepest;
}

/// What the segments below a row need.
double depthForSegments(const Chart& chart, const Rows& rows, int rank) {
    std::map<std::pair<int, int>, Track> tracks; // By their ends, with `none` for those of a trunk.
    double forLabels = 0;
    double besideTracks = stub;
    for (const int upper : rows.rows[rank]) {
        for (const int index : rows.items[upper].down) {
            const Rows::Segment& segment = rows.segments[index];
            if (segment.isGuided)
                continue;
            const double start = rows.farX(index, Way::Up);
            const double end = rows.farX(index, Way::Down);
            forLabels = std::max(forLabels, segment.label.height + 2 * labelMargin);
            const std::size_t leaving = rows.items[upper].down.size();
            const std::size_t arriving = rows.items[segment.lower].up.size();
            // A line between a fork and a join takes the busier trunk, unless it needs a track for its label.
            const bool shares =
                chart.trunks && (std::min(leaving, arriving) == 1 || segment.label.height == 0);
            const bool forks = shares && leaving >= arriving;
            const bool joins = shares && !forks;
            if (start == end && (leaving + arriving == 2 || !chart.trunks))
                continue;
            // On a trunk a label waits for its own branch. Otherwise it lies on the track, if that is level.
            const bool onTrack = !shares && start != end && !chart.horizontal;
            if (!onTrack && segment.label.height > 0)
                besideTracks = std::max(besideTracks, segment.label.height + 2 * labelMargin);
            if (!shares && start == end)
                continue;
            Track& track =
                tracks.try_emplace({joins ? none : upper, forks ? none : segment.lower}, start, start, 0)
                    .first->second;
            const bool isCrowded = !shares || std::min(leaving, arriving) > 1;
            track = {std::min({track.from, start, end}), std::max({track.to, start, end}),
                     std::max(isCrowded ? 2 * trackGap : trackGap, onTrack ? segment.label.height + 4 : 0)};
        }
    }
    const double forTracks = std::max(depthOfStack(tracks) - trackGap, tracks.empty() ? 0 : trackGap);
    return std::max(forLabels, stub + besideTracks + forTracks) +
           (forLabels > 2 * labelMargin ? chart.labelSlack : 0);
}

/// How far a part reaches above its first row and below its last.
struct Overhang {
    double above = 0;
    double below = 0;
};

std::vector<Overhang> overhangsOf(const Chart& chart, const std::vector<double>& thicknesses) {
    std::vector<Overhang> overhangs(chart.size());
    for (int index = chart.size() - 1; index > Chart::root; --index) {
        const Chart::Part& part = chart.parts[index];
        if (!part.isCluster())
            continue;
        Overhang& own = overhangs[index];
        own = {own.above + part.padding.top, own.below + part.padding.bottom};
        double spare = part.size.height - own.above - own.below + borderGap;
        for (int rank = part.firstRank; rank <= part.lastRank && spare > 0; ++rank)
            spare -= thicknesses[rank] + borderGap;
        own = {upToGrid(own.above + std::max(spare, 0.0) / 2),
               upToGrid(own.below + std::max(spare, 0.0) / 2)};
        Overhang& outer = overhangs[part.parent];
        if (part.firstRank == chart.parts[part.parent].firstRank)
            outer.above = std::max(outer.above, own.above);
        if (part.lastRank == chart.parts[part.parent].lastRank)
            outer.below = std::max(outer.below, own.below);
    }
    return overhangs;
}

std::vector<double> thicknessesOf(const Chart& chart, const Rows& rows) {
    std::vector<double> thicknesses;
    for (const std::vector<int>& row : rows.rows) {
        double thickness = 0;
        for (const int index : row) {
            const Rows::Item& item = rows.items[index];
            const bool staysInRow = item.role == Rows::Role::Leaf ||
                                    (!item.up.empty() && rows.segments[item.up.front()].isGuided);
            const double intoChannels = staysInRow ? 0 : chart.spacing.ranks - labelMargin;
            thickness = std::max(thickness, item.size.height - intoChannels);
        }
        thicknesses.push_back(upToGrid(thickness, 2 * grid));
    }
    return thicknesses;
}

} // namespace

void placeRows(Chart& chart, Rows& rows) {
    const std::vector<double> thicknesses = thicknessesOf(chart, rows);
    const std::vector<Overhang> overhangs = overhangsOf(chart, thicknesses);
    std::vector<Overhang> ofRows(rows.rows.size());
    for (int index = 0; index < chart.size(); ++index) {
        double& above = ofRows[chart.parts[index].firstRank].above;
        double& below = ofRows[chart.parts[index].lastRank].below;
        above = std::max(above, overhangs[index].above);
        below = std::max(below, overhangs[index].below);
    }
    std::vector<double> tops{ofRows.front().above};
    for (int rank = 0; rank + 1 < static_cast<int>(rows.rows.size()); ++rank) {
        const double borders = ofRows[rank].below + ofRows[rank + 1].above;
        // A row of labels takes the middle of what would be one channel.
        const bool labelsAbove = !rows.paths.empty() && !rows.holdsLeaves(rank);
        const bool labelsBelow = !rows.paths.empty() && !rows.holdsLeaves(rank + 1);
        const double free =
            std::max(borders > 0 ? borderGap : chart.spacing.ranks, depthForSegments(chart, rows, rank));
        const double run = std::max(stub, chart.spacing.arrowhead + grid);
        const double before = labelsAbove ? labelMargin : run;
        const double tracks = guidedTrackGap * (rows.channels[rank].tracks - 1);
        const double guided = tracks < 0 ? run : before + tracks + (labelsBelow ? labelMargin : run);
        const double depth = upToGrid(std::max(labelsAbove || labelsBelow ? free / 2 : free, guided));
        const double start = tops.back() + thicknesses[rank] + ofRows[rank].below;
        rows.channels[rank].middleOfRow = tops.back() + thicknesses[rank] / 2;
        rows.channels[rank].firstTrack = start + before + std::floor((depth - guided) / 2);
        tops.push_back(start + depth + ofRows[rank + 1].above);
    }
    for (int index = 0; index < chart.size(); ++index) {
        Chart::Part& part = chart.parts[index];
        Box& box = part.placed.box;
        if (part.lane) {
            box.y = chart.parts[part.parent].placed.box.y;
            box.height = chart.parts[part.parent].placed.box.height;
        } else if (part.isCluster()) {
            box.y = tops[part.firstRank] - overhangs[index].above;
            box.height = tops[part.lastRank] + thicknesses[part.lastRank] + overhangs[index].below - box.y;
        } else {
            const double spare = part.startsWithRow ? 0 : thicknesses[part.firstRank] - part.size.height;
            box.y = tops[part.firstRank] + spare / 2;
            box.height = part.size.height;
        }
    }
}

} // namespace elbowroom::layered
