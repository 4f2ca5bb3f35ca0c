#include "routing/place/slots.h"

#include <tuple>

namespace elbowroom::routing {
namespace {

using Strands = std::vector<const Strand*>;

/// How far from one wall of a channel the lines packed against it reach, and how many gaps that spans.
struct Pile {
    Coord top;
    int gaps = 0;
    auto operator<=>(const Pile&) const = default;
};

bool runAlongside(const Strand& a, const Strand& b) {
    return a.extent.clipped(b.extent).size() > toFine(pixel) && !(a.rigid() && b.rigid());
}

Strands neighboursOf(const Strand& leg, const Traffic& traffic, Coord spacing) {
    const Span extent = leg.extent.grown(toFine(spacing) + outermostLane);
    const Span beside = leg.roomy.joined(Span::only(toCoarse(leg.lane))).grown(spacing);
    Strands neighbours;
    for (const Strand* strand : traffic[leg.axis]) {
        if (strand->extent.touches(extent) && strand->roomy.touches(beside))
            neighbours.push_back(strand);
    }
    std::ranges::sort(neighbours, {},
                      [](const Strand* s) { return std::tie(s->lane, s->extent, s->roomy, s->bare); });
    return neighbours;
}

/// Packs the neighbours against the wall behind them, going the way of `sign`. Entry n is where the
/// leg would lie on top of the first n. Positions are multiplied by `sign`.
std::vector<Pile> pilesUnder(const Strand& leg, const Strands& neighbours, int sign, Coord spacing) {
    const auto nth = [&](std::size_t n) -> const Strand& {
        return *neighbours[sign > 0 ? n : neighbours.size() - 1 - n];
    };
    const auto floorOf = [&](const Strand& strand) { return sign * strand.roomy.edge(-sign); };
    const auto ceilingOf = [&](const Strand& strand) { return sign * strand.roomy.edge(sign); };
    const auto onTopOf = [&](Pile pile) { return Pile{pile.top + spacing, pile.gaps + 1}; };

    std::vector<Pile> packed;
    std::vector<Pile> result{{floorOf(leg)}};
    packed.reserve(neighbours.size());
    result.reserve(neighbours.size() + 1);
    for (std::size_t n = 0; n < neighbours.size(); ++n) {
        Pile pile{floorOf(nth(n))};
        for (std::size_t below = 0; below < n; ++below) {
            if (packed[below].top + spacing > pile.top && runAlongside(nth(below), nth(n)))
                pile = onTopOf(packed[below]);
        }
        packed.push_back(pile);
        // Where the leg has room beyond a pile that is too high, the squeeze is none of its doing.
        if (ceilingOf(nth(n)) + spacing <= ceilingOf(leg))
            pile.top = std::min(pile.top, ceilingOf(nth(n)));
        result.push_back(runAlongside(leg, nth(n)) ? std::max(result.back(), onTopOf(pile)) : result.back());
    }
    return result;
}

/// What lines that span `gaps` gaps, with `spare` to spare at full spacing, have to put up with.
Room roomAmong(int gaps, Coord spare, const Rules& rules) {
    if (spare >= 0 || gaps == 0)
        return Room::Enough;
    return rules.spacing + spare / gaps >= 2 * rules.distinctGap() ? Room::Crowded : Room::None;
}

Slot slotBetween(Fine lane, Pile below, Pile above, const Rules& rules) {
    const Coord spare = -above.top - below.top;
    const int gaps = below.gaps + above.gaps;
    const Room room = roomAmong(gaps, spare, rules);
    const Cost crowding = (room == Room::Enough ? 0 : rules.crowding() * std::min(gaps, 3)) +
                          (room == Room::None ? rules.overlap() : 0);
    return {lane, crowding, roomAmong(gaps + 1, spare - rules.spacing, rules)};
}

/// The lane strictly inside `gap` that is nearest to `wish`, leaving lanes free for later arrivals.
std::optional<Fine> laneIn(Span gap, Fine wish) {
    constexpr Fine stride = outermostLane / 32;
    if (gap.surrounds(wish))
        return wish;
    const Fine offset = std::min(stride, gap.size() / 2);
    if (offset <= 0)
        return std::nullopt;
    return wish <= gap.lo ? gap.lo + offset : gap.hi - offset;
}

} // namespace

std::vector<Slot> slotsFor(const Strand& leg, Span allowed, const Traffic& traffic, const Rules& rules) {
    const Strands neighbours = neighboursOf(leg, traffic, rules.spacing);
    if (neighbours.empty())
        return {slotBetween(leg.lane, {leg.roomy.lo}, {-leg.roomy.hi}, rules)};
    const std::vector<Pile> below = pilesUnder(leg, neighbours, +1, rules.spacing);
    const std::vector<Pile> above = pilesUnder(leg, neighbours, -1, rules.spacing);
    const auto slotAt = [&](std::size_t n, Fine lane) {
        return slotBetween(lane, below[n], above[neighbours.size() - n], rules);
    };

    std::vector<Slot> slots;
    for (std::size_t n = 0; n <= neighbours.size() && !leg.rigid(); ++n) {
        const Span gap{n == 0 ? toFine(-faraway) : neighbours[n - 1]->lane,
                       n == neighbours.size() ? toFine(faraway) : neighbours[n]->lane};
        const std::optional<Fine> lane = laneIn(gap, leg.lane);
        if (lane && allowed.holds(toCoarse(*lane)))
            slots.push_back(slotAt(n, *lane));
    }
    if (slots.empty()) {
        const auto next = std::ranges::lower_bound(neighbours, leg.lane, {}, &Strand::lane);
        slots.push_back(slotAt(static_cast<std::size_t>(next - neighbours.begin()), leg.lane));
    }
    return slots;
}

} // namespace elbowroom::routing
