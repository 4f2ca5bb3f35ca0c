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

} // namespace elbowroom::routing
