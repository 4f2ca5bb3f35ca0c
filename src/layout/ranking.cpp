#include "layout/digraph.h"
#include "layout/simplex.h"
#include "layout/stages.h"

#include <algorithm>
#include <random>

namespace elbowroom::layered {
namespace {

/// Moves the ends that are on clusters to leaves: an edge enters a cluster at the first member that
/// nothing inside leads to, and leaves from the last that leads to nothing inside.
void endOnLeaves(Chart& chart) {
    std::vector<bool> entered(chart.size());
    std::vector<bool> left(chart.size());
    for (const Chart::Edge& edge : chart.edges) {
        const auto [from, to] = siblingsAbove(chart.parts, edge.from, edge.to);
        left[from] = entered[to] = true;
    }
    const auto firstWithout = [](auto begin, auto end, const std::vector<bool>& flags) {
        const auto found = std::find_if(begin, end, [&](int member) { return !flags[member]; });
        return found == end ? *begin : *found;
    };
    for (Chart::Edge& edge : chart.edges) {
        for (auto* members = &chart.parts[edge.from].members; !members->empty();
             members = &chart.parts[edge.from].members)
            edge.from = firstWithout(members->rbegin(), members->rend(), left);
        for (auto* members = &chart.parts[edge.to].members; !members->empty();
             members = &chart.parts[edge.to].members)
            edge.to = firstWithout(members->begin(), members->end(), entered);
    }
}

/// A step that only repairs something and leads back to before its decision stands beside that decision.
void levelRetries(Chart& chart) {
    std::vector<int> arriving(chart.size());
    std::vector<int> leaving(chart.size());
    std::vector<int> loops(chart.size());
    std::vector<int> leadsBackTo(chart.size(), none);
    for (const Chart::Edge& edge : chart.edges) {
        ++(edge.loopsBack ? loops : leaving)[edge.from];
        ++(edge.loopsBack ? loops : arriving)[edge.to];
        loops[edge.from] += edge.span == 0; // A level exit takes a side, as a loop does.
        if (edge.loopsBack)
            leadsBackTo[edge.to] = edge.from;
    }
    for (Chart::Edge& edge : chart.edges) {
        const bool isRetry = arriving[edge.to] == 1 && leaving[edge.to] == 0 && leadsBackTo[edge.to] != none;
        const bool hasFreeSide = chart.parts[edge.from].decision &&
                                 (leaving[edge.from] == 2 || leaving[edge.from] == 3) &&
                                 loops[edge.from] == 0;
        if (isRetry && hasFreeSide && edge.span == 1 &&
            chart.parts[edge.from].parent == chart.parts[edge.to].parent) {
            edge.span = 0;
            leaving[edge.from] = 0;
        }
    }
}

class RankProblem {
public:
    explicit RankProblem(const Chart& chart) : chart_(chart), simplex_(chart.size()), bottoms_(chart.size()) {
        for (int part = 0; part < chart.size(); ++part) {
            bottoms_[part] = chart.parts[part].isCluster() ? simplex_.addVariable() : part;
            simplex_.charge(bottoms_[part], 1); // Of equally good ranks, the earliest.
            if (const int parent = chart.parts[part].parent; parent > Chart::root) {
                simplex_.require(parent, part, 0);
                simplex_.require(bottoms_[part], bottoms_[parent], 0);
            }
            if (part != Chart::root && bottoms_[part] != part)
                simplex_.shorten(part, bottoms_[part], 2 * edgeCost());
        }
        std::mt19937 random(chart.seed);
        for (const Chart::Edge& edge : chart.edges) {
            simplex_.require(edge.from, edge.to, edge.span);
            const int stiffness = chart.seed == 0 ? 2 : 1 + static_cast<int>(random() % 4);
            simplex_.shorten(edge.from, edge.to, stiffness * edgeCost() / (edge.loopsBack ? 4 : 2));
        }
    }

    /// Of two siblings, one of which leads to the other, the second starts below the first, unless they lie
    /// on a cycle.
    void keepStagesInOrder() {

        Digraph before(2 * chart_.parts.size()); // Of variables.
        for (int part = Chart::root + 1; part < chart_.size(); ++part) {
            before[chart_.parts[part].parent].push_back(part);
            before[bottoms_[part]].push_back(bottoms_[chart_.parts[part].parent]);
        }
        std::vector<std::pair<int, int>> stages;
        for (const Chart::Edge& edge : chart_.edges) {
            const auto [from, to] = siblingsAbove(chart_.parts, edge.from, edge.to);

            before[edge.from].push_back(edge.to);
            if (edge.span > 0 && (from != edge.from || to != edge.to)) {
                stages.emplace_back(bottoms_[from], to);
                before[bottoms_[from]].push_back(to);
            }
        }
        if (stages.empty())
            return;
        const std::vector<int> circles = strongComponents(before);
        for (const auto& [end, start] : stages)
            if (circles[end] != circles[start])
                simplex_.require(end, start, 1);
    }

    /// A cluster gets enough rows for its members without edges to wrap.
    void makeRowsForUnlinked(const std::vector<bool>& linked) {
        for (int cluster = Chart::root + 1; cluster < chart_.size(); ++cluster) {
            double length = 0;
            int unlinked = 0;
            for (const int member : chart_.parts[cluster].members) {
                length += chart_.parts[member].size.width + chart_.spacing.siblings;
                unlinked += !linked[member] && !chart_.parts[member].isCluster();
            }
            if (unlinked > 1)
                simplex_.require(cluster, bottoms_[cluster],
                                 std::min(unlinked - 1, static_cast<int>(length / chart_.spacing.rowLength)));
        }
    }

    void solve(Chart& chart) const {
        const std::vector<int> ranks = simplex_.solve();
        for (int part = Chart::root + 1; part < chart.size(); ++part) {
            chart.parts[part].firstRank = ranks[part];
            chart.parts[part].lastRank = ranks[bottoms_[part]];
        }
    }

private:
    [[nodiscard]] std::int64_t edgeCost() const { return 4 * static_cast<std::int64_t>(chart_.size()); }

    const Chart& chart_;
    Simplex simplex_;
    /// The variable for each part's last rank. The part's own number is its first.
    std::vector<int> bottoms_;
};

void spanClusters(Chart& chart) {
    for (int index = chart.size() - 1; index >= 0; --index) {
        Chart::Part& part = chart.parts[index];
        if (!part.members.empty() && chart.parts[Chart::root].holdsLanes)
            part.firstRank = chart.rankOf(part.members.front()); // Among lanes, only leaves have been ranked.
        part.lastRank = std::max(part.lastRank, part.firstRank);
        for (const int member : part.members) {
            part.firstRank = std::min(part.firstRank, chart.parts[member].firstRank);
            part.lastRank = std::max(part.lastRank, chart.parts[member].lastRank);
        }
    }
    for (Chart::Part& part : chart.parts) {
        if (part.holdsLanes) {
            part.firstRank = 0;
            part.lastRank = chart.parts[Chart::root].lastRank;
        }
    }
}

/// Each row of a cluster gets a share of its leaves without edges, the emptiest rows most, in the written
/// order.
void spreadUnlinked(Chart& chart, const std::vector<bool>& linked) {
    for (const Chart::Part& cluster : chart.parts) {
        std::vector<double> widths(cluster.lastRank - cluster.firstRank + 1);
        std::vector<int> unlinked;
        for (const int member : cluster.members) {
            const Chart::Part& part = chart.parts[member];
            if (!linked[member] && !part.isCluster())
                unlinked.push_back(member);
            else
                for (int rank = part.firstRank; rank <= part.lastRank; ++rank)
                    widths[rank - cluster.firstRank] += part.size.width;
        }
        std::vector<int> ranks;
        for (const int member : unlinked) {
            const auto emptiest = std::ranges::min_element(widths);
            *emptiest += chart.parts[member].size.width;
            ranks.push_back(cluster.firstRank + static_cast<int>(emptiest - widths.begin()));
        }
        std::ranges::sort(ranks);
        for (std::size_t i = 0; i < ranks.size(); ++i)
            chart.parts[unlinked[i]].firstRank = chart.parts[unlinked[i]].lastRank = ranks[i];
    }
}

} // namespace

void assignRanks(Chart& chart) {

    endOnLeaves(chart);
    std::erase_if(chart.edges, [&](const Chart::Edge& edge) { // An empty lane has no leaf to end on.
        return chart.parts[edge.from].lane || chart.parts[edge.to].lane;
    });
    const std::vector<int> order = breakCycles(chart);
    std::vector<bool> linked(chart.size());
    for (const Chart::Edge& edge : chart.edges)
        linked[edge.from] = linked[edge.to] = true;
    if (chart.parts[Chart::root].holdsLanes) {
        const std::vector<int> ranks = ranksInLanes(chart, order);
        for (int part = 0; part < chart.size(); ++part)
            chart.parts[part].firstRank = ranks[part];
    } else {
        levelRetries(chart);
        RankProblem problem(chart);
        problem.keepStagesInOrder();
        problem.makeRowsForUnlinked(linked);
        problem.solve(chart);
    }
    spanClusters(chart);
    spreadUnlinked(chart, linked);
}

} // namespace elbowroom::layered
