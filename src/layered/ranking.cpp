#include "layered/ranking.h"

#include "layered/digraph.h"
#include "layered/lane_ranking.h"
#include "layered/simplex.h"

#include <algorithm>

namespace elbowroom::layered {
namespace {

/// Moves the ends that are on clusters to leaves: an edge enters a cluster at the first member that
/// nothing inside leads to, and leaves from the last that leads to nothing inside.
void endOnLeaves(Chart& chart) {
    std::vector<bool> entered(chart.size());
    std::vector<bool> left(chart.size());
    for (const Chart::Edge& edge : chart.edges) {
        const auto [from, to] = chart.siblingsAbove(edge.from, edge.to);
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

/// Turns round the edges that close loops. Returns the parts, each after all that lead to it.
std::vector<int> breakLoops(Chart& chart) {
    Digraph successors(chart.size());
    for (const Chart::Edge& edge : chart.edges)
        successors[edge.from].push_back(edge.to);
    std::vector<int> order = finishingOrder(successors);
    std::ranges::reverse(order);
    const std::vector<int> places = placesIn(order);
    for (Chart::Edge& edge : chart.edges) {
        edge.loopsBack = places[edge.to] < places[edge.from];
        if (edge.loopsBack) {
            std::swap(edge.from, edge.to);
            std::swap(edge.fromPort, edge.toPort);
        }
    }
    return order;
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
        for (const Chart::Edge& edge : chart.edges) {
            simplex_.require(edge.from, edge.to, edge.span);
            simplex_.shorten(edge.from, edge.to, edge.loopsBack ? edgeCost() / 2 : edgeCost());
        }
    }

    /// Of two siblings, one of which leads to the other and not back, the second starts below the
    /// first. But a leaf may stand beside a cluster, unless the link was `written` to the cluster itself.
    void keepStagesInOrder(const std::vector<Chart::Edge>& written) {
        Digraph stages(chart_.size());
        for (const Chart::Edge& edge : chart_.edges) {
            const auto [from, to] = chart_.siblingsAbove(edge.from, edge.to);
            stages[from].push_back(to);
        }
        const std::vector<int> knots = strongComponents(stages);
        const auto isCluster = [&](int part) { return chart_.parts[part].isCluster(); };
        for (std::size_t i = 0; i < written.size(); ++i) {
            const auto [from, to] = chart_.siblingsAbove(chart_.edges[i].from, chart_.edges[i].to);
            const bool whole = isCluster(written[i].from) || isCluster(written[i].to);
            if (knots[from] != knots[to] && (whole || (isCluster(from) && isCluster(to))))
                simplex_.require(bottoms_[from], to, 1);
        }
    }

    [[nodiscard]] std::vector<int> solve() const { return simplex_.solve(); }

private:
    [[nodiscard]] std::int64_t edgeCost() const { return 4 * static_cast<std::int64_t>(chart_.size()); }

    const Chart& chart_;
    Simplex simplex_;
    std::vector<int> bottoms_; ///< The variable of each part's last rank. Its own is the first.
};

void spanClusters(Chart& chart) {
    for (int index = chart.size() - 1; index >= 0; --index) {
        Chart::Part& part = chart.parts[index];
        if (part.members.empty()) {
            part.lastRank = part.firstRank;
            continue;
        }
        part.firstRank = chart.rankOf(part.members.front());
        part.lastRank = 0;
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

/// A leaf without edges goes to the emptiest row of its cluster.
void spreadUnlinked(Chart& chart) {
    std::vector<bool> linked(chart.size());
    for (const Chart::Edge& edge : chart.edges)
        linked[edge.from] = linked[edge.to] = true;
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
        for (const int member : unlinked) {
            const auto emptiest = std::ranges::min_element(widths);
            Chart::Part& part = chart.parts[member];
            *emptiest += part.size.width;
            part.firstRank = part.lastRank = cluster.firstRank + static_cast<int>(emptiest - widths.begin());
        }
    }
}

} // namespace

void assignRanks(Chart& chart) {
    const std::vector<Chart::Edge> written = chart.edges;
    endOnLeaves(chart);
    const std::vector<int> order = breakLoops(chart);
    std::vector<int> ranks;
    if (chart.parts[Chart::root].holdsLanes) {
        ranks = ranksInLanes(chart, order);
    } else {
        RankProblem problem(chart);
        problem.keepStagesInOrder(written);
        ranks = problem.solve();
    }
    for (int part = 0; part < chart.size(); ++part)
        chart.parts[part].firstRank = ranks[part];
    spanClusters(chart);
    spreadUnlinked(chart);
}

} // namespace elbowroom::layered
