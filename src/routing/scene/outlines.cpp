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

/// `distance` to the right of the way from `from` to `to`.
Vec offsetBeside(Vec from, Vec to, Coord distance) {
    const auto dx = static_cast<double>(to.x - from.x);
    const auto dy = static_cast<double>(to.y - from.y);
    const double scale = static_cast<double>(distance) / std::max(1.0, std::hypot(dx, dy));
    return {std::llround(-dy * scale), std::llround(dx * scale)};
}

Vec movedBy(Vec point, Vec offset) {
    return {point.x + offset.x, point.y + offset.y};
}

/// Where a line to `toward` leaves the shape if it starts `offset` from the centre.
std::optional<Vec> exitOffCentre(const Terminal& terminal, Vec offset, Vec toward, const World& world) {
    if (terminal.loose() || terminal.side)
        return std::nullopt;
    const Rect core{terminal.box.x.grown(-terminal.box.x.size() / 6),
                    terminal.box.y.grown(-terminal.box.y.size() / 6)};
    const Vec wish = movedBy(terminal.box.centre(), offset);
    const Vec start{core.x.nearest(wish.x), core.y.nearest(wish.y)};
    return terminal.curved ? lastCrossing(world.body(terminal.shape).outline, start, toward)
                           : lastCrossing(terminal.box.corners(), start, toward);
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

Polyline shiftedAside(Polyline line, const Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    const Coord shift = around.request().shift;
    if (shift == 0)
        return line;
    const Polyline plain = line;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const int outward = -sideOf(plain[i - 1], plain[i], plain[i + 1]);
        const Coord further =
            outward * shift > 0 ? 2 * std::abs(shift) : std::abs(shift) - around.rules().spacing;
        line[i] = movedBy(plain[i], offsetBeside(plain[i - 1], plain[i + 1], outward * further));
    }
    const Vec atStart = offsetBeside(plain[0], plain[1], shift);
    const Vec atFinish = offsetBeside(plain.rbegin()[1], plain.back(), shift);
    const bool bends = line.size() > 2;
    const Vec second = bends ? line[1] : movedBy(plain.back(), atFinish);
    const Vec lastButOne = bends ? line.rbegin()[1] : movedBy(plain.front(), atStart);
    line.front() = exitOffCentre(from, atStart, second, around.world()).value_or(plain.front());
    line.back() = exitOffCentre(to, atFinish, lastButOne, around.world()).value_or(plain.back());
    return line;
}

} // namespace elbowroom::routing
