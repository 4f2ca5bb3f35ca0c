#pragma once

#include "base/polyline.h"
#include "routing/geometry/slot_vector.h"
#include "routing/geometry/spatial_index.h"

namespace elbowroom {

/// Finds values by their boxes: the router's spatial index, for Qt's rectangles and any value.
template <typename Value>
class BoxIndex {
public:
    void insert(const QRectF& box, const Value& value) {
        const std::uint32_t slot = values_.add();
        values_[slot] = value;
        index_.insert(slot, rectOf(box));
    }

    /// The box and the value must be as they were inserted.
    void remove(const QRectF& box, const Value& value) {
        const routing::Rect rect = rectOf(box);
        const std::uint32_t slot =
            index_.removeIf(rect, [&](std::uint32_t each) { return values_[each] == value; });
        values_.remove(slot);
    }

    /// Calls `visitor(value)` once for each box that meets `area` or all but meets it, in no fixed order.
    template <typename Visitor>
    void visit(const QRectF& area, const Visitor& visitor) const {
        index_.forEachTouching(rectOf(area),
                               [&](std::uint32_t slot, const routing::Rect&) { visitor(values_[slot]); });
    }

private:
    static routing::Rect rectOf(const QRectF& box) { return routing::rectAround(toPlane(box)); }

    routing::SlotVector<Value> values_;
    routing::SpatialIndex index_;
};

} // namespace elbowroom
