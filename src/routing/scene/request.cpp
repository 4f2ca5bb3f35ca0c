#include "routing/scene/request.h"

#include "routing/geometry/units.h"

#include <tuple>

namespace elbowroom::routing {
namespace {

Heading outwardOf(Side side) {
    switch (side) {
    case Side::Left: return Heading::West;
    case Side::Right: return Heading::East;
    case Side::Top: return Heading::North;
    case Side::Bottom: break;
    }
    return Heading::South;
}

/// A pin beyond the end of a slanted side would meet the outline only on the far side of the shape.
/// It moves to the nearest corner of the outline that is on its own side.
Coord pinOnItsSide(const Body& body, Heading face, Coord pin) {
    const Axis axis = axisOf(face);
    const Axis aside = across(axis);
    const auto isOnSide = [&](Vec point) { return lead(body.box.centre(), point, face) >= -1; };
    const auto onEdge = [&](int sign) { return Vec::on(axis, body.box[axis].edge(sign), pin); };
    const std::optional<Vec> met = lastCrossing(body.outline, onEdge(-signOf(face)), onEdge(signOf(face)));
    if (!met || isOnSide(*met))
        return pin;
    Coord nearest = faraway;
    for (const Vec corner : body.outline) {
        if (isOnSide(corner) && std::abs(corner[aside] - pin) < std::abs(nearest - pin))
            nearest = corner[aside];
    }
    return nearest == faraway ? pin : nearest;
}

/// For a small shape that straddles one edge of a much larger one, as a boundary event does.
std::optional<Heading> awayFromHost(const Rect& box, ShapeSlot otherEnd, const World& world) {
    std::optional<Heading> away;
    world.forEachTouching(box, [&](ShapeSlot slot, const Rect& host) {
        if (slot == otherEnd || !host.overlaps(box) || world.body(slot).role != Role::Solid ||
            2 * host.x.size() < 3 * box.x.size() || 2 * host.y.size() < 3 * box.y.size())
            return;
        for (const Heading face : {Heading::East, Heading::South, Heading::West, Heading::North}) {
            const Axis axis = axisOf(face);
            if (box[axis].grown(-box[axis].size() / 5).surrounds(host[axis].edge(signOf(face))))
                away = std::max(away.value_or(face), face);
        }
    });
    return away;
}

/// That of the innermost shape which holds both ends and has one, or else the page's.
std::optional<Heading> flowWithin(const std::array<Terminal, 2>& ends, const World& world,
                                  const Rules& rules) {
    std::optional<std::tuple<Coord, Heading>> innermost;
    world.forEachTouching(ends[0].box, [&](ShapeSlot slot, const Rect& box) {
        const std::optional<Heading> flow = world.body(slot).flow;
        if (!flow || !box.encloses(ends[0].box) || !box.encloses(ends[1].box))
            return;
        const std::tuple candidate{box.x.size() + box.y.size(), *flow};
        innermost = std::min(innermost.value_or(candidate), candidate);
    });
    return innermost ? std::get<Heading>(*innermost) : rules.flow;
}

bool leavesAContainer(const Rect& from, const Rect& to, const World& world) {
    bool leaves = false;
    world.forEachTouching(from, [&](ShapeSlot slot, const Rect& box) {
        leaves |= box.encloses(from) && !box.holds(to) && !world.isSoft(slot);
    });
    return leaves;
}

Terminal terminalOf(const End& end, const World& world) {
    const ShapeSlot slot = end.shape ? world.find(*end.shape) : noShape;
    if (slot == noShape)
        return {.box = Rect::only(toVec(end.point))};
    const Body& body = world.body(slot);
    Terminal terminal{
        .box = body.box, .shape = slot, .pointed = body.pointed, .curved = !body.outline.empty()};
    if (!end.side)
        return terminal;
    terminal.side = outwardOf(*end.side);
    if (end.at) {
        const Span side = body.box[across(axisOf(*terminal.side))];
        terminal.pin = side.lo + std::llround(bounded(*end.at, 0, 1) * static_cast<double>(side.size()));
        terminal.pin = pinOnItsSide(body, *terminal.side, *terminal.pin);
    }
    return terminal;
}

} // namespace

Vec Terminal::home(Heading face) const {
    const Axis axis = axisOf(face);
    return Vec::on(axis, box[axis].edge(signOf(face)), pin.value_or(box[across(axis)].middle()));
}

Span Terminal::range(Axis axis) const {
    if (pin)
        return Span::only(*pin);
    // Ends keep off the corners, and further off where the outline falls away there.
    const Span along = box[across(axis)];
    const Coord corner = std::min(6 * pixel, along.size() / 4);
    return along.grown(-(curved ? std::max(corner, along.size() / 6) : corner));
}

bool Waypoint::isMetBy(Vec from, Vec to) const {
    const Axis axis = axisOf(headingOf(from, to));
    return isPoint() ? Rect::between(from, to).holds(point()) : isLine(axis, from[across(axis)]);
}

Request::Request(const Connector& connector, const Siblings& siblings, const World& world, const Rules& rules)
    : ends{terminalOf(connector.from, world), terminalOf(connector.to, world)},
      style(connector.style),
      flow(flowWithin(ends, world, rules)),
      trunkGroup(rules.trunks && connector.kept.size() < 2 ? connector.trunkGroup : std::nullopt),
      shift(siblings.shift * rules.spacing),
      pool(poolBetween(ends[0].box, ends[1].box, world)) {
    for (const int end : {0, 1}) {
        if (ends[end].loose())
            continue;
        ends[end].fan = flow || trunkGroup ? siblings.fans[end] : Fan::One;
        changesContainer |= leavesAContainer(ends[end].box, ends[1 - end].box, world);
        ends[end].awayFromHost = awayFromHost(ends[end].box, ends[1 - end].shape, world);
    }
    if (connector.kept.size() >= 2)
        kept = toPolyline(connector.kept);
    const auto coordinate = [](std::optional<double> value) {
        return value ? std::optional(toCoord(*value)) : std::nullopt;
    };
    for (const Via& entry : connector.via) {
        const Waypoint waypoint{{coordinate(entry.x), coordinate(entry.y)}};
        if ((entry.x || entry.y) && (via.empty() || via.back() != waypoint))
            via.push_back(waypoint);
    }
}

} // namespace elbowroom::routing
