#include "routing/place/trunks.h"

namespace elbowroom::routing {
namespace {

/// A line that joined an answer nearer to its decision than this would look like another answer.
constexpr Coord answerRun = 24 * pixel;

/// Slides the legs at one end of a course onto the lines of connectors that it may share a trunk with.
class TrunkJoiner {
public:
    TrunkJoiner(Course& course, const Traffic& traffic, Surroundings& around, ChannelCache& channels)
        : course_(course), traffic_(traffic), around_(around), channels_(channels), net_(around.request()) {}

    std::vector<const Segment*> follow(int end) {
        std::vector<const Segment*> joined;
        const Segment* before = nullptr;
        for (std::size_t step = 0; step < course_.size(); ++step) {
            const std::size_t leg = end == 0 ? step : course_.size() - 1 - step;
            before = netOfLeg(net_, course_, leg, around_.request()).open[end] ? bestMate(leg, end, before)
                                                                               : nullptr;
            if (!before)
                break;
            joined.resize(course_.size());
            joined[leg] = before;
            course_.slide(leg, toCoarse(before->track));
            if (end == 1 && leg > 0 && before->startsAnswer())
                keepOffDecision(leg - 1, *before);
        }
        return joined;
    }

private:
    /// Slides the leg by which the course joins an answer away from the decision.
    void keepOffDecision(std::size_t leg, const Segment& answer) {
        const int sign = signOf(answer.sides[0].face);
        const Span clear =
            Span::everything().from(toCoarse(answer.extent.edge(-sign)) + sign * answerRun, sign);
        course_.slide(leg, reachOf(leg, false).nearest(clear.nearest(course_[leg].position)));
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
            if (reach->holds(toCoarse(other->track)) && !wouldMislead(leg, end, *other))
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
        Span roomy = channels_.of(course_, leg).roomy;
        if (leg == 1 && around_.request().isAnswer && around_.request().flow && course_.isTurnBack(leg)) {
            const int outward = signOf(course_[0].heading);
            roomy = roomy.from(course_.from(0) + outward * labelRun * 4 / 5, outward);
        }
        return roomy.clipped(course_.keepingNeighbours(leg, around_.rules().run())).joined(here);
    }

    /// Two connectors between the same shapes would look like one. Two that meet head-on, along the flow or
    /// straight from or into their shapes, would look like a link between those shapes.
    bool wouldMislead(std::size_t leg, int end, const Segment& mate) const {
        const std::optional<Heading> flow = around_.request().flow;
        const Bend own = bendsOf(course_, leg)[1 - end];
        const Coord corner = end == 0 ? course_.to(leg) : course_.from(leg);
        const int outward = (end == 0 ? 1 : -1) * signOf(course_[leg].heading);
        const auto meetsHeadOn = [&](const Segment& other) {
            const Bend theirs = other.bends[1 - end];
            const bool isInLine = std::abs(toCoarse(other.extent.edge(outward)) - corner) < answerRun;
            return flow && own.side * theirs.side < 0 &&
                   ((axisOf(*flow) != mate.axis && course_.isEnd(leg)) ||
                    (own.reachesEnd && theirs.reachesEnd && isInLine));
        };
        return std::ranges::any_of(traffic_[mate.axis], [&](const Segment* other) {
            return other->line == mate.line && (net_.hasSameShapes(other->net) || meetsHeadOn(*other));
        });
    }

    Course& course_;
    const Traffic& traffic_;
    Surroundings& around_;
    ChannelCache& channels_;
    Net net_;
};

} // namespace

Net netOfLeg(Net net, const Course& course, std::size_t leg, const Request& request) {
    const Coord leastStraight = request.ends[1].pointed ? answerRun + request.ends[1].run : 80 * pixel;
    if (request.isAnswer && leg < 2 && course.extent(0).size() < (leg == 0 ? leastStraight : answerRun))
        net.open[1] = false;
    // Any other label needs more than a short spur across the flow, which is all that a trunk would leave it.
    const auto isShortSpur = [&](std::size_t spur) {
        return course[spur].axis() != axisOf(*request.flow) && course.extent(spur).size() < 2 * labelRun;
    };
    if (request.labelled && !request.isAnswer && request.flow && course.size() > 1) {
        net.open[1] &= leg > 1 || !isShortSpur(0);
        net.open[0] &= leg + 2 < course.size() || !isShortSpur(course.size() - 1);
    }
    return net;
}

std::array<Bend, 2> bendsOf(const Course& course, std::size_t leg) {
    const auto bendTo = [&](std::size_t other, int sign) {
        return Bend{static_cast<std::int8_t>(sign * signOf(course[other].heading)), course.isEnd(other)};
    };
    return {leg > 0 ? bendTo(leg - 1, -1) : Bend(), leg + 1 < course.size() ? bendTo(leg + 1, 1) : Bend()};
}

std::vector<const Segment*> joinTrunk(Course& course, int end, const Traffic& traffic, Surroundings& around,
                                      ChannelCache& channels) {
    return TrunkJoiner(course, traffic, around, channels).follow(end);
}

bool suggestsFalseLink(std::span<const Segment> segments, const Traffic& traffic) {
    return std::ranges::any_of(segments, [&](const Segment& segment) {
        return std::ranges::any_of(traffic[segment.axis], [&](const Segment* other) {
            return segment.isOnLineOf(*other) && segment.extent.touches(other->extent) &&
                   !segment.net.mayJoin(other->net);
        });
    });
}

bool isLongAndMostlyShared(std::span<const Segment> segments, const Traffic& traffic) {
    Fine length = 0;
    for (const Segment& segment : segments)
        length += segment.extent.size();
    if (length < toFine(3'000 * pixel))
        return false;
    Fine shared = 0;
    for (const Segment& segment : segments)
        shared += std::max<Fine>(0, trunkExtentOf(segment, traffic).clipped(segment.extent).size());
    return 2 * shared > length;
}

} // namespace elbowroom::routing
