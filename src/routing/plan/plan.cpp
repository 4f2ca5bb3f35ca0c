#include "routing/plan/plan.h"

#include "routing/place/channel.h"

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

} // namespace

Plan orthogonalPlan(Polyline path, Surroundings& around, std::span<const Waypoint> via) {
    Plan plan;
    plan.straightened = simplified(path);
    plan.raw = std::move(path);
    for (int end = 0; end < 2 && via.empty(); ++end) {
        absorbFirstStep(plan.straightened, end, around);
        std::ranges::reverse(plan.straightened);
    }
    plan.course = Course(plan.straightened, around.request(), via);
    centre(plan.course, around);
    return plan;
}

Cost priceOf(const Polyline& path, Surroundings& around) {
    return manhattanLength(path) + around.rules().detourBend() * (std::ssize(path) - 2) +
           around.needlessBorders(path);
}

} // namespace elbowroom::routing
