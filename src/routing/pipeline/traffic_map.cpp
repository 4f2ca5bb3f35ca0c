#include "routing/pipeline/traffic_map.h"

#include "routing/geometry/compiler.h"

namespace elbowroom::routing {

void TrafficMap::resize(std::size_t count) {
    entries_.resize(count);
    bounds_.resize(count);
}

void TrafficMap::setSegments(JobSlot job, Stage round, std::span<const Segment> segments) {
    entries_[job].segments[indexOfRound(round)] = segments;
    PackedRect all;
    for (const std::span<const Segment> each : entries_[job].segments) {
        for (const Segment& segment : each)
            all = all.joined(segment.channelArea);
    }
    const Rect bounds = all.rect();
    if (bounds == bounds_[job])
        return;
    index_.remove(job, bounds_[job]);
    bounds_[job] = bounds;
    index_.insert(job, bounds);
}

/// On a large page each entry is a wait for memory. Asking for all of them first overlaps the waits.
void TrafficMap::findJobs(const Rect& area, std::vector<JobSlot>& jobs) const {
    jobs.clear();
    index_.forEachTouching(area, [&](JobSlot job, const Rect&) {
        prefetch(&entries_[job]);
        jobs.push_back(job);
    });
}

} // namespace elbowroom::routing
