#include "arrange/lay_out.h"

#include "arrange/fitting.h"
#include "arrange/make_room.h"
#include "arrange/page_graph.h"
#include "arrange/spacing.h"
#include "model/default_look.h"
#include "model/flow.h"
#include "model/resolved_style.h"

#include <map>
#include <set>

namespace elbowroom {
namespace {

/// The outermost shapes to place, by their parent.
using Families = std::map<int, std::vector<int>>;

/// A container cannot move without its members, so one that holds a locked shape stays too.
bool isPinned(const FloorPlan& plan, int shape) {
    return plan.isLocked(shape) ||
           std::ranges::any_of(plan.members(shape), [&](int member) { return isPinned(plan, member); });
}

/// `only` is null where everything is chosen.
void addFamilies(const FloorPlan& plan, int parent, const QSet<QString>* only, Families& families) {
    for (const int member : plan.members(parent)) {
        const bool chosen = !only || only->contains(plan.shape(member).id);
        if (chosen && !isPinned(plan, member))
            families[parent].push_back(member);
        else if (!chosen || plan.isFrame(member))
            addFamilies(plan, member, chosen ? nullptr : only, families);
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
    const TitleBand head = plane::isHorizontal(flow) ? TitleBand::Left : TitleBand::Top;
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

/// Takes out the texts that stand above or below everything else with no connector.
std::vector<int> takeTextsAt(Side side, const FloorPlan& plan, std::vector<int>& shapes) {
    const auto isLoneText = [&](int shape) {
        return plan.shape(shape).kind == Kind::Text && !plan.isLinked(shape);
    };
    QRectF chart;
    for (const int shape : shapes)
        if (!isLoneText(shape))
            chart |= plan.box(shape);
    const auto isBeyond = [&](int shape) {
        return !chart.isNull() && isLoneText(shape) &&
               extentToward(plan.box(shape), outward(side)).at(0.5) > extentToward(chart, outward(side)).end;
    };
    std::vector<int> texts;
    std::ranges::copy_if(shapes, std::back_inserter(texts), isBeyond);
    std::erase_if(shapes, isBeyond);
    return texts;
}

/// Where headings stand over different charts, links each to the first shape of its own, so that it goes
/// along.
QList<std::pair<QString, QString>> linksFromHeadings(const FloorPlan& plan, const std::vector<int>& headings,
                                                     const std::vector<int>& shapes) {
    QList<std::pair<QString, QString>> links;
    std::set<int> charts;
    for (const int heading : headings) {
        const int first = std::ranges::min(shapes, {}, [&](int shape) {
            return QLineF(plan.box(heading).center(), plan.box(shape).center()).length();
        });
        charts.insert(std::ranges::min(plan.chartOf(first)));
        links.emplace_back(plan.shape(heading).id, plan.shape(first).id);
    }
    return charts.size() > 1 ? links : decltype(links)();
}

QRectF boundsOfShapes(const Page& page, const std::vector<int>& shapes) {
    QRectF bounds;
    for (const int shape : shapes)
        bounds |= page.shapes[shape].box;
    return bounds;
}

/// Headings stay above the chart and footnotes below it: at its middle, or at its start if they were there.
Page withTextsMoved(const Page& page, const std::vector<int>& texts, const QRectF& before,
                    const QRectF& after) {
    if (texts.empty())
        return page;
    FloorPlan plan(page);
    const QRectF bounds = boundsOfShapes(page, texts);
    const double drop = bounds.center().y() > before.center().y() ? after.bottom() - before.bottom() : 0;
    const bool atStart = bounds.center().x() < before.left() + before.width() / 3;
    const double offset = atStart ? after.left() - bounds.left() : after.center().x() - bounds.center().x();
    for (const int text : texts)
        plan.shift(text, spacing::ontoGrid({offset, drop}));
    return withChange(page, plan.change());
}

Page withParentGrown(const Page& page, int parent, const QRectF& content) {
    FloorPlan plan(page);
    const Shape& container = plan.shape(parent);
    if (plan.isFrame(parent) && !plan.isLocked(parent) && !container.box.contains(content))
        makeRoom(plan, parent,
                 container.box | (content + QMarginsF(0, 0, spacing::padding, spacing::padding)));
    return withChange(page, plan.change());
}

/// Moves placed shapes past the locked siblings that they cover. One that lay behind them all is a backdrop.
Page withLockedAvoided(const Page& page, const std::vector<int>& shapes, const QRectF& before) {
    FloorPlan plan(page);
    std::vector<int> obstacles = plan.members(plan.parent(shapes.front()));
    std::erase_if(obstacles, [&](int other) {
        return !isPinned(plan, other) || (!plan.isFrame(other) && plan.box(other).contains(before));
    });
    for (bool moved = true; moved;) {
        moved = false;
        for (const int obstacle : obstacles) {
            const QRectF room = plan.box(obstacle) + (QMarginsF() + spacing::least);
            if (std::ranges::none_of(
                    shapes, [&](int shape) { return plan.box(shape).intersects(plan.box(obstacle)); }))
                continue;
            QRectF bounds;
            for (const int shape : shapes)
                bounds |= plan.box(shape);
            const QPointF way = room.bottomRight() - bounds.topLeft();
            const Axis axis = way.x() < way.y() ? Qt::Horizontal : Qt::Vertical;
            for (const int shape : shapes)
                plan.shift(shape, onAxis(axis, spacing::upToGrid(coordinate(way, axis))));
            moved = true;
        }
    }
    return withChange(page, plan.change());
}

/// One way to lay a chart out. Each is tighter than the one before it in `attempts`.
struct Attempt {
    double lineLength; ///< Of the labels that are fitted, in ems.
    layered::Spacing spacing;
    bool reshapes = false; ///< Folds the chart and stacks its leaves, which is only done for a sheet.
};

constexpr std::array<Attempt, 5> attempts{{{12, {30, 40, 820}},
                                           {9, {30, 40, 540}},
                                           {9, {30, 40, 820}, true},
                                           {6.5, {20, 40, 300}},
                                           {6.5, {20, 40, 540}, true}}};

/// Sizes the labels that the options ask for. Returns the shapes whose size is the layout's to choose.
QSet<int> fitLabels(Page& page, const FloorPlan& plan, std::vector<int> open, const LayoutOptions& options,
                    const Attempt& attempt) {
    QSet<int> fitted;
    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        Shape& shape = page.shapes[index];
        open.insert(open.end(), plan.members(index).begin(), plan.members(index).end());
        const bool unsized =
            options.fitsLabels && (!options.hints.unsized || options.hints.unsized->contains(shape.id));
        const bool tightens = options.sheet && &attempt != attempts.data() && plan.unitOf(index) == index &&
                              plan.members(index).empty() && sizeFollowsLabel(shape);
        if (tightens)
            shape.box = centredAt(shape.box.center(), shape.box.size().boundedTo(smallestSize(shape.kind)));
        if (unsized || tightens) {
            fitToLabel(shape, attempt.lineLength);
            fitted.insert(index);
        }
    }
    return fitted;
}

Page withAttempt(const FloorPlan& given, const std::vector<int>& shapes, const QList<LaneSet>& sets,
                 const LayoutOptions& options, const Attempt& attempt, bool triesRoutes, const Task& task) {
    Page page = given.page();
    const QSet<int> fitted = fitLabels(page, given, shapes, options, attempt);
    const FloorPlan plan(page);
    PageGraph pageGraph(plan, shapes, sets, *options.flow, fitted);
    for (const Connector& connector : std::as_const(page.connectors))
        pageGraph.addLink(connector, options.hints.spans.value(connector.id, 1));
    for (const auto& [from, to] : options.hints.hiddenLinks)
        pageGraph.addLink(from, to);
    layered::Graph graph = pageGraph.graph();
    // The larger boxes of other looks need the usual, wider gaps.
    if (&attempt != attempts.data() || hasDefaultLook(plan.shape(shapes.front())))
        graph.spacing = attempt.spacing;
    graph.spacing.arrowhead = pageGraph.graph().spacing.arrowhead;
    if (options.sheet)
        graph.sheet = {options.sheet->width(), options.sheet->height()};
    graph.triesRoutes = triesRoutes;
    graph.folds = graph.stacksLeaves = attempt.reshapes;
    return pageGraph.placed(pageGraph.facingAsDrawn(layered::layOut(graph, task)));
}

/// Tries tighter ways until the chart fits. A tighter one has to make the text noticeably larger.
Page withBestAttempt(const FloorPlan& plan, const std::vector<int>& shapes, const QList<LaneSet>& sets,
                     const LayoutOptions& options, const Task& task) {
    constexpr int mostShapesToRetry = 120;
    const bool retries = options.sheet || (options.fitsLabels && plan.size() <= mostShapesToRetry);
    const layered::Size sheet = options.sheet ? layered::Size{options.sheet->width(), options.sheet->height()}
                                              : layered::readmeColumn;
    const Attempt* best = attempts.data();
    double least = std::numeric_limits<double>::infinity();
    const int count = retries ? std::ssize(attempts) : 0;
    for (int index = 0; index < count && least > 1; ++index) {
        const Attempt& attempt = attempts.at(index);
        if (attempt.reshapes && !options.sheet)
            continue;
        const QRectF bounds = boundsOfShapes(
            withAttempt(plan, shapes, sets, options, attempt, false, task.step(index, count + 1)), shapes);
        const double shrinking = layered::shrinkingToFit({bounds.width(), bounds.height()}, sheet);
        if (shrinking == 1 || 1.06 * shrinking < least) {
            best = &attempt;
            least = shrinking;
        }
    }
    return withAttempt(plan, shapes, sets, options, *best, true, task.step(count, count + 1));
}

Page withFamilyPlaced(Page page, std::vector<int> shapes, const QList<LaneSet>& sets, LayoutOptions options,
                      const Task& task) {
    QSet<qsizetype> lanes;
    for (const LaneSet& set : sets)
        lanes.unite({set.lanes.begin(), set.lanes.end()});
    const Page given = page;
    turnLanes(page, FloorPlan(given), shapes, lanes, *options.flow);

    const FloorPlan plan(page);
    std::vector<int> headings = takeTextsAt(Side::Top, plan, shapes);
    const std::vector<int> footnotes = takeTextsAt(Side::Bottom, plan, shapes);
    for (const auto& [heading, first] : linksFromHeadings(plan, headings, shapes)) {
        options.hints.hiddenLinks.append({heading, first});
        shapes.push_back(plan.find(heading));
        headings.clear();
    }
    std::ranges::sort(shapes);
    const QRectF before = boundsOfShapes(given, shapes);
    Page placed = withBestAttempt(plan, shapes, sets, options, task);
    if (std::ranges::any_of(placed.layers, &Layer::locked))
        placed = withLockedAvoided(placed, shapes, before);
    const QRectF after = boundsOfShapes(placed, shapes);
    return withTextsMoved(withTextsMoved(placed, headings, before, after), footnotes, before, after);
}

} // namespace

Page layOut(Page page, const LayoutOptions& options, const Task& task) {
    LayoutOptions chosen = options;
    chosen.flow = options.flow ? *options.flow : readingFlow(page);
    const QList<LaneSet> sets = laneSetsOf(page);
    Families families;
    if (const FloorPlan plan(page); options.only) {
        const QSet<QString> only = withLanesKept(plan, sets, *options.only);
        addFamilies(plan, FloorPlan::none, &only, families);
    } else {
        addFamilies(plan, FloorPlan::none, nullptr, families);
        page.flow = chosen.flow;
    }
    for (const auto& [parent, shapes] : families) {
        const Page placed = withFamilyPlaced(page, shapes, sets, chosen, task);
        page = parent == FloorPlan::none ? placed
                                         : withParentGrown(placed, parent, boundsOfShapes(placed, shapes));
    }
    return page;
}

QSizeF sheetOf(const Paper& paper) {
    return paper.printable() * pixelsPerMillimetre;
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
