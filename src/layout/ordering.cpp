#include "layout/order_cost.h"
#include "layout/stages.h"

#include <algorithm>
#include <limits>
#include <map>
#include <random>
#include <utility>

namespace elbowroom::layered {
namespace {

/// Sorts the elements that `chosen` picks among their own places.
template <class Element>
void sortSome(std::vector<Element>& elements, const auto& chosen, const auto& key) {
    thread_local std::vector<Element> some;
    some.clear();
    std::ranges::copy_if(elements, std::back_inserter(some), chosen);
    if (some.size() < 2)
        return;
    std::ranges::sort(some, {}, key);
    auto next = some.begin();
    for (Element& element : elements)
        if (chosen(element))
            element = *next++;
}

/// The weight of the pairs in which the first list's place is the greater. Both lists are sorted.
std::int64_t weightOfInversions(const std::vector<std::pair<int, int>>& first,
                                const std::vector<std::pair<int, int>>& second) {
    std::int64_t total = 0;
    std::int64_t passed = 0;
    auto other = second.begin();
    for (const auto& [place, weight] : first) {
        for (; other != second.end() && other->first < place; ++other)
            passed += other->second;
        total += weight * passed;
    }
    return total;
}

/// The moves that reorder one row. Each keeps a cluster's items together between its borders.
class RowSorter {
public:
    explicit RowSorter(Rows& rows) : rows_(rows) {}

    /// The barycentre heuristic: sorts a row by the mean place of each item's neighbours in the next row.
    /// Clusters keep the order that they have there.
    void sortToward(int rank, Way way) {
        std::vector<int>& row = rows_.rows[rank];
        if (row.size() < 2)
            return;
        sorted_.clear();
        appendSorted(row, 0, static_cast<int>(row.size()), way);
        row = sorted_;
        rows_.renumber(rank);
    }

    /// The transpose heuristic: swaps adjacent items where that crosses less or, with `drift`, no more.
    /// Returns whether the row crosses less now.
    bool swapNeighbours(int rank, bool drift) {
        std::vector<int>& row = rows_.rows[rank];
        const bool improved = row.size() > 1 && swapWithin(row, 0, static_cast<int>(row.size()), drift);
        rows_.renumber(rank);
        return improved;
    }

private:
    /// An item, or a cluster from border to border, as places in the row.
    struct Run {
        int begin = 0;
        int end = 0;
        double key = 0;
        bool free = true; ///< The run has no neighbours, so it keeps its place.
    };
    /// The place that a segment reaches in another row, and its weight.
    using Reach = std::pair<int, int>;

    [[nodiscard]] std::vector<Run> runsIn(const std::vector<int>& row, int begin, int end) const {
        std::vector<Run> runs;
        runs.reserve(end - begin);
        for (int place = begin, depth = 0; place < end; ++place) {
            if (depth == 0)
                runs.push_back({place});
            const Rows::Role role = rows_.items[row[place]].role;
            depth += (role == Rows::Role::LeftBorder) - (role == Rows::Role::RightBorder);
            runs.back().end = place + 1;
        }
        return runs;
    }

    void weigh(const std::vector<int>& row, Run& run, Way way) const {
        double sum = 0;
        int count = 0;
        for (int place = run.begin; place < run.end; ++place) {
            for (const int segment : rows_.segmentsOf(row[place], way)) {
                const Rows::Item& other = rows_.farItem(segment, way);
                const int weight = rows_.segments[segment].weight;
                sum += weight * (other.place + rows_.farPort(segment, way) / (other.size.width + 1));
                count += weight;
            }
        }
        run.free = count == 0;
        run.key = sum / std::max(count, 1);
    }

    void appendSorted(const std::vector<int>& row, int begin, int end, Way way) {
        std::vector<Run> runs = runsIn(row, begin, end);
        for (Run& run : runs)
            weigh(row, run, way);
        sortSome(
            runs, [](const Run& run) { return !run.free; },
            [](const Run& run) { return std::pair(run.key, run.begin); });
        const auto goesOn = [&](const Run& run) {
            return run.end - run.begin > 1 && !rows_.segmentsOf(row[run.begin], way).empty();
        };
        sortSome(runs, goesOn, [&](const Run& run) {
            return rows_.farItem(rows_.segmentsOf(row[run.begin], way).front(), way).place;
        });
        for (const Run& run : runs) {
            sorted_.push_back(row[run.begin]);
            if (run.end - run.begin > 1) {
                appendSorted(row, run.begin + 1, run.end - 1, way);
                sorted_.push_back(row[run.end - 1]);
            }
        }
    }

    /// Two clusters that both go on into another row cannot change sides here.
    [[nodiscard]] bool areBothHeld(int leftItem, int rightItem) const {
        const Rows::Item& left = rows_.items[leftItem];
        const Rows::Item& right = rows_.items[rightItem];
        return left.isBorder() && right.isBorder() &&
               ((!left.up.empty() && !right.up.empty()) || (!left.down.empty() && !right.down.empty()));
    }

    /// What a run's segments reach in the rows above and below, each in order of place.
    using Reaches = std::array<std::vector<Reach>, 2>;

    void findReaches(const std::vector<int>& row, const Run& run, Reaches& reaches) const {
        for (const Way way : bothWays) {
            std::vector<Reach>& found = reaches[static_cast<std::size_t>(way)];
            found.clear();
            for (int place = run.begin; place < run.end; ++place)
                for (const int segment : rows_.segmentsOf(row[place], way))
                    found.emplace_back(rows_.farItem(segment, way).place,
                                       crossingWeight(rows_.segments[segment]));
            if (found.size() > 1)
                std::ranges::sort(found, {}, &Reach::first);
        }
    }

    /// The cost of the crossings between two adjacent runs, if they lie in that order.
    [[nodiscard]] std::int64_t costOfPair(int first, const Reaches& ofFirst, int second,
                                          const Reaches& ofSecond) const {
        return costOfBlocking(rows_.items[first], rows_.items[second]) +
               weightOfInversions(ofFirst[0], ofSecond[0]) + weightOfInversions(ofFirst[1], ofSecond[1]);
    }

    bool swapWithin(std::vector<int>& row, int begin, int end, bool drift) {
        bool improved = false;
        std::vector<Run> runs = runsIn(row, begin, end);
        for (const Run& run : runs)
            if (run.end - run.begin > 3)
                improved |= swapWithin(row, run.begin + 1, run.end - 1, drift);
        if (runs.size() > 1)
            findReaches(row, runs.front(), leftReaches_);
        for (std::size_t i = 1; i < runs.size(); ++i) {
            Run& left = runs[i - 1];
            Run& right = runs[i];
            findReaches(row, right, rightReaches_);
            const std::int64_t now =
                costOfPair(row[left.begin], leftReaches_, row[right.begin], rightReaches_);
            const std::int64_t swapped =
                now == 0 || areBothHeld(row[left.begin], row[right.begin])
                    ? now + 1
                    : costOfPair(row[right.begin], rightReaches_, row[left.begin], leftReaches_);
            if (swapped < now || (drift && swapped == now)) {
                improved |= swapped < now;
                std::rotate(row.begin() + left.begin, row.begin() + right.begin, row.begin() + right.end);
                right.begin = left.end = left.begin + right.end - right.begin;
            } else {
                leftReaches_.swap(rightReaches_);
            }
        }
        return improved;
    }

    Rows& rows_;
    std::vector<int> sorted_;
    Reaches leftReaches_;
    Reaches rightReaches_;
};

/// Sweeps up and down the rows from several starting orders, and keeps the best order met.
class OrderSearch {
public:
    OrderSearch(const Chart& chart, Rows& rows)
        : chart_(chart),
          rows_(rows),
          sorter_(rows),
          random_(chart.seed),
          last_(static_cast<int>(rows.rows.size()) - 1) {}

    double run(const Task& task) {
        const std::size_t itemsToTry = chart_.seed == 0 ? 3000 : 800;
        const std::size_t trials = std::clamp<std::size_t>(itemsToTry / rows_.items.size(), 1, 40);
        for (std::size_t trial = 0; trial < trials && (trial == 0 || isWorthAnotherTrial()); ++trial) {
            startTrial(trial == 0 ? Start::Written : trial <= trials / 4 ? Start::LoopsAside : Start::Random);
            std::int64_t least = keepIfBest();
            for (int sweep = 0, idle = 0; sweep < mostSweeps && idle < 3 && least > 0; ++sweep) {
                task.check();
                improve((sweep + trial) % 2 == 0, trial > 0 && sweep % 4 >= 2);
                const std::int64_t cost = keepIfBest();
                idle = cost < least - (chart_.isSmall() ? 0 : least / 100) ? 0 : idle + 1;
                least = std::min(least, cost);
            }
        }
        rows_.rows = best_;
        for (int rank = 0; rank <= last_; ++rank)
            rows_.renumber(rank);
        return static_cast<double>(bestScore_.first) / costOfCrossing;
    }

private:
    enum class Start { Written, LoopsAside, Random };

    static constexpr int mostSweeps = 12;
    /// The cost of crossings, then the number of leaves out of their written order.
    using Score = std::pair<std::int64_t, int>;

    /// Where crossings outnumber the segments of a large chart, all starting orders end within a few per
    /// cent.
    [[nodiscard]] bool isWorthAnotherTrial() const {
        return bestScore_ != Score() &&
               (chart_.isSmall() || bestScore_.first < costOfCrossing * std::ssize(rows_.segments));
    }

    /// Sorts every row by one key for each item and cluster, so that all rows agree on the clusters' order.
    void startTrial(Start start) {
        std::vector<std::int64_t> keys;
        keys.reserve(rows_.items.size());
        for (const Rows::Item& item : rows_.items)
            keys.push_back(start == Start::Random ? static_cast<std::int64_t>(random_()) : item.written);
        if (start == Start::LoopsAside)
            sendLoopsAside(keys);
        for (int part = 0; part < chart_.size(); ++part)
            if (chart_.parts[part].holdsLanes)
                keys[part] = part;
        std::vector<std::vector<std::int64_t>> paths; // By place.
        for (int rank = 0; rank <= last_; ++rank) {
            std::vector<int>& row = rows_.rows[rank];
            rows_.renumber(rank);
            paths.resize(std::max(paths.size(), row.size()));
            for (const int item : row)
                findPath(item, keys, paths[rows_.items[item].place]);
            std::ranges::sort(row, {},
                              [&](int item) -> const auto& { return paths[rows_.items[item].place]; });
            rows_.renumber(rank);
        }
    }

    /// Each loop goes to the far left or the far right, the longer ones outside.
    void sendLoopsAside(std::vector<std::int64_t>& keys) {
        const auto far = static_cast<std::int64_t>(2 * rows_.items.size());
        for (const Rows::Segment& segment : rows_.segments) {
            const Rows::Item& upper = rows_.items[segment.upper];
            if (!segment.loopsBack || rows_.items[segment.lower].role != Rows::Role::Dummy)
                continue;
            const std::int64_t side = random_() % 2 == 0 ? -1 : 1;
            keys[segment.lower] =
                upper.role == Rows::Role::Dummy ? keys[segment.upper] : side * (far - upper.rank);
        }
    }

    /// The keys of the clusters round an item, outermost first, then its own.
    void findPath(int index, const std::vector<std::int64_t>& keys, std::vector<std::int64_t>& path) const {
        const Rows::Item& item = rows_.items[index];
        const std::int64_t border = item.role == Rows::Role::LeftBorder
                                        ? std::numeric_limits<std::int64_t>::min()
                                        : std::numeric_limits<std::int64_t>::max();
        path = {index, item.isBorder() ? border : keys[index]};
        for (int cluster = item.cluster; cluster != Chart::root; cluster = chart_.parts[cluster].parent)
            path.insert(path.end(), {cluster, keys[cluster]});
        std::ranges::reverse(path);
    }

    void improve(bool downward, bool drift) {
        for (int step = 1; step <= last_; ++step)
            sorter_.sortToward(downward ? step : last_ - step, downward ? Way::Up : Way::Down);
        constexpr int mostPasses = 4;
        // A row is worth another pass only after it or a neighbour has changed. The ranks are shifted by one.
        std::vector<bool> stale(last_ + 3, true);
        for (int pass = 0, improved = 1; pass < mostPasses && improved > 0; ++pass) {
            improved = 0;
            for (int rank = 0; rank <= last_; ++rank) {
                if (!stale[rank + 1])
                    continue;
                const bool drifts = drift && pass == 0;
                const bool crossesLess = sorter_.swapNeighbours(rank, drifts);
                improved += crossesLess;
                stale[rank + 1] = false;
                if (crossesLess || drifts)
                    stale[rank] = stale[rank + 1] = stale[rank + 2] = true;
            }
        }
    }

    [[nodiscard]] int leavesOutOfOrder() const {
        int count = 0;
        for (const std::vector<int>& row : rows_.rows) {
            int before = 0;
            for (const int index : row)
                if (const Rows::Item& item = rows_.items[index]; item.role == Rows::Role::Leaf)
                    count += std::exchange(before, item.written) > item.written;
        }
        return count;
    }

    std::int64_t keepIfBest() {
        const std::int64_t cost = costOfOrder(rows_);
        if (cost <= bestScore_.first) {
            if (const Score score(cost, leavesOutOfOrder()); score < bestScore_) {
                bestScore_ = score;
                best_ = rows_.rows;
            }
        }
        return cost;
    }

    const Chart& chart_;
    Rows& rows_;
    RowSorter sorter_;
    std::mt19937 random_; ///< Used without distributions, whose results differ between libraries.
    int last_;
    std::vector<std::vector<int>> best_;
    Score bestScore_{std::numeric_limits<std::int64_t>::max(), 0};
};

/// Moves notes next to their leaves: the first on the right, the second on the left, and so on.
void attachNotes(Rows& rows) {
    for (int rank = 0; rank < std::ssize(rows.rows); ++rank) {
        std::map<int, int> notes;
        std::vector<std::pair<std::pair<int, int>, int>> keys;
        for (const int index : rows.rows[rank]) {
            const Rows::Item& item = rows.items[index];
            const bool attached = isAttachment(item) && rows.items[item.beside].cluster == item.cluster;
            keys.emplace_back(
                attached ? std::pair(rows.items[item.beside].place, ++notes[item.beside] % 2 == 1 ? 1 : -1)
                         : std::pair(item.place, 0),
                index);
        }
        std::ranges::sort(keys);
        std::ranges::transform(keys, rows.rows[rank].begin(), [](const auto& key) { return key.second; });
        rows.renumber(rank);
    }
}

} // namespace

double orderRows(const Chart& chart, Rows& rows, const Task& task) {
    weighSegments(chart, rows);
    const double crossings = OrderSearch(chart, rows).run(task);
    attachNotes(rows);
    return crossings;
}

} // namespace elbowroom::layered
