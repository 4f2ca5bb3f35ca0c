#include "routing/scene/habits.h"

namespace elbowroom::routing {
namespace {

/// In half bends, for an end that runs with the flow, across it and against it.
struct FaceCosts {
    Cost with;
    Cost across;
    Cost against;
};

/// Where the second end lies from the first, seen along the flow.
enum class Bearing { Ahead, Level, Behind };

Bearing bearingOf(const Request& request, const Rules& rules) {
    const Axis axis = axisOf(*request.flow);
    const auto& [from, to] = request.ends;
    if (from.box[axis].gapTo(to.box[axis]) < rules.run())
        return Bearing::Level;
    return lead(from.box.centre(), to.box.centre(), *request.flow) > 0 ? Bearing::Ahead : Bearing::Behind;
}

FaceCosts faceCostsOf(const Request& request, int end, const Rules& rules) {
    const Terminal& terminal = request.ends[end];
    if (request.isLoop())
        return {2, 0, 2};
    switch (bearingOf(request, rules)) {
    case Bearing::Ahead:
        // A decision branches from its side corners, and one that merges is entered by them.
        // With far more connectors than corners it is drawn like any other fork.
        if (terminal.pointed && terminal.fan == Fan::Few)
            return {0, end == 0 ? 0 : 1, 10};
        return {0, end == 0 ? 5 : 7, 10};
    case Bearing::Level: return {0, end == 0 && !terminal.pointed ? 1 : 0, 4};
    case Bearing::Behind: break;
    }
    return {0, 0, 6};
}

Cost flowCost(const Request& request, int end, Heading face, const Rules& rules) {
    const FaceCosts costs = faceCostsOf(request, end, rules);
    const Heading travel = end == 0 ? face : opposite(face);
    if (axisOf(travel) != axisOf(*request.flow))
        return costs.across * rules.halfBend();
    return (travel == *request.flow ? costs.with : costs.against) * rules.halfBend();
}

/// Lengths count from the shapes' centres, or a wide shape would be left by its side to save some.
Cost depthCost(const Terminal& terminal, Heading face, const Rules& rules) {
    const Coord excess = terminal.box[axisOf(face)].size() - terminal.box[across(axisOf(face))].size();
    return std::clamp<Cost>(excess / 2, 0, 6 * rules.halfBend());
}

} // namespace

Cost habitCost(const Request& request, int end, Heading face, const Rules& rules) {
    const Terminal& terminal = request.ends[end];
    if (terminal.side || terminal.loose())
        return 0;
    if (terminal.awayFromHost)
        return face == terminal.awayFromHost ? 0 : 10 * rules.halfBend();
    if (!request.flow || request.ends[0].box.encloses(request.ends[1].box) ||
        request.ends[1].box.encloses(request.ends[0].box))
        return 0;
    const bool ahead = !request.isLoop() && bearingOf(request, rules) == Bearing::Ahead;
    return flowCost(request, end, face, rules) + (ahead ? depthCost(terminal, face, rules) : 0);
}

Cost habitCost(const Request& request, const Polyline& path, const Rules& rules) {
    return habitCost(request, 0, headingOf(path[0], path[1]), rules) +
           habitCost(request, 1, headingOf(path.back(), path.rbegin()[1]), rules);
}

bool favoursStraight(const Request& request, Heading heading) {
    const auto leavesHost = [](const Terminal& end, Heading face) {
        return end.side || end.awayFromHost.value_or(face) == face;
    };
    return request.flow != opposite(heading) && leavesHost(request.ends[0], heading) &&
           leavesHost(request.ends[1], opposite(heading));
}

} // namespace elbowroom::routing
