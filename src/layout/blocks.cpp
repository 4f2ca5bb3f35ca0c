#include "layout/blocks.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <tuple>

namespace elbowroom::layered {

Blocks::Blocks(const Graph& graph)
    : graph_(graph),
      crossings_(graph.nodes.size()),
      members_(graph.nodes.size() + 1),
      links_(graph.nodes.size() + 1),
      leaders_(graph.nodes.size()),
      parts_(graph.nodes.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (int node = 0; node < static_cast<int>(graph.nodes.size()); ++node)
        members_[parentOf(node) + 1].push_back(node);
    findBlocks();
    for (std::size_t index = 0; index < graph.links.size(); ++index) {
        const Link& link = graph.links[index];
        const auto [from, to] = siblingsAbove(graph_.nodes, link.from, link.to);
        const bool toOwnContainer = from == to && link.from != link.to;
        const auto isLane = [&](int node) { return graph.nodes[node].lane; };
        if (!toOwnContainer && !isLane(link.from) && !isLane(link.to))
            links_[blockAround(from) + 1].push_back(index);
    }
}

void Blocks::findBlocks() {
    std::vector<bool> linkedWithin(graph_.nodes.size() + 1);
    for (const Link& link : graph_.links) {
        const auto [from, to] = siblingsAbove(graph_.nodes, link.from, link.to);
        if (from == to)
            continue;
        linkedWithin[parentOf(from) + 1] = true;
        for (const auto& [end, outermost] : {std::pair(link.from, from), {link.to, to}})
            for (int inner = end; inner != outermost; inner = parentOf(inner))
                crossings_[parentOf(inner)].push_back({end, outermost == to, parentOf(from)});
    }
    for (int node = 0; node < static_cast<int>(graph_.nodes.size()); ++node) {
        const std::vector<int>& members = members_[node + 1];
        const bool ofLanes =
            graph_.nodes[node].lane || (!members.empty() && graph_.nodes[members.front()].lane);
        // A flow of its own means nothing to members that no link joins.
        const Flow outer = flowIn(parentOf(node));
        flows_.push_back(linkedWithin[node + 1] || ofLanes ? graph_.nodes[node].flow.value_or(outer) : outer);
        blocks_.push_back(!members.empty() && !ofLanes &&
                          (crossings_[node].empty() || flowIn(node) != outer));
    }
}

void Blocks::dissolveIfObstructed(int block, const Placement& placed) {
    const auto isObstructed = [&](const Crossing& crossing) {
        const Flow flow = flowIn(crossing.within);
        const auto seen = [&](int node) {
            return fromDownward(placed[node].box, isHorizontal(flow) ? Flow::Right : Flow::Down, 0);
        };
        int node = crossing.end;
        while (blockAround(node) != block)
            node = blockAround(node);
        const Box end = seen(node);
        const auto isInTheWay = [&](int member) {
            const Box other = seen(member);
            return member != node &&
                   std::abs(other.x + other.width / 2 - end.x - end.width / 2) < other.width / 2 &&
                   (other.y < end.y) == (crossing.arrives != (flow == Flow::Up || flow == Flow::Left));
        };
        for (; node != block; node = parentOf(node))
            if (std::ranges::any_of(members_[parentOf(node) + 1], isInTheWay))
                return true;
        return false;
    };
    if (std::ranges::none_of(crossings_[block], isObstructed))
        return;
    blocks_[block] = false;
    std::ranges::move(links_[block + 1], std::back_inserter(links_[blockAround(block) + 1]));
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
    part.isBlock = isBlock(node);
    part.stretches |= part.isBlock;
    part.startsWithRow |= part.isBlock;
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

void Blocks::addEdge(std::size_t index, int block, const Placement& placed, Chart& chart) const {
    const Link& link = graph_.links[index];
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
    edge.link = index;
    edge.endsInBlock = blockAround(link.from) != block || blockAround(link.to) != block;
    edge.label = turned(link.label, flow);
    std::tie(edge.from, edge.fromPort) = endOf(link.from);
    std::tie(edge.to, edge.toPort) = endOf(link.to);
    edge.givenEnds = {edge.from, edge.to};
    for (auto [part, row, port] :
         {std::tie(edge.from, edge.fromRow, edge.fromPort), std::tie(edge.to, edge.toRow, edge.toPort)}) {
        if (chart.parts[part].isBlock)
            row.reset();
        else if (row && isHorizontal(flow))
            port = *row - chart.parts[part].size.width / 2;
    }
    if (edge.from != edge.to)
        chart.edges.push_back(edge);
    else if (std::optional<Link>& loop = chart.parts[edge.from].loop;
             !loop || loop->label.width < edge.label.width)
        loop = Link{.from = edge.from, .to = edge.to, .label = edge.label};
}

std::vector<Blocks::Piece> Blocks::piecesOf(int block, const Placement& placed) {
    const auto leaderAbove = [&](int node) {
        while (parentOf(node) != block)
            node = parentOf(node);
        return leaderOf(node);
    };
    for (const std::size_t link : links_[block + 1]) {
        const int from = leaderAbove(graph_.links[link].from);
        leaders_[from] = leaderAbove(graph_.links[link].to);
    }
    std::vector<Piece> pieces;
    std::map<int, std::size_t> pieceOfLeader;
    for (const int member : members_[block + 1]) {
        const auto [known, isNew] = pieceOfLeader.try_emplace(leaderOf(member), pieces.size());
        if (isNew)
            pieces.push_back({{.parts = std::vector<Chart::Part>(1), .trunks = graph_.trunks}, {none}});
        addPart(member, Chart::root, flowIn(block), placed, pieces[known->second]);
    }
    for (const std::size_t link : links_[block + 1])
        addEdge(link, block, placed, pieces[pieceOfLeader[leaderAbove(graph_.links[link].from)]].chart);
    return pieces;
}

} // namespace elbowroom::layered
