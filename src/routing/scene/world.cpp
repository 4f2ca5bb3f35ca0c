#include "routing/scene/world.h"

namespace elbowroom::routing {

Body::Body(const Shape& shape)
    : role(shape.role), pointed(shape.pointed), flow(toHeading(shape.flow)), rows(shape.rows) {
    constexpr double leastSize = 0.1;
    const Vec corner = toVec({shape.box.x, shape.box.y});
    box = Rect::between(corner, {corner.x + toCoord(shape.box.width, leastSize),
                                 corner.y + toCoord(shape.box.height, leastSize)});
    outline.reserve(shape.outline.size());
    for (const Point point : shape.outline)
        outline.push_back(
            {box.x.nearest(corner.x + toCoord(point.x)), box.y.nearest(corner.y + toCoord(point.y))});
}

std::vector<Rect> World::set(const std::string& id, const Shape& shape) {
    const auto [found, isNew] = slots_.try_emplace(id);
    if (isNew)
        found->second = entries_.add();
    return replace(found->second, Body(shape));
}

std::vector<Rect> World::remove(const std::string& id) {
    const auto node = slots_.extract(id);
    if (!node)
        return {};
    std::vector<Rect> affected = replace(node.mapped(), Body());
    entries_.remove(node.mapped());
    return affected;
}

ShapeSlot World::find(const std::string& id) const {
    const auto found = slots_.find(id);
    return found == slots_.end() ? noShape : found->second;
}

std::vector<Rect> World::replace(ShapeSlot slot, Body body) {
    Body& stored = entries_[slot].body;
    if (stored == body)
        return {};
    std::vector<Rect> affected{stored.box, body.box};
    std::erase_if(affected, [](const Rect& box) { return box.empty(); });

    std::vector<ShapeSlot> flipped;
    if (stored.role != Role::Ghost) {
        index_.remove(slot, stored.box);
        countEnclosures(slot, -1, flipped);
    }
    stored = std::move(body);
    if (stored.role != Role::Ghost) {
        countEnclosures(slot, +1, flipped);
        index_.insert(slot, stored.box);
    }
    for (const ShapeSlot other : flipped)
        affected.push_back(entries_[other].body.box);
    return affected;
}

void World::countEnclosures(ShapeSlot slot, int change, std::vector<ShapeSlot>& flipped) {
    enclosures_ += body(slot).role == Role::Solid ? 0 : change;
    if (isSoft(slot))
        return;
    const Rect box = entries_[slot].body.box;
    index_.forEachTouching(box, [&](ShapeSlot other, const Rect& otherBox) {
        if (box.encloses(otherBox) && !isSoft(other)) {
            entries_[slot].enclosed += change;
            enclosures_ += change;
        }
        if (!otherBox.encloses(box))
            return;
        enclosures_ += isSoft(other) ? 0 : change;
        const bool wasObstacle = isObstacle(other);
        entries_[other].enclosed += change;
        // A shape that moves within its backdrop flips it twice, which is no change.
        if (isObstacle(other) != wasObstacle && std::erase(flipped, other) == 0)
            flipped.push_back(other);
    });
}

} // namespace elbowroom::routing
