#include "layout/layered.h"

#include "layout/blocks.h"
#include "layout/stages.h"

#include <algorithm>
#include <limits>

namespace elbowroom::layered {
namespace {

constexpr double pieceGap = 40;

/// Runs the stages. Returns the bounds, on the grid, of the parts and the lines between them.
Box layOutChart(Chart& chart, const Task& task) {
    assignRanks(chart);
    Rows rows(chart);
    orderRows(chart, rows, task);
    const std::vector<Fan> fans = chooseStraightSegments(chart, rows);
    placeColumns(chart, rows, fans, task);
    placeRows(chart, rows);

    double left = std::numeric_limits<double>::max();
    double right = std::numeric_limits<double>::lowest();
    for (const std::vector<int>& row : rows.rows) {
        for (const int index : row) {
            left = std::min(left, rows.items[index].x - rows.items[index].size.width / 2);
            right = std::max(right, rows.items[index].x + rows.items[index].size.width / 2);
        }
    }
    left = -upToGrid(-left);
    return {left, 0, upToGrid(right - left), chart.parts[Chart::root].placed.box.height};
}

/// Sets pieces side by side in order, on several shelves if one would be far wider than deep.
/// Returns the corner of each, and the size of all.
std::pair<std::vector<routing::Point>, Size> shelve(const std::vector<Box>& pieces) {
    constexpr double fairWidth = 1'000;
    double area = 0;
    double widest = fairWidth;
    for (const Box& piece : pieces) {
        area += (piece.width + pieceGap) * (piece.height + pieceGap);
        widest = std::max(widest, piece.width);
    }
    widest = std::max(widest, 2 * std::sqrt(area));
    std::vector<routing::Point> corners;
    routing::Point next;
    Size all;
    for (const Box& piece : pieces) {
        if (next.x + piece.width > widest)
            next = {0, all.height + pieceGap};
        corners.push_back(next);
        all = {std::max(all.width, next.x + piece.width), std::max(all.height, next.y + piece.height)};
        next.x += piece.width + pieceGap;
    }
    return {corners, all};
}

class GraphLayout {
public:
    GraphLayout(const Graph& graph, int variant, const Task& task)
        : graph_(graph), variant_(variant), task_(task), blocks_(graph), placed_(graph.nodes.size()) {}

    Placement run() {
        const int count = static_cast<int>(graph_.nodes.size());
        for (int block = count - 1; block >= none; --block)
            if (blocks_.isBlock(block))
                layOutBlock(block);
        for (int node = 0; node < count; ++node) {
            if (const int block = blocks_.blockAround(node); block != none) {
                placed_[node].box.x += placed_[block].box.x;
                placed_[node].box.y += placed_[block].box.y;
            }
        }
        return placed_;
    }

private:
    /// Places what is in the block from the block's own corner.
    void layOutBlock(int block) {
        const Flow flow = blocks_.flowIn(block);
        std::vector<Blocks::Piece> pieces = blocks_.piecesOf(block, placed_);
        std::vector<Box> bounds;
        for (Blocks::Piece& piece : pieces) {
            piece.chart.rowGap = !isHorizontal(flow)                         ? 50
                                 : piece.chart.parts[Chart::root].holdsLanes ? 80
                                                                             : 60;
            piece.chart.variant = variant_;
            task_.advance(done_ / static_cast<double>(graph_.nodes.size()));
            bounds.push_back(layOutChart(piece.chart, task_));
            done_ += piece.chart.size() - 1;
        }
        const auto [corners, all] = shelve(bounds);
        const routing::Point inset = block == none ? routing::Point() : fitBlock(block, turned(all, flow));
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            for (int part = Chart::root + 1; part < pieces[i].chart.size(); ++part) {
                Placed placed = pieces[i].chart.parts[part].placed;
                placed.box.x += corners[i].x - bounds[i].x;
                placed.box.y += corners[i].y;
                placed.box = fromDownward(placed.box, flow, all.height);
                placed.box.x += inset.x;
                placed.box.y += inset.y;
                placed_[pieces[i].nodes[part]] = placed;
            }
        }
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
    int variant_;
    const Task& task_;
    Blocks blocks_;
    Placement placed_;
    double done_ = 0;
};

} // namespace

Placement layOut(const Graph& graph, int variant, const Task& task) {
    return GraphLayout(graph, variant, task).run();
}

} // namespace elbowroom::layered
