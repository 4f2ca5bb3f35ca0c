#pragma once

#include "routing/scene/surroundings.h"

#include <span>

namespace elbowroom::routing {

/// One segment of an orthogonal route, seen as a line that can slide sideways.
struct Leg {
    Coord position; ///< Across the heading.
    Span limits;    ///< As far as its end's side, its pin and waypoints on other legs let it slide.
    Heading heading;
    bool held = false; ///< It lies on a waypoint.

    Axis axis() const { return axisOf(heading); }
    bool operator==(const Leg&) const = default;
};

/// An orthogonal route as a list of legs, so that sliding one keeps every angle right.
class Course {
public:
    Course() = default;
    /// `path` runs from box to box and has no needless points. `via` are the waypoints that it meets.
    Course(const Polyline& path, const Request& request, std::span<const Waypoint> via = {});

    /// One whose legs cannot slide at all.
    static Course fixed(const Polyline& path, const Request& request);

    std::size_t size() const { return legs_.size(); }
    const Leg& operator[](std::size_t i) const { return legs_[i]; }
    void slide(std::size_t i, Coord position) { legs_[i].position = position; }

    bool isEnd(std::size_t i) const { return i == 0 || i + 1 == size(); }
    /// Whether both neighbouring legs lie on one side of this one, as in a U and unlike in a Z.
    bool isTurnBack(std::size_t i) const { return !isEnd(i) && legs_[i - 1].heading != legs_[i + 1].heading; }

    /// Where the leg begins and ends, along its heading.
    Coord from(std::size_t i) const { return i == 0 ? start_ : legs_[i - 1].position; }
    Coord to(std::size_t i) const { return i + 1 == size() ? finish_ : legs_[i + 1].position; }
    Span extent(std::size_t i) const { return Span::between(from(i), to(i)); }

    /// The positions of the leg at which each neighbour keeps `least` of its length, or all that it has.
    Span keepingNeighbours(std::size_t i, Coord least) const;

    Polyline points() const;
    bool operator==(const Course&) const = default;

private:
    void hold(const Polyline& path, std::span<const Waypoint> via);

    Coord start_ = 0;
    Coord finish_ = 0;
    std::vector<Leg> legs_;
};

/// The positions that a leg can slide to, from the best to the barely possible. Each lies within the next.
struct Channel {
    Span comfortable;      ///< Clear of containers' borders too.
    Span roomy;            ///< Outside keep-out zones. Where they leave no room, the point midway between.
    Span bare;             ///< Outside shapes. Holds the leg's present position.
    bool onBorder = false; ///< The leg now lies on a container's border, or too near one to be told from it.
    bool operator==(const Channel&) const = default;
};

/// The channel of one leg, as far as it lies `within` the given positions.
Channel channelOf(Surroundings& around, const Course& course, std::size_t leg, Span within);

/// The same, as far as spreading may push the leg.
inline Channel channelOf(Surroundings& around, const Course& course, std::size_t leg) {
    return channelOf(around, course, leg, Span::only(course[leg].position).grown(around.rules().reach()));
}

/// Puts the middle of each step in the middle of its channel, and pulls in each U.
void centre(Course& course, Surroundings& around);

/// The length of line that holds a short answer, such as "yes", between a decision and the first bend.
inline constexpr Coord labelRun = 56 * pixel;

/// One for each leg.
std::vector<Channel> channelsOf(Surroundings& around, const Course& course);

/// Knows the channels of a course, and keeps those of the one that it was last slid into, as one turn asks
/// for them several times.
class ChannelCache {
public:
    ChannelCache(Surroundings& around, const Course& course, std::span<const Channel> channels)
        : around_(around), given_(course), ofGiven_(channels) {}

    const Channel& of(const Course& course, std::size_t leg) {
        if (&course == &given_ || course == given_)
            return ofGiven_[leg];
        if (course != slid_) {
            slid_ = course;
            ofSlid_.assign(course.size(), std::nullopt);
        }
        std::optional<Channel>& channel = ofSlid_[leg];
        return channel ? *channel : channel.emplace(channelOf(around_, course, leg));
    }

private:
    Surroundings& around_;
    const Course& given_;
    std::span<const Channel> ofGiven_;
    Course slid_;
    std::vector<std::optional<Channel>> ofSlid_;
};

} // namespace elbowroom::routing
