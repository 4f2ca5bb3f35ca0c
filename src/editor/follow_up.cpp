// What follows from any edit, whichever command or gesture made it.
#include "editor/document.h"
#include "editor/edits/connectors.h"
#include "model/flow.h"
#include "scene/page_router.h"

namespace elbowroom {
namespace {

/// The items that a step changed or added, each as it was before.
template <PageItem Item>
QHash<QString, std::optional<Item>> formerValues(const Journal& journal) {
    QHash<QString, std::optional<Item>> former;
    const auto note = [&](const QString& id, const std::optional<Item>& before) {
        if (!former.contains(id))
            former.insert(id, before);
    };
    for (const Swap& swap : journal) {
        if (const auto* value = std::get_if<swaps::Value<Item>>(&swap))
            note(value->item.id, value->item);
        else if (const auto* presence = std::get_if<swaps::Presence<Item>>(&swap))
            for (const QString& id : presence->added)
                note(id, std::nullopt);
    }
    return former;
}

bool obstructs(const Shape& shape, const QPolygonF& route) {
    return toRouting(shape).role == routing::Role::Solid && runsThrough(route, shape.box);
}

QSet<QString> touchedKeptRoutes(const Document& document, const DiagramStore& store, const Journal& journal) {
    QSet<QString> touched;
    for (const auto shapes = formerValues<Shape>(journal);
         const auto& [id, before] : shapes.asKeyValueRange()) {
        const Shape* now = document.shape(id);
        if (!now || (before && toRouting(*before) == toRouting(*now)))
            continue;
        touched += store.connectorsAt(id);
        for (const QString& near : store.keptRoutes().touching(now->box)) {
            const QList<QPointF>& route = document.connector(near)->keptRoute;
            if (obstructs(*now, route) && !(before && obstructs(*before, route)))
                touched.insert(near);
        }
    }
    for (const auto connectors = formerValues<Connector>(journal);
         const auto& [id, before] : connectors.asKeyValueRange()) {
        const Connector* now = document.connector(id);
        // A route that is new, or was carried along with its ends, is as its author drew it.
        if (!now || !before || before->keptRoute != now->keptRoute)
            touched.remove(id);
        else if (before->from != now->from || before->to != now->to || before->via != now->via ||
                 before->route != now->route)
            touched.insert(id);
    }
    return touched;
}

bool addsFirstConnectors(const Page& page, const Journal& journal) {
    qsizetype added = 0;
    for (const Swap& swap : journal)
        if (const auto* presence = std::get_if<swaps::Presence<Connector>>(&swap))
            added += presence->added.size();
    return added > 0 && added == page.connectors.size();
}

} // namespace

void Document::loosenOrphanedEnds() {
    const auto removesConnectors = [](const Swap& swap) {
        const auto* presence = std::get_if<swaps::Presence<Connector>>(&swap);
        return presence && !presence->items.isEmpty();
    };
    if (std::ranges::none_of(*journal_, removesConnectors))
        return;
    const auto isOrphaned = [this](const End& end) { return end.connector && !connector(*end.connector); };
    QSet<QString> orphans;
    for (const Connector& one : page().connectors)
        if (isOrphaned(one.from) || isOrphaned(one.to))
            orphans.insert(one.id);
    changeConnectors(*this, orphans, [&](Connector& orphan) {
        const QPolygonF route = drawnRoute_ ? drawnRoute_(orphan.id) : QPolygonF();
        if (isOrphaned(orphan.from))
            orphan.from = {.point = route.value(0, orphan.from.point)};
        if (isOrphaned(orphan.to))
            orphan.to = {.point = route.value(route.size() - 1, orphan.to.point)};
    });
}

void Document::followUp() {
    loosenOrphanedEnds();
    if (!store_.keptRoutes().isEmpty())
        changeConnectors(*this, touchedKeptRoutes(*this, store_, *journal_),
                         [](Connector& connector) { connector.keptRoute.clear(); });
    if (page().trunks && !page().flow && addsFirstConnectors(page(), *journal_))
        changePage([flow = prevailingFlow(page())](Page& changed) { changed.flow = flow; });
}

} // namespace elbowroom
