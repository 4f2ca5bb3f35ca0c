#include "routing/place/placement.h"

#include "routing/place/track_chooser.h"

namespace elbowroom::routing {
namespace {

/// Slides the legs at the ends of a course onto the lines of connectors that it may share a trunk with.
class TrunkJoiner {
public:
    TrunkJoiner(Course& course, const Traffic& traffic, Surroundings& around)
        : course_(course),
          traffic_(traffic),
          around_(around),
          net_(around.request()),
          joined_(course.size()) {}

    /// Returns for each leg the segment that it now lies on, or null.
    std::vector<const Segment*> join(std::array<bool, 2> ends) && {
        for (const int end : {0, 1})
            if (ends[end])
                follow(end);
        return std::move(joined_);
    }

private:
    /// Follows the others from the shape at `end`, leg by leg, until none is within reach.
    void follow(int end) {
        const Segment* before = nullptr;
        for (std::size_t step = 0; step < course_.size(); ++step) {
            const std::size_t leg = end == 0 ? step : course_.size() - 1 - step;
            before = joined_[leg] ? nullptr : bestMate(leg, end, before);
            if (!before)
                return;
            joined_[leg] = before;
            course_.slide(leg, toCoarse(before->track));
        }
    }

    /// All take the line nearest to the shared shape, so that they agree, unless one was placed by hand.
    const Segment* bestMate(std::size_t leg, int end, const Segment* before) {
        const Axis axis = course_[leg].axis();
        const Heading outward = end == 0 ? course_[leg].heading : opposite(course_[leg].heading);
        const ShapeSide root{net_.shapes[end], outward};
        const Coord origin = !before    ? around_.request().ends[end].box[across(axis)].middle()
                             : end == 0 ? course_.from(leg - 1)
                                        : course_.to(leg + 1);
        const auto orderOf = [&](const Segment* mate) {
            return std::tuple(!mate->stiff, std::abs(mate->track - toFine(origin)), mate->line);
        };
        std::optional<Span> reach;
        const Segment* best = nullptr;
        for (const Segment* other : traffic_[axis]) {
            const bool continues = before ? other->adjoining[end] == before->line : other->sides[end] == root;
            if (!continues || !net_.mayJoinAt(end, other->net) || (best && orderOf(best) <= orderOf(other)))
                continue;
            if (!reach)
                reach = reachOf(leg, before == nullptr);
            if (reach->holds(toCoarse(other->track)) && !carriesTwin(*other))
                best = other;
        }
        return best;
    }

    Span reachOf(std::size_t leg, bool atRoot) {
        const Span here = Span::only(course_[leg].position);
        const auto& [from, to] = around_.request().ends;
        // A far end keeps the middle of its side, and a diamond its corner.
        const bool staysPut =
            course_.isEnd(leg) && (!atRoot || (course_.size() == 1 && (from.pointed || to.pointed)));
        if (course_[leg].held || staysPut)
            return here;
        const Span roomy = channelOf(around_, course_, leg).roomy;
        return roomy.clipped(course_.keepingNeighbours(leg, around_.rules().run())).joined(here);
    }

    /// Two connectors between the same shapes would look like one.
    bool carriesTwin(const Segment& mate) const {
        return std::ranges::any_of(traffic_[mate.axis], [&](const Segment* other) {
            return other->line == mate.line && net_.hasSameShapes(other->net);
        });
    }

    Course& course_;
    const Traffic& traffic_;
    Surroundings& around_;
    Net net_;
    std::vector<const Segment*> joined_;
};

/// Whether a segment shares a stretch with a connector that has neither end in common with it. That happens
/// where a line is joined before it forks, and the arrows would then show a link that is not there.
bool suggestsFalseLink(std::span<const Segment> segments, const Traffic& traffic) {
    return std::ranges::any_of(segments, [&](const Segment& segment) {
        return std::ranges::any_of(traffic[segment.axis], [&](const Segment* other) {
            return segment.isOnLineOf(*other) && segment.extent.touches(other->extent) &&
                   !segment.net.mayJoin(other->net);
        });
    });
}

/// Sets each segment's track and extent from the tracks of all legs.
void setTracks(std::vector<Segment>& segments, const Course& course, const std::vector<Fine>& tracks) {
    for (std::size_t i = 0; i < segments.size(); ++i) {
        segments[i].track = tracks[i];
        segments[i].extent = Span::between(i == 0 ? toFine(course.from(i)) : tracks[i - 1],
                                           i + 1 == tracks.size() ? toFine(course.to(i)) : tracks[i + 1]);
    }
}

std::vector<Segment> segmentsOf(const Course& course, Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    std::vector<Segment> segments;
    segments.reserve(course.size());
    for (std::size_t i = 0; i < course.size(); ++i) {
        const Channel channel = channelOf(around, course, i);
        const Span extent = course.extent(i);
        Segment& segment = segments.emplace_back();
        segment.axis = course[i].axis();
        segment.track = toFine(course[i].position);
        segment.extent = {toFine(extent.lo), toFine(extent.hi)};
        segment.bare = channel.bare;
        segment.roomy = channel.roomy;
        segment.stiff = course[i].held || course.size() == 1;
        segment.net = Net(around.request());
    }
    segments.front().sides[0] = {from.shape, course[0].heading};
    segments.front().stiff |= from.pointed;
    segments.front().pinned = from.pin.has_value();
    segments.back().sides[1] = {to.shape, opposite(course[course.size() - 1].heading)};
    segments.back().stiff |= to.pointed;
    segments.back().pinned |= to.pin.has_value();
    return segments;
}

/// Notes where the traffic can matter to the segments, and returns the bounds of that.
Rect dependOnChannels(const std::vector<Segment>& segments, Surroundings& around) {
    Rect bounds;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        Rect area = segments[i].area();
        Span& along = area[segments[i].axis];
        // A leg grows when the legs at its ends slide outward.
        if (i > 0)
            along = along.joined(segments[i - 1].bare);
        if (i + 1 < segments.size())
            along = along.joined(segments[i + 1].bare);
        area = area.grown(around.rules().spacing + pixel);
        around.dependOn(area);
        bounds = bounds.joined(area);
    }
    for (const Terminal& end : around.request().ends)
        bounds = bounds.joined(end.box);
    return bounds;
}

/// Slides one leg after the other, since two that each have room may not have it together.
/// Returns whether any moved.
bool slideToTracks(Course& course, std::vector<Fine>& tracks, Surroundings& around) {
    bool moved = false;
    for (std::size_t i = 0; i < course.size(); ++i) {
        Coord position = toCoarse(tracks[i]);
        if (position == course[i].position)
            continue;
        const Span here = Span::only(course[i].position);
        const Span open = moved ? channelOf(around, course, i).roomy.joined(here) : Span::everything();
        if (!open.holds(position)) {
            position = open.nearest(position);
            tracks[i] = toFine(position);
        }
        course.slide(i, position);
        moved = true;
    }
    return moved;
}

class Placer {
public:
    Placer(std::uint64_t idHash, const TrafficIn& trafficIn, Surroundings& around)
        : idHash_(idHash), trafficIn_(trafficIn), around_(around) {}

    Placement place(const Course& course) {
        Placement apart = surveyed(course);
        if (!Net(around_.request()).group)
            return ordered(std::move(apart), {});
        for (const std::array<bool, 2> ends : {std::array{true, true}, {true, false}, {false, true}}) {
            Course slid = course;
            const std::vector<const Segment*> mates = TrunkJoiner(slid, *traffic_, around_).join(ends);
            if (std::ranges::count(mates, nullptr) == std::ssize(mates)) {
                if (ends[0] && ends[1])
                    break; // Neither end alone would find any.
                continue;
            }
            Placement joined = ordered(slid == course ? std::move(apart) : surveyed(slid), mates);
            if (!suggestsFalseLink(joined.segments, *traffic_))
                return joined;
            apart = surveyed(course);
        }
        return ordered(std::move(apart), {});
    }

private:
    /// Finds the course's channels, and the traffic in them.
    Placement surveyed(const Course& course) {
        Placement placement{course, segmentsOf(course, around_)};
        traffic_ = &trafficIn_(dependOnChannels(placement.segments, around_));
        return placement;
    }

    /// `mates` is empty, or holds for each leg the segment that it shares a line with, or null.
    Placement ordered(Placement placement, std::span<const Segment* const> mates) {
        std::vector<Segment>& segments = placement.segments;
        for (std::size_t i = 0; i < mates.size(); ++i) {
            if (mates[i]) {
                segments[i].track = mates[i]->track;
                segments[i].line = mates[i]->line;
            }
        }
        std::optional<TrackChoice> choice = chooseTracks(placement.course, segments, *traffic_, around_);
        if (choice) {
            placement.displacement = choice->displacement;
            placement.conflicts = choice->conflicts +
                                  sideCost(0, segments.front().sides[0].face, *traffic_, around_) +
                                  sideCost(1, segments.back().sides[1].face, *traffic_, around_);
        } else {
            placement.overflows = true;
            choice.emplace();
            for (const Segment& segment : segments)
                choice->slots.push_back({segment.track, 0, Room::None});
        }

        std::vector<Fine> tracks(segments.size());
        std::ranges::transform(choice->slots, tracks.begin(), &Slot::track);
        if (slideToTracks(placement.course, tracks, around_))
            segments = segmentsOf(placement.course, around_);
        setTracks(segments, placement.course, tracks);
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const Segment* mate = mates.empty() ? nullptr : mates[i];
            segments[i].room = choice->slots[i].room;
            segments[i].line = mate ? mate->line : hashWith(hashWith(idHash_, i), tracks[i]) | 1;
            if (i > 0) {
                segments[i].adjoining[0] = segments[i - 1].line;
                segments[i - 1].adjoining[1] = segments[i].line;
            }
        }
        return placement;
    }

    std::uint64_t idHash_;
    const TrafficIn& trafficIn_;
    Surroundings& around_;
    const Traffic* traffic_ = nullptr;
};

} // namespace

Cost sideCost(int end, Heading face, const Traffic& traffic, const Surroundings& around) {
    const Terminal& terminal = around.request().ends[end];
    if (terminal.side || terminal.loose())
        return 0;
    const ShapeSide side{terminal.shape, face};
    const Net net(around.request());
    const std::array reversed{net.shapes[1], net.shapes[0]};
    bool mixed = false;
    bool joins = false;
    Cost apart = 0;
    for (const Segment* other : traffic[axisOf(face)]) {
        if (!other->isAt(side))
            continue;
        // Two shapes that are linked both ways may use their facing sides for both.
        mixed |=
            other->sides[1 - end] == side && (other->net.shapes != reversed || around.request().isLoop());
        if (other->sides[end] == side && net.mayJoinAt(end, other->net))
            joins = true;
        else
            ++apart;
    }
    const Rules& rules = around.rules();
    const Cost forMixing = mixed ? rules.mixedSide() : 0;
    if (!terminal.pointed)
        return forMixing;
    // Branches take a corner each where that costs little, so that their labels are easily told apart.
    return forMixing + apart * rules.sharedCorner() +
           (joins && end == 0 && terminal.fan == Fan::Few ? rules.branchingTrunk() : 0);
}

Placement placeAmong(const Course& course, std::uint64_t idHash, const TrafficIn& trafficIn,
                     Surroundings& around) {
    return Placer(idHash, trafficIn, around).place(course);
}

} // namespace elbowroom::routing
