#include "routing/scene/ports.h"

namespace elbowroom::routing {
namespace {

constexpr std::array faces{Heading::North, Heading::South, Heading::West, Heading::East};

/// A free end on a shape round the other end meets the border from inside.
bool facesInward(const Surroundings& around, int end) {
    const auto& ends = around.request().ends;
    return !ends[end].side && !around.ownZone(end) && ends[end].box.encloses(ends[1 - end].box);
}

bool mayUse(const Terminal& terminal, Heading face) {
    return !terminal.side || terminal.side == face;
}

/// The place in `range` nearest `wish` at which a segment along `extent` meets no wall.
std::optional<Coord> nearestOpening(Surroundings& around, Berth berth, Axis axis, Span extent, Span range,
                                    Coord wish, std::array<bool, 2> ignoredEnds) {
    std::vector<Span> shut;
    around.scan(Rect::on(axis, extent, range), [&](const Obstacle& obstacle) {
        const Rect wall = obstacle.wall(berth);
        if (wall[axis].overlaps(extent) && (obstacle.end == Obstacle::foreign || !ignoredEnds[obstacle.end]))
            shut.push_back(wall[across(axis)]);
    });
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

class PortFinder {
public:
    PortFinder(Surroundings& around, Berth berth, int end)
        : around_(around), terminal_(around.request().ends[end]), berth_(berth), end_(end) {}

    Ports find(const Waypoint* nearest) {
        for (const Heading face : faces) {
            if (!mayUse(terminal_, face))
                continue;
            const Axis aside = across(axisOf(face));
            const Span range = terminal_.range(axisOf(face));
            const Coord home = range.nearest(terminal_.home(face)[aside] + loopOffset(face));
            add(face, berth_ == Berth::Full ? Span::only(home) : range, home);
            const std::optional<Coord> inLine = nearest ? nearest->at[aside] : std::nullopt;
            if (inLine && *inLine != home && range.holds(*inLine))
                add(face, Span::only(*inLine), home);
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
            return 0;
        if (berth_ == Berth::Tight)
            return hair;
        const Axis axis = axisOf(face);
        const std::optional<Rect>& zone = around_.ownZone(end_);
        return zone ? std::abs((*zone)[axis].edge(signOf(face)) - terminal_.home(face)[axis])
                    : around_.rules().run();
    }

    /// Settles ties the way flowcharts are drawn: in at the top, out at the bottom, loops on the right.
    Cost reluctance(Heading face) const {
        constexpr std::array<std::array<Cost, 4>, 2> byEndAndFace{{{1, 0, 2, 6}, {3, 5, 4, 0}}};
        const bool hasChoice = !terminal_.side && !terminal_.loose();
        return hasChoice ? byEndAndFace[end_][static_cast<std::size_t>(face)] : 0;
    }

    void add(Heading face, Span range, Coord home) {
        const Axis axis = axisOf(face);
        const Heading heading = facesInward(around_, end_) ? opposite(face) : face;
        const Coord run = runLength(face);
        Vec point = terminal_.home(face);
        const Span extent = Span::between(point[axis], advanced(point, heading, run)[axis]);
        const bool sameBox = around_.request().ends[0].box == around_.request().ends[1].box;
        const std::optional<Coord> place = berth_ == Berth::None
                                               ? range.nearest(home)
                                               : nearestOpening(around_, berth_, axis, extent, range, home,
                                                                {end_ == 0 || sameBox, end_ == 1 || sameBox});
        if (!place)
            return;
        point[across(axis)] = *place;
        ports_.push_back({point, advanced(point, heading, run), heading, run + reluctance(face)});
    }

    Surroundings& around_;
    const Terminal& terminal_;
    Berth berth_;
    int end_;
    Ports ports_;
};

/// How far an end slides to spare the route a step.
Span straighteningRange(const Terminal& terminal, Axis axis) {
    const Span range = terminal.range(axis);
    if (terminal.fixed())
        return range.grown(terminal.loose() ? shortestSegment / 2 : hair)
            .clipped(terminal.loose() ? Span::everything() : terminal.box[across(axis)]);
    return terminal.pointed ? Span::only(range.middle()).grown(4 * pixel).clipped(range) : range;
}

/// A pin matters most, then a diamond's corner. Otherwise the line takes the middle of what is shared.
Coord straightWish(const std::array<Terminal, 2>& ends, Axis axis) {
    for (const Terminal& end : ends) {
        if (end.fixed())
            return end.range(axis).lo;
    }
    for (const Terminal& end : ends) {
        if (end.pointed)
            return end.range(axis).middle();
    }
    return ends[0].box[across(axis)].clipped(ends[1].box[across(axis)]).middle();
}

std::optional<std::array<Port, 2>> straightPortsGoing(Surroundings& around, Heading heading) {
    const auto& ends = around.request().ends;
    const Axis axis = axisOf(heading);
    const Heading fromFace = facesInward(around, 0) ? opposite(heading) : heading;
    const Heading toFace = facesInward(around, 1) ? heading : opposite(heading);
    Vec from = ends[0].home(fromFace);
    Vec to = ends[1].home(toFace);
    const Span range = straighteningRange(ends[0], axis).clipped(straighteningRange(ends[1], axis));
    const Coord least = ends[0].loose() && ends[1].loose() ? shortestSegment : pixel;
    if (!mayUse(ends[0], fromFace) || !mayUse(ends[1], toFace) || range.empty() ||
        lead(from, to, heading) < least)
        return std::nullopt;
    const std::optional<Coord> place =
        nearestOpening(around, Berth::Full, axis, Span::between(from[axis], to[axis]), range,
                       straightWish(ends, axis), {true, true});
    if (!place)
        return std::nullopt;
    from[across(axis)] = to[across(axis)] = *place;
    const Coord run = std::min(around.rules().run(), lead(from, to, heading) / 2);
    return std::array{Port{from, advanced(from, heading, run), heading, run},
                      Port{to, advanced(to, heading, -run), opposite(heading), run}};
}

} // namespace

PortsByEnd openPorts(Surroundings& around, Berth berth, std::span<const Waypoint> via) {
    return {PortFinder(around, berth, 0).find(via.empty() ? nullptr : &via.front()),
            PortFinder(around, berth, 1).find(via.empty() ? nullptr : &via.back())};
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

} // namespace elbowroom::routing
