#include "routing/scene/ports.h"

namespace elbowroom::routing {
namespace {

constexpr std::array faces{Heading::North, Heading::South, Heading::West, Heading::East};

/// A free end on a shape round the other end meets the border from inside.
bool facesInward(const Surroundings& around, int end) {
    const auto& ends = around.request().ends;
    return !ends[end].side && !around.ownZone(end) && ends[end].box.encloses(ends[1 - end].box);
}

/// The stretches across `axis` at which a segment along `extent`, somewhere in `range`, is stopped.
struct Closures {
    std::vector<Span> walls;
    std::vector<Span> texts;
};

Closures closuresOf(Surroundings& around, Avoidance avoidance, Axis axis, Span extent, Span range,
                    std::array<bool, 2> ignoredEnds) {
    constexpr Coord textMargin = 4 * pixel;
    Closures closures;
    const auto addWall = [&](const Obstacle& obstacle) {
        const Rect wall = obstacle.wall(avoidance);
        if (wall[axis].overlaps(extent) && (obstacle.end == Obstacle::foreign || !ignoredEnds[obstacle.end]))
            closures.walls.push_back(wall[across(axis)]);
    };
    const auto addText = [&](const Enclosure& enclosure) {
        if (enclosure.soft && enclosure.box[axis].overlaps(extent))
            closures.texts.push_back(enclosure.box[across(axis)].grown(textMargin));
    };
    around.scan(Rect::on(axis, extent, range.grown(textMargin)), addWall, addText);
    return closures;
}

/// The place in `range` nearest `wish` that lies within none of `shut`.
std::optional<Coord> nearestOpening(std::vector<Span> shut, Span range, Coord wish) {
    std::ranges::sort(shut);
    std::optional<Coord> best;
    const auto consider = [&](Span opening) {
        if (!opening.empty() && (!best || std::abs(opening.nearest(wish) - wish) < std::abs(*best - wish)))
            best = opening.nearest(wish);
    };
    Span rest = range;
    for (const Span wall : shut) {
        consider(rest.from(wall.lo, -1));
        rest = rest.from(wall.hi, +1);
    }
    consider(rest);
    return best;
}

/// An opening that is clear of text too.
std::optional<Coord> nearestOpening(Closures closures, Span range, Coord wish) {
    closures.walls.insert(closures.walls.end(), closures.texts.begin(), closures.texts.end());
    return nearestOpening(std::move(closures.walls), range, wish);
}

class PortFinder {
public:
    PortFinder(Surroundings& around, Avoidance avoidance, int end)
        : around_(around), terminal_(around.request().ends[end]), avoidance_(avoidance), end_(end) {}

    Ports find(const Waypoint* nearest) {
        ports_.reserve(faces.size());
        lookAround();
        for (const Heading face : faces) {
            if (!terminal_.mayUse(face))
                continue;
            const Axis aside = across(axisOf(face));
            const Span range = terminal_.range(axisOf(face));
            const Coord home = range.nearest(terminal_.home(face)[aside] + loopOffset(face));
            add(face, avoidance_ == Avoidance::Zones ? Span::only(home) : range, home);
            const std::optional<Coord> inLine = nearest ? nearest->at[aside] : std::nullopt;
            if (inLine && *inLine != home && range.holds(*inLine))
                add(face, Span::only(*inLine), home);
            if (nearText_ && !range.isPoint())
                addBesideText(face, range, home);
        }
        return std::move(ports_);
    }

private:
    /// The two ends of a loop stand either side of the middle.
    Coord loopOffset(Heading face) const {
        const auto& ends = around_.request().ends;
        if (ends[0].box != ends[1].box)
            return 0;
        const Coord offset = std::min(15 * pixel, terminal_.box[across(axisOf(face))].size() / 4);
        return end_ == 0 ? -offset : offset;
    }

    Coord runLength(Heading face) const {
        if (terminal_.loose())
            return terminal_.onlyAxis && avoidance_ == Avoidance::Zones ? terminal_.run : 0;
        if (avoidance_ == Avoidance::Boxes)
            return hair;
        const Axis axis = axisOf(face);
        const std::optional<Rect>& zone = around_.ownZone(end_);
        return zone ? std::abs((*zone)[axis].edge(signOf(face)) - terminal_.home(face)[axis])
                    : around_.rules().run();
    }

    /// Settles ties the way flowcharts are drawn: in at the top, out at the bottom, loops on the right.
    Cost tieBreak(Heading face) const {
        constexpr std::array<std::array<Cost, 4>, 2> byEndAndFace{{{1, 0, 2, 6}, {3, 5, 4, 0}}};
        const bool hasChoice = !terminal_.side && !terminal_.loose();
        return hasChoice ? byEndAndFace[end_][static_cast<std::size_t>(face)] : 0;
    }

    Coord textReach() const { return std::max(3 * around_.rules().run(), terminal_.run); }

    /// Most ends have room all round, and then one look does for every face.
    void lookAround() {
        const Rect runs = terminal_.box.grown(terminal_.run);
        around_.scan(
            terminal_.box.grown(textReach()),
            [&](const Obstacle& obstacle) {
                nearWall_ |= obstacle.end != end_ && obstacle.zone.touches(runs);
            },
            [&](const Enclosure& enclosure) { nearText_ |= enclosure.soft && !terminal_.pointed; });
        nearWall_ &= avoidance_ != Avoidance::None;
    }

    /// Text right in front of the middle of a side leaves no room to step round it.
    void addBesideText(Heading face, Span range, Coord home) {
        const Axis axis = axisOf(face);
        const Coord edge = terminal_.home(face)[axis];
        const Span extent = Span::between(edge, edge + signOf(face) * textReach());
        const Closures closures = closuresOf(around_, avoidance_, axis, extent, range, {true, true});
        if (const auto place = nearestOpening(closures.texts, range, home); place && *place != home)
            add(face, Span::only(*place), home, std::abs(*place - home) + around_.rules().halfBend());
    }

    void add(Heading face, Span range, Coord home, Cost surcharge = 0) {
        const Axis axis = axisOf(face);
        const Heading heading = facesInward(around_, end_) ? opposite(face) : face;
        const Coord run = runLength(face);
        Vec point = terminal_.home(face);
        const Span extent = Span::between(point[axis], advanced(point, heading, run)[axis]);
        const bool sameBox = around_.request().ends[0].box == around_.request().ends[1].box;
        Closures closures;
        if (nearWall_)
            closures = closuresOf(around_, avoidance_, axis, extent, range,
                                  {end_ == 0 || sameBox, end_ == 1 || sameBox});
        const std::optional<Coord> place = nearestOpening(std::move(closures.walls), range, home);
        if (!place)
            return;
        point[across(axis)] = *place;
        const Cost preference = portPreferenceCost(around_.request(), end_, face, around_.rules());
        ports_.push_back(
            {point, advanced(point, heading, run), heading, run + preference + surcharge + tieBreak(face)});
    }

    Surroundings& around_;
    const Terminal& terminal_;
    Avoidance avoidance_;
    int end_;
    bool nearWall_ = false;
    bool nearText_ = false;
    Ports ports_;
};

/// How far an end slides to spare the route a step.
Span straighteningRange(const Request& request, int end, Axis axis) {
    const Terminal& terminal = request.ends[end];
    const Span range = terminal.range(axis);
    if (terminal.fixed())
        return range.grown(terminal.loose() ? shortestSegment / 2 : hair)
            .clipped(terminal.loose() ? Span::everything() : terminal.box[across(axis)]);
    if (terminal.pointed)
        return Span::only(range.middle()).grown(3 * pixel - 1).clipped(range);
    // Where others may join it, a line that is far off the middle would make the whole fork lopsided.
    const bool mayFork = request.trunkGroup && (request.ends[0].fans() || request.ends[1].fans()) &&
                         request.flow && axisOf(*request.flow) == axis;
    const Span other = request.ends[1 - end].box[across(axis)];
    const bool spansOther = terminal.box[across(axis)].holds(other.grown(other.size() / 2));
    return mayFork && !spansOther ? Span::only(range.middle()).grown(10 * pixel).clipped(range) : range;
}

/// A pin matters most, then a diamond's corner, then a fork. Otherwise the line takes the middle of what is
/// shared.
Coord straightWish(const std::array<Terminal, 2>& ends, Axis axis) {
    for (const Terminal& end : ends) {
        if (end.fixed())
            return end.range(axis).lo;
    }
    for (const Terminal& end : ends) {
        if (end.pointed)
            return end.range(axis).middle();
    }
    if (ends[0].fans() != ends[1].fans())
        return ends[ends[0].fans() ? 0 : 1].range(axis).middle();
    return ends[0].box[across(axis)].clipped(ends[1].box[across(axis)]).middle();
}

std::optional<std::array<Port, 2>> straightPortsGoing(Surroundings& around, Heading heading) {
    const auto& ends = around.request().ends;
    const Axis axis = axisOf(heading);
    const Heading fromFace = facesInward(around, 0) ? opposite(heading) : heading;
    const Heading toFace = facesInward(around, 1) ? heading : opposite(heading);
    Vec from = ends[0].home(fromFace);
    Vec to = ends[1].home(toFace);
    const Span range =
        straighteningRange(around.request(), 0, axis).clipped(straighteningRange(around.request(), 1, axis));
    const Coord least = ends[0].loose() && ends[1].loose() ? shortestSegment : pixel;
    if (!ends[0].mayUse(fromFace) || !ends[1].mayUse(toFace) || range.empty() ||
        lead(from, to, heading) < least)
        return std::nullopt;
    const Closures closures =
        closuresOf(around, Avoidance::Zones, axis, Span::between(from[axis], to[axis]), range, {true, true});
    std::optional<Coord> place = nearestOpening(closures, range, straightWish(ends, axis));
    if (!place)
        place = nearestOpening(closures.walls, range, straightWish(ends, axis));
    if (!place)
        return std::nullopt;
    from[across(axis)] = to[across(axis)] = *place;
    const Coord run = std::min(around.rules().run(), lead(from, to, heading) / 2);
    return std::array{Port{from, advanced(from, heading, run), heading, run},
                      Port{to, advanced(to, heading, -run), opposite(heading), run}};
}

/// In half bends, for an end that runs with the flow, across it and against it.
struct FaceCosts {
    Cost with;
    Cost across;
    Cost against;
};

/// Where the second end lies from the first, seen along the flow.
enum class Bearing {
    Ahead,
    Skipping, ///< So far ahead that steps lie between, which the connector passes by the side.
    Level,
    Behind,
    Returning, ///< Behind, with a clear way, and a reply or a link between containers rather than a loop.
};

Bearing bearingOf(const Request& request, const Rules& rules) {
    const Axis axis = axisOf(*request.flow);
    const auto& [from, to] = request.ends;
    if (from.box[axis].gapTo(to.box[axis]) < rules.run())
        return Bearing::Level;
    if (lead(from.box.centre(), to.box.centre(), *request.flow) <= 0) {
        const bool replies = request.changesContainer || (request.hasReverse && !request.sharesColumn());
        return replies && !request.passesShapes && !from.pointed && !to.pointed ? Bearing::Returning
                                                                                : Bearing::Behind;
    }
    // A child hangs from its parent's bar however far off it is, and a label needs the room that Layout left.
    const bool rejoins = from.fans() && to.fans() && !request.labelled;
    return request.passesShapes && (rejoins || request.sharesColumn()) ? Bearing::Skipping : Bearing::Ahead;
}

FaceCosts faceCostsOf(const Request& request, int end, const Rules& rules) {
    const Terminal& terminal = request.ends[end];
    if (request.isLoop())
        return {2, 0, 2};
    switch (const Bearing bearing = bearingOf(request, rules)) {
    case Bearing::Ahead:
    case Bearing::Skipping:
        // A decision branches from its side corners, and one that only merges is entered by them.
        // With far more connectors than corners it is drawn like any other fork.
        if (terminal.hasCornersToShare() && !(end == 1 && request.targetBranches))
            return {0, end == 0 ? 0 : 1, 10};
        // A shape's narrow side has no room for many arrowheads.
        if (bearing == Bearing::Skipping && (terminal.hasMates || terminal.degree < manyConnectors) &&
            (end == 0 || (request.sharesColumn() && !(terminal.pointed && request.targetBranches))))
            return {0, 1, 10};
        return {0, end == 0 ? 5 : 7, 10};
    case Bearing::Level: return {0, end == 0 && !terminal.pointed ? 1 : 0, 4};
    case Bearing::Returning: return {10, 5, 0};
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

PortsByEnd openPorts(Surroundings& around, Avoidance avoidance, std::span<const Waypoint> via) {
    return {PortFinder(around, avoidance, 0).find(via.empty() ? nullptr : &via.front()),
            PortFinder(around, avoidance, 1).find(via.empty() ? nullptr : &via.back())};
}

std::optional<std::array<Port, 2>> straightPorts(Surroundings& around) {
    std::optional<std::array<Port, 2>> best;
    const auto length = [](const std::array<Port, 2>& ports) {
        return manhattan(ports[0].point, ports[1].point);
    };
    for (const Heading heading : faces) {
        const auto ports = straightPortsGoing(around, heading);
        if (ports && (!best || length(*ports) < length(*best)))
            best = ports;
    }
    return best;
}

Cost portPreferenceCost(const Request& request, int end, Heading face, const Rules& rules) {
    const Terminal& terminal = request.ends[end];
    if (terminal.side || terminal.loose())
        return 0;
    if (terminal.awayFromHost)
        return face == terminal.awayFromHost ? 0 : 10 * rules.halfBend();
    if (terminal.covered.at(static_cast<std::size_t>(face)))
        return 12 * rules.halfBend();
    if (!request.flow || request.ends[0].box.encloses(request.ends[1].box) ||
        request.ends[1].box.encloses(request.ends[0].box))
        return 0;
    const bool ahead = !request.isLoop() && bearingOf(request, rules) == Bearing::Ahead;
    return flowCost(request, end, face, rules) + (ahead ? depthCost(terminal, face, rules) : 0);
}

Cost portPreferenceCost(const Request& request, const Polyline& path, const Rules& rules) {
    return portPreferenceCost(request, 0, headingOf(path[0], path[1]), rules) +
           portPreferenceCost(request, 1, headingOf(path.back(), path.rbegin()[1]), rules);
}

bool favoursStraight(const Request& request, Heading heading) {
    const auto leavesHost = [](const Terminal& end, Heading face) {
        return end.side || end.awayFromHost.value_or(face) == face;
    };
    return request.flow != opposite(heading) && leavesHost(request.ends[0], heading) &&
           leavesHost(request.ends[1], opposite(heading));
}

Rect windowFor(const PortsByEnd& ports, Cost cost, Cost bend) {
    Rect window;
    for (const Port& from : ports[0]) {
        for (const Port& to : ports[1]) {
            const Cost least = from.cost + leastCost(from.tip, from.heading, to, bend);
            // To leave the rectangle of the tips and come back takes two bends, and twice the distance.
            const Cost straying =
                std::max(least, from.cost + to.cost + manhattan(from.tip, to.tip) + 2 * bend);
            if (least < cost)
                window =
                    window.joined(Rect::between(from.tip, to.tip)
                                      .grown(std::clamp<Cost>((cost - straying + 1) / 2, 0, faraway / 4)));
        }
    }
    return window;
}

} // namespace elbowroom::routing
