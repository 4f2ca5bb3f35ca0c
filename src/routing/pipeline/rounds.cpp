// The rounds in which connectors see each other. They take turns, so two never dodge each other at
// once, and a change can only pass to those whose turn comes later, so it always dies out.

#include "routing/pipeline/pipeline.h"
#include "routing/pipeline/progress_meter.h"

#include <array>
#include <mutex>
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

/// The stale jobs of a round, and what the threads that take their turns must know of each other.
struct Router::Pipeline::Round {
    Stage stage;
    std::vector<JobSlot> queue = {}; ///< A heap, with the next turn on top.
    std::size_t turnsLeft = 0;       ///< Until the threads stop, so that progress can be reported.
    std::size_t turnsTaken = 0;
    bool isHalfCommitted = false; ///< Stays set if a commit throws, so that no thread builds on what it left.
    /// These two serve the turns that are under way: what they may have missed, and may still be reading.
    std::vector<Change> changes = {};
    std::vector<std::shared_ptr<const Placement>> replaced = {};
};

bool Router::Pipeline::playRound(Stage stage, ProgressMeter& meter) {
    constexpr std::size_t turnsBetweenReports = 128;
    Round round{stage};
    for (enqueueStale(round); !round.queue.empty();) {
        if (!meter.carryOn(stage, round.turnsTaken, round.queue.size())) {
            for (const JobSlot slot : round.queue)
                agenda_.putBack(slot, stage);
            return false;
        }
        const std::size_t threads = std::min(pool_.size(), round.queue.size());
        // A thread that is left out joins after one turn each, as those may bring more work.
        round.turnsLeft = threads < pool_.size() ? threads : turnsBetweenReports;
        pool_.forEach(threads, [&](std::size_t, std::size_t thread) { takeTurns(round, scratch_[thread]); });
        round.changes.clear();
        round.replaced.clear();
    }
    return true;
}

void Router::Pipeline::enqueueStale(Round& round) {
    for (const JobSlot slot : agenda_.takeStale(round.stage)) {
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
                  .placementIsStale = agenda_.isStale(slot, round.stage),
                  .detourIsStale = round.stage == Stage::Refine && agenda_.isStale(slot, Stage::Detour),
                  .changesKnown = round.changes.size()};
        lock.unlock();
        takeTurn(turn, scratch);
        lock.lock();
        if (std::exchange(round.isHalfCommitted, true))
            break;
        commit(turn, round);
        enqueueStale(round);
        round.isHalfCommitted = false;
    }
    // The others stop too, so that all start again if their turns bring more work.
    round.turnsLeft = 0;
}

void Router::Pipeline::commit(Turn& turn, Round& round) {
    ++round.turnsTaken;
    if (turn.placement)
        agenda_.markFresh(turn.slot, turn.round, turn.seen);
    if (turn.seenByDetour) {
        agenda_.markFresh(turn.slot, Stage::Detour, *turn.seenByDetour);
        searched_.push_back(turn.slot);
    }
    if (agenda_.needsTurn(turn.slot, turn.round))
        agenda_.putBack(turn.slot, turn.round);
    for (const Change& missed : std::span(round.changes).subspan(turn.changesKnown))
        tell(turn.slot, missed);
    if (turn.placement)
        adoptPlacement(turn.slot, std::move(*turn.placement), round);
}

void Router::Pipeline::adoptPlacement(JobSlot slot, Placement placement, Round& round) {
    Job& job = jobs_[slot];
    const Placement& stored = job.placement(round.stage);
    if (round.stage == Stage::Refine &&
        (placement.segments != stored.segments || placement.course != stored.course ||
         agenda_.isStale(slot, Stage::Level))) {
        lines_[Y].set(slot, job.idHash, placement.segments);
        agenda_.markStale(slot, Stage::Level);
    }
    if (placement == stored)
        return;
    announce(round.changes.emplace_back(slot, round.stage, stored.seenByOthers(), placement.seenByOthers()));
    round.replaced.push_back(job.placements[indexOfRound(round.stage)]);
    job.place(round.stage, std::move(placement));
    const std::lock_guard lock(trafficLock_);
    traffic_.setSegments(slot, round.stage, job.placement(round.stage).seenByOthers());
}

void Router::Pipeline::announce(const Change& change) {
    agenda_.forEachNear(change.bounds, [&](JobSlot viewer) { tell(viewer, change); });
}

/// Marks those stages of the viewer that saw what has changed.
void Router::Pipeline::tell(JobSlot viewer, const Change& change) {
    const auto markIfSeen = [&](Stage stage, Stage turn, const std::vector<Footprint::Area>& areas) {
        const auto isSeen = [&](const Footprint::Area& area) { return agenda_.hasSeen(viewer, stage, area); };
        if (!agenda_.isStale(viewer, stage) && roundSeen(change.job, viewer, turn) == change.round &&
            std::ranges::any_of(areas, isSeen))
            agenda_.markStale(viewer, stage);
    };
    if (change.round == Stage::Insert)
        markIfSeen(Stage::Insert, Stage::Insert, change.segments);
    markIfSeen(Stage::Refine, Stage::Refine, change.segments);
    markIfSeen(Stage::Detour, Stage::Refine, change.obstructions);
}

/// Those that the job passes cease to see one of its rounds, and may come to see the other.
void Router::Pipeline::moveInQueue(JobSlot slot, Rank rank) {
    const Rank old = traffic_.rank(slot);
    const auto isPassed = [&](JobSlot viewer) {
        return std::min(old, rank) <= traffic_.rank(viewer) && traffic_.rank(viewer) <= std::max(old, rank);
    };
    const auto wholeOf = [&](Stage round) {
        return Change(slot, round, jobs_[slot].placement(round).seenByOthers(), {});
    };
    const std::array wholes{wholeOf(Stage::Insert), wholeOf(Stage::Refine)};
    const auto tellThosePassed = [&] {
        for (const Change& whole : wholes) {
            agenda_.forEachNear(whole.bounds, [&](JobSlot viewer) {
                if (isPassed(viewer))
                    tell(viewer, whole);
            });
        }
    };
    tellThosePassed();
    traffic_.setRank(slot, rank);
    tellThosePassed();
}

/// Takes the job out of the traffic.
void Router::Pipeline::withdraw(JobSlot slot) {
    for (const Stage round : {Stage::Insert, Stage::Refine}) {
        announce({slot, round, jobs_[slot].placement(round).seenByOthers(), {}});
        traffic_.setSegments(slot, round, {});
    }
}

} // namespace elbowroom::routing
