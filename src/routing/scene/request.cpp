#include "routing/scene/request.h"

#include "routing/geometry/units.h"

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

Request::Request(const Connector& connector, const World& world)
    : ends{terminalOf(connector.from, world), terminalOf(connector.to, world)}, style(connector.style) {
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
