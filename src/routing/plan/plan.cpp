#include "routing/plan/plan.h"

namespace elbowroom::routing {

namespace {

/// Slides a free start along its side, where that spares the path a small step next to it.
void absorbFirstStep(Polyline& path, int end, Surroundings& around) {
    constexpr Coord largestStep = 20 * pixel;
    const Terminal& terminal = around.request().ends[end];
    if (path.size() < 5 || terminal.fixed() || terminal.pointed || manhattan(path[1], path[2]) > largestStep)
        return;
    const Heading heading = headingOf(path[0], path[1]);
    const Axis aside = across(axisOf(heading));
    Vec start = path[0];
    start[aside] = path[2][aside];
    bool possible =
        headingOf(path[2], path[3]) == heading && terminal.range(axisOf(heading)).holds(start[aside]);
    around.scan(Rect::between(start, path[2]), [&](const Obstacle& obstacle) {
        possible = possible && (obstacle.end == end || !enters(start, path[2], obstacle.zone));
    });
    if (!possible)
        return;
    path.erase(path.begin(), path.begin() + 2);
    path.front() = start;
}

Cost zoneCost(const Polyline& path, Surroundings& around) {
    Coord inside = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Rect segment = Rect::between(path[i - 1], path[i]);
        around.scan(segment, [&](const Obstacle& obstacle) {
            const Rect shared = segment.clipped(obstacle.zone);
            inside += obstacle.zone.overlaps(segment) ? shared.x.size() + shared.y.size() : 0;
        });
    }
    return inside * CostArea::inZone / CostArea::whole;
}

/// A kept route that is orthogonal gets a course that cannot move, so that other routes see it.
Plan planKept(const Request& request) {
    Plan plan;
    plan.raw = plan.straightened = request.kept;
    if (const Polyline corners = simplified(request.kept); isOrthogonal(corners))
        plan.course = Course::fixed(corners, request);
    return plan;
}

/// Records the revisions of a plan whose planner does not record them itself.
Plan recorded(Plan plan, Recorder* recorder) {
    if (recorder) {
        recorder->beginPath(plan.raw);
        if (plan.straightened != plan.raw && simplified(plan.raw, recorder) != plan.straightened)
            recorder->revise(Revision::Reason::MovedStep, plan.straightened);
    }
    return plan;
}

/// The grid misses the gaps between its lines, and knows no cost but length. Where the sparse search has a
/// cheaper way, the connector takes that, so choosing the grid does not make the picture worse.
Plan withShortcut(Plan plan, Surroundings& around, Workspace& workspace) {
    Recorder* recorder = std::exchange(workspace.recorder, nullptr);
    const std::size_t expanded = workspace.expanded;
    Plan sparse = planSparse(around, workspace);
    workspace.recorder = recorder;
    workspace.expanded = expanded;
    if (priceOf(plan.course.points(), around) <= priceOf(sparse.course.points(), around) ||
        sparse.avoidance != Avoidance::Zones)
        return plan;
    if (recorder)
        recorder->revise(Revision::Reason::Shortened, sparse.straightened);
    sparse.raw = std::move(plan.raw);
    sparse.onGrid = std::move(plan.onGrid);
    return sparse;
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
            return withShortcut(std::move(*plan), around, workspace);
    }
    return recorded(planSparse(around, workspace), workspace.recorder);
}

} // namespace

Plan orthogonalPlan(Polyline path, Surroundings& around, std::span<const Waypoint> via) {
    Plan plan;
    plan.straightened = simplified(path);
    plan.raw = std::move(path);
    for (int end = 0; end < 2 && via.empty(); ++end) {
        absorbFirstStep(plan.straightened, end, around);
        std::ranges::reverse(plan.straightened);
    }
    plan.raw.shrink_to_fit(); // Both are kept for every connector.
    plan.straightened.shrink_to_fit();
    plan.via.assign(via.begin(), via.end());
    plan.course = Course(plan.straightened, around.request(), via);
    centre(plan.course, around);
    return plan;
}

/// A single step costs the same wherever it is taken. Next to a fork or a join it can share the bar.
Polyline favouringTrunks(Polyline found, Surroundings& around) {
    const Polyline path = simplified(found);
    const Request& request = around.request();
    const int end = request.ends[0].fans() ? 0 : 1;
    if (path.size() != 4 || !request.trunkGroup || request.ends[0].fans() == request.ends[1].fans() ||
        headingOf(path[0], path[1]) != headingOf(path[2], path[3]))
        return found;
    const Heading outward = end == 0 ? headingOf(path[0], path[1]) : headingOf(path[3], path[2]);
    const Vec root = end == 0 ? path[0] : path[3];
    if (lead(root, path[1], outward) <= request.ends[end].run)
        return found;
    const Axis axis = axisOf(outward);
    Polyline moved = path;
    moved[1][axis] = moved[2][axis] = advanced(root, outward, request.ends[end].run)[axis];
    const bool asGood =
        around.statusOf(moved) == Status::Ok && around.needlessBorders(moved) <= around.needlessBorders(path);
    return asGood ? moved : found;
}

void allowDetours(Plan& plan, Avoidance avoidance, Surroundings& around) {
    plan.avoidance = avoidance;
    if (avoidance != Avoidance::None)
        plan.price = priceOf(plan.straightened, around) +
                     (avoidance == Avoidance::Boxes ? zoneCost(plan.straightened, around) : 0);
}

Cost priceOf(const Polyline& path, Surroundings& around) {
    return manhattanLength(path) + around.rules().detourBend() * (std::ssize(path) - 2) +
           portPreferenceCost(around.request(), path, around.rules()) + around.needlessBorders(path);
}

Plan planAlone(Surroundings& around, Workspace& workspace) {
    const std::size_t expandedBefore = workspace.expanded;
    around.dependOnRequest();
    Plan plan = planByStyle(around, workspace);
    plan.channels = channelsOf(around, plan.course);
    plan.expanded = workspace.expanded - expandedBefore;
    return plan;
}

} // namespace elbowroom::routing
