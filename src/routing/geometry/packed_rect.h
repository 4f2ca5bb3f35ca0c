#pragma once

#include "routing/geometry/compiler.h"
#include "routing/geometry/geometry.h"

#include <span>

namespace elbowroom::routing {

/// A rectangle in 16 bytes, whose tests take one comparison of vectors. The default one is empty, and neutral
/// for `joined`.
class PackedRect {
public:
    /// Beyond every shape. Whatever lies further out counts as lying here.
    static constexpr Coord limit = std::numeric_limits<std::int32_t>::max() - 1;

    static std::int32_t narrowed(Coord value) {
        return static_cast<std::int32_t>(std::clamp(value, -limit, limit));
    }

    PackedRect() = default;
    explicit PackedRect(const Rect& rect)
        : edges_{narrowed(rect.x.lo), narrowed(rect.y.lo), narrowed(-rect.x.hi), narrowed(-rect.y.hi)} {}

    Rect rect() const { return {{edges_[0], -edges_[2]}, {edges_[1], -edges_[3]}}; }
    bool touches(PackedRect other) const { return !isAnySet(edges_ > -swapHalves(other.edges_)); }
    bool touchesAny(std::span<const PackedRect> others) const {
        bool any = false;
        for (const PackedRect other : others)
            any |= other.touches(*this);
        return any;
    }
    bool holds(PackedRect other) const { return !isAnySet(edges_ > other.edges_); }
    PackedRect joined(PackedRect other) const {
        other.edges_ = edges_ < other.edges_ ? edges_ : other.edges_;
        return other;
    }
    bool operator==(const PackedRect& other) const { return !isAnySet(edges_ != other.edges_); }

private:
    /// Left, top, and the negatives of right and bottom, so that on every edge less means further out.
    Int32x4 edges_ = Int32x4{} + std::int32_t{limit + 1};
};

} // namespace elbowroom::routing
