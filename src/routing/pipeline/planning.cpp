// The first stage: each connector alone. Connectors do not see each other here, so it runs in parallel.

#include "routing/pipeline/pipeline.h"
#include "routing/pipeline/progress_meter.h"
#include "routing/plan/planners.h"

namespace elbowroom::routing {
namespace {

struct Planned {
    Request request;
    Plan plan;
    Footprint seen;
};

} // namespace

bool Router::Pipeline::planAll(ProgressMeter& meter) {
    const std::vector<JobSlot> stale = agenda_.takeStale(Stage::Alone);
    constexpr std::size_t batchSize = 512;
    for (std::span<const JobSlot> rest = stale; !rest.empty();) {
        if (!meter.carryOn(Stage::Alone, stale.size() - rest.size(), rest.size())) {
            for (const JobSlot slot : rest)
                agenda_.putBack(slot, Stage::Alone);
            return false;
        }
        std::vector<Planned> batch(std::min(batchSize, rest.size()));
        pool_.forEach(batch.size(), [&](std::size_t index, std::size_t thread) {
            Job& job = jobs_[rest[index]];
            Planned& planned = batch[index];
            planned.request = Request(job.connector, siblings_.of(job.id, job.connector), world_, rules_);
            Surroundings around(world_, rules_, planned.request);
            planned.plan = planAlone(around, scratch_[thread].workspace);
            planned.seen = around.seen();
            job.expandedAlone = scratch_[thread].workspace.takeTally();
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
    const Rank rank =
        rankOf(rules_.trunks && plan.course.size() > 1,
               manhattan(request.ends[0].box.centre(), request.ends[1].box.centre()), job.idHash);
    if (rank != traffic_.rank(slot))
        moveInQueue(slot, rank);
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
