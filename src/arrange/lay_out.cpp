#include "arrange/lay_out.h"

#include "arrange/fitting.h"
#include "arrange/make_room.h"
#include "arrange/page_graph.h"
#include "arrange/spacing.h"
#include "model/flow.h"
#include "model/resolved_style.h"
#include "scene/page_router.h"

#include <map>
#include <set>

namespace elbowroom {
namespace {

/// The outermost shapes to place, by their parent.
using Families = std::map<int, std::vector<int>>;

void addFamilies(const FloorPlan& plan, int parent, const QSet<QString>& only, Families& families) {
    for (const int member : plan.members(parent)) {
        if (only.contains(plan.shape(member).id))
            families[parent].push_back(member);
        else
            addFamilies(plan, member, only, families);
    }
}

/// A lane that is chosen without the others keeps its place among them, and stands for its members.
QSet<QString> withLanesKept(const FloorPlan& plan, const QList<LaneSet>& sets, QSet<QString> only) {
    const auto isChosen = [&](qsizetype lane) { return only.contains(plan.page().shapes[lane].id); };
    for (const LaneSet& set : sets) {
        if (std::ranges::all_of(set.lanes, isChosen))
            continue;
        for (const qsizetype lane : set.lanes)
            if (only.remove(plan.page().shapes[lane].id))
                for (const int member : plan.members(static_cast<int>(lane)))
                    only.insert(plan.shape(member).id);
    }
    return only;
}

/// Moves the title bands of lanes, and of their pools, to where the flow needs them.
void turnLanes(Page& page, const FloorPlan& plan, const std::vector<int>& shapes,
               const QSet<qsizetype>& lanes, Flow flow) {
    const TitleBand head =
        axisThrough(downstreamSide(flow)) == Qt::Horizontal ? TitleBand::Left : TitleBand::Top;
    for (const int index : shapes) {
        const std::vector<int>& members = plan.members(index);
        const bool isPool = !members.empty() &&
                            std::ranges::all_of(members, [&](int member) { return lanes.contains(member); });
        const Shape& shape = plan.shape(index);
        if ((isPool || lanes.contains(index)) && resolvedStyle(shape).titleBand != TitleBand::None &&
            resolvedStyle(shape).titleBand != head)
            page.shapes[index].style.edit().titleBand = head;
        turnLanes(page, plan, members, lanes, lanes.contains(index) ? flow : shape.flow.value_or(flow));
    }
}

/// Takes out the texts that stand above everything else with no connector.
std::vector<int> takeHeadings(const FloorPlan& plan, std::vector<int>& shapes) {
    const auto isLoneText = [&](int shape) {
        return plan.shape(shape).kind == Kind::Text && plan.sources(shape).empty() &&
               plan.targets(shape).empty();
    };
    QRectF chart;
    for (const int shape : shapes)
        if (!isLoneText(shape))
            chart |= plan.box(shape);
    const auto isHeading = [&](int shape) {
        return !chart.isNull() && isLoneText(shape) && plan.box(shape).center().y() < chart.top();
    };
    std::vector<int> headings;
    std::ranges::copy_if(shapes, std::back_inserter(headings), isHeading);
    std::erase_if(shapes, isHeading);
    return headings;
}

QRectF boundsOfShapes(const Page& page, const std::vector<int>& shapes) {
    QRectF bounds;
    for (const int shape : shapes)
        bounds |= page.shapes[shape].box;
    return bounds;
}

/// Headings stay above the chart: over its middle, or over its start if they were there.
Page withHeadingsMoved(const Page& page, const std::vector<int>& headings, const QRectF& before,
                       const QRectF& after) {
    FloorPlan plan(page);
    const QRectF bounds = boundsOfShapes(page, headings);
    const bool atStart = bounds.center().x() < before.left() + before.width() / 3;
    const double offset = atStart ? after.left() - bounds.left() : after.center().x() - bounds.center().x();
    for (const int heading : headings)
        plan.shift(heading, spacing::ontoGrid({offset, 0}));
    return withChange(page, plan.change());
}

Page withParentGrown(const Page& page, int parent, const QRectF& content) {
    FloorPlan plan(page);
    const Shape& container = plan.shape(parent);
    if (plan.isFrame(parent) && !container.box.contains(content))
        makeRoom(plan, parent,
                 container.box | (content + QMarginsF(0, 0, spacing::padding, spacing::padding)));
    return withChange(page, plan.change());
}

struct RouteTally {
    int crossings = 0;
    int bends = 0;
    double length = 0;
};

RouteTally tallyRoutes(const Page& page) {
    routing::Router router = routerFor(page, {});
    router.update();
    RouteTally tally;
    QList<QRectF> level;
    QList<QRectF> upright;
    for (const Connector& connector : page.connectors) {
        const std::vector<routing::Point>& points = router.route(connector.id.toStdString()).points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const QLineF segment(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y);
            tally.length += segment.length();
            tally.bends += i > 1;
            (segment.dy() == 0 ? level : upright).append(QRectF(segment.p1(), segment.p2()).normalized());
        }
    }
    std::set<std::pair<double, double>> crossings;
    for (const QRectF& one : std::as_const(level))
        for (const QRectF& other : std::as_const(upright))
            if (one.left() < other.x() && other.x() < one.right() && other.top() < one.y() &&
                one.y() < other.bottom())
                crossings.emplace(other.x(), one.y());
    tally.crossings = static_cast<int>(crossings.size());
    return tally;
}

/// Only the router knows what will cross. On a small page it judges between several placements.
Page withBestPlacement(const Page& page, const PageGraph& graph, const Task& task) {
    const qsizetype size = page.connectors.size() + page.shapes.size();
    const int variants = size <= 100 ? 32 : size <= 250 ? 8 : 1;
    Page best;
    RouteTally least;
    for (int variant = 0; variant < variants; ++variant) {
        Page placed = graph.placed(layered::layOut(graph.graph(), variant, task.step(variant, variants)));
        const RouteTally tally = variants > 1 ? tallyRoutes(placed) : RouteTally();
        const auto cost = [](const RouteTally& of) {
            return 600 * of.crossings + 60 * of.bends + of.length / 4;
        };
        if (variant == 0 || (tally.crossings < least.crossings && cost(tally) < cost(least))) {
            best = std::move(placed);
            least = tally;
        }
        if (least.crossings == 0)
            break;
    }
    return best;
}

Page withFamilyPlaced(Page page, std::vector<int> shapes, const QList<LaneSet>& sets,
                      const LayoutOptions& options, const Task& task) {
    QSet<qsizetype> lanes;
    for (const LaneSet& set : sets)
        lanes.unite({set.lanes.begin(), set.lanes.end()});
    const Page given = page;
    turnLanes(page, FloorPlan(given), shapes, lanes, *options.flow);

    const FloorPlan plan(page);
    const std::vector<int> headings = takeHeadings(plan, shapes);
    PageGraph graph(plan, shapes, sets, *options.flow);
    for (const Connector& connector : std::as_const(page.connectors))
        graph.addLink(connector, options.hints.spans.value(connector.id, 1));
    for (const auto& [from, to] : options.hints.hiddenLinks)
        graph.addLink(from, to);
    Page placed = withBestPlacement(page, graph, task);
    if (headings.empty())
        return placed;
    return withHeadingsMoved(placed, headings, boundsOfShapes(given, shapes), boundsOfShapes(placed, shapes));
}

} // namespace

Page layOut(Page page, const LayoutOptions& options, const Task& task) {
    LayoutOptions chosen = options;
    chosen.flow = options.flow ? *options.flow : readingFlow(page);
    const QList<LaneSet> sets = laneSetsOf(page);
    Families families;
    if (const FloorPlan plan(page); options.only) {
        addFamilies(plan, FloorPlan::none, withLanesKept(plan, sets, *options.only), families);
    } else {
        families[FloorPlan::none] = plan.members(FloorPlan::none);
        page.flow = chosen.flow;
    }
    for (const auto& [parent, shapes] : families) {
        const Page placed = withFamilyPlaced(page, shapes, sets, chosen, task);
        page = parent == FloorPlan::none ? placed
                                         : withParentGrown(placed, parent, boundsOfShapes(placed, shapes));
    }
    return page;
}

Flow readingFlow(const Page& page) {
    if (page.flow)
        return *page.flow;
    const Flow flow = prevailingFlow(page).value_or(Flow::Down);
    const QList<LaneSet> sets = laneSetsOf(page);
    if (sets.isEmpty() || sets.first().runs == axisThrough(downstreamSide(flow)))
        return flow;
    return sets.first().runs == Qt::Horizontal ? Flow::Right : Flow::Down;
}

} // namespace elbowroom
