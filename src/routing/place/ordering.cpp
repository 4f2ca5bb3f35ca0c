#include "routing/place/ordering.h"

#include "routing/place/slots.h"

namespace elbowroom::routing {
namespace {

/// Sets each strand's lane and extent from the lanes of all legs.
void setLanes(std::vector<Strand>& strands, const Course& course, const std::vector<Fine>& lanes) {
    for (std::size_t i = 0; i < strands.size(); ++i) {
        strands[i].lane = lanes[i];
        strands[i].extent = Span::between(i == 0 ? toFine(course.from(i)) : lanes[i - 1],
                                          i + 1 == lanes.size() ? toFine(course.to(i)) : lanes[i + 1]);
    }
}

std::vector<Strand> strandsOf(const Course& course, Surroundings& around) {
    const auto& [from, to] = around.request().ends;
    std::vector<Strand> strands;
    strands.reserve(course.size());
    for (std::size_t i = 0; i < course.size(); ++i) {
        const Channel channel = channelOf(around, course, i);
        const Span extent = course.extent(i);
        strands.push_back({.axis = course[i].axis(),
                           .lane = toFine(course[i].position),
                           .extent = {toFine(extent.lo), toFine(extent.hi)},
                           .roomy = channel.roomy,
                           .bare = channel.bare,
                           .stiff = course[i].held || course.size() == 1});
    }
    strands.front().docks[0] = {from.shape, course[0].heading};
    strands.front().stiff |= from.pointed;
    strands.front().pinned = from.pin.has_value();
    strands.back().docks[1] = {to.shape, opposite(course[course.size() - 1].heading)};
    strands.back().stiff |= to.pointed;
    strands.back().pinned |= to.pin.has_value();
    return strands;
}

/// Picks one slot for each leg so that the sum of all costs is least. The crossings on a leg are
/// those below its upper end less those below its lower end, and each end depends on one neighbour
/// only, so dynamic programming along the course finds the best choice.
class SlotChooser {
public:
    SlotChooser(const Course& course, const std::vector<Strand>& strands, const Traffic& traffic,
                const Surroundings& around)
        : course_(course), strands_(strands), traffic_(traffic), around_(around), rules_(around.rules()) {
        // The ports stand first and last, as legs with one slot each.
        slots_.reserve(course.size() + 2);
        slots_.push_back({{toFine(course.from(0)), 0, Room::Enough}});
        for (std::size_t i = 0; i < course.size(); ++i)
            slots_.push_back(slotsFor(strands[i], allowedFor(i), traffic, rules_));
        slots_.push_back({{toFine(course.to(course.size() - 1)), 0, Room::Enough}});
    }

    struct Choice {
        std::vector<Slot> slots;
        Cost total = 0;
        Cost displacement = 0;
    };

    Choice choose() {
        std::vector<std::vector<Step>> steps{{Step{}}};
        steps.reserve(slots_.size());
        for (std::size_t stage = 1; stage < slots_.size(); ++stage)
            steps.push_back(advance(stage, steps.back()));

        Choice choice{std::vector<Slot>(course_.size()), steps.back().front().cost};
        std::size_t slot = steps.back().front().previous;
        for (std::size_t leg = course_.size(); leg-- > 0;) {
            choice.slots[leg] = slots_[leg + 1][slot];
            choice.displacement += displacementOf(leg, choice.slots[leg].lane);
            slot = steps[leg + 1][slot].previous;
        }
        return choice;
    }

private:
    struct Step {
        Cost cost = 0;
        std::size_t previous = 0;
    };

    /// Parallel legs of one course may both move, so each keeps to its half of the way between them.
    Span allowedFor(std::size_t leg) const {
        const Coord position = course_[leg].position;
        if (course_[leg].held)
            return Span::only(position);
        const Span kept = course_.keepingNeighbours(leg, 4 * pixel);
        Span allowed = strands_[leg].roomy;
        if (course_.size() > 2)
            allowed =
                allowed.clipped({ceilDivide(kept.lo + position, 2), floorDivide(kept.hi + position, 2)});
        return allowed.empty() ? Span::only(position) : allowed.joined(Span::only(position));
    }

    Cost displacementOf(std::size_t leg, Fine lane) const {
        const auto& ends = around_.request().ends;
        const Coord distance = std::abs(toCoarse(lane) - course_[leg].position);
        if ((leg == 0 && ends[0].pointed) || (leg + 1 == course_.size() && ends[1].pointed))
            return 8 * distance;
        if (course_.isTurnBack(leg))
            return 2 * distance;
        return course_.isEnd(leg) ? distance / 2 : distance / 8;
    }

    std::vector<Step> advance(std::size_t stage, const std::vector<Step>& before) {
        const std::size_t count = slots_[stage].size();
        corner_.assign(before.size() * count, 0);
        if (stage > 1)
            addEndCosts(stage - 2, +1, count, 1);
        if (stage <= course_.size())
            addEndCosts(stage - 1, -1, 1, count);

        std::vector<Step> steps(count, Step{unbounded});
        for (std::size_t slot = 0; slot < count; ++slot) {
            const Slot& here = slots_[stage][slot];
            const Cost own =
                stage <= course_.size() ? here.crowding + displacementOf(stage - 1, here.lane) : 0;
            for (std::size_t previous = 0; previous < before.size(); ++previous) {
                const Cost cost = before[previous].cost + corner_[previous * count + slot] + own;
                if (cost < steps[slot].cost)
                    steps[slot] = {cost, previous};
            }
        }
        return steps;
    }

    /// Adds to the table of the corner at the leg's start (`end` −1) or finish (+1).
    void addEndCosts(std::size_t leg, int end, std::size_t ownStride, std::size_t otherStride) {
        const std::vector<Slot>& own = slots_[leg + 1];
        const std::vector<Slot>& other = slots_[leg + 1 + end];
        const int sign = end * signOf(course_[leg].heading);
        gatherTolls(leg, sign);
        for (std::size_t i = 0; i < own.size(); ++i) {
            auto toll = tolls_.begin();
            Cost below = 0;
            for (std::size_t j = 0; j < other.size(); ++j) {
                for (; toll != tolls_.end() && toll->position < other[j].lane; ++toll)
                    below += toll->extent.surrounds(own[i].lane) ? toll->cost : 0;
                corner_[i * ownStride + j * otherStride] += sign * below;
            }
        }
    }

    /// What the leg's upper (`sign` +1) or lower end pays for passing, in order of position.
    void gatherTolls(std::size_t leg, int sign) {
        const Strand& strand = strands_[leg];
        const auto lanesOf = [&](std::size_t stage) {
            return Span{slots_[stage].front().lane, slots_[stage].back().lane};
        };
        const Span lanes = lanesOf(leg + 1);
        const Span extent = lanesOf(leg).joined(lanesOf(leg + 2));
        tolls_.clear();
        for (const Strand* other : traffic_[across(strand.axis)]) {
            if (extent.holds(other->lane) && other->extent.overlaps(lanes))
                tolls_.push_back({other->lane, other->extent, rules_.crossing()});
        }
        if (strand.rigid())
            gatherClashes(strand, extent, sign);
        std::ranges::sort(tolls_, {}, &Toll::position);
    }

    /// Spreading cannot part two legs that are both rigid, so they had better not meet at all.
    void gatherClashes(const Strand& strand, Span extent, int sign) {
        for (const Strand* other : traffic_[strand.axis]) {
            const Coord gap = std::abs(other->bare.lo - strand.bare.lo);
            if (!other->rigid() || gap >= rules_.spacing || !other->extent.touches(extent) ||
                strand.sharesPinWith(*other))
                continue;
            const Cost cost = gap < rules_.distinctGap() ? rules_.overlap() : rules_.crowding();
            tolls_.push_back({other->extent.edge(-sign), {toFine(-faraway), toFine(faraway)}, cost});
        }
    }

    const Course& course_;
    const std::vector<Strand>& strands_;
    const Traffic& traffic_;
    const Surroundings& around_;
    const Rules& rules_;
    std::vector<std::vector<Slot>> slots_;
    std::vector<Cost> corner_;
    std::vector<Toll> tolls_;
};

/// Notes where the traffic can matter to the strands, and returns the bounds of that.
Rect dependOnChannels(const std::vector<Strand>& strands, Surroundings& around) {
    Rect bounds;
    for (std::size_t i = 0; i < strands.size(); ++i) {
        Rect area = strands[i].area();
        Span& along = area[strands[i].axis];
        // A leg grows when the legs at its ends slide outward.
        if (i > 0)
            along = along.joined(strands[i - 1].bare);
        if (i + 1 < strands.size())
            along = along.joined(strands[i + 1].bare);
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
bool slideToLanes(Course& course, std::vector<Fine>& lanes, Surroundings& around) {
    bool moved = false;
    for (std::size_t i = 0; i < course.size(); ++i) {
        Coord position = toCoarse(lanes[i]);
        if (position == course[i].position)
            continue;
        const Span open = channelOf(around, course, i).roomy.joined(Span::only(course[i].position));
        if (moved && !open.holds(position)) {
            position = open.nearest(position);
            lanes[i] = toFine(position);
        }
        course.slide(i, position);
        moved = true;
    }
    return moved;
}

} // namespace

Cost dockingCost(const Terminal& terminal, Heading face, const Traffic& traffic, const Rules& rules) {
    if (!terminal.pointed || terminal.side)
        return 0;
    const Dock dock{terminal.shape, face};
    return rules.sharedCorner() * std::ranges::count_if(traffic[axisOf(face)], [&](const Strand* strand) {
               return strand->isAt(dock);
           });
}

Placement placeAmong(const Course& course, const TrafficIn& trafficIn, Surroundings& around) {
    Placement placement{course, strandsOf(course, around)};
    const Traffic& traffic = trafficIn(dependOnChannels(placement.strands, around));

    const SlotChooser::Choice choice = SlotChooser(course, placement.strands, traffic, around).choose();
    placement.displacement = choice.displacement;
    placement.conflicts = choice.total - choice.displacement;
    placement.conflicts += dockingCost(around.request().ends[0], placement.strands.front().docks[0].face,
                                       traffic, around.rules()) +
                           dockingCost(around.request().ends[1], placement.strands.back().docks[1].face,
                                       traffic, around.rules());

    std::vector<Fine> lanes(course.size());
    std::ranges::transform(choice.slots, lanes.begin(), &Slot::lane);
    if (slideToLanes(placement.course, lanes, around))
        placement.strands = strandsOf(placement.course, around);
    setLanes(placement.strands, placement.course, lanes);
    for (std::size_t i = 0; i < course.size(); ++i)
        placement.strands[i].room = choice.slots[i].room;
    return placement;
}

} // namespace elbowroom::routing
