#include "layout/stages.h"

#include <algorithm>
#include <map>
#include <random>

namespace elbowroom::layered {
namespace {

/// The lanes as a table, with a cell for each rank in each lane.
class LaneTable {
public:
    explicit LaneTable(const Chart& chart)
        : chart_(chart), lanes_(chart.size(), none), ranks_(chart.size()), random_(chart.seed) {
        for (int part = Chart::root + 1; part < chart.size(); ++part)
            lanes_[part] = chart.parts[part].lane ? part : lanes_[chart.parts[part].parent];
    }

    void add(int leaf, const std::vector<const Chart::Edge*>& arriving) {
        int rank = 0;
        const Chart::Edge* latest = nullptr; // Null if several are equally late.
        for (const Chart::Edge* edge : arriving) {
            const int earliest = ranks_[edge->from] + edge->span;
            if (earliest > rank)
                latest = edge;
            else if (earliest == rank && latest && latest->from != edge->from)
                latest = nullptr;
            rank = std::max(rank, earliest);
        }
        const bool tries = chart_.seed == 0 || random_() % 4 > 0;
        if (latest && latest->span == 1 && tries && claimWayAcross(latest->from, leaf))
            --rank;
        else
            while (cells_.contains({rank, lanes_[leaf]}) && cells_[{rank, lanes_[leaf]}].crossed)
                ++rank;
        ranks_[leaf] = rank;
        ++cells_[{rank, lanes_[leaf]}].leaves;
    }

    /// Brings a leaf that nothing leads to up to its first target, if there is an empty cell for it.
    void closeUp(int leaf, int target) {
        const std::pair cell(ranks_[target] - 1, lanes_[leaf]);
        if (cell.first > ranks_[leaf] && !cells_.contains(cell)) {
            ranks_[leaf] = cell.first;
            ++cells_[cell].leaves;
        }
    }

    [[nodiscard]] const std::vector<int>& ranks() const { return ranks_; }

private:
    struct Cell {
        int leaves = 0;
        bool crossed = false; ///< A level edge starts, ends or passes here.
    };

    bool claimWayAcross(int from, int to) {
        const int rank = ranks_[from];
        const auto [first, last] = std::minmax(lanes_[from], lanes_[to]);
        if (first == last || first == none ||
            (cells_[{rank, lanes_[from]}].leaves > 1 && cells_[{rank, lanes_[from]}].crossed))
            return false;
        if (std::next(cells_.lower_bound({rank, first})) != cells_.upper_bound({rank, last}))
            return false;
        for (int lane = first; lane <= last; ++lane)
            if (chart_.parts[lane].lane)
                cells_[{rank, lane}].crossed = true;
        return true;
    }

    const Chart& chart_;
    std::vector<int> lanes_; ///< The innermost lane of each part. Their numbers rise across the chart.
    std::vector<int> ranks_;
    std::map<std::pair<int, int>, Cell> cells_; ///< By rank and lane.
    std::mt19937 random_;
};

} // namespace

std::vector<int> ranksInLanes(const Chart& chart, std::vector<int> order) {
    std::vector<std::vector<const Chart::Edge*>> arriving(chart.size());
    std::vector<std::vector<int>> targets(chart.size());
    for (const Chart::Edge& edge : chart.edges) {
        arriving[edge.to].push_back(&edge);
        targets[edge.from].push_back(edge.to);
    }
    // Earlier steps choose their cells first, and among those the one that starts the longest path.
    std::vector<std::pair<int, int>> turns(chart.size());
    for (const int part : order)
        for (const int target : targets[part])
            turns[target].first = std::max(turns[target].first, turns[part].first + 1);
    std::ranges::reverse(order);
    for (const int part : order)
        for (const int target : targets[part])
            turns[part].second = std::min(turns[part].second, turns[target].second - 1);
    std::erase_if(order, [&](int part) {
        return chart.parts[part].isCluster() || (arriving[part].empty() && targets[part].empty());
    });
    std::ranges::sort(order, {}, [&](int part) { return std::pair(turns[part], part); });

    LaneTable table(chart);
    for (const int leaf : order)
        table.add(leaf, arriving[leaf]);
    for (const int leaf : order)
        if (arriving[leaf].empty())
            table.closeUp(leaf,
                          std::ranges::min(targets[leaf], {}, [&](int part) { return table.ranks()[part]; }));
    return table.ranks();
}

} // namespace elbowroom::layered
