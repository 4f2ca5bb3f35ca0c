#include "layout/layered.h"

#include "base/plane.h"
#include "layout/blocks.h"
#include "layout/folding.h"
#include "layout/stages.h"

#include <algorithm>
#include <set>

namespace elbowroom::layered {
namespace {

using plane::operator+;
using plane::operator-;

constexpr double pieceGap = 40;

/// Where the pieces of a block lie, and the size of them all.
struct Shelves {
    std::vector<routing::Point> corners;
    Size size;
};

/// Next-fit shelf packing, which keeps the written order. Each shelf is centred.
Shelves fillShelves(const std::vector<Box>& pieces, double length, double gap) {
    Shelves shelves;
    std::vector<std::pair<std::size_t, double>>
        ends; // Of each shelf: the piece after its last, and its length.
    routing::Point next;
    for (const Box& piece : pieces) {
        if (next.x > 0 && next.x + piece.width > length)
            next = {0, shelves.size.height + gap};
        if (next.x == 0)
            ends.emplace_back();
        shelves.corners.push_back(next);
        ends.back() = {shelves.corners.size(), next.x + piece.width};
        shelves.size = {std::max(shelves.size.width, next.x + piece.width),
                        std::max(shelves.size.height, next.y + piece.height)};
        next.x += piece.width + gap;
    }
    std::size_t piece = 0;
    for (const auto& [end, used] : ends)
        for (; piece < end; ++piece)
            shelves.corners[piece].x += upToGrid((shelves.size.width - used) / 2);
    return shelves;
}

/// Fills shelves of the usual length, or longer ones if there is a great deal. Then it shortens them while
/// that adds no depth, so that seven boxes lie as four and three rather than as six and one.
Shelves shelve(const std::vector<Box>& pieces, double usualLength, double gap) {
    double area = 0;
    double length = usualLength;
    for (const Box& piece : pieces) {
        area += (piece.width + gap) * (piece.height + gap);
        length = std::max(length, piece.width);
    }
    Shelves shelves = fillShelves(pieces, std::max(length, 0.8 * std::sqrt(area)), gap);
    for (int tries = 0; tries < 8; ++tries) {
        Shelves shorter = fillShelves(pieces, shelves.size.width - 1, gap);
        if (shorter.size.height > shelves.size.height || shorter.size.width >= shelves.size.width)
            break;
        shelves = std::move(shorter);
    }
    return shelves;
}

/// Single boxes that lie on shelves look like a table when they have one size.
void matchLoneBoxes(std::vector<Blocks::Piece>& pieces) {
    std::vector<Size*> sizes;
    Size largest;
    for (Blocks::Piece& piece : pieces) {
        if (Chart::Part& part = piece.chart.parts.back();
            piece.chart.size() == 2 && part.stretches && !part.isBlock) {
            sizes.push_back(&part.size);
            largest = {std::max(largest.width, part.size.width), std::max(largest.height, part.size.height)};
        }
    }
    for (Size* size : sizes)
        if (largest.width <= 2 * size->width && largest.height <= 2 * size->height)
            *size = largest;
}

/// Every trunk, and every link that is in none, needs a place of its own on the side of its box.
void widenForLinks(Chart& chart) {
    constexpr double roomForLink = 16;
    std::vector<std::array<int, 2>> degrees(chart.size());
    std::set<std::tuple<int, int, std::uint32_t>> trunks;
    for (const Chart::Edge& edge : chart.edges)
        for (const auto& [end, part] : {std::pair(0, edge.from), {1, edge.to}})
            degrees[part].at(end) +=
                !chart.trunks || !edge.trunkGroup || trunks.emplace(part, end, *edge.trunkGroup).second;
    for (int index = 0; index < chart.size(); ++index) {
        Chart::Part& part = chart.parts[index];
        const int ends = std::ranges::max(degrees[index]);
        const double wanted = upToGrid(roomForLink * (ends + 1), 2 * grid);
        if (part.stretches && !part.isBlock && (ends > 2 || !chart.trunks))
            part.size.width = std::clamp(wanted, part.size.width, 3 * part.size.width);
    }
}

class GraphLayout {
public:
    GraphLayout(const Graph& graph, const Task& task)
        : graph_(graph),
          task_(task),
          blocks_(graph),
          placed_(graph.nodes.size()),
          insets_(graph.nodes.size()) {}

    Arrangement run() {
        const int count = static_cast<int>(graph_.nodes.size());
        for (int block = count - 1; block >= none; --block)
            if (blocks_.isBlock(block))
                layOutBlock(block);
        for (int node = 0; node < count; ++node) {
            if (const int block = blocks_.blockAround(node); block != none) {
                placed_[node].box.x += placed_[block].box.x + insets_[block].x;
                placed_[node].box.y += placed_[block].box.y + insets_[block].y;
            }
        }
        for (auto& [link, route] : routes_)
            for (routing::Point& point : route)
                point = plane::centreOf(placed_[graph_.links[link].from].box) + point;
        return {placed_, routes_};
    }

private:
    /// Places what is in the block from the block's own corner.
    void layOutBlock(int block) {
        const Flow flow = blocks_.flowIn(block);
        std::vector<Blocks::Piece> pieces = blocks_.piecesOf(block, placed_);
        matchLoneBoxes(pieces);
        std::vector<Box> bounds;
        for (Blocks::Piece& piece : pieces) {
            draw(piece.chart, flow);
            bounds.push_back(piece.chart.parts[Chart::root].placed.box);
        }
        const double gap = block == none ? pieceGap : std::max(graph_.spacing.siblings - grid, 2 * grid);
        const auto [corners, all] = shelve(bounds, rowLength(flow), gap);
        const routing::Point inset = block == none ? routing::Point() : fitBlock(block, turned(all, flow));
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            for (int part = Chart::root + 1; part < pieces[i].chart.size(); ++part) {
                Placed placed = pieces[i].chart.parts[part].placed;
                placed.box.x += corners[i].x - bounds[i].x;
                placed.box.y += corners[i].y;
                placed.box = fromDownward(placed.box, flow, all.height);
                placed.box.x += inset.x;
                placed.box.y += inset.y;
                settle(pieces[i].nodes[part], placed, flow);
            }
            noteRoutes(pieces[i].chart, flow);
        }
        if (block != none)
            blocks_.dissolveIfObstructed(block, placed_);
    }

    /// Until the blocks have their places, a route is measured from the centre of its source.
    void noteRoutes(const Chart& chart, Flow flow) {
        for (const Chart::Edge& edge : chart.edges) {
            routes_.erase(edge.link);
            const routing::Point origin = plane::centreOf(chart.parts[edge.givenEnds[0]].placed.box);
            for (const routing::Point point : edge.route)
                routes_[edge.link].push_back(fromDownward(point - origin, flow));
        }
    }

    /// Rows run down the page where the flow is horizontal, and only a sheet of paper limits them there.
    [[nodiscard]] double rowLength(Flow flow) const {
        return isHorizontal(flow) ? std::min(graph_.sheet.height, Spacing().rowLength)
                                  : graph_.spacing.rowLength;
    }

    void draw(Chart& chart, Flow flow) {
        task_.advance(std::min(1.0, done_ / static_cast<double>(graph_.nodes.size())));
        done_ += chart.size() - 1;
        chart.horizontal = isHorizontal(flow);
        chart.sheet = turned(graph_.sheet, flow);
        chart.triesRoutes = graph_.triesRoutes;
        chart.mayGuide = graph_.guidesLinks && !graph_.folds && !graph_.stacksLeaves &&
                         !chart.parts[Chart::root].holdsLanes &&
                         std::ranges::none_of(chart.edges, [](const Link& link) {
                             return link.span == 0 || link.fromRow || link.toRow;
                         });
        chart.spacing = graph_.spacing;
        chart.spacing.rowLength = rowLength(flow);
        if (chart.horizontal)
            chart.spacing.ranks += chart.parts[Chart::root].holdsLanes ? 3 * grid : grid;
        widenForLinks(chart);
        chart = bestDrawing(std::move(chart), task_);
        if (graph_.folds)
            foldChart(chart);
    }

    /// A block that has stretched keeps its content in the middle, or at the top if the flow is vertical.
    void settle(int node, const Placed& placed, Flow flow) {
        const Box& before = placed_[node].box;
        if (blocks_.isBlock(node)) {
            insets_[node].x += (placed.box.width - before.width) / 2;
            insets_[node].y += isHorizontal(flow) ? (placed.box.height - before.height) / 2 : 0;
        }
        placed_[node] = placed;
    }

    /// Sizes a block so that its centre is on the grid, and returns where its content starts.
    routing::Point fitBlock(int block, Size content) {
        const Node& node = graph_.nodes[block];
        const auto fit = [](double inner, double before, double after, double least, double& length) {
            length = upToGrid(std::max(least, upToGrid(before) + inner + after), after > 0 ? 2 * grid : 1);
            return upToGrid(before) +
                   grid * std::floor((length - upToGrid(before) - inner - after) / 2 / grid);
        };
        Box& box = placed_[block].box;
        return {fit(content.width, node.padding.left, node.padding.right, node.size.width, box.width),
                fit(content.height, node.padding.top, node.padding.bottom, node.size.height, box.height)};
    }

    const Graph& graph_;

    const Task& task_;
    Blocks blocks_;
    Placement placed_;
    /// How far the content of each block has moved as the block stretched.
    std::vector<routing::Point> insets_;
    std::map<std::size_t, std::vector<routing::Point>> routes_;
    double done_ = 0;
};

} // namespace

double shrinkingToFit(Size drawing, Size sheet) {
    return std::max({1.0, drawing.width / sheet.width, drawing.height / sheet.height});
}

Arrangement layOut(const Graph& graph, const Task& task) {
    if (!graph.stacksLeaves)
        return GraphLayout(graph, task).run();
    const LeafStacks stacks(graph);
    return {stacks.unstack(GraphLayout(stacks.graph(), task).run().nodes)};
}

} // namespace elbowroom::layered
