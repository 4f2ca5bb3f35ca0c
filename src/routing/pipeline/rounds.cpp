// The rounds in which connectors see each other. They take turns, so two never dodge each other at
// once, and a change can only pass to those whose turn comes later, so it always dies out.

#include "routing/pipeline/pipeline.h"
#include "routing/pipeline/progress_meter.h"
#include "routing/plan/planners.h"

#include <utility>

namespace elbowroom::routing {

/// Short connectors are inserted first, as they have the least choice. Long ones are refined first,
/// as a detour harms them least.
bool Router::Pipeline::goesBefore(JobSlot a, JobSlot b, Stage round) const {
    if (round == Stage::Refine)
        std::swap(a, b);
    const Rank& first = summaries_[a].rank;
    const Rank& second = summaries_[b].rank;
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

/// The next few turns are taken side by side, as if those among them changed nothing. That is nearly always
/// so, and where it is not the later one goes stale again, like any other that saw the change.
bool Router::Pipeline::playRound(Stage round, ProgressMeter& meter) {
    constexpr std::size_t mostAtOnce = 256;
    const auto later = [&](JobSlot a, JobSlot b) { return goesBefore(b, a, round); };
    std::vector<JobSlot> queue;
    std::vector<Turn> turns;
    std::size_t atOnce = pool_.size();
    for (std::size_t done = 0;; done += turns.size()) {
        for (const JobSlot slot : agenda_.takeStale(round)) {
            queue.push_back(slot);
            std::ranges::push_heap(queue, later);
        }
        if (queue.empty())
            return true;
        if (!meter.carryOn(round, done, queue.size())) {
            for (const JobSlot slot : queue)
                agenda_.putBack(slot, round);
            return false;
        }
        for (turns.clear(); turns.size() < atOnce && !queue.empty(); queue.pop_back()) {
            std::ranges::pop_heap(queue, later);
            turns.push_back({queue.back()});
        }
        pool_.forEach(turns.size(), [&](std::size_t index, std::size_t thread) {
            takeTurn(turns[index], round, scratch_[thread]);
        });
        const std::size_t wasted = commit(turns, round);
        if (pool_.size() > 1)
            atOnce = std::clamp(5 * wasted > turns.size() ? atOnce / 2 : atOnce + 1 + atOnce / 4,
                                pool_.size(), mostAtOnce);
    }
}

/// Writes only those parts of its own job that no other reads.
void Router::Pipeline::takeTurn(Turn& turn, Stage round, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    Surroundings around(world_, rules_, job.request);
    const TrafficIn trafficIn = [&](const Rect& area) -> const Traffic& {
        gatherTraffic(turn.slot, round, area, scratch.traffic);
        return scratch.traffic;
    };
    const std::uint64_t idHash = summaries_[turn.slot].rank.idHash;
    if (job.alone.course.size() > 0)
        turn.placement = placeAmong(job.alone.course, idHash, trafficIn, around);
    if (round == Stage::Refine) {
        refreshDetour(turn, detourQueryFor(job.alone, turn.placement, around), scratch);
        job.takesDetour = false;
        if (job.detour) {
            Placement other = placeAmong(job.detour->course, idHash, trafficIn, around);
            job.takesDetour = !other.overflows && totalCost(*job.detour, other) < job.detourQuery->bound;
            if (job.takesDetour)
                turn.placement = std::move(other);
        }
    }
    turn.seen = around.seen();
}

/// The search is the dear part of a turn, and is repeated only if something that it took in has changed.
void Router::Pipeline::refreshDetour(Turn& turn, const std::optional<DetourQuery>& query, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    if (query == job.detourQuery && !agenda_.isStale(turn.slot, Stage::Detour))
        return;
    job.detourQuery = query;
    job.detour.reset();
    turn.seenByDetour.emplace();
    if (!query)
        return;
    Surroundings around(world_, rules_, job.request);
    gatherTraffic(turn.slot, Stage::Refine, query->window, scratch.traffic);
    job.detour = findDetour(job.alone, *query, scratch.traffic, around, scratch.workspace);
    turn.seenByDetour = around.seen();
}

std::size_t Router::Pipeline::commit(std::span<Turn> turns, Stage round) {
    for (const Turn& turn : turns) {
        agenda_.markFresh(turn.slot, round, turn.seen);
        if (turn.seenByDetour) {
            agenda_.markFresh(turn.slot, Stage::Detour, *turn.seenByDetour);
            searched_.push_back(turn.slot);
        }
    }
    std::size_t wasted = 0;
    for (Turn& turn : turns) {
        wasted += agenda_.isStale(turn.slot, round) ? 1 : 0;
        adoptPlacement(turn.slot, round, std::move(turn.placement));
    }
    return wasted;
}

void Router::Pipeline::gatherTraffic(JobSlot slot, Stage round, const Rect& area, Traffic& traffic) const {
    for (std::vector<const Segment*>& segments : traffic)
        segments.clear();
    agenda_.forEachNear(area, [&](JobSlot other) {
        const std::optional<Stage> seen = roundSeen(other, slot, round);
        if (!seen || !summaries_[other].bounds(*seen).touches(area))
            return;
        for (const Segment& segment : jobs_[other].placement(*seen).segments) {
            if (segment.area().touches(area))
                traffic[segment.axis].push_back(&segment);
        }
    });
}

void Router::Pipeline::adoptPlacement(JobSlot slot, Stage round, Placement placement) {
    Placement& stored = jobs_[slot].placement(round);
    announceChanges(slot, round, stored.seenByOthers(), placement.seenByOthers());
    announceChanges(slot, round, placement.seenByOthers(), stored.seenByOthers());
    if (round == Stage::Refine) {
        if (placement.segments != stored.segments || placement.course != stored.course ||
            agenda_.isStale(slot, Stage::Level)) {
            setSegments(slot, Y, placement.segments);
            agenda_.markStale(slot, Stage::Level);
        }
    }
    stored = std::move(placement);
    Rect& bounds = summaries_[slot].bounds(round) = {};
    for (const Segment& segment : stored.seenByOthers())
        bounds = bounds.joined(segment.area());
}

/// Marks whoever sees the job's round, where one of `segments` is not among `others`.
void Router::Pipeline::announceChanges(JobSlot slot, Stage round, std::span<const Segment> segments,
                                       std::span<const Segment> others) {
    for (const Segment& segment : segments) {
        if (std::ranges::find(others, segment) != others.end())
            continue;
        const Obstruction obstruction(segment);
        const bool obstructsAnew = std::ranges::none_of(
            others, [&](const Segment& other) { return Obstruction(other) == obstruction; });
        const auto tell = [&](JobSlot viewer, Stage stage, Stage turn, const Rect& area) {
            if (!agenda_.isStale(viewer, stage) && agenda_.seenBy(viewer, stage).touches(area) &&
                roundSeen(slot, viewer, turn) == round)
                agenda_.markStale(viewer, stage);
        };
        const Rect area = segment.area();
        agenda_.forEachNear(area, [&](JobSlot viewer) {
            tell(viewer, Stage::Insert, Stage::Insert, area);
            tell(viewer, Stage::Refine, Stage::Refine, area);
            if (obstructsAnew)
                tell(viewer, Stage::Detour, Stage::Refine, obstruction.area());
        });
    }
}

/// Takes the job out of the traffic, until its rounds are played again.
void Router::Pipeline::withdraw(JobSlot slot) {
    for (const Stage round : {Stage::Insert, Stage::Refine}) {
        announceChanges(slot, round, jobs_[slot].placement(round).seenByOthers(), {});
        jobs_[slot].placement(round).segments.clear();
    }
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
        findDetour(job.alone, *job.detourQuery, traffic, around, workspace);
    } else if (!job.route.points.empty()) {
        planAlone(around, workspace);
    }
    return nodes;
}

} // namespace elbowroom::routing
