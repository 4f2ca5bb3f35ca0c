#include "routing/place/course.h"

namespace elbowroom::routing {

Course::Course(const Polyline& path, const Request& request, std::span<const Waypoint> via) {
    legs_.reserve(path.size() - 1);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Heading heading = headingOf(path[i - 1], path[i]);
        legs_.push_back({path[i][across(axisOf(heading))], Span::everything(), heading});
    }
    start_ = path.front()[legs_.front().axis()];
    finish_ = path.back()[legs_.back().axis()];

    const auto tie = [](Leg& leg, const Terminal& terminal) {
        const Span here = Span::only(leg.position);
        leg.limits = leg.limits.clipped(terminal.fixed() ? here : terminal.range(leg.axis()).joined(here));
    };
    tie(legs_.front(), request.ends[0]);
    tie(legs_.back(), request.ends[1]);
    hold(path, via);
}

Course Course::fixed(const Polyline& path, const Request& request) {
    Course course(path, request);
    for (Leg& leg : course.legs_)
        leg = {leg.position, Span::only(leg.position), leg.heading, true};
    return course;
}

void Course::hold(const Polyline& path, std::span<const Waypoint> via) {
    std::size_t i = 0;
    for (const Waypoint& waypoint : via) {
        while (i < size() && !waypoint.isMetBy(path[i], path[i + 1]))
            ++i;
        if (i == size())
            return;
        legs_[i].held = true;
        if (!waypoint.isPoint())
            continue;
        // The legs before and after must not slide past the point, and one that meets it holds it too.
        const Coord along = waypoint.point()[legs_[i].axis()];
        for (const int side : {-1, 1}) {
            if (side < 0 ? i == 0 : i + 1 == size())
                continue;
            Leg& neighbour = legs_[i + side];
            if (neighbour.position == along)
                neighbour.held = true;
            else
                neighbour.limits = neighbour.limits.from(along, neighbour.position > along ? 1 : -1);
        }
    }
}

Span Course::keepingNeighbours(std::size_t i, Coord least) const {
    const Coord position = legs_[i].position;
    Span allowed = Span::everything();
    const auto keepFrom = [&](Coord farEnd) {
        const int sign = position > farEnd ? 1 : -1;
        allowed = allowed.from(farEnd + sign * std::min(least, std::abs(position - farEnd)), sign);
    };
    if (i > 0)
        keepFrom(from(i - 1));
    if (i + 1 < size())
        keepFrom(to(i + 1));
    return allowed;
}

Polyline Course::points() const {
    Polyline points;
    points.reserve(size() + 1);
    points.push_back(Vec::on(legs_.front().axis(), start_, legs_.front().position));
    for (std::size_t i = 0; i < size(); ++i)
        points.push_back(Vec::on(legs_[i].axis(), to(i), legs_[i].position));
    return points;
}

namespace {

/// `wanted`, as far as `possible` allows. Walls that have passed each other meet halfway.
Span fitted(Span wanted, Span possible) {
    if (wanted.empty())
        return Span::only(possible.nearest(wanted.middle()));
    return {possible.nearest(wanted.lo), possible.nearest(wanted.hi)};
}

/// Narrows a channel, wall by wall.
class ChannelWalls {
public:
    ChannelWalls(const Course& course, std::size_t leg, const Rules& rules)
        : course_(course),
          leg_(leg),
          axis_(course[leg].axis()),
          position_(course[leg].position),
          extent_(course.extent(leg)),
          rules_(rules) {}

    /// A leg next to an end segment leaves that segment its run.
    void addPort(Coord port, Coord run) {
        const int sign = position_ > port ? 1 : -1;
        bare_ = bare_.from(port + sign * pixel, sign);
        roomy_ = roomy_.from(port + sign * run, sign);
    }

    void add(const Obstacle& obstacle) {
        const bool isOwnEnd =
            (obstacle.end == 0 && leg_ == 0) || (obstacle.end == 1 && leg_ + 1 == course_.size());
        const Axis aside = across(axis_);
        if (isOwnEnd || obstacle.box[aside].surrounds(position_))
            return;
        const int sign = position_ >= obstacle.box[aside].hi ? 1 : -1;
        if (obstacle.box[axis_].grown(hair).overlaps(extent_))
            bare_ = bare_.from(obstacle.box[aside].edge(sign) + sign * pixel, sign);
        if (obstacle.zone[axis_].overlaps(extent_))
            roomy_ = roomy_.from(obstacle.zone[aside].edge(sign), sign);
    }

    void add(const Enclosure& enclosure) {
        if (!enclosure.box[axis_].overlaps(extent_) || (enclosure.band && enclosure.along() != axis_))
            return;
        for (const int outward : {-1, 1}) {
            const Coord border = enclosure.box[across(axis_)].edge(outward);
            onBorder_ |= !enclosure.soft && std::abs(border - position_) < borderGap;
            if (border == position_)
                (outward < 0 ? insideAbove_ : insideBelow_) = true;
            else
                borders_.keepOff(border, position_ > border ? 1 : -1, rules_);
        }
    }

    bool isBetweenLanes() const { return insideAbove_ && insideBelow_; }

    Channel channel(Span allowed) const {
        Borders borders = borders_;
        // A leg on a border belongs inside. Between two lanes it goes to the side with more room.
        const Span room = roomy_.clipped(borders.within).clipped(allowed);
        if (insideAbove_ && (!insideBelow_ || room.hi - position_ >= position_ - room.lo))
            borders.keepOff(position_, 1, rules_);
        else if (insideBelow_)
            borders.keepOff(position_, -1, rules_);
        const Span bare = bare_.clipped(borders.within).joined(Span::only(position_)).clipped(allowed);
        const Span roomy = fitted(roomy_, bare);
        return {fitted(borders.clear, roomy), roomy, bare, onBorder_};
    }

private:
    struct Borders {
        Span within = Span::everything();
        Span clear = Span::everything();

        void keepOff(Coord border, int sign, const Rules& rules) {
            within = within.from(border + sign * borderGap, sign);
            clear = clear.from(border + sign * rules.run(), sign);
        }
    };

    const Course& course_;
    std::size_t leg_;
    Axis axis_;
    Coord position_;
    Span extent_;
    const Rules& rules_;
    Span bare_ = Span::everything();
    Span roomy_ = Span::everything();
    Borders borders_;
    bool insideAbove_ = false; ///< The leg is on the border of an enclosure that lies at higher positions.
    bool insideBelow_ = false;
    bool onBorder_ = false;
};

/// A step between the inside and the outside of a container may lie on either side of its border. This
/// finds the middle of the widest stretch between such borders, where there are any.
std::optional<Coord> widestAcrossBorders(Surroundings& around, const Course& course, std::size_t leg,
                                         Span within) {
    const Span allowed = within.clipped(course[leg].limits);
    const Axis axis = course[leg].axis();
    ChannelWalls walls(course, leg, around.rules());
    std::vector<Coord> edges;
    std::vector<Span> bands;
    const Rect area = Rect::on(axis, course.extent(leg), allowed.grown(around.rules().run()));
    around.scan(
        area, [&](const Obstacle& obstacle) { walls.add(obstacle); },
        [&](const Enclosure& enclosure) {
            const bool isBand = enclosure.band && enclosure.along() == axis;
            if (enclosure.endsInside != 1 && !isBand) {
                walls.add(enclosure);
            } else if (enclosure.box[axis].overlaps(course.extent(leg))) {
                if (isBand)
                    bands.push_back(enclosure.box[across(axis)]);
                edges.push_back(enclosure.box[across(axis)].lo);
                edges.push_back(enclosure.box[across(axis)].hi);
            }
        });
    const Span open = walls.channel(allowed).roomy;
    std::erase_if(edges, [&](Coord edge) { return !open.surrounds(edge); });
    if (edges.empty())
        return std::nullopt;
    edges.insert(edges.end(), {open.lo, open.hi});
    std::ranges::sort(edges);
    Span widest = Span::only(open.lo);
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const Span stretch{edges[i - 1], edges[i]};
        const auto covers = [&](Span band) { return band.holds(stretch); };
        if (stretch.size() > widest.size() && std::ranges::none_of(bands, covers))
            widest = stretch;
    }
    return widest.middle();
}

/// Moves a step, unless its neighbours would then run along a band or through text.
void slideUnlessHarmful(Surroundings& around, Course& course, std::size_t leg, Coord position) {
    const Coord old = course[leg].position;
    const auto harm = [&] {
        return around.request().changesContainer ? around.needlessBorders(course.points()) : 0;
    };
    const Cost before = harm();
    course.slide(leg, position);
    if (harm() > before)
        course.slide(leg, old);
}

/// The middle of a step lies midway between the shapes, unless an arrowhead needs more of the channel. The
/// bar of a labelled fork or join lies close to the shared shape, which leaves the rest for the labels. So
/// does the upright step of any labelled line.
Coord placeOfStep(const Course& course, std::size_t leg, Span channel, const Surroundings& around) {
    const Request& request = around.request();
    const auto& [from, to] = request.ends;
    const std::size_t last = course.size() - 1;
    const int root = last == 2 ? request.busierEnd() : leg > 1;
    const bool runsLevel = course[leg].axis() == Y;
    if ((request.ends[root].matesHaveLabels || (request.labelled && runsLevel && last == 2)) &&
        leg == (root == 0 ? 1 : last - 1) && request.flow == course[root == 0 ? 0 : last].heading) {
        const int sign = signOf(*request.flow);
        return channel.nearest(root == 0 ? course.from(0) + sign * (from.run + arrowRun)
                                         : course.to(last) - sign * (to.run + arrowRun));
    }
    Span even = channel;
    const auto restore = [&](Coord port, Coord run) {
        Coord& edge = course[leg].position > port ? even.lo : even.hi;
        if (std::abs(edge - port) == run)
            edge = port + (edge > port ? 1 : -1) * around.rules().run();
    };
    if (leg == 1)
        restore(course.from(0), around.request().ends[0].run);
    if (leg + 2 == course.size())
        restore(course.to(leg + 1), around.request().ends[1].run);
    return channel.nearest(even.middle());
}

/// An end in the middle of its side may happen to line up with the border of a container that it passes.
void slideEndsOffBorders(Course& course, Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    for (const std::size_t leg : {std::size_t{0}, course.size() - 1}) {
        if (course[leg].held || (leg == 0 && from.pointed) || (leg + 1 == course.size() && to.pointed))
            continue;
        const Channel channel =
            channelOf(around, course, leg, course.keepingNeighbours(leg, around.rules().run()));
        if (channel.onBorder)
            course.slide(leg, channel.comfortable.nearest(course[leg].position));
    }
}

/// Where the bottom of a U belongs: as far in as it goes, but far enough from an end to show its arrowhead
/// well. In a flowchart it keeps further off all shapes, so that a loop is seen to go round them.
Coord placeOfTurnBack(const Course& course, std::size_t leg, Span channel, const Request& request) {
    constexpr Coord run = 2 * arrowRun;
    const int outward = signOf(course[leg - 1].heading);
    Span wanted = channel.from(channel.edge(-outward) + outward * (request.flow ? run : 0), outward);
    if (leg == 1)
        wanted = wanted.from(course.from(0) + outward * (request.isAnswer && request.flow ? labelRun : run),
                             outward);
    if (leg + 2 == course.size())
        wanted = wanted.from(course.to(leg + 1) + outward * run, outward);
    return Span::between(channel.edge(-outward), channel.middle()).nearest(wanted.edge(-outward));
}

} // namespace

Channel channelOf(Surroundings& around, const Course& course, std::size_t leg, Span within) {
    const Span allowed = within.clipped(course[leg].limits);
    const Axis axis = course[leg].axis();
    const Rules& rules = around.rules();
    if (allowed.isPoint())
        return {allowed, allowed, allowed};

    ChannelWalls walls(course, leg, rules);
    if (leg == 1)
        walls.addPort(course.from(0), around.ownZone(0) ? 0 : around.request().ends[0].run);
    if (leg + 2 == course.size())
        walls.addPort(course.to(leg + 1), around.ownZone(1) ? 0 : around.request().ends[1].run);
    // Walls a little beyond the allowed positions still have a say in where the middle is.
    const auto area = [&](Span positions) {
        return Rect::on(axis, course.extent(leg), positions.grown(rules.run()));
    };
    const auto add = [&](const auto& shape) { walls.add(shape); };
    // A leg that may slide far could meet many shapes, but mostly has walls close by, so it looks further
    // only as needed.
    constexpr Coord sight = 800 * pixel;
    const Span here = Span::only(course[leg].position);
    Span seen = allowed.clipped(here.grown(sight));
    around.peek(area(seen), add, add);
    Channel channel = walls.channel(allowed);
    for (Coord far = 3 * sight; !seen.holds(channel.bare) && far < 4 * faraway; far *= 3) {
        const Span wider = seen.joined(channel.bare.clipped(here.grown(far)));
        for (const Span more : {Span{wider.lo, seen.lo}, Span{seen.hi, wider.hi}})
            if (more.lo < more.hi)
                around.peek(area(more), add, add);
        seen = wider;
        channel = walls.channel(allowed);
    }
    // Between two lanes, the side that the leg did not take has had a say too.
    around.dependOn(area(walls.isBetweenLanes() ? seen : channel.bare));
    return channel;
}

std::vector<Channel> channelsOf(Surroundings& around, const Course& course) {
    std::vector<Channel> channels(course.size());
    for (std::size_t leg = 0; leg < course.size(); ++leg)
        channels[leg] = channelOf(around, course, leg);
    return channels;
}

void centre(Course& course, Surroundings& around) {
    const Rules& rules = around.rules();
    for (std::size_t leg = 1; leg + 1 < course.size(); ++leg) {
        if (course[leg].held)
            continue;
        Span within = course.keepingNeighbours(leg, rules.run() / 2);
        if (!course.isTurnBack(leg)) {
            if (const auto widest = around.request().changesContainer
                                        ? widestAcrossBorders(around, course, leg, within)
                                        : std::nullopt)
                slideUnlessHarmful(around, course, leg, *widest);
            const Span channel = channelOf(around, course, leg, within).comfortable;
            slideUnlessHarmful(around, course, leg, placeOfStep(course, leg, channel, around));
            continue;
        }
        const int outward = signOf(course[leg - 1].heading);
        const Coord depth = leg == 1 && around.request().isAnswer ? 2 * labelRun : 0;
        within = within.from(course[leg].position + outward * std::max(depth, 4 * rules.run()), -outward);
        const Span channel = channelOf(around, course, leg, within).comfortable;
        course.slide(leg, placeOfTurnBack(course, leg, channel, around.request()));
    }
    if (around.request().changesContainer)
        slideEndsOffBorders(course, around);
}

} // namespace elbowroom::routing
