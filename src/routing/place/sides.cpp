#include "routing/place/sides.h"

namespace elbowroom::routing {

Cost sideCost(int end, Heading face, const Traffic& traffic, const Surroundings& around) {
    const Terminal& terminal = around.request().ends[end];
    if (terminal.side || terminal.loose())
        return 0;
    const ShapeSide side{terminal.shape, face};
    const Net net(around.request());
    const std::array reversed{net.shapes[1], net.shapes[0]};
    bool mixed = false;
    bool joins = false;
    Cost apart = 0;
    for (const Segment* other : traffic[axisOf(face)]) {
        if (!other->isAt(side))
            continue;
        // Two shapes that are linked both ways may use their facing sides for both.
        mixed |=
            other->sides[1 - end] == side && (other->net.shapes != reversed || around.request().isLoop());
        if (other->sides[end] == side && net.mayJoinAt(end, other->net))
            joins = true;
        else
            ++apart;
    }
    const Rules& rules = around.rules();
    const Cost forMixing = mixed ? rules.mixedSide() : 0;
    if (!terminal.pointed)
        return forMixing;
    // Branches take a corner each where that costs little, so that their labels are easily told apart.
    return forMixing + apart * rules.sharedCorner() +
           (joins && end == 0 && terminal.fan == Fan::Few ? rules.branchingTrunk() : 0);
}

void addSideCosts(PortsByEnd& ports, const Traffic& traffic, const Surroundings& around) {
    for (const int end : {0, 1}) {
        for (Port& port : ports[end])
            port.cost += sideCost(end, port.heading, traffic, around);
    }
}

} // namespace elbowroom::routing
