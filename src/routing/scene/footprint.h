#pragma once

#include "routing/geometry/geometry.h"

#include <array>
#include <span>

namespace elbowroom::routing {

/// The area that a computation looked at: a few rectangles, so that an L does not claim all that it
/// spans. It may cover more than was added, never less.
class Footprint {
public:
    /// A rectangle rounded outward to about a pixel, since every job stores dozens of them.
    class Area {
    public:
        Area() = default;
        explicit Area(const Rect& rect)
            : edges_{coarse(rect.x.lo), coarse(rect.y.lo), -coarse(rect.x.hi), -coarse(rect.y.hi)} {}

        Rect rect() const {
            const auto spanOf = [&](Axis axis) {
                return Span{edges_[axis] * grain, (1 - edges_[axis + 2]) * grain - 1};
            };
            return {spanOf(X), spanOf(Y)};
        }
        bool holds(const Area& other) const {
            return ((other.edges_[0] - edges_[0]) | (other.edges_[1] - edges_[1]) |
                    (other.edges_[2] - edges_[2]) | (other.edges_[3] - edges_[3])) >= 0;
        }
        bool touches(const Area& other) const {
            return std::max(std::max(edges_[0] + other.edges_[2], edges_[2] + other.edges_[0]),
                            std::max(edges_[1] + other.edges_[3], edges_[3] + other.edges_[1])) <= 0;
        }
        Area joined(Area other) const {
            for (std::size_t i = 0; i < edges_.size(); ++i)
                other.edges_[i] = std::min(edges_[i], other.edges_[i]);
            return other;
        }
        std::int64_t size() const { return std::int64_t{edges_[0] + edges_[2]} * (edges_[1] + edges_[3]); }
        bool operator==(const Area& other) const { // The default would call memcmp.
            return ((other.edges_[0] ^ edges_[0]) | (other.edges_[1] ^ edges_[1]) |
                    (other.edges_[2] ^ edges_[2]) | (other.edges_[3] ^ edges_[3])) == 0;
        }

    private:
        static constexpr int grainBits = 7;
        static constexpr Coord grain = 1 << grainBits;
        static constexpr std::int32_t limit = 1 << 29; ///< Beyond every shape.
        static std::int32_t coarse(Coord value) {
            return static_cast<std::int32_t>(std::clamp<Coord>(value >> grainBits, -limit, limit));
        }

        /// Left, top, and the negatives of right and bottom, so that less always means more area.
        std::array<std::int32_t, 4> edges_{limit, limit, limit, limit};
    };

    void add(const Rect& rect) {
        const Area area(rect);
        if (rect.empty() || std::ranges::any_of(parts(), [&](const Area& part) { return part.holds(area); }))
            return;
        const auto inside = std::remove_if(parts_.begin(), parts_.begin() + count_,
                                           [&](const Area& part) { return area.holds(part); });
        count_ = static_cast<std::uint8_t>(inside - parts_.begin());
        if (count_ < parts_.size()) {
            parts_[count_++] = area;
            return;
        }
        Area& closest = *std::ranges::min_element(
            parts_, {}, [&](const Area& part) { return part.joined(area).size() - part.size(); });
        closest = closest.joined(area);
    }

    std::span<const Area> parts() const { return std::span(parts_).first(count_); }

private:
    std::array<Area, 5> parts_;
    std::uint8_t count_ = 0;
};

} // namespace elbowroom::routing
