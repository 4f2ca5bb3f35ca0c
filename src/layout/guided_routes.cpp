// The routes of guided edges, which run along the flow through the rows, and across it on a track in each
// channel.

#include "layout/stages.h"

#include <span>
#include <utility>

namespace elbowroom::layered {
namespace {

constexpr double leastGap = 12; ///< Between two ports.

/// Where a segment leaves its upper row, and where it reaches the lower.
struct Jog {
    int segment;
    double from;
    double to;

    [[nodiscard]] bool passes(double x) const {
        return std::min(from, to) - leastGap / 2 < x && x < std::max(from, to) + leastGap / 2;
    }
    [[nodiscard]] bool meets(const Jog& other) const {
        return passes(other.from) || passes(other.to) || other.passes(from);
    }
};

Jog jogOf(const Rows& rows, int index) {
    return {index, rows.farX(index, Way::Up), rows.farX(index, Way::Down)};
}

/// Whether the two would run on one line between their tracks.
bool overlaps(const Jog& above, const Jog& below) {
    return std::abs(above.to - below.from) < leastGap / 2;
}

/// The crossings if one jog's track lies above the other's. An overlap counts as many.
int costOfOrder(const Jog& above, const Jog& below) {
    constexpr int overlapCost = 10;
    return below.passes(above.to) + above.passes(below.from) + (overlaps(above, below) ? overlapCost : 0);
}

/// Removes jogs by sliding straight runs of guided edges sideways, as far as their neighbours allow.
class Straightener {
public:
    Straightener(const Chart& chart, Rows& rows) : chart_(chart), rows_(rows) {}

    /// Brings the straight runs before and after each jog onto one line, if there is one that both can reach.
    /// Returns whether any jog is gone.
    bool straighten(const std::vector<int>& path) {
        const auto isJog = [&](int segment) {
            return rows_.farX(segment, Way::Up) != rows_.farX(segment, Way::Down);
        };
        bool changed = false;
        for (auto jog = path.begin(); jog != path.end(); ++jog) {
            if (!isJog(*jog))
                continue;
            const auto first = std::find_if(std::make_reverse_iterator(jog), path.rend(), isJog).base();
            const std::array runs{
                std::pair(std::span(first, jog + 1), Way::Up),
                std::pair(std::span(jog, std::find_if(jog + 1, path.end(), isJog)), Way::Down)};
            Span room = roomAtFarEnd(*jog, Way::Up);
            for (const auto& [run, way] : runs)
                for (const int segment : run)
                    room = room.clipped(roomAtFarEnd(segment, way));
            if (room.length() < 0)
                continue;
            const double below = rows_.farX(*jog, Way::Down);
            const double above = rows_.farX(*jog, Way::Up);
            const double x = room.holds(above)   ? above
                             : room.holds(below) ? below
                                                 : std::round(room.middle());
            for (const auto& [run, way] : runs)
                for (const int segment : run)
                    moveFarEnd(segment, way, x);
            changed = true;
        }
        return changed;
    }

private:
    void moveFarEnd(int segment, Way way, double x) {
        Rows::Item& item = rows_.items[rows_.farEnd(segment, way)];
        if (item.role == Rows::Role::Leaf)
            rows_.ownPort(segment, opposite(way)) = x - item.x;
        else
            item.x = x;
    }

    [[nodiscard]] Span roomAtFarEnd(int segment, Way way) const {
        const Rows::Item& item = rows_.farItem(segment, way);
        Span room = item.role == Rows::Role::Leaf ? roomOnSide(segment, way) : roomInRow(item);
        for (int outer = item.cluster; outer != none; outer = chart_.parts[outer].parent) {
            const Chart::Part& part = chart_.parts[outer];
            if (part.titleWidth > 0 && item.rank == part.titleRank() &&
                (item.role == Rows::Role::Dummy || part.titleAtBottom == (way == Way::Up)))
                room.left = std::max(room.left, part.placed.box.x + part.titleRoom());
        }
        return room;
    }

    [[nodiscard]] Span roomOnSide(int segment, Way way) const {
        const int leaf = rows_.farEnd(segment, way);
        const Box& box = chart_.parts[leaf].placed.box;
        const double corner = std::clamp(box.width / 10, grid, 2 * grid);
        Span room{box.x + corner, box.x + box.width - corner};
        for (const int other : rows_.segmentsOf(leaf, opposite(way))) {
            const double x = rows_.farX(other, way);
            if (other != segment && x < rows_.farX(segment, way))
                room.left = std::max(room.left, x + leastGap);
            else if (other != segment)
                room.right = std::min(room.right, x - leastGap);
        }
        return room;
    }

    [[nodiscard]] Span roomInRow(const Rows::Item& item) const {
        constexpr double gap = 16;
        const std::vector<int>& row = rows_.rows[item.rank];
        const auto limitBy = [&](int sign) {
            if (item.place + sign < 0 || item.place + sign >= std::ssize(row))
                return item.x + sign * 2 * gap;
            const Rows::Item& next = rows_.items[row[item.place + sign]];
            const Box& frame = chart_.parts[next.cluster].placed.box;
            const double edge = !next.isBorder()
                                    ? next.x - sign * next.size.width / 2
                                    : frame.x + (next.role == Rows::Role::RightBorder ? frame.width : 0);
            return edge - sign * (gap + item.size.width / 2);
        };
        return {limitBy(-1), limitBy(+1)};
    }

    const Chart& chart_;
    Rows& rows_;
};

/// Takes the jogs from the top down, each time the one that loses least by lying above all that are left.
/// Returns the number of tracks, and leaves the jogs in that order.
int stackJogs(Rows& rows, std::vector<Jog>& jogs) {
    int count = 0;
    for (auto next = jogs.begin(); next != jogs.end(); ++next) {
        const auto lossOf = [&](const Jog& jog) {
            int loss = 0;
            for (auto other = next; other != jogs.end(); ++other)
                loss += std::max(0, costOfOrder(jog, *other) - costOfOrder(*other, jog));
            return std::pair(loss, jog.to > jog.from);
        };
        std::iter_swap(next, std::ranges::min_element(next, jogs.end(), {}, lossOf));
        int track = 0;
        for (auto above = jogs.begin(); above != next; ++above)
            if (above->meets(*next))
                track = std::max(track, rows.segments[above->segment].track + 1);
        rows.segments[next->segment].track = track;
        count = std::max(count, track + 1);
    }
    return count;
}

/// Two jogs that change places overlap in either order, until a port moves by half the gap to the next.
/// Returns false if they overlap between dummy nodes, which have no ports.
bool partJogs(Rows& rows, const std::vector<Jog>& jogs) {
    for (auto above = jogs.begin(); above != jogs.end(); ++above) {
        for (auto below = above + 1; below != jogs.end(); ++below) {
            if (!overlaps(jogOf(rows, above->segment), jogOf(rows, below->segment)))
                continue;
            const Way way =
                rows.farItem(above->segment, Way::Down).role == Rows::Role::Leaf ? Way::Up : Way::Down;
            if (way == Way::Down && rows.farItem(below->segment, Way::Up).role != Rows::Role::Leaf)
                return false;
            const Jog& moved = way == Way::Up ? *above : *below;
            rows.ownPort(moved.segment, way) += (moved.from < moved.to) == (way == Way::Up) ? -grid : grid;
        }
    }
    return true;
}

} // namespace

bool assignTracks(const Chart& chart, Rows& rows) {
    Straightener straightener(chart, rows);
    for (bool changed = true; std::exchange(changed, false);)
        for (const Rows::Path& path : rows.paths)
            changed |= straightener.straighten(path.segments);
    for (std::size_t rank = 0; rank < rows.rows.size(); ++rank) {
        std::vector<Jog> jogs;
        for (const int item : rows.rows[rank])
            for (const int segment : rows.guidedSegmentsOf(item, Way::Down))
                if (const Jog jog = jogOf(rows, segment); jog.from != jog.to)
                    jogs.push_back(jog);
        rows.channels[rank].tracks = stackJogs(rows, jogs);
        if (!partJogs(rows, jogs))
            return false;
    }
    return true;
}

void routeGuidedEdges(Chart& chart, const Rows& rows) {
    for (const Rows::Path& path : rows.paths) {
        Chart::Edge& edge = chart.edges[path.edge];
        const auto [upper, lower] = edge.givenEndsDownward();
        const Box& top = chart.parts[upper].placed.box;
        std::vector<routing::Point>& route = edge.route;
        for (const int index : path.segments) {
            const Rows::Segment& segment = rows.segments[index];
            const Rows::Item& item = rows.items[segment.upper];
            if (item.rank < chart.parts[upper].lastRank || item.rank >= chart.parts[lower].firstRank)
                continue;
            const Rows::Channel& channel = rows.channels[item.rank];
            const Jog jog = jogOf(rows, index);
            if (route.empty())
                route.push_back({jog.from, top.y + top.height});
            if (segment.upper == path.label)
                route.push_back({jog.from, channel.middleOfRow});
            const double y = channel.firstTrack + guidedTrackGap * segment.track;
            if (jog.from != jog.to)
                route.insert(route.end(), {{jog.from, y}, {jog.to, y}});
        }
        route.push_back({route.back().x, chart.parts[lower].placed.box.y});
        if (edge.loopsBack)
            std::ranges::reverse(route);
    }
}

} // namespace elbowroom::layered
