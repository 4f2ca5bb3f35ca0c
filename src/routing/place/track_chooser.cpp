#include "routing/place/track_chooser.h"

#include "routing/geometry/cost_lines.h"
#include "routing/geometry/count_while.h"

#include <span>

namespace elbowroom::routing {
namespace {

struct BestWay {
    Cost cost = 0;
    std::size_t previous = 0;
};

struct Clash {
    Span extent;
    Cost cost;
};

/// Each thread keeps these between choices, of which a drag makes a hundred a step.
struct ChoiceTables {
    std::vector<Slot> slots; ///< Stage by stage.
    std::vector<std::size_t> firstSlots;
    std::vector<BestWay> steps; ///< The cheapest way to each slot.
    std::vector<Cost> corner;
    std::vector<Cost> passed;
    std::vector<const Segment*> crossed;
    std::vector<CostLine> costLines; ///< This and `clashes` are those of the current leg.
    std::vector<Clash> clashes;
};

/// Picks one slot for each leg so that the sum of all costs is least. The crossings on a leg are
/// those below its upper end less those below its lower end, and each end depends on one neighbour
/// only, so dynamic programming along the course finds the best choice.
class SlotChooser {
public:
    SlotChooser(const Course& course, std::span<const Segment> segments, const Traffic& traffic,
                const Surroundings& around, ChoiceTables& tables)
        : course_(course),
          segments_(segments),
          traffic_(traffic),
          around_(around),
          rules_(around.rules()),
          tables_(tables) {}

    /// The ports stand first and last, as stages with one slot each.
    bool findSlots() {
        tables_.slots.clear();
        tables_.firstSlots.clear();
        tables_.firstSlots.push_back(0);
        tables_.slots.push_back({toFine(course_.from(0)), 0, Room::Enough});
        for (std::size_t i = 0; i < course_.size(); ++i) {
            tables_.firstSlots.push_back(tables_.slots.size());
            if (!appendSlots(segments_[i], allowedFor(i), traffic_, rules_, tables_.slots))
                return false;
        }
        tables_.firstSlots.push_back(tables_.slots.size());
        tables_.slots.push_back({toFine(course_.to(course_.size() - 1)), 0, Room::Enough});
        tables_.firstSlots.push_back(tables_.slots.size());
        return true;
    }

    TrackChoice choose() {
        tables_.steps.assign(tables_.slots.size(), BestWay{unbounded});
        tables_.steps.front().cost = 0;
        for (std::size_t stage = 1; stage <= course_.size() + 1; ++stage)
            advance(stage);

        TrackChoice choice{std::vector<Slot>(course_.size())};
        std::size_t slot = tables_.steps.back().previous;
        for (std::size_t leg = course_.size(); leg-- > 0; slot = tables_.steps[slot].previous) {
            choice.slots[leg] = tables_.slots[slot];
            choice.displacement += displacementOf(leg, tables_.slots[slot].track);
        }
        choice.conflicts = tables_.steps.back().cost - choice.displacement;
        return choice;
    }

private:
    std::span<const Slot> slotsOf(std::size_t stage) const {
        return std::span(tables_.slots)
            .subspan(tables_.firstSlots[stage], tables_.firstSlots[stage + 1] - tables_.firstSlots[stage]);
    }

    /// Parallel legs of one course may both move, so each keeps to its half of the way between them.
    Span allowedFor(std::size_t leg) const {
        const Coord position = course_[leg].position;
        if (course_[leg].held)
            return Span::only(position);
        const Span kept = course_.keepingNeighbours(leg, 4 * pixel);
        Span allowed = segments_[leg].roomy;
        if (course_.size() > 2)
            allowed =
                allowed.clipped({ceilDivide(kept.lo + position, 2), floorDivide(kept.hi + position, 2)});
        return allowed.empty() ? Span::only(position) : allowed.joined(Span::only(position));
    }

    Cost displacementOf(std::size_t leg, Fine track) const {
        const auto& ends = around_.request().ends;
        const Coord distance = std::abs(toCoarse(track) - course_[leg].position);
        if ((leg == 0 && ends[0].pointed) || (leg + 1 == course_.size() && ends[1].pointed))
            return 8 * distance;
        if (course_.isTurnBack(leg))
            return 2 * distance;
        return course_.isEnd(leg) ? distance / 2 : distance / 8;
    }

    void advance(std::size_t stage) {
        const std::size_t before = slotsOf(stage - 1).size();
        const std::size_t count = slotsOf(stage).size();
        tables_.corner.assign(before * count, 0);
        if (stage > 1)
            addEndCosts(stage - 2, +1, count, 1);
        if (stage <= course_.size()) {
            gatherCostLines(stage - 1);
            addEndCosts(stage - 1, -1, 1, count);
        }
        for (std::size_t slot = 0; slot < count; ++slot) {
            const Slot& here = slotsOf(stage)[slot];
            const Cost own =
                stage <= course_.size() ? here.crowding + displacementOf(stage - 1, here.track) : 0;
            BestWay& best = tables_.steps[tables_.firstSlots[stage] + slot];
            for (std::size_t previous = 0; previous < before; ++previous) {
                const std::size_t index = tables_.firstSlots[stage - 1] + previous;
                const Cost cost = tables_.steps[index].cost + tables_.corner[previous * count + slot] + own;
                if (cost < best.cost)
                    best = {cost, index};
            }
        }
    }

    /// Adds to the table of the corner at the leg's start (`end` −1) or finish (+1).
    void addEndCosts(std::size_t leg, int end, std::size_t ownStride, std::size_t otherStride) {
        const std::span<const Slot> own = slotsOf(leg + 1);
        const std::span<const Slot> other = slotsOf(leg + 1 + end);
        const int sign = end * signOf(course_[leg].heading);
        // A line that the leg only ends on, as a branch does on its trunk, is not crossed.
        const Fine margin = sign > 0 ? 0 : 1;
        // For each of the other's slots and each own one, the lines that are first passed there.
        tables_.passed.assign((other.size() + 1) * own.size(), 0);
        for (const CostLine& line : tables_.costLines) {
            const std::size_t j =
                countWhile(other, [&](const Slot& slot) { return slot.track + margin <= line.position; });
            for (std::size_t i = 0; i < own.size(); ++i)
                tables_.passed[j * own.size() + i] += line.extent.surrounds(own[i].track) ? line.cost : 0;
        }
        for (std::size_t j = 0; j < other.size(); ++j) {
            const Cost clashes = clashesPassed(other[j].track, sign);
            for (std::size_t i = 0; i < own.size(); ++i) {
                const Cost below = tables_.passed[j * own.size() + i];
                tables_.passed[(j + 1) * own.size() + i] += below;
                tables_.corner[i * ownStride + j * otherStride] += sign * (below + clashes);
            }
        }
    }

    /// A clash counts once the leg's upper end (`sign` +1) has reached it, until its lower end has left it.
    Cost clashesPassed(Fine end, int sign) const {
        Cost sum = 0;
        for (const Clash& clash : tables_.clashes)
            sum += clash.extent.edge(-sign) < end ? clash.cost : 0;
        return sum;
    }

    /// What the leg may have to cross.
    void gatherCostLines(std::size_t leg) {
        const Segment& segment = segments_[leg];
        const auto tracksOf = [&](std::size_t stage) {
            return Span{slotsOf(stage).front().track, slotsOf(stage).back().track};
        };
        const Span tracks = tracksOf(leg + 1);
        const Span extent = tracksOf(leg).joined(tracksOf(leg + 2));
        // A line across the rest of its trunk is crossed anyway, so it only settles ties for the leg.
        const Span shared = trunkExtentOf(segment, traffic_);
        // Branch prediction fails on this test, so the loop stores first and counts after.
        tables_.crossed.resize(std::max(tables_.crossed.size(), traffic_[across(segment.axis)].size()));
        std::size_t count = 0;
        for (const Segment* other : traffic_[across(segment.axis)]) {
            tables_.crossed[count] = other;
            bool isCrossed = extent.holds(other->track);
            isCrossed &= other->extent.overlaps(tracks);
            count += isCrossed ? 1 : 0;
        }
        tables_.costLines.clear();
        for (const Segment* other : std::span(tables_.crossed).first(count))
            tables_.costLines.emplace_back(
                other->track, other->extent,
                shared.surrounds(other->track) ? pixel / 2 : rules_.crossing(other->isShortAnswer()));
        mergeCoincident(tables_.costLines);
        tables_.clashes.clear();
        if (segment.rigid() || segment.line != noLine)
            gatherClashes(segment, extent);
    }

    /// Spreading cannot part legs that are both rigid, or on one line, so they had better not meet at all.
    void gatherClashes(const Segment& segment, Span extent) {
        for (const Segment* other : traffic_[segment.axis]) {
            if (!other->extent.touches(extent))
                continue;
            const Coord gap = std::abs(other->bare.lo - segment.bare.lo);
            if (segment.isOnLineOf(*other)) {
                if (!segment.net.mayJoin(other->net))
                    tables_.clashes.push_back({other->extent, rules_.overlap()});
            } else if (segment.rigid() && other->rigid() && gap < rules_.spacing &&
                       !segment.sharesPinWith(*other)) {
                tables_.clashes.push_back(
                    {other->extent, gap < rules_.distinctGap() ? rules_.overlap() : rules_.crowding()});
            }
        }
    }

    const Course& course_;
    std::span<const Segment> segments_;
    const Traffic& traffic_;
    const Surroundings& around_;
    const Rules& rules_;
    ChoiceTables& tables_;
};

} // namespace

std::optional<TrackChoice> chooseTracks(const Course& course, std::span<const Segment> segments,
                                        const Traffic& traffic, const Surroundings& around) {
    thread_local ChoiceTables tables;
    SlotChooser chooser(course, segments, traffic, around, tables);
    return chooser.findSlots() ? std::optional(chooser.choose()) : std::nullopt;
}

} // namespace elbowroom::routing
