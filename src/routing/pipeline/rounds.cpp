// The rounds in which connectors see each other. They take turns, so two never dodge each other at
// once, and a change can only pass to those whose turn comes later, so it always dies out.
#include "routing/pipeline/pipeline.h"

#include <array>
#include <mutex>
#include <utility>

namespace elbowroom::routing {

/// Short connectors are inserted first, as they have the least choice. Long ones are refined first,
/// as a detour harms them least.
bool Router::Pipeline::goesBefore(JobSlot a, JobSlot b, Stage round) const {
    const Priority first = traffic_.priority(a);
    const Priority second = traffic_.priority(b);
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

/// The stale jobs of a round, and what the threads that take their turns must know of each other.
struct Router::Pipeline::Round {
    Stage stage;
    std::vector<JobSlot> queue = {}; ///< A heap, with the next turn on top.
    std::size_t turnsLeft = 0;       ///< Until the threads stop, so that progress can be reported.
    std::size_t turnsTaken = 0;
    /// Whether every job began the round stale in all that it can change. A change then concerns only those
    /// whose turn is later and yet is over.
    bool isFromNothing = false;
    std::vector<JobSlot> done = {}; ///< If so, the jobs that have had a turn, in the order of the queue.
    bool isHalfCommitted = false; ///< Stays set if a commit throws, so that no thread builds on what it left.
    /// For turns in progress: the changes that they may have missed, and the replaced segments that they may
    /// still read.
    std::vector<Change> changes = {};
    std::vector<std::shared_ptr<const Placement>> replaced = {};
};

bool Router::Pipeline::playRound(Stage stage, ProgressMeter& meter) {
    constexpr std::size_t turnsBetweenReports = 128;
    Round round{stage};
    enqueueStale(round);
    round.isFromNothing =
        round.queue.size() == slots_.size() && std::ranges::all_of(round.queue, [&](JobSlot slot) {
            return dirty_.isStale(slot, Stage::Refine) && dirty_.isStale(slot, Stage::Detour);
        });
    while (!round.queue.empty()) {
        if (!meter.carryOn(stage, round.turnsTaken, round.queue.size())) {
            for (const JobSlot slot : round.queue)
                dirty_.putBack(slot, stage);
            return false;
        }
        const std::size_t threads = threadsFor(round);
        // While Refine leaves threads out, the queue is looked at again soon, as turns may bring more work.
        round.turnsLeft =
            stage == Stage::Refine && threads < pool_.size() ? 4 * threads : turnsBetweenReports;
        pool_.forEach(threads, threads,
                      [&](std::size_t, std::size_t thread) { takeTurns(round, scratch_[thread]); });
        round.changes.clear();
        round.replaced.clear();
    }
    return true;
}

/// Most turns are short and build on one another, so threads would mostly wait or repeat them. Two kinds pay:
/// turns that seek a detour, and those of short connectors on a large page, which seldom meet.
std::size_t Router::Pipeline::threadsFor(const Round& round) const {
    constexpr std::size_t largePage = 4'000;
    constexpr Coord shortConnector = 2'000 * pixel;
    constexpr std::size_t sampleSize = 32;
    const std::size_t turns = round.queue.size();
    if (slots_.size() >= largePage && jobs_[round.queue.front()].span() < shortConnector)
        return pool_.threadsFor(turns * usualTimeOfStage);
    if (round.stage == Stage::Insert)
        return 1;
    const std::span soon = std::span(round.queue).first(std::min(turns, sampleSize));
    const std::size_t detours =
        std::ranges::count_if(soon, [&](JobSlot slot) { return jobs_[slot].isLikelyToSeekDetour(); });
    return 3 * detours < soon.size() ? 1
                                     : pool_.threadsFor(turns * detours / soon.size() * usualTimeOfDetour);
}

void Router::Pipeline::enqueueStale(Round& round) {
    for (const JobSlot slot : dirty_.takeStale(round.stage)) {
        round.queue.push_back(slot);
        std::ranges::push_heap(round.queue, comesLaterIn(round.stage));
    }
}

/// Each thread takes the next turn as if those under way changed nothing. That is nearly always so, and
/// where it is not the turn goes stale again, like any other that saw the change.
void Router::Pipeline::takeTurns(Round& round, Scratch& scratch) {
    std::unique_lock lock(roundLock_);
    while (round.turnsLeft > 0 && !round.queue.empty() && !round.isHalfCommitted) {
        --round.turnsLeft;
        std::ranges::pop_heap(round.queue, comesLaterIn(round.stage));
        const JobSlot slot = round.queue.back();
        round.queue.pop_back();
        Turn turn{.slot = slot,
                  .round = round.stage,
                  .placementIsStale = dirty_.isStale(slot, round.stage),
                  .detourIsStale = round.stage == Stage::Refine && dirty_.isStale(slot, Stage::Detour),
                  .changesKnown = round.changes.size()};
        lock.unlock();
        takeTurn(turn, scratch);
        lock.lock();
        if (std::exchange(round.isHalfCommitted, true))
            break;
        commit(turn, scratch, round);
        enqueueStale(round);
        round.isHalfCommitted = false;
    }
    // The others stop too, so that all start again if their turns bring more work.
    round.turnsLeft = 0;
}

void Router::Pipeline::commit(Turn& turn, const Scratch& scratch, Round& round) {
    ++round.turnsTaken;
    if (turn.seen)
        dirty_.markFresh(turn.slot, turn.round, *turn.seen, scratch.views);
    if (turn.seenByDetour) {
        dirty_.markFresh(turn.slot, Stage::Detour, *turn.seenByDetour, scratch.detourViews);
        searched_.push_back(turn.slot);
    }
    if (dirty_.needsTurn(turn.slot, turn.round))
        dirty_.putBack(turn.slot, turn.round);
    for (const Change& missed : std::span(round.changes).subspan(turn.changesKnown))
        tell(turn.slot, missed);
    if (turn.placement)
        adoptPlacement(turn, round);
    if (round.isFromNothing)
        noteDone(turn.slot, round);
}

/// Turns end nearly in the order of the queue, so the job's place is sought from the back.
void Router::Pipeline::noteDone(JobSlot slot, Round& round) const {
    const auto earlier = std::find_if(round.done.rbegin(), round.done.rend(),
                                      [&](JobSlot other) { return !goesBefore(slot, other, round.stage); });
    if (earlier == round.done.rend() || *earlier != slot)
        round.done.insert(earlier.base(), slot);
}

void Router::Pipeline::adoptPlacement(Turn& turn, Round& round) {
    Job& job = jobs_[turn.slot];
    const Placement& placement = *turn.placement;
    const Placement& stored = job.placement(round.stage);
    if (round.stage == Stage::Refine &&
        (placement.segments != stored.segments || placement.course != stored.course))
        dirty_.markStale(turn.slot, Stage::Nudge);
    if (round.stage == Stage::Insert && (placement.isFinal() || stored.isFinal()))
        dirty_.markStale(turn.slot, Stage::Refine);
    const Change& change = round.changes.emplace_back(std::move(*turn.change));
    if (!round.isFromNothing)
        announce(change);
    for (auto later = round.done.rbegin();
         later != round.done.rend() && goesBefore(turn.slot, *later, round.stage); ++later)
        tell(*later, change);
    round.replaced.push_back(
        std::exchange(job.placements[indexOfRound(round.stage)], std::move(turn.placement)));
    const std::lock_guard lock(trafficLock_);
    traffic_.setSegments(turn.slot, round.stage, placement.seenByOthers());
}

void Router::Pipeline::announce(const Change& change) {
    dirty_.forEachNear(change.bounds.rect(), [&](JobSlot viewer) { tell(viewer, change); });
}

/// Marks those stages of the viewer that saw what has changed.
void Router::Pipeline::tell(JobSlot viewer, const Change& change) {
    StageSubjects stages;
    for (const Stage stage : {Stage::Insert, Stage::Detour, Stage::Refine}) {
        if (!dirty_.isStale(viewer, stage) && roundSeen(change.job, viewer, turnOf(stage)) == change.round)
            stages = stages | stage;
    }
    if (stages.any())
        dirty_.markIfSeen(viewer, stages, change.bounds, change.things);
}

/// Changes the job's priority. Jobs that it overtakes then see its placement of the other round.
void Router::Pipeline::moveInQueue(JobSlot slot, Priority priority) {
    const Priority old = traffic_.priority(slot);
    const auto isPassed = [&](JobSlot viewer) {
        return std::min(old, priority) <= traffic_.priority(viewer) &&
               traffic_.priority(viewer) <= std::max(old, priority);
    };
    const auto wholeOf = [&](Stage round) {
        return Change(slot, round, jobs_[slot].placement(round).seenByOthers(), {});
    };
    const std::array wholes{wholeOf(Stage::Insert), wholeOf(Stage::Refine)};
    const auto tellThosePassed = [&] {
        for (const Change& whole : wholes) {
            dirty_.forEachNear(whole.bounds.rect(), [&](JobSlot viewer) {
                if (isPassed(viewer))
                    tell(viewer, whole);
            });
        }
    };
    tellThosePassed();
    traffic_.setPriority(slot, priority);
    tellThosePassed();
}

/// Takes the job out of the traffic.
void Router::Pipeline::withdraw(JobSlot slot) {
    for (const Stage round : {Stage::Insert, Stage::Refine}) {
        announce({slot, round, jobs_[slot].placement(round).seenByOthers(), {}});
        traffic_.setSegments(slot, round, {});
    }
}

/// Turns run side by side, so each writes only those parts of its own job that no other reads.
void Router::Pipeline::takeTurn(Turn& turn, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    scratch.nearby.clear();
    scratch.views.clear();
    // A search for a detour needs all that lies round the connector too.
    if (turn.detourIsStale && job.isLikelyToSeekDetour())
        gatherTraffic(turn.slot, turn.round, PackedRect(detourWindowOf(job.alone, job.request)), scratch);
    // A detour is sought over a wide area, and most of what changes there leaves it as it was.
    if (turn.detourIsStale && !turn.placementIsStale && !seekDetour(turn, scratch))
        return;
    Placement placement = placeAnew(turn, scratch);
    if (const Placement& stored = job.placement(turn.round); placement != stored) {
        turn.change.emplace(turn.slot, turn.round, stored.seenByOthers(), placement.seenByOthers());
        turn.placement = job.share(std::move(placement));
    }
}

Placement Router::Pipeline::placeAnew(Turn& turn, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    const Placement& inserted = job.placement(Stage::Insert);
    Surroundings around(world_, rules_, job.request);
    const auto findTraffic = [&](std::span<const View> views) -> const Traffic& {
        scratch.views.insert(scratch.views.end(), views.begin(), views.end());
        return trafficIn(turn.slot, turn.round, views, scratch);
    };
    const TrafficIn traffic = std::cref(findTraffic);
    Placement placement;
    if (turn.round == Stage::Refine && inserted.isFinal())
        placement = inserted;
    else if (job.alone.course.size() > 0)
        placement = placeAmong(job.alone.course, job.alone.channels, job.idHash, traffic, around);
    if (turn.round == Stage::Refine) {
        const std::optional<Cost> bound = detourBoundFor(job.alone, placement);
        const bool boundChanged = std::exchange(job.detourBound, bound) != bound;
        if (boundChanged || (turn.detourIsStale && !turn.seenByDetour))
            seekDetour(turn, scratch);
        job.takesDetour = false;
        if (job.detour && bound) {
            Placement other =
                placeAmong(job.detour->course, job.detour->channels, job.idHash, traffic, around);
            job.takesDetour = !other.overflows && totalCost(*job.detour, other) < *bound;
            if (job.takesDetour)
                placement = std::move(other);
        }
    }
    turn.seen = around.seen();
    return placement;
}

bool Router::Pipeline::seekDetour(Turn& turn, Scratch& scratch) {
    Job& job = jobs_[turn.slot];
    std::optional<Plan> found;
    turn.seenByDetour.emplace();
    scratch.detourViews.clear();
    if (job.detourBound) {
        Surroundings around(world_, rules_, job.request);
        const auto traffic = [&](std::span<const View> views) -> const Traffic& {
            scratch.detourViews.insert(scratch.detourViews.end(), views.begin(), views.end());
            return trafficIn(turn.slot, Stage::Refine, views, scratch);
        };
        found = findDetour(job.alone, *job.detourBound, std::cref(traffic), around, scratch.workspace);
        turn.seenByDetour = around.seen();
    }
    job.expandedForDetour = scratch.workspace.takeTally();
    const bool changed = found && job.detour ? !found->leadsToSameAs(*job.detour) : found || job.detour;
    job.detour = found ? std::make_unique<Plan>(std::move(*found)) : nullptr;
    return changed;
}

const Traffic& Router::Pipeline::trafficIn(JobSlot slot, Stage round, std::span<const View> views,
                                           Scratch& scratch) const {
    PackedRect area;
    for (const View& view : views)
        area = area.joined(view.area);
    if (!scratch.nearby.area().holds(area))
        gatherTraffic(slot, round, area, scratch);
    return scratch.nearby.in(views);
}

void Router::Pipeline::gatherTraffic(JobSlot slot, Stage round, PackedRect area, Scratch& scratch) const {
    scratch.routes.clear();
    std::unique_lock lock(trafficLock_);
    traffic_.findJobs(area.rect(), scratch.others);
    for (const JobSlot other : scratch.others) {
        if (const std::optional<Stage> seen = roundSeen(other, slot, round))
            scratch.routes.push_back(traffic_.segments(other, *seen));
    }
    lock.unlock(); // The round keeps segments that are replaced meanwhile.
    scratch.nearby.assign(area, scratch.routes);
}

} // namespace elbowroom::routing
