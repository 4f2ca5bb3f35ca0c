#include "routing/scene/request.h"

#include <tuple>
#include <utility>

namespace elbowroom::routing {
namespace {

/// Lanes drawn by hand are seldom exact.
constexpr Coord laneTolerance = 2 * pixel;

bool equallyLong(const Rect& a, const Rect& b, Axis along) {
    return std::abs(a[along].lo - b[along].lo) <= laneTolerance &&
           std::abs(a[along].hi - b[along].hi) <= laneTolerance;
}

/// The containers and backdrops that touch `area`, in order.
std::vector<Rect> framesAt(const Rect& area, const World& world) {
    std::vector<Rect> frames;
    world.forEachFrameTouching(area, [&](ShapeSlot, const Rect& box) { frames.push_back(box); });
    std::ranges::sort(frames);
    return frames;
}

/// Adds lane after lane on both sides of `first`. Only their heads are looked at, where no step lies.
Pool poolAround(const Rect& first, Axis along, const World& world) {
    const Axis aside = across(along);
    const Span head = Span::only(first[along].lo).grown(laneTolerance);
    Pool pool{first, along};
    for (Span before; std::exchange(before, pool.box[aside]) != pool.box[aside];) {
        pool.lookedAt = Rect::on(along, head, before.grown(laneTolerance));
        for (const Rect& frame : framesAt(pool.lookedAt, world)) {
            if (equallyLong(frame, first, along) && std::abs(frame[aside].gapTo(before)) <= laneTolerance)
                pool.box[aside] = pool.box[aside].joined(frame[aside]);
        }
    }
    return pool;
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

/// Notes the shapes that overlap an end. They are no obstacles, but a line had better not run through them.
void findOverlaps(Terminal& end, ShapeSlot otherEnd, const World& world) {
    const Rect& box = end.box;
    world.forEachTouching(box, [&](ShapeSlot slot, const Rect& other) {
        if (slot == end.shape || slot == otherEnd || !other.overlaps(box) || other.holds(box) ||
            world.body(slot).role != Role::Solid)
            return;
        // A small shape may straddle one edge of a much larger one, as a boundary event does.
        const bool isHost = 2 * other.x.size() >= 3 * box.x.size() && 2 * other.y.size() >= 3 * box.y.size();
        for (const Heading face : {Heading::East, Heading::South, Heading::West, Heading::North}) {
            const Axis axis = axisOf(face);
            end.covered.at(static_cast<std::size_t>(face)) |= other.surrounds(end.home(face));
            if (isHost && box[axis].grown(-box[axis].size() / 5).surrounds(other[axis].edge(signOf(face))))
                end.awayFromHost = std::max(end.awayFromHost.value_or(face), face);
        }
    });
}

/// What lies above a table's rows, which are taken to be about as tall as one another.
Span titleOf(const Body& table) {
    if (table.rows.empty())
        return {};
    const Coord halfRow = table.box.y.size() - toCoord(table.rows.back().y);
    const Span title{table.box.y.lo, table.box.y.lo + toCoord(table.rows.front().y) - halfRow};
    return title.size() >= 2 * arrowRun ? title : Span();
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
    world.forEachFrameTouching(
        from, [&](ShapeSlot, const Rect& box) { leaves |= box.encloses(from) && !box.holds(to); });
    return leaves;
}

/// The strips that run along the flow from each end to the level of the other. They are empty for ends that
/// are close or level.
std::array<Rect, 2> stripsBetween(const std::array<Terminal, 2>& ends, Axis flow) {
    constexpr Coord roomForShape = 60 * pixel;
    const Span between{std::min(ends[0].box[flow].hi, ends[1].box[flow].hi),
                       std::max(ends[0].box[flow].lo, ends[1].box[flow].lo)};
    if (between.size() < roomForShape)
        return {};
    const auto stripOf = [&](const Terminal& end) {
        return Rect::on(flow, between.grown(-pixel), end.box[across(flow)]);
    };
    return {stripOf(ends[0]), stripOf(ends[1])};
}

/// Whether the port preferences ask what lies between the ends. Most connectors are spared the look.
bool mayPassShapes(const Request& request) {
    const auto& [from, to] = request.ends;
    return request.sharesColumn() || (from.fans() && to.fans()) || request.changesContainer ||
           request.hasReverse;
}

/// A neighbour of an end may reach into the strip, but only a shape wholly between the ends is passed.
bool passesShapeIn(const Rect& strip, Axis flow, const World& world) {
    bool passes = false;
    world.forEachTouching(strip, [&](ShapeSlot slot, const Rect& box) {
        passes = passes || (strip[flow].holds(box[flow]) && world.isObstacle(slot));
    });
    return passes;
}

Terminal terminalOf(const End& end, const World& world) {
    const ShapeSlot slot = end.shape ? world.find(*end.shape) : noShape;
    if (slot == noShape)
        return {.box = Rect::only(toVec(end.point))};
    const Body& body = world.body(slot);
    Terminal terminal{
        .box = body.box, .shape = slot, .pointed = body.pointed, .curved = !body.outline.empty()};
    if (const auto row = std::ranges::find(body.rows, end.row, &Row::id); row != body.rows.end()) {
        terminal.onlyAxis = X;
        terminal.pin = body.box.y.nearest(body.box.y.lo + toCoord(row->y));
        if (end.side == Side::Left || end.side == Side::Right)
            terminal.side = toHeading(*end.side);
        return terminal;
    }
    if (!end.side)
        return terminal;
    terminal.side = toHeading(*end.side);
    if (end.at) {
        const Span side = body.box[across(axisOf(*terminal.side))];
        terminal.pin = side.lo + std::llround(bounded(*end.at, 0, 1) * static_cast<double>(side.size()));
        terminal.pin = pinOnItsSide(body, *terminal.side, *terminal.pin);
    }
    return terminal;
}

} // namespace

bool Pool::hasLane(const Rect& lane) const {
    return !box.empty() && equallyLong(lane, box, along) && box[across(along)].holds(lane[across(along)]);
}

namespace {

Pool poolBetween(const Rect& from, const Rect& to, const World& world) {
    Rect lookedAt;
    for (const Rect& lane : framesAt(from, world)) {
        for (const Axis along : {X, Y}) {
            if (!lane.holds(from) || lane.holds(to) || !lane[along].holds(to[along]))
                continue;
            const Pool pool = poolAround(lane, along, world);
            lookedAt = lookedAt.joined(pool.lookedAt);
            if (pool.box.holds(to))
                return {pool.box, along, lookedAt};
        }
    }
    return {.lookedAt = lookedAt};
}

} // namespace

Vec Terminal::home(Heading face) const {
    const Axis axis = axisOf(face);
    return Vec::on(axis, box[axis].edge(signOf(face)), pin.value_or(sideAcross(axis).middle()));
}

Span Terminal::range(Axis axis) const {
    if (pin)
        return Span::only(*pin);
    // Ends keep off the corners, and further off where the outline falls away there.
    const Span along = sideAcross(axis);
    const Coord corner = std::min(6 * pixel, along.size() / 4);
    return along.grown(-(curved ? std::max(corner, along.size() / 6) : corner));
}

bool Waypoint::isMetBy(Vec from, Vec to) const {
    const Axis axis = axisOf(headingOf(from, to));
    return isPoint() ? Rect::between(from, to).holds(point()) : isLine(axis, from[across(axis)]);
}

Request::Request(const Connector& connector, const Approaches& approaches, const Siblings& siblings,
                 const World& world, const Rules& rules)
    : ends{terminalOf(connector.from, world), terminalOf(connector.to, world)},
      style(connector.style),
      flow(flowWithin(ends, world, rules)),
      trunkGroup(rules.trunks && connector.kept.size() < 2 ? connector.trunkGroup : std::nullopt),
      shift(siblings.shift * rules.spacing),
      pool(poolBetween(ends[0].box, ends[1].box, world)),
      targetBranches(ends[1].pointed && siblings.targetBranches),
      hasReverse(flow && siblings.hasReverse),
      labelled(connector.labelled),
      isAnswer(ends[0].pointed && connector.labelled) {
    // In a flowchart some of the line shows behind the arrowhead, so that its direction is plain.
    const Coord shaft = flow ? 4 * pixel : 0;
    for (const int end : {0, 1}) {
        ends[end].run =
            std::max(rules.run(), toCoord((end == 0 ? connector.from : connector.to).run, 0, 100) + shaft);
        if (ends[end].loose()) {
            ends[end].onlyAxis = approaches[end];
            continue;
        }
        // A line at any angle meets a row on the side that faces its other end.
        if (ends[end].onlyAxis && !ends[end].side && style != Style::Orthogonal)
            ends[end].side = headingAlong(X, ends[1 - end].box.x.middle() - ends[end].box.x.middle());

        ends[end].degree = flow || trunkGroup ? siblings.degrees[end] : 1;
        ends[end].hasMates = trunkGroup && siblings.hasMates[end];
        ends[end].matesHaveLabels = ends[end].hasMates && siblings.matesHaveLabels[end];
        findOverlaps(ends[end], ends[1 - end].shape, world);
        if (const Body& body = world.body(ends[end].shape); siblings.rowsAreUsed[end] && !ends[end].pin)
            ends[end].title = titleOf(body);
        changesContainer |= leavesAContainer(ends[end].box, ends[1 - end].box, world);
    }
    if (flow && mayPassShapes(*this)) {
        ahead = stripsBetween(ends, axisOf(*flow));
        passesShapes = std::ranges::any_of(
            ahead, [&](const Rect& strip) { return passesShapeIn(strip, axisOf(*flow), world); });
    }
    if (ends[0].box == ends[1].box) // Each end of a loop passes through the zone of both.
        ends[0].run = ends[1].run = std::max(ends[0].run, ends[1].run);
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
