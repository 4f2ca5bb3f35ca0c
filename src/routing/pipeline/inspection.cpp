// Shows how a connector got its route, by running its searches again.

#include "routing/geometry/units.h"
#include "routing/pipeline/pipeline.h"
#include "routing/plan/planners.h"

namespace elbowroom::routing {

Recording Router::Pipeline::record(const std::string& id) const {
    const Job& recorded = job(id);
    if (recorded.route.points.empty())
        return {};
    Recorder recorder;
    Workspace workspace;
    workspace.recorder = &recorder;
    Surroundings around(world_, rules_, recorded.request);
    const Plan plan = planAlone(around, workspace);
    if (plan.course.size() > 0)
        recorder.revise(Revision::Reason::Centred, plan.course.points());
    if (recorded.takesDetour)
        recorder.revise(Revision::Reason::Detoured, recorded.detour->course.points());
    recorder.revise(Revision::Reason::Spread, toPolyline(recorded.route.points));
    return recorder.finish();
}

std::vector<Point> Router::Pipeline::explored(const std::string& id) const {
    const JobSlot slot = slots_.at(id);
    if (const Job& detouring = jobs_[slot]; detouring.takesDetour) {
        Scratch scratch;
        Surroundings around(world_, rules_, detouring.request);
        const Traffic& traffic = trafficIn(slot, Stage::Refine, detouring.detourQuery->window, scratch);
        findDetour(detouring.alone, *detouring.detourQuery, traffic, around, scratch.workspace);
        return toPoints(scratch.workspace.sweeps.reachedNodes());
    }
    std::vector<Point> expanded;
    for (const auto& event : record(id).events) {
        if (const auto* run = std::get_if<SearchRun>(&event)) {
            for (const std::size_t node :
                 std::span(run->taken).first(run->taken.size() - (run->found ? 1 : 0)))
                expanded.push_back(run->nodes[node].point);
        }
    }
    return expanded;
}

} // namespace elbowroom::routing
