#include "ui/text_pane/departed_items.h"

#include "model/matching.h"

namespace elbowroom {
namespace {

template <class Item>
QSet<QString> idSetOf(const QList<Item>& items) {
    QSet<QString> ids;
    for (const Item& item : items)
        ids.insert(item.id);
    return ids;
}

template <class Item>
void noteDepartures(QList<Item>& departed, const QList<Item>& before, const QList<Item>& after) {
    const QSet<QString> old = idSetOf(before);
    const QSet<QString> present = idSetOf(after);
    departed.removeIf([&](const Item& item) { return old.contains(item.id); });
    departed += before;
    departed.removeIf([&](const Item& item) { return present.contains(item.id); });
}

} // namespace

void DepartedItems::note(const Page& before, const Page& after) {
    noteDepartures(shapes_, before.shapes, after.shapes);
    noteDepartures(connectors_, before.connectors, after.connectors);
}

void DepartedItems::restore(Page& page, PageUpdate& update) const {
    if (shapes_.isEmpty() && connectors_.isEmpty())
        return;
    const QSet<QString> named =
        idSetOf(update.after.shapes) - idSetOf(update.before.shapes) - idSetOf(page.shapes);
    for (const Shape& shape : shapes_) {
        if (named.contains(shape.id)) {
            page.shapes.append(shape);
            update.before.shapes.append(
                {.id = shape.id, .kind = shape.kind, .label = shape.label, .parent = shape.parent});
        }
    }
    const QList<qsizetype> old = matchedByEnds(update.before.connectors, update.after.connectors);
    QList<Connector> added;
    for (qsizetype i = 0; i < old.size(); ++i)
        if (old[i] < 0)
            added.append(update.after.connectors.at(i));
    for (const qsizetype index : matchedByEnds(connectors_, added)) {
        if (index < 0)
            continue;
        const Connector& connector = page.connectors.emplaceBack(connectors_[index]);
        const Connector said = pointingForward(connector);
        update.before.connectors.append(
            {.from = {.shape = said.from.shape},
             .to = {.shape = said.to.shape},
             .labels = said.labels,
             .style = Style{.dash = said.style->dash, .endArrow = said.style->endArrow}});
    }
}

} // namespace elbowroom
