#include "layout/blocks.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace elbowroom::layered {

Blocks::Blocks(const Graph& graph)
    : graph_(graph),
      members_(graph.nodes.size() + 1),
      links_(graph.nodes.size() + 1),
      leaders_(graph.nodes.size()),
      parts_(graph.nodes.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (int node = 0; node < static_cast<int>(graph.nodes.size()); ++node) {
        members_[parentOf(node) + 1].push_back(node);
        flows_.push_back(graph.nodes[node].flow.value_or(flowIn(parentOf(node))));
    }
    findBlocks();
    for (const Link& link : graph.links) {
        const auto [from, to] = siblingsAbove(graph_.nodes, link.from, link.to);
        const bool toOwnContainer = from == to && link.from != link.to;
        const auto isLane = [&](int node) { return graph.nodes[node].lane; };
        if (!toOwnContainer && !isLane(link.from) && !isLane(link.to))
            links_[blockAround(from) + 1].push_back(link);
    }
}

void Blocks::findBlocks() {
    std::vector<bool> crossed(graph_.nodes.size());
    for (const Link& link : graph_.links) {
        const auto [from, to] = siblingsAbove(graph_.nodes, link.from, link.to);
        for (auto [end, outermost] : {std::pair(link.from, from), {link.to, to}})
            while (from != to && end != outermost)
                crossed[end = parentOf(end)] = true;
    }
    for (int node = 0; node < static_cast<int>(graph_.nodes.size()); ++node) {
        const std::vector<int>& members = members_[node + 1];
        const bool ofLanes =
            graph_.nodes[node].lane || (!members.empty() && graph_.nodes[members.front()].lane);
        blocks_.push_back(!members.empty() && !ofLanes &&
                          (!crossed[node] || flowIn(node) != flowIn(parentOf(node))));
    }
}

int Blocks::blockAround(int node) const {
    do
        node = parentOf(node);
    while (!isBlock(node));
    return node;
}

int Blocks::leaderOf(int node) {
    while (leaders_[node] != node)
        node = leaders_[node] = leaders_[leaders_[node]];
    return node;
}

void Blocks::addPart(int node, int parent, Flow flow, const Placement& placed, Piece& piece) {
    Chart::Part part{graph_.nodes[node]};
    const Box& box = placed[node].box;
    part.size = turned(isBlock(node) ? Size{box.width, box.height} : part.size, flow);
    part.parent = parent;
    part.padding = asDownward(part.padding, flow);
    part.titleWidth = isHorizontal(flow) ? 0 : part.titleWidth;
    part.titleAtBottom = flow == Flow::Up;
    const int index = parts_[node] = piece.chart.size();
    piece.chart.parts.push_back(part);
    piece.chart.parts[parent].members.push_back(index);
    piece.nodes.push_back(node);
    for (int outer = index; part.lane && outer != none; outer = piece.chart.parts[outer].parent)
        piece.chart.parts[outer].holdsLanes = true;
    if (!isBlock(node))
        for (const int member : members_[node + 1])
            addPart(member, index, flow, placed, piece);
}

void Blocks::addEdge(const Link& link, int block, const Placement& placed, Chart& chart) const {
    const Flow flow = flowIn(block);
    // An end inside an inner block becomes a port on that block.
    const auto endOf = [&](int node) {
        const auto start = [&](int of) { return isHorizontal(flow) ? placed[of].box.y : placed[of].box.x; };
        const auto half = [&](int of) {
            return (isHorizontal(flow) ? placed[of].box.height : placed[of].box.width) / 2;
        };
        double middle = half(node);
        for (; blockAround(node) != block; node = blockAround(node))
            middle += start(node);
        return std::pair(parts_[node], middle - half(node));
    };
    Chart::Edge edge{link};
    edge.label = turned(link.label, flow);
    std::tie(edge.from, edge.fromPort) = endOf(link.from);
    std::tie(edge.to, edge.toPort) = endOf(link.to);
    if (double& room = chart.parts[edge.from].loopRoom; edge.from == edge.to)
        room = std::max(room, grid + edge.label.width);
    else
        chart.edges.push_back(edge);
}

std::vector<Blocks::Piece> Blocks::piecesOf(int block, const Placement& placed) {
    const auto leaderAbove = [&](int node) {
        while (parentOf(node) != block)
            node = parentOf(node);
        return leaderOf(node);
    };
    for (const Link& link : links_[block + 1]) {
        const int from = leaderAbove(link.from);
        leaders_[from] = leaderAbove(link.to);
    }
    std::vector<Piece> pieces;
    std::map<int, std::size_t> pieceOfLeader;
    for (const int member : members_[block + 1]) {
        const auto [known, isNew] = pieceOfLeader.try_emplace(leaderOf(member), pieces.size());
        if (isNew)
            pieces.push_back({{.parts = std::vector<Chart::Part>(1), .trunks = graph_.trunks}, {none}});
        addPart(member, Chart::root, flowIn(block), placed, pieces[known->second]);
    }
    for (const Link& link : links_[block + 1])
        addEdge(link, block, placed, pieces[pieceOfLeader[leaderAbove(link.from)]].chart);
    return pieces;
}

} // namespace elbowroom::layered
