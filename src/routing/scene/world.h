#pragma once

#include "routing/geometry/polyline.h"
#include "routing/geometry/slot_vector.h"
#include "routing/geometry/spatial_index.h"

#include <elbowroom/routing.h>

#include <string>
#include <unordered_map>

namespace elbowroom::routing {

/// Where a shape is stored. Slots depend on the history of edits: compare them, never order by them.
using ShapeSlot = std::uint32_t;
inline constexpr ShapeSlot noShape = std::numeric_limits<ShapeSlot>::max();

/// A shape in the router's units.
struct Body {
    Body() = default;
    explicit Body(const Shape& shape);

    Rect box;
    Role role = Role::Ghost;
    bool pointed = false;
    std::optional<Heading> flow;
    Polyline outline; ///< Absolute. Empty for a plain rectangle.
    std::vector<Row> rows;
    bool operator==(const Body&) const = default;
};

/// The shapes of a page, by id and by place.
class World {
public:
    /// Both return the boxes within which routing may now differ: the shape's old and new one, and
    /// those of shapes that became or ceased to be backdrops.
    std::vector<Rect> set(const std::string& id, const Shape& shape);
    std::vector<Rect> remove(const std::string& id);

    ShapeSlot find(const std::string& id) const;
    const Body& body(ShapeSlot slot) const { return entries_[slot].body; }
    bool isObstacle(ShapeSlot slot) const {
        return entries_[slot].body.role == Role::Solid && entries_[slot].enclosed == 0;
    }

    /// Whether it only makes routes dearer, and neither holds shapes nor counts as one.
    bool isSoft(ShapeSlot slot) const {
        return body(slot).role == Role::Soft || body(slot).role == Role::Band;
    }

    /// Whether there is any container, backdrop, text or band.
    bool hasEnclosures() const { return enclosures_ > 0; }

    /// Calls `visit(slot, box)` for each shape, ghosts aside, that touches `area`, in no fixed order.
    template <class Visit>
    void forEachTouching(const Rect& area, Visit&& visit) const {
        index_.forEachTouching(area, visit);
    }
    /// The same, for containers and backdrops only.
    template <class Visit>
    void forEachFrameTouching(const Rect& area, Visit&& visit) const {
        if (!hasEnclosures())
            return;
        forEachTouching(area, [&](ShapeSlot slot, const Rect& box) {
            if (!isObstacle(slot) && !isSoft(slot))
                visit(slot, box);
        });
    }

private:
    struct Entry {
        Body body;
        int enclosed = 0; ///< How many shapes it encloses.
    };

    std::vector<Rect> replace(ShapeSlot slot, Body body);
    void countEnclosures(ShapeSlot slot, int change, std::vector<ShapeSlot>& flipped);

    std::unordered_map<std::string, ShapeSlot> slots_;
    SlotVector<Entry> entries_;
    SpatialIndex index_;
    int enclosures_ = 0; ///< It is positive just if a shape is not solid, or lies within another.
};

} // namespace elbowroom::routing
