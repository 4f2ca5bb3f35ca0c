// The rounds in which connectors see each other. They take turns, so two never dodge each other at
// once, and a change can only pass to those whose turn comes later, so it always dies out.

#include "routing/pipeline/pipeline.h"
#include "routing/pipeline/progress_meter.h"

#include <utility>

namespace elbowroom::routing {

/// Short connectors are inserted first, as they have the least choice. Long ones are refined first,
/// as a detour harms them least.
bool Router::Pipeline::goesBefore(JobSlot a, JobSlot b, Stage round) const {
    const Rank first = traffic_.rank(a);
    const Rank second = traffic_.rank(b);
    const bool isLess = first != second ? first < second : jobs_[a].id < jobs_[b].id;
    return a != b && isLess == (round == Stage::Insert);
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
    scratch.nearby.clear();
    const auto findTraffic = [&](const Rect& area) -> const Traffic& {
        return trafficIn(turn.slot, round, area, scratch);
    };
    const TrafficIn traffic = std::cref(findTraffic);
    if (job.alone.course.size() > 0)
        turn.placement = placeAmong(job.alone.course, job.idHash, traffic, around);
    if (round == Stage::Refine) {
        refreshDetour(turn, detourQueryFor(job.alone, turn.placement, around), scratch);
        job.takesDetour = false;
        if (job.detour) {
            Placement other = placeAmong(job.detour->course, job.idHash, traffic, around);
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
    const Traffic& traffic = trafficIn(turn.slot, Stage::Refine, query->window, scratch);
    if (std::optional<Plan> found = findDetour(job.alone, *query, traffic, around, scratch.workspace))
        job.detour = std::make_unique<Plan>(std::move(*found));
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

const Traffic& Router::Pipeline::trafficIn(JobSlot slot, Stage round, const Rect& area,
                                           Scratch& scratch) const {
    NearbyTraffic& nearby = scratch.nearby;
    if (nearby.area().holds(area))
        return nearby.in(area);
    // One that sought a detour last time will do so again, and then needs all that lies there too.
    const std::optional<DetourQuery>& query = jobs_[slot].detourQuery;
    nearby.clear(round == Stage::Refine && query ? area.joined(query->window.grown(rules_.reach() / 2))
                                                 : area);
    traffic_.findJobs(nearby.area(), scratch.others);
    scratch.routes.clear();
    for (const JobSlot other : scratch.others) {
        if (const std::optional<Stage> seen = roundSeen(other, slot, round)) {
            for (const Segment& segment : scratch.routes.emplace_back(traffic_.segments(other, *seen))) {
                __builtin_prefetch(&segment.extent);
                __builtin_prefetch(&segment.axis);
            }
        }
    }
    for (const std::span<const Segment> segments : scratch.routes)
        nearby.add(segments);
    return nearby.in(area);
}

void Router::Pipeline::adoptPlacement(JobSlot slot, Stage round, Placement placement) {
    Job& job = jobs_[slot];
    const Placement& stored = job.placement(round);
    announceChanges(slot, round, stored.seenByOthers(), placement.seenByOthers());
    if (round == Stage::Refine) {
        if (placement.segments != stored.segments || placement.course != stored.course ||
            agenda_.isStale(slot, Stage::Level)) {
            lines_[Y].set(slot, job.idHash, placement.segments);
            agenda_.markStale(slot, Stage::Level);
        }
    }
    job.place(round, std::move(placement));
    traffic_.setSegments(slot, round, job.placement(round).seenByOthers());
}

/// Marks whoever sees the job's round, where a segment is not both among those `before` and those `after`.
void Router::Pipeline::announceChanges(JobSlot slot, Stage round, std::span<const Segment> before,
                                       std::span<const Segment> after) {
    changed_.clear();
    obstructed_.clear();
    Rect bounds;
    for (const auto& [segments, others] : {std::pair(before, after), std::pair(after, before)}) {
        for (const Segment& segment : segments) {
            if (std::ranges::find(others, segment) != others.end())
                continue;
            bounds = bounds.joined(segment.area());
            changed_.emplace_back(segment.area());
            const Obstruction obstruction(segment);
            if (std::ranges::none_of(others,
                                     [&](const Segment& other) { return Obstruction(other) == obstruction; }))
                obstructed_.emplace_back(obstruction.area());
        }
    }
    agenda_.forEachNear(bounds, [&](JobSlot viewer) {
        const auto tell = [&](Stage stage, Stage turn, const std::vector<Footprint::Area>& areas) {
            const auto isSeen = [&](const Footprint::Area& area) {
                return agenda_.hasSeen(viewer, stage, area);
            };
            if (!agenda_.isStale(viewer, stage) && roundSeen(slot, viewer, turn) == round &&
                std::ranges::any_of(areas, isSeen))
                agenda_.markStale(viewer, stage);
        };
        if (round == Stage::Insert)
            tell(Stage::Insert, Stage::Insert, changed_);
        tell(Stage::Refine, Stage::Refine, changed_);
        tell(Stage::Detour, Stage::Refine, obstructed_);
    });
}

/// Takes the job out of the traffic, until its rounds are played again.
void Router::Pipeline::withdraw(JobSlot slot) {
    for (const Stage round : {Stage::Insert, Stage::Refine}) {
        announceChanges(slot, round, jobs_[slot].placement(round).seenByOthers(), {});
        traffic_.setSegments(slot, round, {});
    }
    jobs_[slot].placements = {};
}

} // namespace elbowroom::routing
