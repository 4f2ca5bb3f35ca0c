#include "arrange/as_drawn_arranging.h"

#include "arrange/phases.h"
#include "arrange/rerouting.h"
#include "arrange/stand_in.h"
#include "arrange/tidy.h"
#include "arrange/write_back.h"
#include "layout/digraph.h"
#include "model/end_labels.h"
#include "model/visibility.h"

namespace elbowroom {
namespace {

AsDrawn readWithRoutes(const Page& page, const routing::Settings& settings, const Task& task) {
    return readAsDrawn(page, needsRoutesToRead(page) ? routesOn(page, settings, task.step(0, 20)) : Routes());
}

/// Whether the chart turns round, as a snake does. The router would draw its steps back as loops.
bool runsAgainstItsFlow(const Page& page) {
    if (!page.flow)
        return false;
    const FloorPlan plan(page);
    layered::Digraph graph;
    for (int shape = 0; shape < plan.size(); ++shape)
        graph.push_back(plan.targets(shape));
    const std::vector<int> cycles = layered::strongComponents(graph);
    const QPointF downstream = outward(downstreamSide(*page.flow));
    int steps = 0;
    for (int from = 0; from < plan.size(); ++from)
        for (const int to : graph[from])
            steps += cycles[from] != cycles[to] && extentToward(plan.box(to), downstream).end <
                                                       extentToward(plan.box(from), downstream).start;
    return steps > 1;
}

} // namespace

Arranged layOutAsDrawn(const Page& page, const routing::Settings& settings, const LayoutOptions& options,
                       const Task& task) {
    const AsDrawn drawn = readWithRoutes(page, settings, task);
    Page standIn = withLegendsClosed(withEndsOnShapes(drawn.page), drawn);
    LayoutOptions chosen = options;
    if (!options.only) {
        stickNotes(standIn);
        closeGapsBetweenBands(standIn);
    }
    if (!chosen.flow)
        chosen.flow = flowAlongDrawnLanes(standIn, drawn);
    return writeBack(page, drawn, layOutWithPhases(standIn, chosen, task), Movement::Placed);
}

Arranged tidyAsDrawn(const Page& page, const routing::Settings& settings,
                     const std::optional<QSet<QString>>& only, const Task& task) {
    const AsDrawn drawn = readWithRoutes(page, settings, task);
    const Page standIn = withLegendsClosed(withEndsOnShapes(drawn.page), drawn);
    return writeBack(page, drawn, tidied(standIn, only, task, drawn.frames), Movement::Adjusted);
}

Arranged rerouteAsDrawn(const Page& page, const routing::Settings& settings,
                        const std::optional<QSet<QString>>& only, const Task& task) {
    const AsDrawn drawn = readWithRoutes(page, settings, task);
    Page freed = withEndsOnShapes(drawn.page);
    QSet<QString> touched;
    for (Connector& connector : freed.connectors) {
        const Layer* layer = layerOf(page, *connector.extras);
        if ((only && !only->contains(connector.id)) || (layer && layer->locked))
            continue;
        touched.insert(connector.id);
        if (only || connector.from.shape || connector.to.shape) {
            makeOrthogonal(connector);
        } else if (!connector.keptRoute.isEmpty()) {
            // A line that joins nothing is a drawing, and keeps its form.
            keepBends(connector, connector.keptRoute);
            continue;
        }
        for (End* end : {&connector.from, &connector.to}) {
            end->side.reset();
            end->at.reset();
        }
        releaseLabels(connector);
    }
    if (!only && runsAgainstItsFlow(freed))
        freed.flow.reset();
    return writeBack(page, drawn, freed, Movement::None, touched);
}

} // namespace elbowroom
