#pragma once

#include "routing/pipeline/job.h"

namespace elbowroom::routing {

/// What other jobs see of each: its priority, and the segments of its two rounds. It is kept apart from the
/// jobs, so that on a large page it still fits in the processor's cache.
class TrafficMap {
public:
    /// Makes room for slots below `count`.
    void resize(std::size_t count);

    Priority priority(JobSlot job) const { return entries_[job].priority; }
    void setPriority(JobSlot job, Priority priority) { entries_[job].priority = priority; }

    std::span<const Segment> segments(JobSlot job, Stage round) const {
        return entries_[job].segments[indexOfRound(round)];
    }
    /// They must stay where they are until they are replaced, and every turn then under way has ended.
    void setSegments(JobSlot job, Stage round, std::span<const Segment> segments);

    /// Fills `jobs`, in no fixed order, with at least those that have a segment in `area`.
    void findJobs(const Rect& area, std::vector<JobSlot>& jobs) const;

private:
    struct Entry {
        Priority priority = 0;
        std::array<std::span<const Segment>, 2> segments;
    };

    std::vector<Entry> entries_;
    std::vector<Rect> bounds_; ///< As indexed.
    SpatialIndex index_;
};

/// The segments in one area, from which a turn picks those in smaller ones without asking the index again.
/// Branch prediction fails on the test for a segment, so the loops here store first and count after.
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
