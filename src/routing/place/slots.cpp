#include "routing/place/slots.h"

#include <span>
#include <tuple>

namespace elbowroom::routing {
namespace {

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

} // namespace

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

} // namespace elbowroom::routing
