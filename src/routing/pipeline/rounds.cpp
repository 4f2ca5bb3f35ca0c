// The two rounds of negotiation. Connectors take turns, so two never dodge each other at once, and
// a change can only pass to those whose turn comes later, so it always dies out.

#include "routing/pipeline/pace.h"
#include "routing/pipeline/pipeline.h"
#include "routing/plan/planners.h"

#include <utility>

namespace elbowroom::routing {
namespace {

/// Short connectors are inserted first, as they have the least choice. Long ones are refined first,
/// as a detour harms them least.
bool goesBefore(const Job& a, const Job& b, Stage stage) {
    const bool shorter = a.rank != b.rank ? a.rank < b.rank : a.id < b.id;
    return stage == Stage::Insert ? shorter : !shorter && &a != &b;
}

/// The round of `other` that `viewer` sees when its turn comes in `stage`.
std::optional<Stage> roundSeen(const Job& other, const Job& viewer, Stage stage) {
    if (goesBefore(other, viewer, stage))
        return stage;
    return stage == Stage::Refine ? std::optional(Stage::Insert) : std::nullopt;
}

} // namespace

bool Router::Pipeline::negotiateAll(Stage stage, Pace& pace) {
    const auto later = [&](JobSlot a, JobSlot b) { return goesBefore(jobs_[b], jobs_[a], stage); };
    std::vector<JobSlot> queue;
    for (std::size_t done = 0;; ++done) {
        for (const JobSlot slot : agenda_.takeStale(stage)) {
            queue.push_back(slot);
            std::ranges::push_heap(queue, later);
        }
        if (queue.empty())
            return true;
        if (!pace.carryOn(stage, done, queue.size())) {
            for (const JobSlot slot : queue)
                agenda_.putBack(slot, stage);
            return false;
        }
        std::ranges::pop_heap(queue, later);
        const JobSlot slot = queue.back();
        queue.pop_back();
        adoptSettlement(slot, stage, negotiateOne(slot, stage, workspaces_.front()));
    }
}

Router::Pipeline::Negotiated Router::Pipeline::negotiateOne(JobSlot slot, Stage stage,
                                                            Workspace& workspace) const {
    const Job& job = jobs_[slot];
    Surroundings around(world_, rules_, job.request);
    if (job.alone.course.size() == 0)
        return {{}, Stage::Alone, around.seen()};

    Traffic traffic;
    const TrafficIn trafficIn = [&](const Rect& area) -> const Traffic& {
        around.dependOn(area);
        gatherTraffic(slot, stage, area, traffic);
        return traffic;
    };
    const bool hasDetour = stage == Stage::Refine && job.inserted.detour;
    const std::array plans{&job.alone, hasDetour ? &*job.inserted.detour : nullptr};
    Settlement settlement =
        negotiate(std::span(plans).first(hasDetour ? 2 : 1), trafficIn, around, workspace);
    const Stage origin = settlement.detour ? stage : (settlement.chosen == 0 ? Stage::Alone : Stage::Insert);
    return {std::move(settlement), origin, around.seen()};
}

void Router::Pipeline::gatherTraffic(JobSlot slot, Stage stage, const Rect& area, Traffic& traffic) const {
    for (std::vector<const Strand*>& strands : traffic)
        strands.clear();
    agenda_.forEachNear(area, [&](JobSlot other) {
        const std::optional<Stage> round = roundSeen(jobs_[other], jobs_[slot], stage);
        if (other == slot || !round)
            return;
        for (const Strand& strand : jobs_[other].round(*round).placement.strands) {
            if (strand.area().touches(area))
                traffic[strand.axis].push_back(&strand);
        }
    });
}

void Router::Pipeline::adoptSettlement(JobSlot slot, Stage stage, Negotiated result) {
    Job& job = jobs_[slot];
    Round fresh{std::move(result.settlement.placement), result.origin, std::move(result.settlement.detour)};
    Round& round = job.round(stage);
    const auto announceMissing = [&](const std::vector<Strand>& strands, const std::vector<Strand>& others) {
        for (const Strand& strand : strands) {
            if (std::ranges::find(others, strand) == others.end())
                announce(slot, stage, strand);
        }
    };
    announceMissing(round.placement.strands, fresh.placement.strands);
    announceMissing(fresh.placement.strands, round.placement.strands);

    const bool sameDetour = fresh.detour && round.detour ? fresh.detour->leadsToSameAs(*round.detour)
                                                         : !fresh.detour && !round.detour;
    if (stage == Stage::Insert && !sameDetour)
        agenda_.markStale(slot, Stage::Refine);
    if (stage == Stage::Refine) {
        setStrands(slot, Y, fresh.placement.strands);
        if (fresh.placement.strands != round.placement.strands ||
            fresh.placement.course != round.placement.course)
            agenda_.markStale(slot, Stage::Level);
    }
    round = std::move(fresh);
    agenda_.markFresh(slot, stage, result.seen);
    searched_.push_back(slot);
}

/// Marks whoever saw, or would have seen, this strand of the job's round.
void Router::Pipeline::announce(JobSlot slot, Stage stage, const Strand& strand) {
    if (everythingStale_)
        return;
    const Rect area = strand.area();
    agenda_.forEachNear(area, [&](JobSlot viewer) {
        for (const Stage turn : {Stage::Insert, Stage::Refine}) {
            if (viewer != slot && !agenda_.isStale(viewer, turn) &&
                agenda_.seenBy(viewer, turn).touches(area) &&
                roundSeen(jobs_[slot], jobs_[viewer], turn) == stage)
                agenda_.markStale(viewer, turn);
        }
    });
}

/// Takes the job out of the traffic, until its rounds are done again.
void Router::Pipeline::withdraw(JobSlot slot) {
    for (const Stage stage : {Stage::Insert, Stage::Refine}) {
        for (const Strand& strand : std::exchange(jobs_[slot].round(stage).placement.strands, {}))
            announce(slot, stage, strand);
    }
}

Polyline Router::Pipeline::explored(const std::string& id) const {
    const JobSlot slot = slots_.at(id);
    const Job& job = jobs_[slot];
    Polyline nodes;
    Workspace workspace;
    workspace.explored = &nodes;
    if (job.refined.origin != Stage::Alone) {
        negotiateOne(slot, job.refined.origin, workspace);
    } else if (!job.route.points.empty()) {
        Surroundings around(world_, rules_, job.request);
        planAlone(around, workspace);
    }
    return nodes;
}

} // namespace elbowroom::routing
