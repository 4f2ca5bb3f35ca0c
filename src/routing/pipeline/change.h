#pragma once

#include "routing/pipeline/job.h"

namespace elbowroom::routing {

/// Where a job's segments in one round differ from those that it had before.
struct Change {
    Change(JobSlot changedJob, Stage changedRound, std::span<const Segment> before,
           std::span<const Segment> after);

    JobSlot job;
    Stage round;
    Rect bounds; ///< Empty if nothing differs.
    std::vector<Footprint::Area> segments;
    std::vector<Footprint::Area> obstructions; ///< The part of it that a search for a detour takes in.
};

} // namespace elbowroom::routing
