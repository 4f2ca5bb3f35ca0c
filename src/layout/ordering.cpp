#include "layout/ordering.h"

#include "layout/row_sorter.h"

#include <algorithm>
#include <limits>
#include <random>
#include <utility>

namespace elbowroom::layered {
namespace {

/// Sweeps up and down the rows from several starting orders, and keeps the best order met.
class OrderSearch {
public:
    OrderSearch(const Chart& chart, Rows& rows)
        : chart_(chart),
          rows_(rows),
          sorter_(rows),
          random_(chart.variant),
          last_(static_cast<int>(rows.rows.size()) - 1) {}

    void run(const Pulse& pulse) {
        constexpr std::size_t itemsToTry = 20'000;
        const std::size_t trials = std::clamp<std::size_t>(itemsToTry / rows_.items.size(), 1, 100);
        for (std::size_t trial = 0; trial < trials && bestScore_ != Score(); ++trial) {
            startTrial(trial == 0 ? Start::Written : trial <= trials / 4 ? Start::LoopsAside : Start::Random);
            std::int64_t least = keepIfBest();
            for (int sweep = 0, idle = 0; sweep < mostSweeps && idle < 3 && least > 0; ++sweep) {
                pulse();
                improve((sweep + trial) % 2 == 0, trial > 0 && sweep % 4 >= 2);
                const std::int64_t cost = keepIfBest();
                idle = cost < least ? 0 : idle + 1;
                least = std::min(least, cost);
            }
        }
        rows_.rows = best_;
        for (int rank = 0; rank <= last_; ++rank)
            rows_.renumber(rank);
    }

private:
    enum class Start { Written, LoopsAside, Random };

    static constexpr int mostSweeps = 12;
    /// The cost of crossings, then the number of leaves out of their written order.
    using Score = std::pair<std::int64_t, int>;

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
        std::vector<std::pair<std::vector<std::int64_t>, int>> paths;
        for (int rank = 0; rank <= last_; ++rank) {
            paths.clear();
            for (const int item : rows_.rows[rank])
                paths.emplace_back(pathTo(item, keys), item);
            std::ranges::sort(paths);
            std::ranges::transform(paths, rows_.rows[rank].begin(),
                                   [](const auto& path) { return path.second; });
            rows_.renumber(rank);
        }
    }

    /// Each loop goes to the far left or the far right, the longer ones outside.
    void sendLoopsAside(std::vector<std::int64_t>& keys) {
        const auto far = static_cast<std::int64_t>(2 * rows_.items.size());
        for (const Rows::Hop& hop : rows_.hops) {
            const Rows::Item& upper = rows_.items[hop.upper];
            if (!hop.loopsBack || rows_.items[hop.lower].role != Rows::Role::Line)
                continue;
            const std::int64_t side = random_() % 2 == 0 ? -1 : 1;
            keys[hop.lower] = upper.role == Rows::Role::Line ? keys[hop.upper] : side * (far - upper.rank);
        }
    }

    /// The keys of the clusters round an item, outermost first, then its own.
    [[nodiscard]] std::vector<std::int64_t> pathTo(int index, const std::vector<std::int64_t>& keys) const {
        const Rows::Item& item = rows_.items[index];
        const std::int64_t border = item.role == Rows::Role::LeftBorder
                                        ? std::numeric_limits<std::int64_t>::min()
                                        : std::numeric_limits<std::int64_t>::max();
        std::vector<std::int64_t> path{index, item.isBorder() ? border : keys[index]};
        for (int cluster = item.cluster; cluster != Chart::root; cluster = chart_.parts[cluster].parent)
            path.insert(path.end(), {cluster, keys[cluster]});
        std::ranges::reverse(path);
        return path;
    }

    void improve(bool downward, bool drift) {
        for (int step = 1; step <= last_; ++step)
            sorter_.sortToward(downward ? step : last_ - step,
                               downward ? RowSorter::Neighbours::Above : RowSorter::Neighbours::Below);
        constexpr int mostPasses = 4;
        for (int pass = 0, improved = 1; pass < mostPasses && improved > 0; ++pass) {
            improved = 0;
            for (int rank = 0; rank <= last_; ++rank)
                improved += sorter_.swapNeighbours(rank, drift && pass == 0);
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
        std::int64_t cost = 0;
        for (int rank = 0; rank <= last_; ++rank)
            cost += sorter_.blockingCost(rank) + sorter_.loopCost(rank) +
                    (rank < last_ ? sorter_.crossingCost(rank) : 0);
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
    std::mt19937 random_; ///< Its numbers are the same everywhere, unlike those of the distributions.
    int last_;
    std::vector<std::vector<int>> best_;
    Score bestScore_{std::numeric_limits<std::int64_t>::max(), 0};
};

} // namespace

void orderRows(const Chart& chart, Rows& rows, const Pulse& pulse) {
    OrderSearch(chart, rows).run(pulse);
}

} // namespace elbowroom::layered
