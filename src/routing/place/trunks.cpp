#include "routing/place/trunks.h"

namespace elbowroom::routing {
namespace {

class TrunkJoiner {
public:
    TrunkJoiner(Course& course, const Traffic& traffic, Surroundings& around)
        : course_(course),
          traffic_(traffic),
          around_(around),
          net_(around.request()),
          joined_(course.size()) {}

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

    std::vector<const Segment*> joined() && { return std::move(joined_); }

private:
    /// All take the line nearest to the shared shape, so that they agree, unless one was placed by hand.
    const Segment* bestMate(std::size_t leg, int end, const Segment* before) {
        const Axis axis = course_[leg].axis();
        const Heading outward = end == 0 ? course_[leg].heading : opposite(course_[leg].heading);
        const ShapeSide root{net_.shapes[end], outward};
        const Coord origin = !before    ? around_.request().ends[end].box[across(axis)].middle()
                             : end == 0 ? course_.from(leg - 1)
                                        : course_.to(leg + 1);
        const auto rankOf = [&](const Segment* mate) {
            return std::tuple(!mate->stiff, std::abs(mate->track - toFine(origin)), mate->line);
        };
        std::optional<Span> reach;
        const Segment* best = nullptr;
        for (const Segment* other : traffic_[axis]) {
            const bool continues = before ? other->adjoining[end] == before->line : other->sides[end] == root;
            if (!continues || !net_.mayJoinAt(end, other->net) || (best && rankOf(best) <= rankOf(other)))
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

} // namespace

std::vector<const Segment*> joinTrunks(Course& course, std::array<bool, 2> ends, const Traffic& traffic,
                                       Surroundings& around) {
    TrunkJoiner joiner(course, traffic, around);
    for (const int end : {0, 1}) {
        if (ends[end])
            joiner.follow(end);
    }
    return std::move(joiner).joined();
}

bool suggestsFalseLink(std::span<const Segment> segments, const Traffic& traffic) {
    return std::ranges::any_of(segments, [&](const Segment& segment) {
        return std::ranges::any_of(traffic[segment.axis], [&](const Segment* other) {
            return segment.isOnLineOf(*other) && segment.extent.touches(other->extent) &&
                   !segment.net.mayJoin(other->net);
        });
    });
}

} // namespace elbowroom::routing
