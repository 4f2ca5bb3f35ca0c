#pragma once

#include "routing/place/segment.h"

namespace elbowroom::routing {

/// The segments in one area, from which a turn picks those in smaller ones without asking the index again.
/// Whether a segment is wanted is anyone's guess, so the loops here store first and count after.
class NearbyTraffic {
public:
    void clear(const Rect& area = {}) {
        area_ = area;
        count_ = 0;
    }
    const Rect& area() const { return area_; }

    void add(std::span<const Segment> segments) {
        if (entries_.size() < count_ + segments.size())
            entries_.resize(2 * (count_ + segments.size()));
        for (const Segment& segment : segments) {
            const Rect area = segment.area();
            entries_[count_] = {area, &segment, segment.axis};
            count_ += area.touches(area_) ? 1 : 0;
        }
    }

    /// For a part of area(). Valid until the next call.
    const Traffic& in(const Rect& part) {
        std::array<std::size_t, 2> counts{};
        for (std::vector<const Segment*>& segments : picked_)
            segments.resize(count_);
        for (const Entry& entry : std::span(entries_).first(count_)) {
            picked_[entry.axis][counts[entry.axis]] = entry.segment;
            counts[entry.axis] += entry.area.touches(part) ? 1 : 0;
        }
        for (const Axis axis : {X, Y})
            picked_[axis].resize(counts[axis]);
        return picked_;
    }

private:
    struct Entry {
        Rect area;
        const Segment* segment;
        Axis axis;
    };

    Rect area_;
    std::vector<Entry> entries_;
    std::size_t count_ = 0;
    Traffic picked_;
};

} // namespace elbowroom::routing
