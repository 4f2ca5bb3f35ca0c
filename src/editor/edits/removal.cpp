#include "editor/edits/removal.h"

#include "arrange/close_gap.h"
#include "editor/edits/lanes.h"
#include "editor/edits/nesting.h"
#include "editor/edits/phases.h"
#include "editor/edits/room.h"
#include "editor/edits/splicing.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/as_drawn.h"

namespace elbowroom {
namespace {

struct Passage {
    Connector in;
    Connector out;
};

std::optional<Passage> passageThrough(const Document& document, const QString& shape) {
    const QStringList ids = document.connectorsAt(shape).values();
    if (ids.size() != 2)
        return std::nullopt;
    Passage passage{*document.connector(ids[0]), *document.connector(ids[1])};
    if (passage.in.from.shape == shape)
        std::swap(passage.in, passage.out);
    if (passage.in.from.shape == shape || passage.out.to.shape == shape)
        return std::nullopt;
    return passage;
}

/// An end on a connector that is removed moves to the shape that it stood for. If that is removed too, so is
/// the end's own connector. Returns all the connectors to remove.
QSet<QString> rescueEndsOn(Document& document, QSet<QString> connectors, const QSet<QString>& shapes) {
    const auto isStranded = [&](const End& end) {
        return end.connector && connectors.contains(*end.connector);
    };
    const auto needsRescue = [&](const Connector& connector) {
        return !connectors.contains(connector.id) && (isStranded(connector.from) || isStranded(connector.to));
    };
    while (std::ranges::any_of(document.page().connectors, needsRescue)) {
        const Page resolved = withEndsOnShapes(document.page());
        for (const Connector& meant : resolved.connectors) {
            Connector connector = *document.connector(meant.id);
            if (!needsRescue(connector))
                continue;
            for (const auto end : {&Connector::from, &Connector::to}) {
                const std::optional<QString>& shape = (meant.*end).shape;
                if (isStranded(connector.*end) && shape && shapes.contains(*shape))
                    connectors.insert(connector.id);
                else if (isStranded(connector.*end))
                    connector.*end = shape ? End{.shape = shape} : End{.point = (connector.*end).point};
            }
            connector.keptRoute.clear();
            document.put(connector);
        }
    }
    return connectors;
}

void removeWithMembers(Document& document, const Selection& items) {
    QSet<QString> shapes = withMembers(document, items.shapes);
    QSet<QString> survivingSiblings;
    for (QSet<QString> level = items.shapes; !level.isEmpty();) {
        for (const QString& group : groupsHolding(document, std::exchange(level, {}))) {
            const QSet<QString> left = document.membersOf(group).subtract(shapes);
            survivingSiblings += left;
            if (left.isEmpty())
                level.insert(group);
        }
        shapes += level;
    }
    keepStackedWithout(document, shapes);
    document.remove(
        {shapes, rescueEndsOn(document, connectorsOf(document, shapes) + items.connectors, shapes)});
    refitGroupsAbove(document, survivingSiblings - shapes);
}

} // namespace

void removeItems(Document& document, const Selection& items) {
    // Lanes and phases are removed one by one, so that those that remain still form a pool.
    for (const QString& id : shapesInOrder(document, items.shapes)) {
        const Shape* shape = document.shape(id);
        const auto pool =
            shape && shape->role ? laneSetWith(document.page(), document.shapeZIndex(id)) : std::nullopt;
        if (!pool)
            continue;
        Selection band = Selection::ofShape(id);
        if (isPhase(*shape))
            closeUpOverPhase(document, id);
        else if (pool->lanes.size() > 1)
            closeUpOverLane(document, id);
        else
            for (const qsizetype phase : pool->phases)
                band.shapes.insert(document.page().shapes[phase].id);
        removeWithMembers(document, band);
    }
    Selection rest = items;
    rest.shapes.removeIf([&](const QString& id) { return !document.shape(id); });
    rest.connectors.removeIf([&](const QString& id) { return !document.connector(id); });
    removeWithMembers(document, rest);
}

bool canRejoin(const Document& document) {
    return std::ranges::any_of(document.selection().shapes,
                               [&](const QString& id) { return passageThrough(document, id).has_value(); });
}

void removeAndRejoin(Document& document) {
    const QSet<QString> shapes = document.selection().shapes;
    Selection doomed = document.selection();
    for (const QString& id : shapesInOrder(document, shapes)) {
        std::optional<Passage> passage = passageThrough(document, id);
        if (!passage)
            continue;
        Connector& joined = passage->in;
        joined.to = passage->out.to;
        joined.via.clear();
        joined.style.edit().endArrow = passage->out.style->endArrow;
        if (joined.labels.isEmpty())
            joined.labels = passage->out.labels;
        if (joined.to.connector == joined.id) // It would end on itself.
            joined.to = {.point = joined.to.point};
        document.put(joined);
        moveEndsOn(document, passage->out.id, joined.id);
        document.remove(Selection::ofConnector(passage->out.id));
        doomed.connectors.remove(joined.id);
        doomed.shapes.remove(id);
        const QRectF gap = document.shape(id)->box;
        removeWithMembers(document, Selection::ofShape(id));
        if (joined.to.shape && joined.to.shape != joined.from.shape && document.shape(*joined.to.shape))
            putChange(document, closeGap(document.page(), gap, *joined.to.shape));
    }
    removeItems(document, doomed);
}

} // namespace elbowroom
