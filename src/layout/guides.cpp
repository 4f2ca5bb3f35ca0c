// Where several shapes are linked to several others, trunks and free routes leave labels no clear place.
// Such edges are guided as in the classic method: each has its own ports, and a dummy node for its label.

#include "layout/digraph.h"
#include "layout/stages.h"

#include <map>
#include <numeric>
#include <set>

namespace elbowroom::layered {
namespace {

constexpr double portGap = 2 * grid;

/// How many channels lie between the edge's ends, which may be clusters.
int channelsOf(const Chart& chart, const Chart::Edge& edge) {
    const auto [upper, lower] = edge.givenEndsDownward();
    return chart.parts[lower].firstRank - chart.parts[upper].lastRank;
}

/// The edges that could be guided. A decision's keep to its corners, and a long loop goes round the side.
std::vector<Chart::Edge*> guidableEdges(Chart& chart) {
    std::set<std::array<int, 2>> forward;
    for (const Chart::Edge& edge : chart.edges)
        if (!edge.loopsBack)
            forward.insert(edge.givenEnds);
    std::vector<Chart::Edge*> edges;
    for (Chart::Edge& edge : chart.edges) {
        const int channels = channelsOf(chart, edge);
        const bool isLongLoop = channels > 1 && !forward.contains(edge.givenEndsDownward());
        if (channels > 0 && !isLongLoop && !edge.endsInBlock && !chart.parts[edge.from].decision &&
            !chart.parts[edge.to].decision)
            edges.push_back(&edge);
    }
    return edges;
}

/// What guiding an edge is worth, in bends.
namespace worth {
constexpr double labelInTangle = 2.5;
constexpr double lineInMesh = 1.5; ///< In a tangle that has a cycle or runs both ways.
constexpr double outsideTangle = -0.5;
} // namespace worth

/// Spaces the ports as far apart as their labels are, if the leaf is or may become that wide.
void spreadPorts(Chart& chart, Rows& rows, int leaf, Way way) {
    Chart::Part& part = chart.parts[leaf];
    constexpr double labelGap = 16;
    const std::vector<int> segments = rows.guidedSegmentsOf(leaf, way);
    if (segments.size() < 2)
        return;
    const auto halfAt = [&](std::size_t index) {
        const Rows::Item& far = rows.farItem(segments[index], way);
        return far.role == Rows::Role::Dummy ? far.size.width / 2 : 0;
    };
    std::vector<double> ports{0};
    for (std::size_t index = 1; index < segments.size(); ++index)
        ports.push_back(ports.back() + upToGrid(halfAt(index - 1) + labelGap + halfAt(index), portGap));
    const bool mayGrow = part.stretches && !part.isBlock;
    // Text looks lost sooner in a box that is too tall than in one that is too wide.
    const double margins = chart.horizontal ? portGap : 2 * portGap;
    if (ports.back() + portGap > part.size.width + (mayGrow ? margins + portGap : 0))
        for (std::size_t index = 0; index < ports.size(); ++index)
            ports[index] = portGap * static_cast<double>(index);
    if (const double growth = ports.back() + margins - part.size.width; mayGrow && growth > 0) {
        part.size.width += growth;
        rows.items[leaf].size.width += growth;
    }
    for (std::size_t index = 0; index < segments.size(); ++index)
        rows.ownPort(segments[index], way) = ports[index] - ports.back() / 2;
}

} // namespace

// Edges that share sides form a group. It is a tangle if it has a cycle, runs both ways, or has a label and
// is more than one trunk. A tangle is guided if its sides have room for the ports.
bool markGuidedEdges(Chart& chart) {
    const auto sidesOf = [](const Chart::Edge* edge) { return std::pair(2 * edge->from, 2 * edge->to + 1); };
    const std::vector<Chart::Edge*> guidable = guidableEdges(chart);
    Digraph sides(2 * chart.parts.size());
    for (const Chart::Edge* edge : guidable) {
        const auto [upper, lower] = sidesOf(edge);
        sides[upper].push_back(lower);
        sides[lower].push_back(upper);
    }
    const auto isCramped = [&](int side) {
        const Chart::Part& part = chart.parts[side / 2];
        return !part.stretches && portGap * static_cast<double>(sides[side].size()) > part.size.width;
    };
    const std::vector<int> groups = strongComponents(sides);
    std::map<int, std::vector<Chart::Edge*>> members;
    for (Chart::Edge* edge : guidable)
        members[groups[sidesOf(edge).first]].push_back(edge);
    for (const auto& [group, edges] : members) {
        bool isTrunk = true;
        bool hasRoom = true;
        bool isTwoWay = false;
        for (const Chart::Edge* edge : edges) {
            const auto [upper, lower] = sidesOf(edge);
            isTrunk &= std::min(sides[upper].size(), sides[lower].size()) == 1 &&
                       edge->trunkGroup == edges[0]->trunkGroup &&
                       (edges.size() == 1 || (chart.trunks && edge->trunkGroup));
            isTwoWay |= edge->loopsBack != edges[0]->loopsBack;
            hasRoom &= !isCramped(upper) && !isCramped(lower);
        }
        const bool hasCycle = std::ssize(edges) >= std::ranges::count(groups, group);
        const bool hasLabel = std::ranges::any_of(edges, &Chart::Edge::isLabelled);
        const bool passesRows = edges.size() > 1 && std::ranges::any_of(edges, [&](const Chart::Edge* edge) {
                                    return channelsOf(chart, *edge) > 1;
                                });
        const bool isMesh = hasCycle || isTwoWay;
        const bool isTangle = isMesh || (hasLabel && !isTrunk);
        if (!hasRoom || !(isTangle || (passesRows && chart.guiding == Guiding::LongEdges)))
            continue;
        for (Chart::Edge* edge : edges) {
            edge->isGuided = true;
            edge->trunkGroup.reset();
            if (!isTangle)
                chart.worthOfGuides += worth::outsideTangle;
            else if (edge->isLabelled())
                chart.worthOfGuides += worth::labelInTangle;
            else if (isMesh)
                chart.worthOfGuides += worth::lineInMesh;
        }
    }
    return std::ranges::any_of(chart.edges, &Chart::Edge::isGuided);
}

void insertLabelRows(Chart& chart) {
    std::vector<int> added(chart.parts[Chart::root].lastRank + 2); // The new rows above each rank.
    for (const Chart::Edge& edge : chart.edges) {
        // A label lies between the containers that its edge joins, if one follows the other.
        const auto [upper, lower] = edge.givenEndsDownward();
        const auto [above, below] = siblingsAbove(chart.parts, upper, lower);
        const bool areStacked = chart.parts[above].lastRank + 1 == chart.rankOf(below);
        if (edge.isGuided && edge.isLabelled() && (areStacked || channelsOf(chart, edge) == 1))
            added[chart.rankOf(areStacked ? below : lower)] = 1;
    }
    std::partial_sum(added.begin(), added.end(), added.begin());
    for (Chart::Part& part : chart.parts) {
        part.firstRank += added[part.firstRank];
        part.lastRank += added[part.lastRank];
    }
}

void assignPorts(Chart& chart, Rows& rows) {
    for (int leaf = 0; leaf < chart.size(); ++leaf)
        for (const Way way : bothWays)
            spreadPorts(chart, rows, leaf, way);
}

} // namespace elbowroom::layered
