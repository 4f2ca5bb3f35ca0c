#include "layout/stages.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace elbowroom::layered {
namespace {

using Weight = std::int64_t;

/// The longest paths from each item, in one direction.
class LongestPaths {
public:
    LongestPaths(const Rows& rows, Way way)
        : rows_(rows), way_(way), reach_(rows.items.size()), rejoins_(rows.items.size()) {
        for (std::size_t done = 0; done < rows.rows.size(); ++done)
            for (const int item : rows.rows[way == Way::Down ? rows.rows.size() - 1 - done : done])
                measure(item);
    }

    [[nodiscard]] int farEnd(int segment) const { return rows_.farEnd(segment, way_); }
    [[nodiscard]] int reach(int item) const { return reach_[item]; }

    /// The item's segments in the written order, without those of loops.
    [[nodiscard]] std::vector<int> segmentsOn(int item) const {
        std::vector<int> segments = rows_.segmentsOf(item, way_);
        std::erase_if(segments, [&](int segment) { return rows_.segments[segment].loopsBack; });
        return segments;
    }

    /// The segment that starts the longest path. Among equals it is the first written, or the guided one
    /// whose port is nearest to the middle.
    [[nodiscard]] int leadingSegment(int item) const {
        const auto meritOf = [&](int segment) {
            const double port = rows_.segments[segment].isGuided ? rows_.farPort(segment, opposite(way_)) : 0;
            return std::pair(reach(farEnd(segment)), -std::abs(port));
        };
        const std::vector<int> segments = segmentsOn(item);
        return segments.empty() ? none : std::ranges::max(segments, {}, meritOf);
    }

    /// Whether the item's branches are equals, so that it belongs over their middle. With `readily`, they
    /// need
    /// not be leaves of its own, and two of them may meet again.
    [[nodiscard]] bool isFan(int item, bool readily) const {
        const std::vector<int> segments = segmentsOn(item);
        if (segments.size() < 2)
            return false;
        const int furthest = reach(farEnd(leadingSegment(item)));
        const auto isOwn = [&](int segment) {
            const std::vector<int>& back = rows_.segmentsOf(farEnd(segment), opposite(way_));
            return rows_.items[farEnd(segment)].role == Rows::Role::Leaf &&
                   std::ranges::none_of(
                       back, [&](int other) { return other != segment && !rows_.segments[other].loopsBack; });
        };
        const bool level = std::ranges::count_if(segments, [&](int segment) {
                               return reach(farEnd(segment)) + 2 * step > furthest;
                           }) > 1;
        const bool mainAndSide =
            segments.size() == 2 && (rejoins_[item] || (way_ == Way::Up && reach(item) > 2 * step));
        const bool own = std::ranges::all_of(segments, isOwn);
        return readily ? segments.size() > 2 || (level && own) : level && own && !mainAndSide;
    }

private:
    static constexpr int step = 2;

    /// A step that only leads back counts for less than an end.
    void measure(int item) {
        if (rows_.items[item].role == Rows::Role::Leaf) {
            const bool leadsBack = std::ranges::any_of(
                rows_.items[item].up, [&](int segment) { return rows_.segments[segment].loopsBack; });
            reach_[item] = way_ == Way::Down && leadsBack ? step - 1 : step;
        }
        for (const int segment : segmentsOn(item))
            if (rejoins_[farEnd(segment)] || rows_.segmentsOf(farEnd(segment), opposite(way_)).size() > 1)
                rejoins_[item] = true;
        if (const int segment = leadingSegment(item); segment != none)
            reach_[item] = reach(farEnd(segment)) + (rows_.items[item].role == Rows::Role::Leaf ? step : 0);
    }

    const Rows& rows_;
    Way way_;
    std::vector<int> reach_;    ///< How many leaves follow on the longest way, in steps.
    std::vector<bool> rejoins_; ///< Whether something that follows is reached by a second way.
};

class Aligner {
public:
    Aligner(const Chart& chart, Rows& rows) : chart_(chart), rows_(rows) {}

    std::vector<Fan> run() {
        keepEndsNearDecisions();
        weighSegments();
        chooseAll();
        for (int leaf = 0; leaf < chart_.size(); ++leaf)
            if (!chart_.parts[leaf].isCluster())
                useSides(leaf);
        insertSideItems();
        chooseAll();
        return fans_;
    }

private:
    static constexpr Weight borderWeight = 1'000'000'000;
    static constexpr Weight mainPathWeight = 1'000;
    static constexpr Weight innerWeight = 60; ///< Between two dummy nodes.
    static constexpr Weight plainWeight = 20;

    [[nodiscard]] const Rows::Item& item(int index) const { return rows_.items[index]; }
    [[nodiscard]] bool isLeaf(int index) const { return item(index).role == Rows::Role::Leaf; }
    [[nodiscard]] bool isDecision(int index) const { return isLeaf(index) && chart_.parts[index].decision; }

    [[nodiscard]] bool isTwoWayDecision(int index) const {
        return isDecision(index) && item(index).down.size() < 3;
    }

    /// An end that hangs from a decision would be pushed far out by the next decision's side branch. It
    /// changes places with that decision, which crosses nothing more.
    void keepEndsNearDecisions() {
        const LongestPaths down(rows_, Way::Down);
        for (int leaf = 0; leaf < chart_.size(); ++leaf) {
            if (!isDecision(leaf) || item(leaf).down.size() != 2 || down.leadingSegment(leaf) == none)
                continue;
            const int main = down.leadingSegment(leaf);
            Rows::Item& next = rows_.items[down.farEnd(main)];
            Rows::Item& end = rows_.items[down.farEnd(item(leaf).down[0] + item(leaf).down[1] - main)];
            const int onward = down.leadingSegment(down.farEnd(main));
            if (!end.down.empty() || end.up.size() != 1 || next.up.size() != 1 ||
                std::abs(end.place - next.place) != 1 || onward == none)
                continue;
            int crowding = 0; // How many more of the next branches lie on the end's side than on the other.
            for (const int segment : next.down)
                if (segment != onward)
                    crowding += (item(down.farEnd(segment)).place < item(down.farEnd(onward)).place) ==
                                        (end.place < next.place)
                                    ? 1
                                    : -1;
            if (crowding > 0) {
                std::swap(rows_.rows[end.rank][end.place], rows_.rows[end.rank][next.place]);
                std::swap(end.place, next.place);
            }
        }
    }

    void weighSegments() {
        for (const Rows::Segment& segment : rows_.segments) {
            const int leaves = isLeaf(segment.upper) + isLeaf(segment.lower);
            const bool sideways = segment.loopsBack && leaves == 1 && item(segment.lower).beside == none;
            weights_.push_back(segment.edges == 0 ? borderWeight
                               : sideways
                                   ? 0
                                   : (leaves == 0 ? innerWeight : plainWeight + 2 * leaves) * segment.edges);
        }
        const LongestPaths down(rows_, Way::Down);
        const LongestPaths up(rows_, Way::Up);
        int start = none;
        for (int leaf = 0; leaf < chart_.size(); ++leaf) {
            if (!chart_.parts[leaf].isCluster() && (start == none || down.reach(leaf) > down.reach(start)))
                start = leaf;
            for (const int segment : {down.leadingSegment(leaf), up.leadingSegment(leaf)})
                if (segment != none)
                    weights_[segment] += 4;
        }
        for (int segment = start == none ? none : down.leadingSegment(start); segment != none;
             segment = down.leadingSegment(down.farEnd(segment)))
            weights_[segment] += mainPathWeight;
        const bool readily = chart_.alignment != Alignment::Straight;
        for (int index = 0; index < std::ssize(rows_.items); ++index) {
            if (!isTwoWayDecision(index) && down.isFan(index, readily || isDecision(index)))
                addFan(down, index, Way::Down);
            if (up.isFan(index, readily))
                addFan(up, index, Way::Up);
        }
    }

    /// The middle segment of a fan is straight. A fan without one is centred by placeColumns().
    void addFan(const LongestPaths& paths, int leaf, Way way) {
        std::vector<int> segments = paths.segmentsOn(leaf);
        std::ranges::sort(segments, {}, [&](int segment) { return item(paths.farEnd(segment)).place; });
        const auto isMain = [&](int segment) { return weights_[segment] >= mainPathWeight; };
        if (way == Way::Up && std::ranges::any_of(segments, [&](int segment) {
                return hangsFromDecision(rows_.segments[segment].upper);
            }))
            return;
        const Weight middle = std::ranges::any_of(segments, isMain) ? mainPathWeight : innerWeight;
        for (std::size_t i = 0; i < segments.size(); ++i)
            weights_[segments[i]] = 2 * i + 1 == segments.size() ? middle : 0;
        if (segments.size() % 2 == 0)
            fans_.push_back({segments, way});
    }

    /// A two-way decision's branches are not centred, so neither is the step where they meet again.
    [[nodiscard]] bool hangsFromDecision(int index) const {
        while (!isDecision(index) && item(index).up.size() == 1)
            index = rows_.segments[item(index).up.front()].upper;
        return isTwoWayDecision(index);
    }

    void chooseAll() {
        for (Rows::Segment& segment : rows_.segments)
            segment.straight = false;
        for (std::size_t rank = 0; rank + 1 < rows_.rows.size(); ++rank)
            choose(rows_.rows[rank], static_cast<int>(rows_.rows[rank + 1].size()));
    }

    /// Straightens the heaviest set of segments below a row that neither cross nor share an item. That is
    /// a heaviest increasing subsequence.
    void choose(const std::vector<int>& row, int placesBelow) {
        using Chain = std::pair<Weight, int>;                // Its weight and its last segment.
        std::vector<Chain> best(placesBelow + 1, {0, none}); // A Fenwick tree, by the place reached.
        const auto bestBefore = [&](int place) {
            Chain chain(0, none);
            for (; place > 0; place -= place & -place)
                chain = best[place].first > chain.first ? best[place] : chain;
            return chain;
        };
        links_.resize(rows_.segments.size());
        for (const int upper : row) {
            for (const int segment : item(upper).down)
                links_[segment] = bestBefore(item(rows_.segments[segment].lower).place);
            for (const int segment : item(upper).down) {
                const Chain chain(links_[segment].first + weights_[segment], segment);
                for (int slot = item(rows_.segments[segment].lower).place + 1;
                     weights_[segment] > 0 && slot <= placesBelow; slot += slot & -slot)
                    best[slot] = chain.first > best[slot].first ? chain : best[slot];
            }
        }
        for (int segment = bestBefore(placesBelow).second; segment != none; segment = links_[segment].second)
            rows_.segments[segment].straight = true;
    }

    /// Of the segments on each side of the straight one, the outermost leaves by the leaf's side if it is
    /// a loop or a decision's branch.
    void useSides(int leaf) {
        for (const Way way : {Way::Down, Way::Up}) {
            const bool below = way == Way::Down;
            std::vector<int> segments = rows_.segmentsOf(leaf, way);
            std::ranges::sort(segments, {}, [&](int segment) { return rows_.farItem(segment, way).place; });
            const bool hasStraight =
                std::ranges::any_of(segments, [&](int segment) { return rows_.segments[segment].straight; });
            const auto goesBySide = [&](int segment) {
                const bool loop = rows_.segments[segment].loopsBack && !isLeaf(rows_.farEnd(segment, way));
                const bool branch = below && isDecision(leaf) && (hasStraight || segments.size() > 2) &&
                                    !rows_.segments[segment].straight;
                return (loop || branch) && rows_.farItem(segment, way).cluster == item(leaf).cluster;
            };
            if (segments.size() > 1 && goesBySide(segments.front()))
                addSideItem(leaf, segments.front(), below, -1);
            if (segments.size() > 1 && goesBySide(segments.back()))
                addSideItem(leaf, segments.back(), below, +1);
        }
    }

    void addSideItem(int leaf, int index, bool below, int side) {
        Rows::Segment& segment = rows_.segments[index];
        Rows::Item added{Rows::Role::Dummy, leaf, item(leaf).cluster, item(leaf).rank,
                         std::exchange(segment.label, {})};
        added.place = item(leaf).place;
        (below ? added.down : added.up).push_back(index);
        std::erase(below ? rows_.items[leaf].down : rows_.items[leaf].up, index);
        (below ? segment.upper : segment.lower) = static_cast<int>(rows_.items.size());
        (below ? segment.upperPort : segment.lowerPort) = 0;
        weights_[index] = innerWeight;
        sideItems_.emplace_back(static_cast<int>(rows_.items.size()), side);
        rows_.items.push_back(added);
    }

    void insertSideItems() {
        std::vector<int> sides(rows_.items.size());
        for (const auto& [added, side] : sideItems_) {
            rows_.rows[item(added).rank].push_back(added);
            sides[added] = side;
        }
        for (int rank = 0; rank < static_cast<int>(rows_.rows.size()); ++rank) {
            std::ranges::stable_sort(rows_.rows[rank], {},
                                     [&](int index) { return std::pair(item(index).place, sides[index]); });
            rows_.renumber(rank);
        }
    }

    const Chart& chart_;
    Rows& rows_;
    std::vector<Weight> weights_;               ///< What it is worth to keep each segment straight.
    std::vector<std::pair<Weight, int>> links_; ///< The best chain that each segment can follow.
    std::vector<Fan> fans_;
    std::vector<std::pair<int, int>> sideItems_; ///< With -1 for left of their leaf, or +1.
};

} // namespace

std::vector<Fan> chooseStraightSegments(const Chart& chart, Rows& rows) {
    return Aligner(chart, rows).run();
}

} // namespace elbowroom::layered
