#include "model/visibility.h"

#include "model/drawing_order.h"
#include "model/matching.h"

#include <algorithm>

namespace elbowroom {
namespace {

bool hidesAnything(const Page& page) {
    return !std::ranges::all_of(page.layers, &Layer::visible) ||
           std::ranges::any_of(page.shapes,
                               [](const Shape& shape) { return shape.collapsed || shape.extras->hidden; }) ||
           std::ranges::any_of(page.connectors, [](const Connector& line) { return line.extras->hidden; });
}

} // namespace

const Layer* layerOf(const Page& page, const Extras& item) {
    if (page.layers.isEmpty())
        return nullptr;
    const auto found = std::ranges::find(page.layers, item.layer, &Layer::id);
    return found == page.layers.end() ? &page.layers.first() : &*found;
}

bool Visibility::hides(const Extras& item) const {
    const Layer* layer = layerOf(page_, item);
    return item.hidden || (layer && !layer->visible);
}

bool isOnLockedLayer(const Page& page, const Extras& item) {
    const Layer* layer = layerOf(page, item);
    return layer && layer->locked;
}

const Shape* Visibility::standIn(const Shape& shape) const {
    const Shape* seen = &shape;
    for (const Shape* at = &shape; at; at = at->parent ? find_(*at->parent) : nullptr) {
        // A container's layer is its own affair: its members may lie on others.
        if (at == &shape ? hides(*at->extras) : at->extras->hidden)
            return nullptr;
        if (at->collapsed)
            seen = at;
    }
    return hides(*seen->extras) ? nullptr : seen;
}

std::optional<std::pair<const Shape*, const Shape*>> Visibility::shownEnds(const Connector& connector) const {
    const Shape* from = connector.from.shape ? find_(*connector.from.shape) : nullptr;
    const Shape* to = connector.to.shape ? find_(*connector.to.shape) : nullptr;
    const std::pair seen(from ? standIn(*from) : nullptr, to ? standIn(*to) : nullptr);
    const bool foldedAway = seen.first && seen.first == seen.second && seen != std::pair(from, to);
    if (hides(*connector.extras) || (from && !seen.first) || (to && !seen.second) || foldedAway)
        return std::nullopt;
    return seen;
}

std::optional<Connector> Visibility::shown(const Connector& connector) const {
    const auto ends = shownEnds(connector);
    if (!ends)
        return std::nullopt;
    Connector result = connector;
    for (const auto& [end, shape] : {std::pair(&result.from, ends->first), {&result.to, ends->second}}) {
        if (shape && shape->id != end->shape) {
            *end = {.shape = shape->id};
            result.via.clear();
        }
    }
    return result;
}

bool Visibility::isInReach(const Shape& shape) const {
    return !isOnLockedLayer(page_, *shape.extras) && shows(shape);
}

bool Visibility::isInReach(const Connector& connector) const {
    return !isOnLockedLayer(page_, *connector.extras) && shownEnds(connector);
}

Page shownPage(const Page& page) {
    if (!hidesAnything(page))
        return page;
    const auto shapes = byId(page.shapes);
    const Visibility visibility(page, [&](const QString& id) { return shapes.value(id); });
    Page result = page;
    QList<ZIndex> order = drawingOrder(page);
    order.removeIf([&](ZIndex item) {
        if (!item.isConnector) {
            const Shape& shape = page.shapes[item.position];
            if (shape.parent && !visibility.shows(*shapes.value(*shape.parent, &shape)))
                result.shapes[item.position].parent.reset();
            return !visibility.shows(shape);
        }
        const std::optional<Connector> connector = visibility.shown(page.connectors[item.position]);
        if (connector)
            result.connectors[item.position] = *connector;
        return !connector;
    });
    setDrawingOrder(result, order);
    return result;
}

} // namespace elbowroom
