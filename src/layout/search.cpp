#include "layout/stages.h"

#include <algorithm>
#include <limits>
#include <set>

// Runs the stages in several ways, and keeps the drawing that is estimated to read best. Costs are in bends.
namespace elbowroom::layered {
namespace {

const double crossingPenalty = TUNE("XP",7);
const double backEdgePenalty = TUNE("BP",4);
const double lopsidedForkPenalty = TUNE("LP",1.5);
constexpr double pixelsPerBend = 200;

double costOfSegments(const Chart& chart, const Rows& rows) {
    double cost = 0;
    for (const Rows::Segment& segment : rows.segments) {
        const Rows::Item& upper = rows.items[segment.upper];
        const Rows::Item& lower = rows.items[segment.lower];
        const double jog = std::abs(lower.x + segment.lowerPort - upper.x - segment.upperPort);
        const int bends = jog < 1 ? 0 : jog < 3 * grid ? 3 : 2; // A short jog looks like a mistake.
        cost += segment.edges * (bends + (jog + 2 * chart.spacing.ranks) / pixelsPerBend);
    }
    for (const Chart::Edge& edge : chart.edges)
        cost += edge.loopsBack ? backEdgePenalty : 0;
    return cost;
}

/// The cost of forks and joins that are off the middle of their branches. A two-way decision is meant to be.
double costOfLopsidedForks(const Chart& chart, const Rows& rows) {
    double cost = 0;
    for (int index = 0; index < static_cast<int>(rows.items.size()); ++index) {
        for (const Way way : bothWays) {
            Span span;
            int branches = 0;
            for (const int segment : rows.segmentsOf(index, way)) {
                if (!rows.segments[segment].loopsBack) {
                    span.include({rows.farItem(segment, way).x, rows.farItem(segment, way).x});
                    ++branches;
                }
            }
            if (branches > 1 && span.length() > 0 && !(index < chart.size() && chart.parts[index].decision))
                cost += lopsidedForkPenalty * branches *
                        std::min(0.5, std::abs(rows.items[index].x - span.middle()) / span.length());
        }
    }
    return cost;
}

/// The cost of clusters that are not centred on the one that feeds them, which looks like a staircase.
double costOfStairs(const Chart& chart) {
    double cost = 0;
    for (const auto& [upper, lower] : stackedClusters(chart)) {
        const Box& one = chart.parts[upper].placed.box;
        const Box& other = chart.parts[lower].placed.box;
        cost += TUNE("ST",10) * std::abs(one.x + one.width / 2 - other.x - other.width / 2) /
                std::max(one.width, other.width);
    }
    return cost;
}

/// Shrinking to fit the sheet harms every label, so it weighs more in a larger chart. So does bare paper.
double costOfSize(const Chart& chart) {
    const Box& box = chart.parts[Chart::root].placed.box;
    const double shrinking = shrinkingToFit({box.width, box.height}, chart.sheet);
    return (20 + 3 * static_cast<double>(chart.edges.size())) *
           (TUNE("SP",0.7) * std::log(shrinking) + 0.15 * std::log(1 + box.width * box.height));
}

void boundChart(Chart& chart, const Rows& rows) {
    Span span = spanOfRows(rows);
    for (const int member : chart.parts[Chart::root].members) {
        const Box& box = chart.parts[member].placed.box;
        span.include({box.x, box.x + box.width});
    }
    Box& bounds = chart.parts[Chart::root].placed.box;
    bounds.x = -upToGrid(-span.left);
    bounds.width = upToGrid(span.right - bounds.x);
}

class DrawingSearch {
public:
    DrawingSearch(const Chart& chart, const Task& task) : given_(chart), task_(task) {}

    Chart run() {
        const std::size_t size = given_.parts.size() + given_.edges.size();
        thorough_ = size <= 400;
        tryRanking(Layering::Strict, 0);
        if (thorough_) {
            tryRanking(Layering::AmongClusters, 0);
            tryRanking(Layering::Loose, 0);
        }
        const int seeds = static_cast<int>(std::min<std::size_t>(TUNE("SB",600) / size, TUNE("SN",12)));
        for (int seed = 1; seed <= seeds && crossings_ >= 1; ++seed)
            tryRanking(best_.layering, seed);
        if (getenv("DBG") && size>6) fprintf(stderr,"est %.1f size %zu layering %d al %d seed %d\n",crossings_,size,(int)best_.layering,(int)best_.alignment,best_.seed);
return std::move(best_);
    }

private:
    void tryRanking(Layering layering, int seed) {
        Chart chart = given_;
        chart.layering = layering;
        chart.seed = seed;
        assignRanks(chart);
        std::vector<int> ranks;
        ranks.reserve(chart.parts.size());
        for (const Chart::Part& part : chart.parts)
            ranks.push_back(part.firstRank);
        if (!triedRanks_.insert(ranks).second)
            return;
        Rows rows(chart);
        const double crossings = orderRows(chart, rows, task_);
        if (seed > 0 && crossings >= crossings_)
            return;
        if (thorough_ && !chart.parts[Chart::root].holdsLanes && chart.edges.size() > 1)
            for (const Alignment alignment : {Alignment::Centred, Alignment::Compact})
                tryAlignment(chart, rows, alignment, crossings);
        tryAlignment(std::move(chart), std::move(rows), Alignment::Straight, crossings);
    }

    void tryAlignment(Chart chart, Rows rows, Alignment alignment, double crossings) {
        chart.alignment = alignment;
        const std::vector<Fan> fans = chooseStraightSegments(chart, rows);
        matchSizes(chart, rows);
        placeColumns(chart, rows, fans, task_);
        placeRows(chart, rows);
        boundChart(chart, rows);
        const double cost = crossingPenalty * crossings + costOfSegments(chart, rows) +
                            costOfLopsidedForks(chart, rows) + costOfStairs(chart) + costOfSize(chart) +
                            backEdgePenalty * (chart.layering == Layering::Loose ? 2 : 0);
        if (cost <= cost_) {
            best_ = std::move(chart);
            cost_ = cost;
            crossings_ = crossings;
        }
    }

    const Chart& given_;
    const Task& task_;
    bool thorough_ = false; ///< The chart is small enough to be drawn several times.
    std::set<std::vector<int>> triedRanks_;
    Chart best_;
    double cost_ = std::numeric_limits<double>::infinity();
    double crossings_ = 0;
};

} // namespace

Chart bestDrawing(const Chart& chart, const Task& task) {
    return DrawingSearch(chart, task).run();
}

} // namespace elbowroom::layered
