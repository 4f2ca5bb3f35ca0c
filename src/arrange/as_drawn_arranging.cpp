#include "arrange/as_drawn_arranging.h"

#include "arrange/drawn_order.h"
#include "arrange/drawn_sides.h"
#include "arrange/rerouting.h"
#include "arrange/route_cost.h"
#include "arrange/stand_in.h"
#include "arrange/tidy.h"
#include "arrange/write_back.h"
#include "base/polyline.h"
#include "model/crossings.h"
#include "model/end_labels.h"
#include "model/visibility.h"
#include "model/wording.h"

#include <QCoreApplication>

namespace elbowroom {
namespace {

struct RerouteText {
    Q_DECLARE_TR_FUNCTIONS(RerouteText)
};

AsDrawn readWithRoutes(const Page& page, const routing::Settings& settings, const Task& task) {
    return readAsDrawn(page, needsRoutesToRead(page) ? routesOn(page, settings, task.step(0, 20)) : Routes());
}

/// The frames that were only drawn, and the containers that look no different. Their sizes are their
/// author's.
QSet<QString> plainFrames(const Page& page, const AsDrawn& drawn) {
    QSet<QString> frames = drawn.frames;
    for (const Shape& shape : page.shapes)
        if (shape.label.isEmpty() && shape.style->titleBand == TitleBand::None)
            frames.insert(shape.id);
    return frames;
}

/// The shapes that Tidy does not nudge, since their kept routes would change too much for that. The router
/// would mix up the ends and labels that Layout has put in order, and would lead a route that runs through
/// something between pinned sides a long way round.
QSet<QString> heldEnds(const Page& page) {
    const CrossingFinder shapes(page);
    QSet<QString> ends;
    for (const Connector& line : page.connectors) {
        if (!line.from.shape || !line.to.shape || line.keptRoute.isEmpty())
            continue;
        const bool marksLabel = bendCount(line.keptRoute) + 2 < line.keptRoute.size();
        const bool isByLayout = !line.from.side && !line.to.side && (page.trunks || marksLabel);
        if (isByLayout ||
            (line.from.side && line.to.side && !shapes.crossedBy(line, line.keptRoute, 1).isEmpty()))
            ends << *line.from.shape << *line.to.shape;
    }
    return ends;
}

bool isRoutedByHand(const Connector& connector) {
    return !connector.keptRoute.isEmpty() || !connector.via.isEmpty() || connector.from.side ||
           connector.to.side || connector.route == RouteStyle::Straight;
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
    const QList<DrawnOrder> orders = drawnOrdersOf(standIn);
    const int count = options.sheet ? 1 : static_cast<int>(orders.size());
    Arranged best;
    double least = std::numeric_limits<double>::infinity();
    for (int i = 0; i < count; ++i) {
        Arranged next = writeBack(page, drawn, layOutInOrder(standIn, orders[i], chosen, task.step(i, count)),
                                  Movement::Placed);
        const double cost = count > 1 ? costOfRoutes(next.page, settings, task.withoutReports()) : 0;
        // The drawn rows come later. They win a close case only on a busy page, where costs vary by chance.
        if (cost + 2 < 1.1 * least) {
            best = std::move(next);
            least = cost;
        }
    }
    return best;
}

Arranged tidyAsDrawn(const Page& page, const routing::Settings& settings,
                     const std::optional<QSet<QString>>& only, const Task& task) {
    const AsDrawn drawn = readWithRoutes(page, settings, task);
    const Page standIn = withLegendsClosed(withEndsOnShapes(drawn.page), drawn);
    const QSet<QString> held = heldEnds(shownPage(page));
    return writeBack(page, drawn, tidied(standIn, only, task, plainFrames(page, drawn), held),
                     Movement::Adjusted);
}

Arranged rerouteAsDrawn(const Page& page, const routing::Settings& settings,
                        const std::optional<QSet<QString>>& only, const Task& task) {
    const bool needsRoutes = needsRoutesToRead(page) || std::ranges::any_of(page.connectors, isRoutedByHand);
    const Routes routes = needsRoutes ? routesOn(page, settings, task.step(0, 2)) : Routes();
    const AsDrawn drawn = readAsDrawn(page, routes);
    const FloorPlan plan(drawn.page);
    Page freed = withEndsOnShapes(drawn.page);
    QSet<QString> touched;
    Routes byHand;
    qsizetype straight = 0;
    for (Connector& connector : freed.connectors) {
        if ((only && !only->contains(connector.id)) || isOnLockedLayer(page, *connector.extras))
            continue;
        touched.insert(connector.id);
        if (!only && !connector.from.shape && !connector.to.shape) {
            // A line that joins nothing is a drawing, and keeps its form.
            if (!connector.keptRoute.isEmpty())
                keepBends(connector, connector.keptRoute);
            continue;
        }
        if (!only && isLineAtPicture(plan, connector)) {
            connector.keptRoute.clear();
            connector.via.clear();
            ++straight;
        } else {
            if (!only && isRoutedByHand(connector))
                byHand.insert(connector.id, routes.value(connector.id));
            makeOrthogonal(connector);
            freeEnds(connector);
        }
        releaseLabels(connector);
    }
    Arranged result = writeBack(page, drawn, freed, Movement::None, touched);
    QStringList notes{result.inferred};
    if (const int sided = keepBetterSides(result.page, byHand, settings, task.step(1, 2)); sided > 0)
        notes << RerouteText::tr("Connectors that read better on the sides where they were drawn: %1.")
                     .arg(sided);
    if (straight > 0)
        notes << RerouteText::tr("Lines at pictures that keep their angles: %1.").arg(straight);
    result.inferred = wording::paragraph(notes);
    return result;
}

} // namespace elbowroom
