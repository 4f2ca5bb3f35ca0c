#include "arrange/drawn_order.h"

#include "arrange/phases.h"
#include "arrange/rerouting.h"
#include "arrange/stand_in.h"
#include "layout/digraph.h"
#include "model/flow.h"
#include "model/resolved_style.h"

namespace elbowroom {
namespace {

class OrderReader {
public:
    explicit OrderReader(const Page& page) : plan_(page) {
        const QPointF downstream = outward(downstreamSide(prevailingFlow(page).value_or(Flow::Down)));
        for (qsizetype i = 0; i < page.connectors.size(); ++i) {
            const Connector& connector = page.connectors[i];
            const int from = plan_.unitOf(plan_.find(connector.from.shape));
            const int to = plan_.unitOf(plan_.find(connector.to.shape));
            if (from == FloorPlan::none || to == FloorPlan::none || from == to)
                continue;
            const Extent source = extentToward(plan_.box(from), downstream);
            const Extent target = extentToward(plan_.box(to), downstream);
            const Way way = source.overlaps(target)       ? Way::Level
                            : source.start < target.start ? Way::Forward
                                                          : Way::Backward;
            const ResolvedStyle look = resolvedStyle(connector);
            links_.append({i, from, to, way, look.startArrow != look.endArrow});
        }
    }

    /// The order of the links that have no direction of their own.
    [[nodiscard]] DrawnOrder ofUndirected() const {
        return orderOf([&, orderly = isOrderly()](const Link& link) { return orderly && !link.directed; });
    }

    /// The same with the steps that stand side by side, the ways back of loops, and the links at pictures.
    [[nodiscard]] DrawnOrder ofRows() const {
        layered::Digraph graph;
        for (int shape = 0; shape < plan_.size(); ++shape)
            graph.push_back(plan_.targets(shape));
        const std::vector<int> cycles = layered::strongComponents(graph);
        const bool keepsLevel = 3 * countDirected(Way::Level) <= links_.size();
        return orderOf([&, orderly = isOrderly()](const Link& link) {
            const bool isWayBack =
                cycles[link.from] == cycles[link.to] && passesOn(link.from) && passesOn(link.to);
            const bool follows = link.way == Way::Level ? keepsLevel : isWayBack;
            return isPicture(plan_, link.from) || isPicture(plan_, link.to) ||
                   (orderly && (!link.directed || follows));
        });
    }

private:
    enum class Way { Forward, Level, Backward };

    struct Link {
        qsizetype connector = 0;
        int from = 0;
        int to = 0;
        Way way = Way::Forward;
        bool directed = false;
    };

    [[nodiscard]] qsizetype countDirected(Way way) const {
        return std::ranges::count_if(links_,
                                     [&](const Link& link) { return link.directed && link.way == way; });
    }

    [[nodiscard]] bool passesOn(int step) const {
        return plan_.sources(step).size() == 1 && plan_.targets(step).size() == 1;
    }

    /// Places say nothing about the order unless the arrows show that the chart was drawn along a flow.
    [[nodiscard]] bool isOrderly() const {
        return 3 * countDirected(Way::Forward) >= links_.size() &&
               3 * countDirected(Way::Backward) <= countDirected(Way::Forward);
    }

    [[nodiscard]] DrawnOrder orderOf(const std::function<bool(const Link&)>& follows) const {
        DrawnOrder order;
        for (const Link& link : links_) {
            const bool areSiblingSteps = plan_.parent(link.from) == plan_.parent(link.to) &&
                                         !plan_.isFrame(link.from) && !plan_.isFrame(link.to);
            if (link.way == Way::Backward && follows(link))
                order.reversed.append(link.connector);
            else if (link.way == Way::Level && areSiblingSteps && follows(link))
                order.level.append(link.connector);
        }
        return order;
    }

    FloorPlan plan_;
    QList<Link> links_;
};

} // namespace

QList<DrawnOrder> drawnOrdersOf(const Page& page) {
    constexpr qsizetype mostItemsToCompare = 200;
    if (std::ranges::any_of(page.shapes, isLane))
        return {DrawnOrder()};
    const OrderReader reader(page);
    QList<DrawnOrder> orders{reader.ofUndirected()};
    if (page.shapes.size() + page.connectors.size() <= mostItemsToCompare)
        if (const DrawnOrder rows = reader.ofRows(); rows != orders.first())
            orders.append(rows);
    return orders;
}

Page layOutInOrder(const Page& page, const DrawnOrder& order, LayoutOptions options, const Task& task) {
    options.flow = options.flow ? *options.flow : readingFlow(page); // Reversed links must not sway it.
    for (const qsizetype link : order.level)
        options.hints.spans.insert(page.connectors[link].id, 0);
    Page placed =
        withReversed(layOutWithPhases(withReversed(page, order.reversed), options, task), order.reversed);
    // The router would take a connector that runs against the flow for a loop, and lead it round the outside.
    const FloorPlan plan(placed);
    const Side downstream = downstreamSide(*options.flow);
    for (const qsizetype link : order.reversed) {
        Connector& connector = placed.connectors[link];
        const auto extent = [&](const End& end) {
            return extentToward(plan.box(plan.find(end.shape)), outward(downstream));
        };
        if (!options.only && !isLineAtPicture(plan, connector) && !connector.from.row && !connector.to.row &&
            extent(connector.to).end < extent(connector.from).start) {
            makeOrthogonal(connector);
            connector.from.side = oppositeSide(downstream);
            connector.to.side = downstream;
        }
    }
    return placed;
}

} // namespace elbowroom
