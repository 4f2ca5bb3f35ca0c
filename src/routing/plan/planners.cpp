#include "routing/plan/planners.h"

namespace elbowroom::routing {
namespace {

/// An orthogonal one gets a course that cannot move, so that other routes see it.
Plan planKept(const Request& request) {
    Plan plan;
    plan.raw = plan.straightened = request.kept;
    if (const Polyline corners = simplified(request.kept); isOrthogonal(corners))
        plan.course = Course::fixed(corners, request);
    return plan;
}

/// For the planners that have no straightener to tell of its work.
Plan recorded(Plan plan, Recorder* recorder) {
    if (recorder) {
        recorder->beginPath(plan.raw);
        if (plan.straightened != plan.raw && simplified(plan.raw, recorder) != plan.straightened)
            recorder->revise(Revision::Reason::MovedStep, plan.straightened);
    }
    return plan;
}

Plan planByStyle(Surroundings& around, Workspace& workspace) {
    const Request& request = around.request();
    if (!request.kept.empty())
        return recorded(planKept(request), workspace.recorder);
    // A loop with no waypoints has no line to be drawn on, so every style draws it orthogonally.
    const bool bareLoop = request.isLoop() && request.via.empty();
    if (request.style == Style::Straight && !bareLoop)
        return recorded(planStraight(around), workspace.recorder);
    if (request.style == Style::Direct && !bareLoop)
        return planDirect(around, workspace);
    if (around.rules().search == Search::Grid && request.via.empty() && !bareLoop) {
        if (std::optional<Plan> plan = planOnGrid(around, workspace))
            return std::move(*plan);
    }
    return recorded(planSparse(around, workspace), workspace.recorder);
}

} // namespace

Plan planAlone(Surroundings& around, Workspace& workspace) {
    const std::size_t expandedBefore = workspace.expanded;
    Plan plan = planByStyle(around, workspace);
    plan.expanded = workspace.expanded - expandedBefore;
    return plan;
}

} // namespace elbowroom::routing
