#include "routing/place/track_chooser.h"

#include "routing/geometry/cost_lines.h"

#include <span>
#include <tuple>

namespace elbowroom::routing {
namespace {

/// Finds the places for one leg after another, and keeps its memory between them.
class SlotFinder {
public:
    /// No more lines than this could be told apart in one channel. It bounds the work for each leg.
    static constexpr std::size_t mostNeighbours = 96;

    /// Appends one slot for each gap between the leg's neighbours that it can reach within `allowed`,
    /// each as near to where the leg lies now as the gap permits: at least one, in order of track.
    /// False if the channel is full.
    bool appendSlots(const Segment& leg, Span allowed, const Traffic& traffic, const Rules& rules,
                     std::vector<Slot>& slots);

    /// How far from one wall of a channel the lines packed against it reach, and how many gaps that spans.
    struct Pile {
        Coord top;
        int gaps;
        auto operator<=>(const Pile&) const = default;
    };

private:
    using Piles = std::array<Pile, mostNeighbours + 1>;

    bool findNeighbours(const Segment& leg, const Traffic& traffic, Coord spacing);
    void findPiles(const Segment& leg, int sign, Coord spacing, Piles& piles) const;

    std::array<const Segment*, mostNeighbours> neighbours_;
    std::size_t count_ = 0;
};

using Pile = SlotFinder::Pile;

bool runAlongside(const Segment& a, const Segment& b) {
    return a.extent.clipped(b.extent).size() > toFine(pixel) && !(a.rigid() && b.rigid()) && !a.isOnLineOf(b);
}

/// What lines that span `gaps` gaps, with `spare` to spare at full spacing, have to put up with.
Room roomAmong(int gaps, Coord spare, const Rules& rules) {
    if (spare >= 0 || gaps == 0)
        return Room::Enough;
    return rules.spacing + spare / gaps >= 2 * rules.distinctGap() ? Room::Crowded : Room::None;
}

Slot slotBetween(Fine track, Pile below, Pile above, const Rules& rules) {
    const Coord spare = -above.top - below.top;
    const int gaps = below.gaps + above.gaps;
    const Room room = roomAmong(gaps, spare, rules);
    const Cost crowding = (room == Room::Enough ? 0 : rules.crowding() * std::min(gaps, 3)) +
                          (room == Room::None ? rules.overlap() : 0);
    return {track, crowding, roomAmong(gaps + 1, spare - rules.spacing, rules)};
}

/// The track strictly inside `gap` that is nearest to `wish`, leaving tracks free for later arrivals.
std::optional<Fine> trackIn(Span gap, Fine wish) {
    constexpr Fine stride = outermostTrack / 32;
    if (gap.surrounds(wish))
        return wish;
    const Fine offset = std::min(stride, gap.size() / 2);
    if (offset <= 0)
        return std::nullopt;
    return wish <= gap.lo ? gap.lo + offset : gap.hi - offset;
}

bool SlotFinder::findNeighbours(const Segment& leg, const Traffic& traffic, Coord spacing) {
    const Span extent = leg.extent.grown(toFine(spacing) + outermostTrack);
    const Span beside = leg.roomy.joined(Span::only(toCoarse(leg.track))).grown(spacing);
    count_ = 0;
    for (const Segment* segment : traffic[leg.axis]) {
        if (std::max(segment->extent.gapTo(extent), segment->roomy.gapTo(beside)) > 0)
            continue;
        if (count_ == mostNeighbours)
            return false;
        neighbours_[count_++] = segment;
    }
    std::ranges::sort(std::span(neighbours_).first(count_), [](const Segment* a, const Segment* b) {
        if (a->track != b->track)
            return a->track < b->track;
        return std::tie(a->extent, a->roomy, a->bare, a->line) <
               std::tie(b->extent, b->roomy, b->bare, b->line);
    });
    return true;
}

/// Packs the neighbours against the wall behind them, going the way of `sign`. Entry n is where the
/// leg would lie on top of the first n. Positions are multiplied by `sign`.
void SlotFinder::findPiles(const Segment& leg, int sign, Coord spacing, Piles& piles) const {
    const auto nth = [&](std::size_t n) -> const Segment& {
        return *neighbours_[sign > 0 ? n : count_ - 1 - n];
    };
    const auto floorOf = [&](const Segment& segment) { return sign * segment.roomy.edge(-sign); };
    const auto ceilingOf = [&](const Segment& segment) { return sign * segment.roomy.edge(sign); };
    const auto onTopOf = [&](Pile pile) { return Pile{pile.top + spacing, pile.gaps + 1}; };

    Piles packed;
    piles[0] = {floorOf(leg), 0};
    for (std::size_t n = 0; n < count_; ++n) {
        Pile pile{floorOf(nth(n)), 0};
        // From the top down, so that the first one found spares most of the tests for the rest.
        for (std::size_t below = n; below-- > 0;) {
            if (packed[below].top + spacing > pile.top && runAlongside(nth(below), nth(n)))
                pile = onTopOf(packed[below]);
        }
        packed[n] = pile;
        // Where the leg has room beyond a pile that is too high, the squeeze is none of its doing.
        if (ceilingOf(nth(n)) + spacing <= ceilingOf(leg))
            pile.top = std::min(pile.top, ceilingOf(nth(n)));
        piles[n + 1] = runAlongside(leg, nth(n)) ? std::max(piles[n], onTopOf(pile)) : piles[n];
    }
}

bool SlotFinder::appendSlots(const Segment& leg, Span allowed, const Traffic& traffic, const Rules& rules,
                             std::vector<Slot>& slots) {
    if (!findNeighbours(leg, traffic, rules.spacing))
        return false;
    Piles below;
    Piles above;
    findPiles(leg, +1, rules.spacing, below);
    findPiles(leg, -1, rules.spacing, above);
    const auto addSlot = [&](std::size_t n, Fine track) {
        slots.push_back(slotBetween(track, below[n], above[count_ - n], rules));
    };

    const std::size_t before = slots.size();
    for (std::size_t n = 0; n <= count_ && !leg.rigid() && leg.line == noLine; ++n) {
        const Span gap{n == 0 ? toFine(-faraway) : neighbours_[n - 1]->track,
                       n == count_ ? toFine(faraway) : neighbours_[n]->track};
        const std::optional<Fine> track = trackIn(gap, leg.track);
        if (track && allowed.holds(toCoarse(*track)))
            addSlot(n, *track);
    }
    if (slots.size() == before) {
        const auto isBelow = [&](const Segment* other) { return other->track < leg.track; };
        addSlot(std::ranges::count_if(std::span(neighbours_).first(count_), isBelow), leg.track);
    }
    return true;
}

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
            if (!finder_.appendSlots(segments_[i], allowedFor(i), traffic_, rules_, tables_.slots))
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
        for (std::size_t i = 0; i < own.size(); ++i) {
            auto line = tables_.costLines.begin();
            Cost below = 0;
            for (std::size_t j = 0; j < other.size(); ++j) {
                for (; line != tables_.costLines.end() && line->position < other[j].track + margin; ++line)
                    below += line->extent.surrounds(own[i].track) ? line->cost : 0;
                tables_.corner[i * ownStride + j * otherStride] +=
                    sign * (below + clashesPassed(other[j].track, sign));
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

    /// Where the rest of the leg's trunk runs. A line across that is crossed anyway, so it only settles
    /// ties for the leg.
    Span sharedExtentOf(const Segment& segment) const {
        Span shared;
        if (segment.line != noLine)
            for (const Segment* other : traffic_[segment.axis])
                if (segment.isOnLineOf(*other))
                    shared = shared.joined(other->extent);
        return shared;
    }

    /// What the leg may have to cross, in order of position.
    void gatherCostLines(std::size_t leg) {
        const Segment& segment = segments_[leg];
        const auto tracksOf = [&](std::size_t stage) {
            return Span{slotsOf(stage).front().track, slotsOf(stage).back().track};
        };
        const Span tracks = tracksOf(leg + 1);
        const Span extent = tracksOf(leg).joined(tracksOf(leg + 2));
        tables_.costLines.clear();
        const Span shared = sharedExtentOf(segment);
        for (const Segment* other : traffic_[across(segment.axis)]) {
            if (extent.holds(other->track) && other->extent.overlaps(tracks))
                tables_.costLines.push_back(
                    {other->track, other->extent,
                     shared.surrounds(other->track) ? pixel / 2 : rules_.crossing(other->isShortAnswer())});
        }
        mergeCoincident(tables_.costLines);
        std::ranges::sort(tables_.costLines, {}, &CostLine::position);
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
    SlotFinder finder_;
};

} // namespace

std::optional<TrackChoice> chooseTracks(const Course& course, std::span<const Segment> segments,
                                        const Traffic& traffic, const Surroundings& around) {
    thread_local ChoiceTables tables;
    SlotChooser chooser(course, segments, traffic, around, tables);
    return chooser.findSlots() ? std::optional(chooser.choose()) : std::nullopt;
}

} // namespace elbowroom::routing
