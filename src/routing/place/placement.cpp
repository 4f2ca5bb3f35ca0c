#include "routing/place/placement.h"

#include "routing/place/track_chooser.h"
#include "routing/place/trunks.h"

namespace elbowroom::routing {
namespace {

/// Sets each segment's track and extent from the tracks of all legs.
void setTracks(std::vector<Segment>& segments, const Course& course, const std::vector<Fine>& tracks) {
    for (std::size_t i = 0; i < segments.size(); ++i) {
        segments[i].track = tracks[i];
        segments[i].extent = Span::between(i == 0 ? toFine(course.from(i)) : tracks[i - 1],
                                           i + 1 == tracks.size() ? toFine(course.to(i)) : tracks[i + 1]);
        Segment& segment = segments[i];
        segment.channelArea = PackedRect(segment.area());
        segment.lineArea =
            PackedRect(Rect::on(segment.axis, toCoarse(segment.extent), Span::only(toCoarse(segment.track))));
    }
}

std::vector<Segment> segmentsOf(const Course& course, const Net& net, Surroundings& around,
                                ChannelCache& channels) {
    const auto& [from, to] = around.request().ends;
    std::vector<Segment> segments;
    segments.reserve(course.size());
    for (std::size_t i = 0; i < course.size(); ++i) {
        const Channel& channel = channels.of(course, i);
        const Span extent = course.extent(i);
        Segment& segment = segments.emplace_back();
        segment.axis = course[i].axis();
        segment.track = toFine(course[i].position);
        segment.extent = {toFine(extent.lo), toFine(extent.hi)};
        segment.bare = channel.bare;
        segment.roomy = channel.roomy;
        segment.stiff = course[i].held || course.size() == 1;
        segment.bends = bendsOf(course, i);
        segment.net = netOfLeg(net, course, i, around.request());
    }
    if (around.request().flow && around.request().labelled) {
        segments.front().wantsLabelRoom = !from.pointed;
        segments.back().wantsLabelRoom = !to.pointed && !(from.pointed && course.size() == 1);
        if (course.size() == 3 && course.isTurnBack(1)) {
            segments[1].wantsLabelRoom = !around.request().isAnswer;
            segments[1].stiff |= around.request().isLoop();
        }
    }
    segments.front().sides[0] = {from.shape, course[0].heading};
    segments.front().stiff |= from.pointed;
    segments.front().pinned = from.pin.has_value();
    segments.back().sides[1] = {to.shape, opposite(course[course.size() - 1].heading)};
    segments.back().stiff |= to.pointed;
    segments.back().pinned |= to.pin.has_value();
    return segments;
}

/// The traffic that can matter to the segments: what shares their channels, what lies across them, and what
/// meets their shapes.
std::vector<View> viewsOf(const std::vector<Segment>& segments, const Surroundings& around) {
    std::vector<View> views;
    views.reserve(segments.size() + 2);
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Axis axis = segments[i].axis;
        Rect area = segments[i].area();
        // A leg grows when the legs at its ends slide outward.
        if (i > 0)
            area[axis] = area[axis].joined(segments[i - 1].bare);
        if (i + 1 < segments.size())
            area[axis] = area[axis].joined(segments[i + 1].bare);
        views.push_back({PackedRect(area.grown(around.rules().spacing + pixel)),
                         View::channelsAlong(axis) | View::linesAlong(across(axis))});
    }
    for (const Terminal& end : around.request().ends)
        views.push_back(View::ofLines(end.box));
    return views;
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

/// How well a corner of a decision suits an exit: 1 if its target lies straight ahead, -1 if straight behind.
double claimOn(Heading corner, const Net& exit) {
    return toPixels(lead({}, exit.bearing, corner)) /
           toPixels(std::max<Coord>(1, manhattan({}, exit.bearing)));
}

bool isTaken(ShapeSide side, const Traffic& traffic) {
    return std::ranges::any_of(traffic[axisOf(side.face)],
                               [&](const Segment* other) { return other->isAt(side); });
}

/// Whether no connector meets some corner of the first end's decision, other than `own` and the upstream one.
bool hasFreeCorner(Heading own, const Traffic& traffic, const Request& request) {
    return std::ranges::any_of(std::array{Heading::East, Heading::South, Heading::West, Heading::North},
                               [&](Heading face) {
                                   return face != own && opposite(face) != request.flow &&
                                          !isTaken({request.ends[0].shape, face}, traffic);
                               });
}

class Placer {
public:
    Placer(std::uint64_t idHash, const TrafficIn& trafficIn, Surroundings& around, ChannelCache& channels)
        : idHash_(idHash), trafficIn_(trafficIn), around_(around), channels_(channels) {}

    /// A connector that forked from one trunk and joined another could be left with only a cross-bar of its
    /// own, which reads both ways. So it shares at one end only, and is closed to the others at the other
    /// end.
    Placement place(const Course& course) {
        const auto& [from, to] = around_.request().ends;
        net_ = Net(around_.request());
        Placement apart = surveyed(course);
        if (!net_.group)
            return ordered(std::move(apart), {});
        const bool sharesCorner =
            from.pointed && !to.pointed && isTaken(apart.segments.front().sides[0], *traffic_);
        // A decision's corner has no room for ends side by side, but its exits would rather have one each.
        // Otherwise the busier end gains most from a trunk.
        const int preferred =
            !sharesCorner && (to.pointed || from.hasCornersToShare() || to.degree > from.degree) ? 1 : 0;
        for (const int end : {preferred, 1 - preferred}) {
            if (sharesCorner && end == 1)
                break;
            if (!around_.request().ends[end].hasMates)
                continue;
            Course slid = course;
            const std::vector<const Segment*> mates = joinTrunk(slid, end, *traffic_, around_, channels_);
            if (mates.empty())
                continue;
            net_.open = {end == 0, end == 1};
            Placement joined = ordered(surveyed(slid), mates);
            if (!suggestsFalseLink(joined.segments, *traffic_))
                return joined;
            net_.open = {true, true};
            apart = surveyed(course);
        }
        if (from.hasMates && to.hasMates) {
            net_.open[1 - preferred] = false;
            for (Segment& segment : apart.segments)
                segment.net.open[1 - preferred] = false;
        }
        return ordered(std::move(apart), {});
    }

private:
    /// Finds the course's channels, and the traffic in them.
    Placement surveyed(const Course& course) {
        Placement placement{course, segmentsOf(course, net_, around_, channels_)};
        if (std::vector<View> views = viewsOf(placement.segments, around_); views != views_) {
            views_ = std::move(views);
            traffic_ = &trafficIn_(views_);
        }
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
            const Cost atEnds =
                sideCost(0, segments.front().sides[0].face, segments.front().net, *traffic_, around_) +
                sideCost(1, segments.back().sides[1].face, segments.back().net, *traffic_, around_);
            placement.displacement = choice->displacement;
            placement.conflicts = choice->conflicts + atEnds;
            placement.followsTrunk =
                atEnds == 0 && isLongAndMostlyShared(segments, *traffic_) &&
                std::ranges::none_of(choice->slots, [](const Slot& slot) { return slot.room == Room::None; });
        } else {
            placement.overflows = true;
            choice.emplace();
            for (const Segment& segment : segments)
                choice->slots.push_back({segment.track, 0, Room::None});
        }

        std::vector<Fine> tracks(segments.size());
        std::ranges::transform(choice->slots, tracks.begin(), &Slot::track);
        if (slideToTracks(placement.course, tracks, around_))
            segments = segmentsOf(placement.course, net_, around_, channels_);
        setTracks(segments, placement.course, tracks);
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const Segment* mate = mates.empty() ? nullptr : mates[i];
            segments[i].room = choice->slots[i].room;
            segments[i].line = mate ? mate->line : lineIdOf(idHash_, i, tracks[i]);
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
    ChannelCache& channels_;
    std::vector<View> views_; ///< Those that show `traffic_`.
    const Traffic* traffic_ = nullptr;
    Net net_;
};

} // namespace

Cost sideCost(int end, Heading face, const Net& net, const Traffic& traffic, const Surroundings& around) {
    const Request& request = around.request();
    const Terminal& terminal = request.ends[end];
    if (terminal.side || terminal.loose())
        return 0;
    const Rules& rules = around.rules();
    const ShapeSide side{terminal.shape, face};
    const std::array reversed{net.shapes[1], net.shapes[0]};
    bool mixed = false;
    bool besideReverse = false;
    bool besideExit = false;
    bool forks = false;
    Cost apart = 0;
    std::optional<double> bestRival;
    for (const Segment* other : traffic[axisOf(face)]) {
        if (!other->isAt(side))
            continue;
        // Two shapes that are linked both ways may use their facing sides for both.
        mixed |= other->sides[1 - end] == side;
        besideReverse |= other->net.shapes == reversed && !request.isLoop();
        const bool alike = other->sides[end] == side;
        const bool joins = alike && net.mayJoinAt(end, other->net);
        apart += joins ? 0 : 1;
        besideExit |= end == 1 && alike && !joins && other->net.group && other->startsAnswer();
        forks |= end == 0 && joins;
        if (end == 0 && alike && other->net.isAnswer())
            bestRival = std::max(bestRival.value_or(-1), claimOn(face, other->net));
    }
    // The upstream side is for incoming connectors and the downstream side for outgoing ones.
    const bool isOwnSide = request.flow == (end == 0 ? face : opposite(face));
    const Cost forMixing = mixed && !besideReverse ? rules.mixedSide() / (isOwnSide ? 6 : 1) : 0;
    if (!terminal.pointed)
        return forMixing + (besideExit ? rules.besideExit() : 0);
    Cost forSharing = forks && terminal.hasCornersToShare() ? rules.branchingTrunk() : 0;
    if (net.isAnswer() && bestRival && *bestRival >= claimOn(face, net) && request.flow &&
        hasFreeCorner(face, traffic, request))
        forSharing = rules.takenCorner();
    return forMixing + apart * rules.sharedCorner() + forSharing;
}

Placement placeAmong(const Course& course, std::span<const Channel> channels, std::uint64_t idHash,
                     const TrafficIn& trafficIn, Surroundings& around) {
    ChannelCache cache(around, course, channels);
    return Placer(idHash, trafficIn, around, cache).place(course);
}

} // namespace elbowroom::routing
