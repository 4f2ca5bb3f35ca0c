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

/// The segments in one area, from which a turn picks those in its views without asking the index again.
/// Branch prediction fails on the test for a segment, so the loops here store first and count after.
class NearbyTraffic {
public:
    void clear() { area_ = {}; }
    PackedRect area() const { return area_; }

    void assign(PackedRect area, std::span<const std::span<const Segment>> routes) {
        std::size_t most = 1;
        for (const std::span<const Segment> segments : routes)
            most += segments.size();
        for (const Axis axis : {X, Y}) {
            near_[axis].resize(std::max(near_[axis].size(), most));
            picked_[axis].resize(near_[axis].size());
        }
        area_ = area;
        std::size_t level = 0;
        std::size_t upright = 0;
        for (const std::span<const Segment> segments : routes) {
            for (const Segment& segment : segments) {
                near_[X][level] = near_[Y][upright] = &segment;
                const std::size_t touches = segment.channelArea.touches(area) ? 1 : 0;
                level += touches & across(segment.axis);
                upright += touches & segment.axis;
            }
        }
        counts_ = {level, upright};
    }

    /// For views within area(), each of which looks at the channels or the lines of both axes. Valid until
    /// the next call.
    const Traffic& in(std::span<const View> views) {
        for (const Axis axis : {X, Y}) {
            ofChannels_.clear();
            ofLines_.clear();
            for (const View& view : views)
                ((view.subjects & View::channelsAlong(axis)) != 0 ? ofChannels_ : ofLines_)
                    .push_back(view.area);
            std::size_t count = 0;
            for (const Segment* segment : std::span(near_[axis]).first(counts_[axis])) {
                bool isShown = segment->channelArea.touchesAny(ofChannels_);
                isShown |= segment->lineArea.touchesAny(ofLines_);
                picked_[axis][count] = segment;
                count += isShown ? 1 : 0;
            }
            traffic_[axis] = std::span(picked_[axis]).first(count);
        }
        return traffic_;
    }

private:
    PackedRect area_;
    std::array<std::vector<const Segment*>, 2> near_; ///< These three are by axis.
    std::array<std::size_t, 2> counts_{};
    std::array<std::vector<const Segment*>, 2> picked_;
    Traffic traffic_;
    std::vector<PackedRect> ofChannels_; ///< This and `ofLines_` are the areas of the views, for one axis.
    std::vector<PackedRect> ofLines_;
};

} // namespace elbowroom::routing
