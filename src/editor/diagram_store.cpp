#include "editor/diagram_store.h"

#include "model/outline.h"

#include <QPolygonF>

#include <algorithm>
#include <utility>

namespace elbowroom {
namespace {

void setLink(QHash<QString, QSet<QString>>& links, const std::optional<QString>& owner, const QString& id,
             bool present) {
    if (!owner)
        return;
    QSet<QString>& ids = links[*owner];
    if (present)
        ids.insert(id);
    else if (ids.remove(id); ids.isEmpty())
        links.remove(*owner);
}

/// Both touch only the list's tail, so adding and removing the newest item costs nothing.
template <PageItem Item>
QList<Item> takeAt(QList<Item>& list, const QList<qsizetype>& ranks) {
    QList<Item> taken;
    qsizetype kept = ranks.first();
    for (qsizetype rank = kept; rank < list.size(); ++rank) {
        if (taken.size() < ranks.size() && ranks[taken.size()] == rank)
            taken.append(std::move(list[rank]));
        else
            list[kept++] = std::move(list[rank]);
    }
    list.resize(kept);
    return taken;
}

template <PageItem Item>
void insertAt(QList<Item>& list, const QList<qsizetype>& ranks, QList<Item> items) {
    qsizetype unmoved = list.size();
    list.resize(list.size() + items.size());
    for (qsizetype rank = list.size() - 1; !items.isEmpty(); --rank)
        list[rank] = ranks[items.size() - 1] == rank ? items.takeLast() : std::move(list[--unmoved]);
}

} // namespace

DiagramStore::DiagramStore(Diagram diagram) : diagram_(std::move(diagram)) {
    showPage(0);
}

template <PageItem Item>
QList<Item>& DiagramStore::items() {
    if constexpr (std::is_same_v<Item, Shape>)
        return diagram_.pages[current_].shapes;
    else
        return diagram_.pages[current_].connectors;
}

template <PageItem Item>
const QList<Item>& DiagramStore::constItems() const {
    if constexpr (std::is_same_v<Item, Shape>)
        return page().shapes;
    else
        return page().connectors;
}

template <PageItem Item>
void DiagramStore::rankFrom(qsizetype first) {
    const QList<Item>& list = constItems<Item>();
    for (qsizetype rank = first; rank < list.size(); ++rank)
        std::get<Ledger<Item>>(ledgers_).ranks.insert(list[rank].id, rank);
}

void DiagramStore::showPage(int pageIndex) {
    current_ = pageIndex;
    ledgers_ = {};
    members_.clear();
    attached_.clear();
    boxes_ = {};
    keptRoutes_ = {};
    rankFrom<Shape>(0);
    rankFrom<Connector>(0);
    for (const Shape& shape : page().shapes)
        index(shape, true);
    for (const Connector& connector : page().connectors)
        index(connector, true);
    news_.replaced = news_.itemsReplaced = true;
}

QSet<QString> DiagramStore::connectorsAt(const QString& shape) const {
    const auto [first, last] = attached_.equal_range(shape);
    return {first, last};
}

void DiagramStore::index(const Shape& shape, bool present) {
    setLink(members_, shape.parent, shape.id, present);
    if (present)
        boxes_.set(shape.id, boundsOf(shape));
    else
        boxes_.remove(shape.id);
}

void DiagramStore::index(const Connector& connector, bool present) {
    for (const End* end : {&connector.from, &connector.to}) {
        if (end->shape && present)
            attached_.insert(*end->shape, connector.id);
        else if (end->shape)
            attached_.remove(*end->shape, connector.id);
    }
    if (connector.keptRoute.isEmpty())
        return;
    if (present)
        keptRoutes_.set(connector.id, QPolygonF(connector.keptRoute).boundingRect());
    else
        keptRoutes_.remove(connector.id);
}

template <PageItem Item>
void DiagramStore::arrive(const Item& item) {
    auto& reported = std::get<Ledger<Item>>(ledgers_).reported;
    if (!reported.contains(item.id))
        reported.insert(item.id, std::nullopt);
    index(item, true);
}

template <PageItem Item>
void DiagramStore::leave(const Item& item) {
    auto& reported = std::get<Ledger<Item>>(ledgers_).reported;
    if (!reported.contains(item.id))
        reported.insert(item.id, item);
    index(item, false);
}

template <PageItem Item>
void DiagramStore::trade(swaps::Value<Item>& swap) {
    Item& live = items<Item>()[swap.rank];
    leave(live);
    std::swap(live, swap.item);
    arrive(live);
}

template <PageItem Item>
void DiagramStore::trade(swaps::Presence<Item>& swap) {
    QList<Item>& list = items<Item>();
    swap.added.clear();
    if (swap.items.isEmpty()) {
        swap.items = takeAt(list, swap.ranks);
        for (const Item& item : std::as_const(swap.items)) {
            leave(item);
            std::get<Ledger<Item>>(ledgers_).ranks.remove(item.id);
        }
    } else {
        news_.page.reordered |= swap.ranks.first() < list.size();
        for (const Item& item : std::as_const(swap.items)) {
            arrive(item);
            swap.added.append(item.id);
        }
        insertAt(list, swap.ranks, std::exchange(swap.items, {}));
    }
    rankFrom<Item>(swap.ranks.first());
}

template <PageItem Item>
void DiagramStore::trade(swaps::Order<Item>& swap) {
    QList<Item>& list = items<Item>();
    QList<Item> ordered;
    ordered.reserve(list.size());
    QList<qsizetype> inverse(list.size());
    for (const qsizetype oldRank : std::as_const(swap.oldRanks)) {
        inverse[oldRank] = ordered.size();
        ordered.append(std::move(list[oldRank]));
    }
    list = std::move(ordered);
    swap.oldRanks = inverse;
    rankFrom<Item>(0);
    news_.page.reordered = true;
}

void DiagramStore::trade(swaps::Pages& swap) {
    const Page& next = swap.pages.at(swap.current);
    const bool sameItems = next.shapes == page().shapes && next.connectors == page().connectors;
    std::swap(diagram_.pages, swap.pages);
    std::swap(current_, swap.current);
    if (sameItems)
        news_.replaced = news_.properties = true;
    else
        showPage(current_);
}

void DiagramStore::trade(swaps::Properties<Page>& swap) {
    Page& live = diagram_.pages[current_];
    std::swap(live, swap.values);
    std::swap(live.shapes, swap.values.shapes);
    std::swap(live.connectors, swap.values.connectors);
    news_.properties = true;
    news_.replaced |= live.name != swap.values.name;
}

void DiagramStore::trade(swaps::Properties<Diagram>& swap) {
    std::swap(diagram_, swap.values);
    std::swap(diagram_.pages, swap.values.pages);
    news_.properties = true;
    news_.routing |= diagram_.routing != swap.values.routing;
}

void DiagramStore::apply(Swap& swap) {
    std::visit([this](auto& held) { this->trade(held); }, swap);
}

void DiagramStore::play(Journal& journal) {
    std::reverse(journal.swaps.begin(), journal.swaps.end());
    for (Swap& swap : journal.swaps)
        apply(swap);
}

template <PageItem Item>
void DiagramStore::report(QList<Item>& changed, QStringList& removed) {
    const QList<Item>& list = constItems<Item>();
    const auto reported = std::exchange(std::get<Ledger<Item>>(ledgers_).reported, {});
    QList<qsizetype> ranks;
    for (auto known = reported.begin(); known != reported.end(); ++known) {
        const qsizetype now = rank<Item>(known.key());
        if (now >= 0 && known.value() != list[now])
            ranks.append(now);
        else if (now < 0 && known.value())
            removed.append(known.key());
    }
    std::sort(ranks.begin(), ranks.end());
    for (const qsizetype now : std::as_const(ranks))
        changed.append(list[now]);
}

DiagramStore::News DiagramStore::takeNews() {
    report(news_.page.shapes, news_.page.removedShapes);
    report(news_.page.connectors, news_.page.removedConnectors);
    return std::exchange(news_, {});
}

} // namespace elbowroom
