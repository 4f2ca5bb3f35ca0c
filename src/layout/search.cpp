#include "base/plane.h"
#include "layout/link_labels.h"
#include "layout/link_routes.h"
#include "layout/stages.h"

#include <algorithm>
#include <limits>
#include <set>
#include <span>
#include <utility>

// Runs the stages in several ways, and keeps the drawing that reads best. Costs are in bends.
namespace elbowroom::layered {
namespace {

constexpr double crossingPenalty = 10;
constexpr double ambiguityPenalty = 20;
constexpr double squeezePenalty = 3;
constexpr double backEdgePenalty = 4;
constexpr double lopsidedForkPenalty = 0.4;
constexpr double lopsidedTwinsPenalty = 4;
constexpr double pixelsPerBend = 300;

double costOfSegments(const Chart& chart, const Rows& rows) {
    double cost = 0;
    for (const Rows::Segment& segment : rows.segments) {
        const Rows::Item& upper = rows.items[segment.upper];
        const Rows::Item& lower = rows.items[segment.lower];
        const double jog = std::abs(lower.x + segment.lowerPort - upper.x - segment.upperPort);
        const int bends = jog < 1 ? 0 : jog < 3 * grid ? 3 : 2; // A short jog looks like a mistake.
        cost += segment.edges * (bends + (jog + 2 * chart.spacing.ranks) / pixelsPerBend);
    }
    return cost;
}

/// Whether an item outside all clusters has two like branches into them. Readers expect it to lie midway.
bool hasTwinBranches(const Rows& rows, int item, Way way) {
    const std::vector<int>& segments = rows.segmentsOf(item, way);
    const auto traitsOf = [&](int segment) {
        const Rows::Item& far = rows.farItem(segment, way);
        return std::tuple(far.role == Rows::Role::Leaf && far.cluster != Chart::root, far.up.size(),
                          far.down.size());
    };
    return rows.items[item].cluster == Chart::root && segments.size() == 2 &&
           std::get<bool>(traitsOf(segments[0])) && traitsOf(segments[0]) == traitsOf(segments[1]);
}

/// The cost of forks and joins that are off the middle of their branches. Decisions are exempt.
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
                cost += (hasTwinBranches(rows, index, way) ? lopsidedTwinsPenalty : lopsidedForkPenalty) *
                        branches *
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
        cost += 10 * std::abs(one.x + one.width / 2 - other.x - other.width / 2) /
                std::max(one.width, other.width);
    }
    return cost;
}

/// Shrinking to fit the sheet harms every label, so it weighs more in a larger chart. So does bare paper.
double costOfSize(const Chart& chart) {
    const Box& box = chart.parts[Chart::root].placed.box;
    const double shrinking = shrinkingToFit({box.width, box.height}, chart.sheet);
    return (20 + 3 * static_cast<double>(chart.edges.size())) *
           (0.6 * std::log(shrinking) + 0.1 * std::log(1 + box.width * box.height));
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

struct RouteCost {
    double ofShapes = 0; ///< Of bends, jogs and length.
    double ofFlaws = 0;  ///< Of crossings, and of lines that squeeze past their own boxes.
};

/// The cost of the routes that the router really draws. Lines that cross at one place count once.
RouteCost costOfRoutes(const Drawing& drawing, bool horizontal) {
    RouteCost cost;
    std::array<std::vector<plane::Box>, 2> segments; // The upright ones, then the level ones.
    for (const auto& [route, label] : drawing.links) {
        const std::vector<plane::Point> points = plane::cornersOf(route.points);
        cost.ofShapes += static_cast<double>(points.size()) - 2;
        for (std::size_t index = 1; index < points.size(); ++index) {
            const plane::Box box = plane::boundsOf({points[index - 1], points[index]});
            const double length = box.width + box.height;
            const bool isShort = points.size() > 2 && length < 2 * grid;
            const bool isEnd = index == 1 || index + 1 == points.size();
            cost.ofShapes += length / pixelsPerBend + (isShort && !isEnd ? 1 : 0);
            cost.ofFlaws += isShort && isEnd && (box.height == 0) != horizontal ? squeezePenalty : 0;
            segments.at(box.height == 0 ? 1 : 0).push_back(box);
        }
    }
    std::set<std::pair<double, double>> crossings;
    for (const plane::Box& upright : segments[0])
        for (const plane::Box& level : segments[1])
            if (level.x < upright.x && upright.x < level.x + level.width && upright.y < level.y &&
                level.y < upright.y + upright.height)
                crossings.emplace(upright.x, level.y);
    cost.ofFlaws += crossingPenalty * static_cast<double>(crossings.size());
    return cost;
}

/// The same chart with more room for labels: between rows, between siblings and along the sides of boxes.
Chart withRoomForLabels(Chart chart) {
    constexpr double roomForEnd = 60;
    chart.labelSlack = 4 * grid;
    chart.spacing.siblings += 2 * grid;
    std::vector<int> ends(chart.size());
    std::vector<bool> labelled(chart.size());
    for (const Chart::Edge& edge : chart.edges) {
        for (const int end : {edge.from, edge.to}) {
            ++ends[end];
            labelled[end] = labelled[end] || edge.isLabelled();
        }
    }
    for (int index = 0; index < chart.size() && !chart.horizontal; ++index)
        if (Chart::Part& part = chart.parts[index]; part.stretches && !part.isBlock && labelled[index])
            part.size.width = std::max(part.size.width, 2 * grid + std::min(ends[index], 3) * roomForEnd);
    return chart;
}

struct Candidate {
    Chart chart;
    double costOfPlaces = 0;
    double costOfLines = 0; ///< An estimate, until the candidate is routed.
    double labelHarm = 0;   ///< About the number of unclear labels, once it is routed.
    bool routed = false;
    bool isFlawed = false;

    [[nodiscard]] double cost() const { return costOfPlaces + costOfLines; }
    [[nodiscard]] bool couldImprove() const { return costOfLines > static_cast<double>(chart.edges.size()); }

    void route(const Task& task) {
        if (std::exchange(routed, true))
            return;
        const Graph graph = graphOf(chart);
        Drawing drawing = routeEdges(chart, graph, task);
        labelHarm = placeLabels(graph, drawing);
        const auto [ofShapes, ofFlaws] = costOfRoutes(drawing, chart.horizontal);
        costOfLines = ofShapes + ofFlaws + ambiguityPenalty * labelHarm;
        isFlawed = ofFlaws > 0;
    }
};

class DrawingSearch {
public:
    DrawingSearch(const Chart& chart, const Task& task)
        : given_(chart), task_(task), size_(chart.parts.size() + chart.edges.size()) {}

    /// If the chart asks for guiding, only drawings with guided edges count, and there may be none.
    std::optional<Candidate> run() {
        tryRanking(Layering::Strict, 0);
        if (given_.isSmall()) {
            tryRanking(Layering::AmongClusters, 0);
            tryRanking(Layering::Loose, 0);
        }
        if (candidates_.empty())
            return std::nullopt;
        const bool routes = given_.triesRoutes && given_.isSmall() && given_.edges.size() > 2;
        if (routes)
            routeLikeliest();
        // The effort falls as the chart grows, so that every size takes about as long.
        constexpr std::size_t itemsToRank = 2400;
        const int seeds =
            given_.triesRoutes ? static_cast<int>(std::min<std::size_t>(itemsToRank / size_, 30)) : 0;
        for (int seed = 1; seed <= seeds && best().couldImprove(); ++seed)
            tryRanking(best().chart.layering, seed);
        if (routes)
            routeLikeliest();
        if (best().labelHarm >= 0.5 && given_.guiding == Guiding::None)
            tryWithRoomForLabels();
        return best();
    }

private:
    /// Estimates and the costs of real routes do not compare, so a routed candidate always goes first.
    [[nodiscard]] const Candidate& best() const {
        return *std::ranges::min_element(
            candidates_, {}, [](const Candidate& each) { return std::pair(!each.routed, each.cost()); });
    }

    void routeLikeliest() {
        std::ranges::stable_sort(candidates_, {}, &Candidate::cost);
        constexpr std::size_t itemsToRoute = 1200;
        constexpr double promising = 1.5; // Times the best cost, up to which an estimate may yet win.
        std::size_t left = std::clamp<std::size_t>(itemsToRoute / size_, 2, 10);
        for (Candidate& candidate : candidates_) {
            if (candidate.routed || left == 0 || candidates_.size() == 1)
                continue;
            if (best().routed && candidate.cost() > promising * best().cost())
                break;
            candidate.route(task_);
            --left;
        }
    }

    void tryWithRoomForLabels() {
        const Layering layering = best().chart.layering;
        const int seed = best().chart.seed;
        const std::size_t known = candidates_.size();
        given_ = withRoomForLabels(std::move(given_));
        triedRanks_.clear();
        triedRows_.clear();
        tryRanking(layering, seed);
        for (Candidate& candidate : std::span(candidates_).subspan(known))
            candidate.route(task_);
    }

    void tryRanking(Layering layering, int seed) {
        Chart chart = given_;
        chart.layering = layering;
        chart.seed = seed;
        assignRanks(chart);
        if (chart.guiding != Guiding::None) {
            if (!markGuidedEdges(chart))
                return;
            insertLabelRows(chart);
        }
        std::vector<int> ranks;
        ranks.reserve(chart.parts.size());
        for (const Chart::Part& part : chart.parts)
            ranks.push_back(part.firstRank);
        if (!triedRanks_.insert(ranks).second && seed == 0)
            return;
        Rows rows(chart);
        const double crossings = orderRows(chart, rows, task_);
        if ((seed > 0 && crossings > fewestCrossings_ + 2) || !triedRows_.insert(rows.rows).second)
            return;
        assignPorts(chart, rows);
        fewestCrossings_ = std::min(fewestCrossings_, crossings);
        if (given_.isSmall() && !chart.parts[Chart::root].holdsLanes && chart.edges.size() > 1)
            for (const Alignment alignment : {Alignment::Centred, Alignment::Compact})
                tryAlignment(chart, rows, alignment, crossings);
        tryAlignment(std::move(chart), std::move(rows), Alignment::Straight, crossings);
    }

    void tryAlignment(Chart chart, Rows rows, Alignment alignment, double crossings) {
        chart.alignment = alignment;
        const std::vector<Fan> fans = chooseStraightSegments(chart, rows);
        matchSizes(chart, rows);
        placeColumns(chart, rows, fans, task_);
        if (!assignTracks(chart, rows))
            return;
        placeRows(chart, rows);
        routeGuidedEdges(chart, rows);
        boundChart(chart, rows);
        const auto isPlacedAlike = [&](const Candidate& other) {
            const auto boxOf = [](const Chart::Part& part) { return part.placed.box; };
            return std::ranges::equal(chart.parts, other.chart.parts, {}, boxOf, boxOf);
        };
        if (std::ranges::any_of(candidates_, isPlacedAlike))
            return;
        const double loops =
            static_cast<double>(std::ranges::count(chart.edges, true, &Chart::Edge::loopsBack));
        const double ofPlaces = costOfLopsidedForks(chart, rows) + costOfStairs(chart) + costOfSize(chart) +
                                backEdgePenalty * (loops + (chart.layering == Layering::Loose ? 4 : 0)) -
                                chart.worthOfGuides;
        const double ofLines = crossingPenalty * crossings + costOfSegments(chart, rows);
        candidates_.push_back({std::move(chart), ofPlaces, ofLines});
    }

    Chart given_;
    const Task& task_;
    std::size_t size_;
    std::set<std::vector<int>> triedRanks_;
    std::set<std::vector<std::vector<int>>> triedRows_;
    std::vector<Candidate> candidates_;
    double fewestCrossings_ = std::numeric_limits<double>::infinity();
};

} // namespace

Chart bestDrawing(Chart chart, const Task& task) {
    Candidate free = DrawingSearch(chart, task).run().value();
    chart.guiding = free.isFlawed ? Guiding::LongEdges : Guiding::Tangles;
    std::optional<Candidate> guided =
        chart.mayGuide && chart.isSmall() ? DrawingSearch(chart, task).run() : std::nullopt;
    if (!guided)
        return std::move(free.chart);
    if (chart.triesRoutes) {
        free.route(task);
        guided->route(task);
    }
    return std::move(guided->cost() < free.cost() ? guided->chart : free.chart);
}

} // namespace elbowroom::layered
