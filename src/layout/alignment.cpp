#include "layout/alignment.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace elbowroom::layered {
namespace {

using Worth = std::int64_t;

/// The rows as seen looking down, or looking up.
class Outlook {
public:
    Outlook(const Rows& rows, bool downward)
        : rows_(rows), downward_(downward), reach_(rows.items.size()), rejoins_(rows.items.size()) {
        for (std::size_t done = 0; done < rows.rows.size(); ++done)
            for (const int item : rows.rows[downward ? rows.rows.size() - 1 - done : done])
                measure(item);
    }

    [[nodiscard]] int farEnd(int hop) const {
        return downward_ ? rows_.hops[hop].lower : rows_.hops[hop].upper;
    }
    [[nodiscard]] int reach(int item) const { return reach_[item]; }

    /// Without loops, in the written order.
    [[nodiscard]] std::vector<int> hopsOn(int item) const {
        std::vector<int> hops = downward_ ? rows_.items[item].down : rows_.items[item].up;
        std::erase_if(hops, [&](int hop) { return rows_.hops[hop].loopsBack; });
        return hops;
    }

    /// The hop that the most follows from, and the first written of equals.
    [[nodiscard]] int leadingHop(int item) const {
        const std::vector<int> hops = hopsOn(item);
        return hops.empty() ? none : std::ranges::max(hops, {}, [&](int hop) { return reach(farEnd(hop)); });
    }

    /// Whether the leaf's hops go to leaves of its own, of which none leads much further than the rest.
    [[nodiscard]] bool isFan(int item, const Outlook& opposite) const {
        const std::vector<int> hops = hopsOn(item);
        // Of two ways that meet again, one is the main path. Only a tree's two branches are equals.
        if (hops.size() < 2 ||
            (hops.size() == 2 && (rejoins_[item] || (!downward_ && reach(item) > 2 * step))))
            return false;
        const int furthest = reach(farEnd(leadingHop(item)));
        const auto isOwn = [&](int hop) {
            return rows_.items[farEnd(hop)].role == Rows::Role::Leaf &&
                   opposite.hopsOn(farEnd(hop)).size() == 1;
        };
        return std::ranges::all_of(hops, isOwn) && std::ranges::count_if(hops, [&](int hop) {
                                                       return reach(farEnd(hop)) + 2 * step > furthest;
                                                   }) > 1;
    }

private:
    static constexpr int step = 2;

    /// A step that only leads back counts for less than an end.
    void measure(int item) {
        if (rows_.items[item].role == Rows::Role::Leaf) {
            const bool leadsBack =
                std::ranges::any_of(rows_.items[item].up, [&](int hop) { return rows_.hops[hop].loopsBack; });
            reach_[item] = downward_ && leadsBack ? step - 1 : step;
        }
        for (const int hop : hopsOn(item)) {
            const Rows::Item& next = rows_.items[farEnd(hop)];
            rejoins_[item] =
                rejoins_[item] || rejoins_[farEnd(hop)] || (downward_ ? next.up : next.down).size() > 1;
        }
        if (const int hop = leadingHop(item); hop != none)
            reach_[item] = reach(farEnd(hop)) + (rows_.items[item].role == Rows::Role::Leaf ? step : 0);
    }

    const Rows& rows_;
    bool downward_;
    std::vector<int> reach_;    ///< How many leaves follow on the longest way, in steps.
    std::vector<bool> rejoins_; ///< Whether something that follows is reached by a second way.
};

class Aligner {
public:
    Aligner(const Chart& chart, Rows& rows) : chart_(chart), rows_(rows) {}

    std::vector<Fan> run() {
        appraise();
        chooseAll();
        for (int leaf = 0; leaf < chart_.size(); ++leaf)
            if (!chart_.parts[leaf].isCluster())
                useSides(leaf);
        insertSideItems();
        chooseAll();
        return fans_;
    }

private:
    static constexpr Worth ofBorder = 1'000'000'000;
    static constexpr Worth ofMainPath = 1'000;
    static constexpr Worth ofRun = 60; ///< Of a line from row to row.
    static constexpr Worth ofHop = 20;

    [[nodiscard]] const Rows::Item& item(int index) const { return rows_.items[index]; }
    [[nodiscard]] bool isLeaf(int index) const { return item(index).role == Rows::Role::Leaf; }
    [[nodiscard]] bool isDecision(int index) const { return isLeaf(index) && chart_.parts[index].decision; }

    void appraise() {
        for (const Rows::Hop& hop : rows_.hops) {
            const int leaves = isLeaf(hop.upper) + isLeaf(hop.lower);
            const bool sideways = hop.loopsBack && leaves == 1 && item(hop.lower).beside == none;
            worths_.push_back(hop.edges == 0 ? ofBorder
                              : sideways     ? 0
                                             : (leaves == 0 ? ofRun : ofHop + 2 * leaves) * hop.edges);
        }
        const Outlook down(rows_, true);
        const Outlook up(rows_, false);
        int start = none;
        for (int leaf = 0; leaf < chart_.size(); ++leaf) {
            if (!chart_.parts[leaf].isCluster() && (start == none || down.reach(leaf) > down.reach(start)))
                start = leaf;
            for (const int hop : {down.leadingHop(leaf), up.leadingHop(leaf)})
                if (hop != none)
                    worths_[hop] += 4;
        }
        for (int hop = start == none ? none : down.leadingHop(start); hop != none;
             hop = down.leadingHop(down.farEnd(hop)))
            worths_[hop] += ofMainPath;
        for (int leaf = 0; leaf < chart_.size(); ++leaf) {
            if (!isDecision(leaf) && down.isFan(leaf, up))
                addFan(down, leaf, true);
            if (up.isFan(leaf, down))
                addFan(up, leaf, false);
        }
    }

    /// The middle hop of a fan is straight. If there is none, the columns see to the centring.
    void addFan(const Outlook& outlook, int leaf, bool opensDown) {
        std::vector<int> hops = outlook.hopsOn(leaf);
        std::ranges::sort(hops, {}, [&](int hop) { return item(outlook.farEnd(hop)).place; });
        const auto isMain = [&](int hop) { return worths_[hop] >= ofMainPath; };
        if (!opensDown &&
            std::ranges::any_of(hops, [&](int hop) { return hangsFromDecision(rows_.hops[hop].upper); }))
            return;
        const Worth middle = std::ranges::any_of(hops, isMain) ? ofMainPath : ofRun;
        for (std::size_t i = 0; i < hops.size(); ++i)
            worths_[hops[i]] = 2 * i + 1 == hops.size() ? middle : 0;
        if (hops.size() % 2 == 0)
            fans_.push_back({hops, opensDown});
    }

    /// A decision's branches are not centred, so neither is the step where they meet again.
    [[nodiscard]] bool hangsFromDecision(int index) const {
        while (!isDecision(index) && item(index).up.size() == 1)
            index = rows_.hops[item(index).up.front()].upper;
        return isDecision(index);
    }

    void chooseAll() {
        for (Rows::Hop& hop : rows_.hops)
            hop.straight = false;
        for (std::size_t rank = 0; rank + 1 < rows_.rows.size(); ++rank)
            choose(rows_.rows[rank], static_cast<int>(rows_.rows[rank + 1].size()));
    }

    /// The worthiest hops from this row that neither cross nor share an item: a heaviest rising subsequence.
    void choose(const std::vector<int>& row, int placesBelow) {
        using Chain = std::pair<Worth, int>;                 // Its worth and its last hop.
        std::vector<Chain> best(placesBelow + 1, {0, none}); // A Fenwick tree, by the place reached.
        const auto bestBefore = [&](int place) {
            Chain chain(0, none);
            for (; place > 0; place -= place & -place)
                chain = best[place].first > chain.first ? best[place] : chain;
            return chain;
        };
        links_.resize(rows_.hops.size());
        for (const int upper : row) {
            for (const int hop : item(upper).down)
                links_[hop] = bestBefore(item(rows_.hops[hop].lower).place);
            for (const int hop : item(upper).down) {
                const Chain chain(links_[hop].first + worths_[hop], hop);
                for (int slot = item(rows_.hops[hop].lower).place + 1;
                     worths_[hop] > 0 && slot <= placesBelow; slot += slot & -slot)
                    best[slot] = chain.first > best[slot].first ? chain : best[slot];
            }
        }
        for (int hop = bestBefore(placesBelow).second; hop != none; hop = links_[hop].second)
            rows_.hops[hop].straight = true;
    }

    /// Of the hops on each side of the straight one, the outermost leaves by the leaf's side if it is
    /// a loop or a decision's branch.
    void useSides(int leaf) {
        for (const bool below : {true, false}) {
            const auto farEnd = [&](int hop) {
                return below ? rows_.hops[hop].lower : rows_.hops[hop].upper;
            };
            std::vector<int> hops = below ? item(leaf).down : item(leaf).up;
            std::ranges::sort(hops, {}, [&](int hop) { return item(farEnd(hop)).place; });
            const bool hasStraight =
                std::ranges::any_of(hops, [&](int hop) { return rows_.hops[hop].straight; });
            const auto goesBySide = [&](int hop) {
                const bool loop = rows_.hops[hop].loopsBack && !isLeaf(farEnd(hop));
                const bool branch = below && isDecision(leaf) && hasStraight && !rows_.hops[hop].straight;
                return (loop || branch) && item(farEnd(hop)).cluster == item(leaf).cluster;
            };
            if (hops.size() > 1 && goesBySide(hops.front()))
                addSideItem(leaf, hops.front(), below, -1);
            if (hops.size() > 1 && goesBySide(hops.back()))
                addSideItem(leaf, hops.back(), below, +1);
        }
    }

    void addSideItem(int leaf, int index, bool below, int side) {
        Rows::Hop& hop = rows_.hops[index];
        Rows::Item added{Rows::Role::Line, leaf, item(leaf).cluster, item(leaf).rank,
                         std::exchange(hop.label, {})};
        added.place = item(leaf).place;
        (below ? added.down : added.up).push_back(index);
        std::erase(below ? rows_.items[leaf].down : rows_.items[leaf].up, index);
        (below ? hop.upper : hop.lower) = static_cast<int>(rows_.items.size());
        (below ? hop.upperPort : hop.lowerPort) = 0;
        worths_[index] = ofRun;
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
    std::vector<Worth> worths_;                ///< Of each hop being straight.
    std::vector<std::pair<Worth, int>> links_; ///< The best chain that each hop can follow.
    std::vector<Fan> fans_;
    std::vector<std::pair<int, int>> sideItems_; ///< With -1 for left of their leaf, or +1.
};

} // namespace

std::vector<Fan> chooseStraightHops(const Chart& chart, Rows& rows) {
    return Aligner(chart, rows).run();
}

} // namespace elbowroom::layered
