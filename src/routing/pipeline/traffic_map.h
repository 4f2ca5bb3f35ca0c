#pragma once

#include "routing/geometry/spatial_index.h"
#include "routing/pipeline/job.h"

namespace elbowroom::routing {

/// What other jobs see of each: its rank, and the segments of its two rounds. It is kept apart from the
/// jobs, so that on a large page it still fits in the processor's cache.
class TrafficMap {
public:
    /// Makes room for slots below `count`.
    void resize(std::size_t count);

    Rank rank(JobSlot job) const { return entries_[job].rank; }
    void setRank(JobSlot job, Rank rank) { entries_[job].rank = rank; }

    std::span<const Segment> segments(JobSlot job, Stage round) const {
        return entries_[job].segments[indexOfRound(round)];
    }
    /// They must stay where they are until they are replaced, and every turn then under way has ended.
    void setSegments(JobSlot job, Stage round, std::span<const Segment> segments);

    /// Fills `jobs`, in no fixed order, with at least those that have a segment in `area`.
    void findJobs(const Rect& area, std::vector<JobSlot>& jobs) const;

private:
    struct Entry {
        Rank rank = 0;
        std::array<std::span<const Segment>, 2> segments;
    };

    std::vector<Entry> entries_;
    std::vector<Rect> bounds_; ///< As indexed.
    SpatialIndex index_;
};

} // namespace elbowroom::routing
