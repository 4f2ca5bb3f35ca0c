#include "routing/plan/plan.h"

#include "routing/place/channel.h"

namespace elbowroom::routing {

Plan orthogonalPlan(Polyline path, Surroundings& around, std::span<const Waypoint> via) {
    Plan plan;
    plan.straightened = simplified(path);
    plan.raw = std::move(path);
    plan.course = Course(plan.straightened, around.request(), via);
    centre(plan.course, around);
    return plan;
}

Cost priceOf(const Polyline& path, Surroundings& around) {
    return manhattanLength(path) + around.rules().bend * (std::ssize(path) - 2) +
           around.needlessBorders(path);
}

} // namespace elbowroom::routing
