#include "editor/diagram_store.h"

#include "model/outline.h"

#include <QPolygonF>

#include <algorithm>
#include <new>
#include <utility>

namespace elbowroom {
namespace {

template <PageItem Item>
constexpr auto listOf = std::get<QList<Item> Page::*>(std::tuple(&Page::shapes, &Page::connectors));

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

/// takeAt() and insertAt() touch only the list's tail, so adding and removing the newest item costs nothing.
template <PageItem Item>
QList<Item> takeAt(QList<Item>& list, const QList<qsizetype>& zIndices) {
    QList<Item> taken;
    taken.reserve(zIndices.size());
    qsizetype kept = zIndices.first();
    for (qsizetype z = kept; z < list.size(); ++z) {
        if (taken.size() < zIndices.size() && zIndices[taken.size()] == z)
            taken.append(std::move(list[z]));
        else
            list[kept++] = std::move(list[z]);
    }
    list.resize(kept);
    return taken;
}

template <PageItem Item>
void insertAt(QList<Item>& list, const QList<qsizetype>& zIndices, QList<Item>& items) {
    qsizetype unmoved = list.size();
    items.detach();
    list.resize(list.size() + items.size());
    for (qsizetype z = list.size() - 1; !items.isEmpty(); --z)
        list[z] = zIndices[items.size() - 1] == z ? items.takeLast() : std::move(list[--unmoved]);
}

} // namespace

DiagramStore::DiagramStore(Diagram diagram) : diagram_(std::move(diagram)) {
    showPage(0);
}

template <PageItem Item>
void DiagramStore::renumberFrom(qsizetype first) try {
    const QList<Item>& list = page().*listOf<Item>;
    for (qsizetype z = first; z < list.size(); ++z)
        std::get<ItemIndex<Item>>(itemIndices_).zIndices.insert(list[z].id, z);
} catch (const std::bad_alloc&) {
    stale_ = true;
}

void DiagramStore::showPage(int pageIndex) try {
    changes_.replaced = changes_.itemsReplaced = true;
    current_ = pageIndex;
    stale_ = false;
    itemIndices_ = {};
    members_.clear();
    attached_.clear();
    boxes_ = {};
    keptRoutes_ = {};
    renumberFrom<Shape>(0);
    renumberFrom<Connector>(0);
    for (const Shape& shape : page().shapes)
        index(shape, true);
    for (const Connector& connector : page().connectors)
        index(connector, true);
} catch (const std::bad_alloc&) {
    stale_ = true;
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
void DiagramStore::track(const Item& item, bool present) try {
    auto& reported = std::get<ItemIndex<Item>>(itemIndices_).reported;
    if (!reported.contains(item.id))
        reported.insert(item.id, present ? std::nullopt : std::optional(item));
    index(item, present);
} catch (const std::bad_alloc&) {
    stale_ = true;
}

template <PageItem Item>
void DiagramStore::exchange(swaps::Value<Item>& swap) {
    Item& live = (diagram_.pages[current_].*listOf<Item>)[swap.z];
    track(live, false);
    std::swap(live, swap.item);
    track(live, true);
}

template <PageItem Item>
void DiagramStore::exchange(swaps::Presence<Item>& swap) {
    QList<Item>& list = diagram_.pages[current_].*listOf<Item>;
    swap.added.clear();
    if (swap.items.isEmpty()) {
        swap.items = takeAt(list, swap.zIndices);
        for (const Item& item : std::as_const(swap.items)) {
            track(item, false);
            std::get<ItemIndex<Item>>(itemIndices_).zIndices.remove(item.id);
        }
    } else {
        changes_.page.reordered |= swap.zIndices.first() < list.size();
        for (const Item& item : std::as_const(swap.items)) {
            track(item, true);
            swap.added.append(item.id);
        }
        insertAt(list, swap.zIndices, swap.items);
        swap.items.squeeze();
    }
    renumberFrom<Item>(swap.zIndices.first());
}

template <PageItem Item>
void DiagramStore::exchange(swaps::Order<Item>& swap) {
    QList<Item>& list = diagram_.pages[current_].*listOf<Item>;
    QList<Item> ordered;
    ordered.reserve(list.size());
    QList<qsizetype> inverse(list.size());
    for (const qsizetype oldZIndex : std::as_const(swap.oldZIndices)) {
        inverse[oldZIndex] = ordered.size();
        ordered.append(std::move(list[oldZIndex]));
    }
    list = std::move(ordered);
    swap.oldZIndices = inverse;
    renumberFrom<Item>(0);
    changes_.page.reordered = true;
}

void DiagramStore::exchange(swaps::Pages& swap) {
    const Page& next = swap.pages.at(swap.current);
    const bool sameItems = next.shapes == page().shapes && next.connectors == page().connectors;
    std::swap(diagram_.pages, swap.pages);
    std::swap(current_, swap.current);
    if (sameItems)
        changes_.replaced = changes_.properties = true;
    else
        showPage(current_);
}

void DiagramStore::exchange(swaps::Properties<Page>& swap) {
    Page& live = diagram_.pages[current_];
    std::swap(live, swap.values);
    std::swap(live.shapes, swap.values.shapes);
    std::swap(live.connectors, swap.values.connectors);
    changes_.properties = true;
    changes_.replaced |= live.name != swap.values.name;
}

void DiagramStore::exchange(swaps::Properties<Diagram>& swap) {
    std::swap(diagram_, swap.values);
    std::swap(diagram_.pages, swap.values.pages);
    changes_.properties = true;
    changes_.routing |= diagram_.routing != swap.values.routing;
}

void DiagramStore::apply(Swap& swap) {
    std::visit([this](auto& held) { this->exchange(held); }, swap);
}

void DiagramStore::play(Journal& journal) {
    std::ranges::reverse(journal);
    for (auto next = journal.begin(); next != journal.end(); ++next) {
        try {
            apply(*next);
        } catch (const std::bad_alloc&) {
            while (next != journal.begin())
                apply(*--next);
            std::ranges::reverse(journal);
            showPage(current_);
            throw;
        }
    }
}

void DiagramStore::rollBack(Journal& journal) {
    for (; !journal.empty(); journal.pop_back())
        apply(journal.back());
}

template <PageItem Item>
void DiagramStore::report(QList<Item>& changed, QStringList& removed) {
    const QList<Item>& list = page().*listOf<Item>;
    const auto reported = std::exchange(std::get<ItemIndex<Item>>(itemIndices_).reported, {});
    QList<qsizetype> zIndices;
    for (auto known = reported.begin(); known != reported.end(); ++known) {
        const qsizetype now = zIndex<Item>(known.key());
        if (now >= 0 && known.value() != list[now])
            zIndices.append(now);
        else if (now < 0 && known.value())
            removed.append(known.key());
    }
    std::sort(zIndices.begin(), zIndices.end());
    for (const qsizetype now : std::as_const(zIndices))
        changed.append(list[now]);
}

DiagramStore::Changes DiagramStore::takeChanges() {
    report(changes_.page.shapes, changes_.page.removedShapes);
    report(changes_.page.connectors, changes_.page.removedConnectors);
    return std::exchange(changes_, {});
}

} // namespace elbowroom
