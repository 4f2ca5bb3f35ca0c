// The first stage: each connector alone. Connectors do not see each other here, so it runs in parallel.

#include "routing/pipeline/pace.h"
#include "routing/pipeline/pipeline.h"
#include "routing/plan/planners.h"

#include <atomic>
#include <future>

namespace elbowroom::routing {
namespace {

/// Calls `work(index, workspace)` for each index below `count`, on several threads where that pays.
template <class Work>
void forEachInParallel(std::size_t count, std::vector<Workspace>& workspaces, const Work& work) {
    constexpr std::size_t leastForAThread = 48;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](Workspace& workspace) {
        for (std::size_t index = next++; index < count; index = next++)
            work(index, workspace);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t thread = 1; thread < std::min(workspaces.size(), count / leastForAThread); ++thread) {
        // With no thread to be had this is deferred, and finds the work done.
        helpers.push_back(
            std::async(std::launch::async | std::launch::deferred, drain, std::ref(workspaces[thread])));
    }
    drain(workspaces.front());
    for (std::future<void>& helper : helpers)
        helper.get();
}

struct Planned {
    Request request;
    Plan plan;
    Footprint seen;
};

} // namespace

bool Router::Pipeline::planAll(Pace& pace) {
    const std::vector<JobSlot> stale = agenda_.takeStale(Stage::Alone);
    everythingStale_ = 2 * stale.size() > slots_.size() && stale.size() > 64;
    if (everythingStale_) {
        for (const auto& [id, slot] : slots_) {
            agenda_.markStale(slot, Stage::Insert);
            agenda_.markStale(slot, Stage::Detour);
        }
    }

    constexpr std::size_t batchSize = 512;
    for (std::span<const JobSlot> rest = stale; !rest.empty();) {
        if (!pace.carryOn(Stage::Alone, stale.size() - rest.size(), rest.size())) {
            for (const JobSlot slot : rest)
                agenda_.putBack(slot, Stage::Alone);
            return false;
        }
        std::vector<Planned> batch(std::min(batchSize, rest.size()));
        forEachInParallel(batch.size(), workspaces_, [&](std::size_t index, Workspace& workspace) {
            Planned& planned = batch[index];
            planned.request = Request(jobs_[rest[index]].connector, world_);
            Surroundings around(world_, rules_, planned.request);
            planned.plan = planAlone(around, workspace);
            planned.seen = around.seen();
        });
        for (std::size_t i = 0; i < batch.size(); ++i)
            adoptPlan(rest[i], std::move(batch[i].request), std::move(batch[i].plan), batch[i].seen);
        rest = rest.subspan(batch.size());
    }
    return true;
}

void Router::Pipeline::adoptPlan(JobSlot slot, Request request, Plan plan, const Footprint& seen) {
    Job& job = jobs_[slot];
    if (request != job.request || !plan.leadsToSameAs(job.alone))
        agenda_.markAllStale(slot);
    const Coord length = manhattan(request.ends[0].box.centre(), request.ends[1].box.centre());
    if (length != presences_[slot].rank.length) {
        // Its turn changes, and with that who sees it.
        withdraw(slot);
        presences_[slot].rank.length = length;
    }
    for (const End* end : {&job.connector.from, &job.connector.to}) {
        if (end->shape && request.ends[end == &job.connector.to ? 1 : 0].loose())
            awaiting_[*end->shape].insert(job.id);
    }
    job.request = std::move(request);
    job.alone = std::move(plan);
    agenda_.markFresh(slot, Stage::Alone, seen);
    searched_.push_back(slot);
}

} // namespace elbowroom::routing
