// One connector's turn in a round. Turns run side by side, so each writes only those parts of its own job
// that no other reads.

#include "routing/pipeline/pipeline.h"

#include <mutex>
#include <utility>

namespace elbowroom::routing {

void Router::Pipeline::takeTurn(Turn& turn, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    scratch.nearby.clear();
    // A detour is sought over a wide area, and most of what changes there leaves it as it was.
    if (turn.detourIsStale && !turn.placementIsStale) {
        const bool detourChanged = seekDetour(turn, scratch);
        if (!detourChanged)
            return;
    }
    Surroundings around(world_, rules_, job.request);
    const auto findTraffic = [&](const Rect& area) -> const Traffic& {
        return trafficIn(turn.slot, turn.round, area, scratch);
    };
    const TrafficIn traffic = std::cref(findTraffic);
    Placement& placement = turn.placement.emplace();
    if (job.alone.course.size() > 0)
        placement = placeAmong(job.alone.course, job.idHash, traffic, around);
    if (turn.round == Stage::Refine) {
        const std::optional<DetourQuery> query = detourQueryFor(job.alone, placement, around);
        const bool queryChanged = std::exchange(job.detourQuery, query) != query;
        if (queryChanged || (turn.detourIsStale && !turn.seenByDetour))
            seekDetour(turn, scratch);
        job.takesDetour = false;
        if (job.detour) {
            Placement other = placeAmong(job.detour->course, job.idHash, traffic, around);
            job.takesDetour = !other.overflows && totalCost(*job.detour, other) < job.detourQuery->bound;
            if (job.takesDetour)
                placement = std::move(other);
        }
    }
    turn.seen = around.seen();
}

bool Router::Pipeline::seekDetour(Turn& turn, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    const std::unique_ptr<Plan> before = std::move(job.detour);
    turn.seenByDetour.emplace();
    if (const std::optional<DetourQuery>& query = job.detourQuery) {
        Surroundings around(world_, rules_, job.request);
        const Traffic& traffic = trafficIn(turn.slot, Stage::Refine, query->window, scratch);
        if (std::optional<Plan> found = findDetour(job.alone, *query, traffic, around, scratch.workspace))
            job.detour = std::make_unique<Plan>(std::move(*found));
        turn.seenByDetour = around.seen();
    }
    job.expandedForDetour = scratch.workspace.takeTally();
    return before && job.detour ? !job.detour->leadsToSameAs(*before) : before != job.detour;
}

const Traffic& Router::Pipeline::trafficIn(JobSlot slot, Stage round, const Rect& area,
                                           Scratch& scratch) const {
    NearbyTraffic& nearby = scratch.nearby;
    if (nearby.area().holds(area))
        return nearby.in(area);
    // One that sought a detour last time will do so again, and then needs all that lies there too.
    const std::optional<DetourQuery>& query = jobs_[slot].detourQuery;
    nearby.clear(round == Stage::Refine && query ? area.joined(query->window.grown(rules_.reach() / 2))
                                                 : area);
    scratch.routes.clear();
    std::unique_lock lock(trafficLock_);
    traffic_.findJobs(nearby.area(), scratch.others);
    for (const JobSlot other : scratch.others) {
        if (const std::optional<Stage> seen = roundSeen(other, slot, round))
            scratch.routes.push_back(traffic_.segments(other, *seen));
    }
    lock.unlock(); // The round keeps segments that are replaced meanwhile.
    for (const std::span<const Segment> segments : scratch.routes) {
        for (const Segment& segment : segments) {
            __builtin_prefetch(&segment.extent);
            __builtin_prefetch(&segment.axis);
        }
    }
    for (const std::span<const Segment> segments : scratch.routes)
        nearby.add(segments);
    return nearby.in(area);
}

} // namespace elbowroom::routing
