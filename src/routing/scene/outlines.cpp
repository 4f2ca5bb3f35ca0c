#include "routing/scene/outlines.h"

namespace elbowroom::routing {
namespace {

/// Moves a point on the `face` side of the box inward to the outline.
Vec sunkToOutline(const Terminal& terminal, Vec point, Heading face, const World& world) {
    if (!terminal.curved)
        return point;
    const Vec behind = advanced(point, face, -terminal.box[axisOf(face)].size());
    return lastCrossing(world.body(terminal.shape).outline, behind, point).value_or(point);
}

void reachOutline(const Terminal& terminal, Vec& end, Vec next, const World& world) {
    const Heading heading = headingOf(end, next);
    const Axis axis = axisOf(heading);
    const Heading face = headingAlong(axis, end[axis] - terminal.box[axis].middle());
    const Vec sunk = sunkToOutline(terminal, end, face, world);
    // A route that ends on the inside of an outline gets shorter by this, and must not vanish.
    if (lead(sunk, next, heading) >= shortestSegment)
        end = sunk;
}

} // namespace

Polyline reachingOutlines(Polyline path, const Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    reachOutline(from, path.front(), path[1], around.world());
    reachOutline(to, path.back(), path.rbegin()[1], around.world());
    return path;
}

Vec anchorOf(const Terminal& terminal, const World& world) {
    if (!terminal.side)
        return terminal.box.centre();
    return sunkToOutline(terminal, terminal.home(*terminal.side), *terminal.side, world);
}

Vec exitToward(const Terminal& terminal, Vec toward, const World& world) {
    const Vec anchor = anchorOf(terminal, world);
    if (terminal.loose() || terminal.side)
        return anchor;
    if (toward == anchor)
        toward.x += pixel;
    if (terminal.curved) {
        if (const auto exit = lastCrossing(world.body(terminal.shape).outline, anchor, toward))
            return *exit;
    }
    return lastCrossing(terminal.box.corners(), anchor, toward).value_or(anchor);
}

Polyline cutAtOutlines(Polyline line, const Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    const Vec start = exitToward(from, line[1], around.world());
    line.back() = exitToward(to, line.rbegin()[1], around.world());
    line.front() = start;
    return line;
}

} // namespace elbowroom::routing
