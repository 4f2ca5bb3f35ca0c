#pragma once

#include "routing/place/segment.h"

namespace elbowroom::routing {

/// The segments in one area, from which a turn picks those in smaller ones without asking the index again.
/// Whether a segment is wanted is anyone's guess, so the loops here store first and count after.
class NearbyTraffic {
public:
    void clear(const Rect& area = {}) {
        area_ = area;
        counts_ = {};
    }
    const Rect& area() const { return area_; }

    void add(std::span<const Segment> segments) {
        if (const std::size_t most = std::max(counts_[X], counts_[Y]) + segments.size();
            entries_[X].size() < most) {
            for (const Axis axis : {X, Y}) {
                entries_[axis].resize(2 * most);
                picked_[axis].resize(2 * most);
            }
        }
        for (const Segment& segment : segments) {
            const Entry entry{toCoarse(segment.extent), segment.bare, &segment};
            entries_[segment.axis][counts_[segment.axis]] = entry;
            counts_[segment.axis] += entry.touches(area_, segment.axis) ? 1 : 0;
        }
    }

    /// For a part of area(). Valid until the next call.
    const Traffic& in(const Rect& part) {
        for (const Axis axis : {X, Y}) {
            std::size_t count = 0;
            for (const Entry& entry : std::span(entries_[axis]).first(counts_[axis])) {
                picked_[axis][count] = entry.segment;
                count += entry.touches(part, axis) ? 1 : 0;
            }
            traffic_[axis] = std::span(picked_[axis]).first(count);
        }
        return traffic_;
    }

private:
    struct Entry {
        Span along;
        Span aside;
        const Segment* segment;

        bool touches(const Rect& area, Axis axis) const {
            return Rect{along, aside}.touches({area[axis], area[across(axis)]});
        }
    };

    Rect area_;
    std::array<std::vector<Entry>, 2> entries_; ///< These three are by axis.
    std::array<std::size_t, 2> counts_{};
    std::array<std::vector<const Segment*>, 2> picked_;
    Traffic traffic_;
};

} // namespace elbowroom::routing
