#include "routing/place/slots.h"

#include "routing/geometry/count_while.h"

namespace elbowroom::routing {
namespace {

/// No more lines than this could be told apart in one channel. It bounds the work for each leg.
constexpr std::size_t mostNeighbours = 96;

/// A line in a channel: one segment, or all those of a trunk, which is spread as one.
struct Strand {
    explicit Strand(const Segment& segment)
        : track(segment.track),
          line(segment.line),
          extent(segment.extent),
          roomy(segment.roomy),
          rigid(segment.rigid()) {}

    void absorb(const Segment& segment) {
        extent = extent.joined(segment.extent);
        roomy = roomy.clipped(segment.roomy);
        rigid |= segment.rigid();
    }
    bool runsAlongside(const Strand& other) const {
        return extent.clipped(other.extent).size() > toFine(pixel) && !(rigid && other.rigid) &&
               line != other.line;
    }

    Fine track;
    LineId line;
    Span extent;
    Span roomy;
    bool rigid;
};

/// How far from one wall of a channel the lines packed against it reach, and how many gaps that spans.
struct Pile {
    Coord top;
    int gaps;
    auto operator<=>(const Pile&) const = default;
};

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

/// Lists the other lines in the leg's channel, in order of track. False if it is full.
bool findNeighbours(const Segment& leg, const Traffic& traffic, Coord spacing,
                    std::vector<Strand>& neighbours) {
    const Span extent = leg.extent.grown(toFine(spacing) + outermostTrack);
    const Span beside = leg.roomy.joined(Span::only(toCoarse(leg.track))).grown(spacing);
    std::array<const Segment*, mostNeighbours + 1> near;
    std::size_t count = 0;
    for (const Segment* segment : traffic[leg.axis]) {
        near[count] = segment;
        count += std::max(segment->extent.gapTo(extent), segment->roomy.gapTo(beside)) > 0 ? 0 : 1;
        if (count > mostNeighbours)
            return false;
    }
    neighbours.clear();
    const auto keyOf = [](const auto& each) { return std::pair(each.track, each.line); };
    for (const Segment* segment : std::span(near).first(count)) {
        const auto isBefore = [&](const Strand& strand) { return keyOf(strand) < keyOf(*segment); };
        const auto next = neighbours.begin() + static_cast<std::ptrdiff_t>(countWhile(neighbours, isBefore));
        if (next != neighbours.end() && keyOf(*next) == keyOf(*segment))
            next->absorb(*segment);
        else
            neighbours.emplace(next, *segment);
    }
    return true;
}

/// Packs the neighbours against the wall behind them, going the way of `sign`. Entry n is where the
/// leg would lie on top of the first n. Positions are multiplied by `sign`.
void findPiles(const Strand& leg, std::span<const Strand> neighbours, int sign, Coord spacing,
               std::span<Pile> piles) {
    const auto nth = [&](std::size_t n) -> const Strand& {
        return neighbours[sign > 0 ? n : neighbours.size() - 1 - n];
    };
    const auto floorOf = [&](const Strand& strand) { return sign * strand.roomy.edge(-sign); };
    const auto ceilingOf = [&](const Strand& strand) { return sign * strand.roomy.edge(sign); };
    const auto onTopOf = [&](Pile pile) { return Pile{pile.top + spacing, pile.gaps + 1}; };

    std::array<Pile, mostNeighbours> packed;
    std::array<Coord, mostNeighbours + 1> highest; // Entry n is the top of the first n.
    highest[0] = -faraway;
    piles[0] = {floorOf(leg), 0};
    for (std::size_t n = 0; n + 1 < piles.size(); ++n) {
        Pile pile{floorOf(nth(n)), 0};
        for (std::size_t below = n; highest[below] + spacing > pile.top && below-- > 0;) {
            if (packed[below].top + spacing > pile.top && nth(below).runsAlongside(nth(n)))
                pile = onTopOf(packed[below]);
        }
        packed[n] = pile;
        highest[n + 1] = std::max(highest[n], pile.top);
        // Where the leg has room beyond a pile that is too high, the squeeze is none of its doing.
        if (ceilingOf(nth(n)) + spacing <= ceilingOf(leg))
            pile.top = std::min(pile.top, ceilingOf(nth(n)));
        piles[n + 1] = leg.runsAlongside(nth(n)) ? std::max(piles[n], onTopOf(pile)) : piles[n];
    }
}

} // namespace

bool appendSlots(const Segment& leg, Span allowed, const Traffic& traffic, const Rules& rules,
                 std::vector<Slot>& slots) {
    thread_local std::vector<Strand> neighbours;
    if (!findNeighbours(leg, traffic, rules.spacing, neighbours))
        return false;
    const std::size_t count = neighbours.size();
    const std::size_t first = slots.size();
    for (std::size_t n = 0; n <= count && !leg.rigid() && leg.line == noLine; ++n) {
        const Span gap{n == 0 ? toFine(-faraway) : neighbours[n - 1].track,
                       n == count ? toFine(faraway) : neighbours[n].track};
        if (const std::optional<Fine> track = trackIn(gap, leg.track);
            track && allowed.holds(toCoarse(*track)))
            slots.emplace_back(*track);
    }
    if (slots.size() == first)
        slots.emplace_back(leg.track);

    const auto countBelow = [&](const Slot& slot) {
        return countWhile(neighbours, [&](const Strand& strand) { return strand.track < slot.track; });
    };
    std::array<Pile, mostNeighbours + 1> below;
    std::array<Pile, mostNeighbours + 1> above;
    findPiles(Strand(leg), neighbours, +1, rules.spacing,
              std::span(below).first(countBelow(slots.back()) + 1));
    findPiles(Strand(leg), neighbours, -1, rules.spacing,
              std::span(above).first(count - countBelow(slots[first]) + 1));
    for (Slot& slot : std::span(slots).subspan(first)) {
        const std::size_t n = countBelow(slot);
        slot = slotBetween(slot.track, below[n], above[count - n], rules);
    }
    return true;
}

} // namespace elbowroom::routing
