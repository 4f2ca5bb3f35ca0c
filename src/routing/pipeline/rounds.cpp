// The rounds in which connectors see each other. They take turns, so two never dodge each other at
// once, and a change can only pass to those whose turn comes later, so it always dies out.

#include "routing/pipeline/pace.h"
#include "routing/pipeline/pipeline.h"
#include "routing/plan/planners.h"

#include <utility>

namespace elbowroom::routing {

/// Short connectors are inserted first, as they have the least choice. Long ones are refined first,
/// as a detour harms them least.
bool Router::Pipeline::goesBefore(JobSlot a, JobSlot b, Stage round) const {
    if (round == Stage::Refine)
        std::swap(a, b);
    const Rank& first = presences_[a].rank;
    const Rank& second = presences_[b].rank;
    return first != second ? first < second : jobs_[a].id < jobs_[b].id;
}

/// The round of `other` that `viewer` sees when its turn comes in `round`.
std::optional<Stage> Router::Pipeline::roundSeen(JobSlot other, JobSlot viewer, Stage round) const {
    if (other == viewer)
        return std::nullopt;
    if (goesBefore(other, viewer, round))
        return round;
    return round == Stage::Refine ? std::optional(Stage::Insert) : std::nullopt;
}

bool Router::Pipeline::playRound(Stage round, Pace& pace) {
    const auto later = [&](JobSlot a, JobSlot b) { return goesBefore(b, a, round); };
    std::vector<JobSlot> queue;
    for (std::size_t done = 0;; ++done) {
        for (const JobSlot slot : agenda_.takeStale(round)) {
            queue.push_back(slot);
            std::ranges::push_heap(queue, later);
        }
        if (queue.empty())
            return true;
        if (!pace.carryOn(round, done, queue.size())) {
            for (const JobSlot slot : queue)
                agenda_.putBack(slot, round);
            return false;
        }
        std::ranges::pop_heap(queue, later);
        takeTurn(queue.back(), round);
        queue.pop_back();
    }
}

void Router::Pipeline::takeTurn(JobSlot slot, Stage round) {
    Job& job = jobs_[slot];
    Surroundings around(world_, rules_, job.request);
    const TrafficIn trafficIn = [&](const Rect& area) -> const Traffic& {
        gatherTraffic(slot, round, area, traffic_);
        return traffic_;
    };
    Placement placement;
    if (job.alone.course.size() > 0)
        placement = placeAmong(job.alone.course, trafficIn, around);
    if (round == Stage::Refine) {
        refreshDetour(slot, detourQueryFor(job.alone, placement, around));
        job.takesDetour = false;
        if (job.detour) {
            Placement other = placeAmong(job.detour->course, trafficIn, around);
            job.takesDetour = totalCost(*job.detour, other) < job.detourQuery->bound;
            if (job.takesDetour)
                placement = std::move(other);
        }
    }
    adoptPlacement(slot, round, std::move(placement));
    agenda_.markFresh(slot, round, around.seen());
}

/// The search is the dear part of a turn, and is repeated only if something that it took in has changed.
void Router::Pipeline::refreshDetour(JobSlot slot, const std::optional<DetourQuery>& query) {
    Job& job = jobs_[slot];
    if (query == job.detourQuery && !agenda_.isStale(slot, Stage::Detour))
        return;
    job.detourQuery = query;
    job.detour.reset();
    Surroundings around(world_, rules_, job.request);
    if (query) {
        gatherTraffic(slot, Stage::Refine, query->window, traffic_);
        job.detour = findDetour(*query, traffic_, around, workspaces_.front());
    }
    agenda_.markFresh(slot, Stage::Detour, query ? around.seen() : Footprint());
    searched_.push_back(slot);
}

void Router::Pipeline::gatherTraffic(JobSlot slot, Stage round, const Rect& area, Traffic& traffic) const {
    for (std::vector<const Strand*>& strands : traffic)
        strands.clear();
    agenda_.forEachNear(area, [&](JobSlot other) {
        const std::optional<Stage> seen = roundSeen(other, slot, round);
        if (!seen || !presences_[other].bounds(*seen).touches(area))
            return;
        for (const Strand& strand : jobs_[other].placement(*seen).strands) {
            if (strand.area().touches(area))
                traffic[strand.axis].push_back(&strand);
        }
    });
}

void Router::Pipeline::adoptPlacement(JobSlot slot, Stage round, Placement placement) {
    Placement& stored = jobs_[slot].placement(round);
    announceChanges(slot, round, stored.strands, placement.strands);
    announceChanges(slot, round, placement.strands, stored.strands);
    if (round == Stage::Refine) {
        setStrands(slot, Y, placement.strands);
        if (placement.strands != stored.strands || placement.course != stored.course)
            agenda_.markStale(slot, Stage::Level);
    }
    stored = std::move(placement);
    Rect& bounds = presences_[slot].bounds(round) = {};
    for (const Strand& strand : stored.strands)
        bounds = bounds.joined(strand.area());
}

/// Marks whoever sees the job's round, where one of `strands` is not among `others`.
void Router::Pipeline::announceChanges(JobSlot slot, Stage round, const std::vector<Strand>& strands,
                                       const std::vector<Strand>& others) {
    for (const Strand& strand : strands) {
        if (everythingStale_ || std::ranges::find(others, strand) != others.end())
            continue;
        const Hindrance hindrance(strand);
        const bool hindersAnew =
            std::ranges::none_of(others, [&](const Strand& other) { return Hindrance(other) == hindrance; });
        const auto tell = [&](JobSlot viewer, Stage stage, Stage turn, const Rect& area) {
            if (!agenda_.isStale(viewer, stage) && agenda_.seenBy(viewer, stage).touches(area) &&
                roundSeen(slot, viewer, turn) == round)
                agenda_.markStale(viewer, stage);
        };
        const Rect area = strand.area();
        agenda_.forEachNear(area, [&](JobSlot viewer) {
            tell(viewer, Stage::Insert, Stage::Insert, area);
            tell(viewer, Stage::Refine, Stage::Refine, area);
            if (hindersAnew)
                tell(viewer, Stage::Detour, Stage::Refine, hindrance.area());
        });
    }
}

/// Takes the job out of the traffic, until its rounds are played again.
void Router::Pipeline::withdraw(JobSlot slot) {
    for (const Stage round : {Stage::Insert, Stage::Refine})
        announceChanges(slot, round, std::exchange(jobs_[slot].placement(round).strands, {}), {});
}

Polyline Router::Pipeline::explored(const std::string& id) const {
    const JobSlot slot = slots_.at(id);
    const Job& job = jobs_[slot];
    Polyline nodes;
    Workspace workspace;
    workspace.explored = &nodes;
    Surroundings around(world_, rules_, job.request);
    if (job.takesDetour) {
        Traffic traffic;
        gatherTraffic(slot, Stage::Refine, job.detourQuery->window, traffic);
        findDetour(*job.detourQuery, traffic, around, workspace);
    } else if (!job.route.points.empty()) {
        planAlone(around, workspace);
    }
    return nodes;
}

} // namespace elbowroom::routing
