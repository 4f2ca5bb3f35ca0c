#pragma once

#include "fixtures/fixtures.h"
#include "support/pages.h"

#include <functional>

// A small sound flowchart, and short ways to edit it.
namespace elbowroom::charts {

using Edit = std::function<void(Page&)>;

inline Shape step(const QString& id, double x, double y, Kind kind = Kind::Process) {
    return pages::box(id, {x, y, 120, 60}, kind, id);
}

inline Diagram chart(const Edit& edit = {}) {
    using pages::link;
    Page page{.name = "Flow"};
    page.shapes = {step("start", 0, 0, Kind::Terminator), step("ask", 0, 120, Kind::Decision),
                   step("left", 0, 260), step("right", 240, 260), step("end", 0, 400, Kind::Terminator)};
    page.connectors = {link("c1", "start", "ask"), link("c2", "ask", "left", "yes"),
                       link("c3", "ask", "right", "no"), link("c4", "left", "end"),
                       link("c5", "right", "end")};
    if (edit)
        edit(page);
    return {.pages = {page}};
}

template <class Item>
Item& at(QList<Item>& items, const QString& id) {
    return items[std::ranges::find(std::as_const(items), id, &Item::id) - items.cbegin()];
}

/// With its connectors; its members stay.
inline void removeShape(Page& page, const QString& id) {
    page.shapes.removeIf([&](const Shape& shape) { return shape.id == id; });
    page.connectors.removeIf(
        [&](const Connector& line) { return line.from.shape == id || line.to.shape == id; });
    for (Shape& shape : page.shapes)
        if (shape.parent == id)
            shape.parent.reset();
}

template <class Item>
QStringList idsOf(const QList<Item>& items) {
    QStringList ids;
    for (const Item& item : items)
        ids.append(item.id);
    return ids;
}

} // namespace elbowroom::charts
