#pragma once

#include "routing/geometry/geometry.h"

#include <array>
#include <span>

namespace elbowroom::routing {

/// The area that a computation looked at: a few rectangles, so that an L does not claim all that it
/// spans. It may cover more than was added, never less.
class Footprint {
public:
    void add(const Rect& area) {
        if (area.empty() || std::ranges::any_of(parts(), [&](const Rect& part) { return part.holds(area); }))
            return;
        bounds_ = bounds_.joined(area);
        const auto inside = std::remove_if(parts_.begin(), parts_.begin() + count_,
                                           [&](const Rect& part) { return area.holds(part); });
        count_ = static_cast<std::size_t>(inside - parts_.begin());
        if (count_ < parts_.size()) {
            parts_[count_++] = area;
            return;
        }
        Rect& closest = *std::ranges::min_element(
            parts_, {}, [&](const Rect& part) { return sizeOf(part.joined(area)) - sizeOf(part); });
        closest = closest.joined(area);
    }

    const Rect& bounds() const { return bounds_; }
    bool touches(const Rect& area) const {
        return bounds_.touches(area) &&
               std::ranges::any_of(parts(), [&](const Rect& part) { return part.touches(area); });
    }

private:
    std::span<const Rect> parts() const { return std::span(parts_).first(count_); }
    static double sizeOf(const Rect& rect) {
        return static_cast<double>(rect.x.size()) * static_cast<double>(rect.y.size());
    }

    Rect bounds_;
    std::size_t count_ = 0;
    std::array<Rect, 5> parts_;
};

} // namespace elbowroom::routing
