#include "routing/place/spreader.h"

#include <utility>

namespace elbowroom::routing {

namespace {

Span roomyBounds(const Stretch& segment) {
    return segment.roomy.joined(Span::only(toCoarse(segment.track)));
}

} // namespace

Spreader::Spreader(const Rules& rules) : rules_(rules) {
    const Coord full = rules.spacing;
    const Coord least = rules.distinctGap();
    const Coord quarter = (full - least) / 4;
    gaps_ = {7 * full,        5 * full, 5 * full / 2,        2 * full,
             3 * full / 2,    full,     least + 3 * quarter, least + 2 * quarter,
             least + quarter, least,    least / 4,           0};
}

Rect Spreader::areaOf(const Stretch& segment) const {
    return Rect::on(segment.axis, toCoarse(segment.extent),
                    segment.bare.grown(std::max({rules_.spacing, rules_.widestGap() / 2, pixel})));
}

Spreader::NodeId Spreader::add(Owner owner, const Stretch& segment) {
    const NodeId id = nodes_.add();
    Node& node = nodes_[id];
    node.segment = segment;
    node.owner = owner;
    node.position = toCoarse(segment.track);

    const Rect area = areaOf(segment);
    index_.forEachTouching(area, [&](NodeId other, const Rect&) { link(id, other); });
    index_.insert(id, area);
    return id;
}

void Spreader::remove(NodeId id) {
    index_.remove(id, areaOf(nodes_[id].segment));
    const std::unique_ptr<Linked> linked = std::move(nodes_[id].linked);
    nodes_.remove(id);
    if (!linked)
        return;
    for (const Way way : {Forward, Backward}) {
        for (const Link& link : linked->behind[way]) {
            std::erase_if(nodes_[link.node].linked->behind[1 - way],
                          [&](const Link& back) { return back.node == id; });
            touch(link.node);
        }
    }
}

void Spreader::touch(NodeId id) {
    if (!nodes_[id].linked)
        nodes_[id].linked = std::make_unique<Linked>();
    if (!std::exchange(nodes_[id].touched, true))
        touched_.push_back(id);
}

void Spreader::link(NodeId a, NodeId b) {
    if (placeOf(b) < placeOf(a))
        std::swap(a, b);
    const Stretch& lower = nodes_[a].segment;
    const Stretch& upper = nodes_[b].segment;
    // Ends on one side stand twice as far apart, so that their arrowheads do not touch.
    // No end leaves the middle of its side merely to widen a gap.
    const Coord apart = lower.isAtEnd() || upper.isAtEnd() ? rules_.spacing : rules_.widestGap();
    const bool onOneSide = lower.sharesSideWith(upper);
    // A label needs more, above all between upright lines.
    const bool holdsLabel = (lower.wantsLabelRoom || upper.wantsLabelRoom) &&
                            (onOneSide || (!lower.isAtEnd() && !upper.isAtEnd()));
    const Coord wanted = holdsLabel  ? (lower.axis == Y ? 7 : 3) * rules_.spacing
                         : onOneSide ? 2 * rules_.spacing
                                     : apart;
    const Coord distance = toCoarse(upper.track) - toCoarse(lower.track);
    const bool mayBeOneRoute =
        nodes_[a].owner == nodes_[b].owner || nodes_[a].owner == several || nodes_[b].owner == several;
    const Coord least = mayBeOneRoute ? std::min(distance, pixel) : 0;
    // Lines that come close only if one is squeezed against a shape are left alone. Otherwise each line
    // beside a column would be linked with every connector in it.
    const Coord atWorst = upper.bare.lo - lower.bare.hi;
    const bool stayApart = atWorst >= std::max(wanted / 2, least) &&
                           std::max(atWorst, roomyBounds(upper).lo - roomyBounds(lower).hi) >= wanted;
    if (stayApart || !lower.extent.touches(upper.extent) || (lower.rigid() && upper.rigid()))
        return;
    touch(a);
    touch(b);
    nodes_[b].linked->behind[Forward].push_back(
        {a, static_cast<std::int32_t>(wanted), static_cast<std::int32_t>(least)});
    nodes_[a].linked->behind[Backward].push_back(
        {b, static_cast<std::int32_t>(wanted), static_cast<std::int32_t>(least)});
}

namespace {

/// Stores `value`, and says whether that changed anything.
template <class T>
bool store(T& slot, const T& value) {
    return std::exchange(slot, value) != value;
}

/// The start of a span for a sweep that goes forward (0) or backward.
Coord startOf(Span span, int way) {
    return way == 0 ? span.lo : -span.hi;
}

Span spanOf(const std::array<Coord, 2>& floors) {
    return {floors[0], -floors[1]};
}

} // namespace

/// The sweeps go over the same nodes ten times, so they take a few groups of linked ones at a time: as many
/// as stay in the processor's cache.
std::vector<Spreader::NodeId> Spreader::solve() {
    constexpr std::size_t enough = 256;
    std::vector<NodeId> moved;
    for (const NodeId id : std::exchange(touched_, {})) {
        activateTouchedFrom(id);
        if (active_.size() >= enough)
            solveActive(moved);
    }
    solveActive(moved);
    return moved;
}

void Spreader::activateTouchedFrom(NodeId first) {
    const auto take = [this](NodeId id) {
        if (std::exchange(nodes_[id].touched, false))
            activate(id);
    };
    std::size_t next = active_.size();
    for (take(first); next < active_.size(); ++next) {
        for (const std::vector<Link>& links : linked(active_[next].node).behind)
            std::ranges::for_each(links, take, &Link::node);
    }
}

void Spreader::solveActive(std::vector<NodeId>& moved) {
    findSqueezed();
    findGaps();
    placeTier(0);
    for (const Place& place : active_)
        linked(place.node).stiffPosition = spanOf(linked(place.node).tiers[0].pushed).middle();
    placeTier(1);

    for (const Place& place : active_) {
        Node& node = nodes_[place.node];
        node.active = false;
        if (store(node.position, spanOf(node.linked->tiers[1].pushed).middle()))
            moved.push_back(place.node);
    }
    active_.clear();
    sortedCount_ = 0;
}

void Spreader::activate(NodeId id) {
    if (!std::exchange(nodes_[id].active, true))
        active_.push_back(placeOf(id));
}

void Spreader::sortActive() {
    const auto unsorted = active_.begin() + static_cast<std::ptrdiff_t>(sortedCount_);
    std::sort(unsorted, active_.end());
    std::inplace_merge(active_.begin(), unsorted, active_.end());
    sortedCount_ = active_.size();
}

/// Calls `update(node, its links and values, way)` on the active nodes in order. Where it reports a change,
/// the nodes ahead become active too.
template <class Update>
void Spreader::sweep(Way way, Update update) {
    sortActive();
    const auto later = [way](const Place& a, const Place& b) { return way == Forward ? b < a : a < b; };
    const auto nth = [&](std::size_t n) { return active_[way == Forward ? n : sortedCount_ - 1 - n]; };
    std::vector<Place> woken;
    for (std::size_t next = 0; next < sortedCount_ || !woken.empty();) {
        NodeId id = 0;
        if (woken.empty() || (next < sortedCount_ && later(woken.front(), nth(next)))) {
            id = nth(next++).node;
        } else {
            std::ranges::pop_heap(woken, later);
            id = woken.back().node;
            woken.pop_back();
        }
        if (!update(nodes_[id], linked(id), way))
            continue;
        for (const Link& ahead : linked(id).behind[1 - way]) {
            if (nodes_[ahead.node].active)
                continue;
            activate(ahead.node);
            woken.push_back(active_.back());
            std::ranges::push_heap(woken, later);
        }
    }
}

template <class Update>
void Spreader::sweepBothWays(Update update) {
    sweep(Forward, update);
    sweep(Backward, update);
}

void Spreader::findSqueezed() {
    sweepBothWays([this](const Node& node, Linked& own, Way way) {
        Coord floor = startOf(roomyBounds(node.segment), way);
        for (const Link& link : own.behind[way]) {
            const Node& other = nodes_[link.node];
            floor = std::max(
                floor,
                other.linked->roomyFloor[way] +
                    (other.owner == node.owner && node.owner != several ? link.least : rules_.distinctGap()));
        }
        return store(own.roomyFloor[way], floor);
    });
    for (const Place& place : active_)
        linked(place.node).squeezed = spanOf(linked(place.node).roomyFloor).empty();
}

Span Spreader::boundsOf(const Node& node) const {
    return node.linked->squeezed ? node.segment.bare : roomyBounds(node.segment);
}

/// Gives each node the widest gap at which every chain of links through it fits between its walls.
/// A link then takes the narrower gap of its two nodes, which always leaves a solution.
void Spreader::findGaps() {
    sweepBothWays([this](const Node& node, Linked& own, Way way) {
        ByGap floors;
        floors.fill(PackedRect::narrowed(startOf(boundsOf(node), way)));
        for (const Link& link : own.behind[way]) {
            const ByGap& theirs = linked(link.node).floorByGap[way];
            for (std::size_t i = 0; i < gapCount; ++i) {
                const Coord gap = std::max<Coord>(link.least, std::min<Coord>(link.wanted, gaps_[i]));
                floors[i] = std::max(floors[i], PackedRect::narrowed(theirs[i] + gap));
            }
        }
        return store(own.floorByGap[way], floors);
    });
    const std::size_t swept = active_.size();
    for (std::size_t i = 0; i < swept; ++i) {
        Linked& own = linked(active_[i].node);
        std::uint8_t gap = 0;
        while (gap + 1U < gapCount && own.floorByGap[Forward][gap] > -own.floorByGap[Backward][gap])
            ++gap;
        if (!store(own.gap, gap))
            continue;
        for (const std::vector<Link>& links : own.behind) {
            for (const Link& link : links)
                activate(link.node);
        }
    }
}

Coord Spreader::gapOf(const Linked& own, const Link& link) const {
    const Coord fitting = gaps_[std::max(own.gap, linked(link.node).gap)];
    return std::max<Coord>(link.least, std::min<Coord>(link.wanted, fitting));
}

/// Pushes the tier's segments apart, once forward and once backward. Both results keep every gap, so
/// their mean does too, and it leaves each bundle centred on where its segments wished to be.
void Spreader::placeTier(std::size_t tier) {
    const auto longestPath = [this, tier](const Linked& own, Way way, Coord least,
                                          BothWays<Coord> Tier::*value) {
        for (const Link& link : own.behind[way])
            least = std::max(least, (linked(link.node).tiers[tier].*value)[way] + gapOf(own, link));
        return least;
    };
    sweepBothWays([&](const Node& node, Linked& own, Way way) {
        const Span bounds = tier > 0 && node.segment.stiff ? Span::only(own.stiffPosition) : boundsOf(node);
        return store(own.tiers[tier].floor[way], longestPath(own, way, startOf(bounds, way), &Tier::floor));
    });
    sweepBothWays([&](const Node& node, Linked& own, Way way) {
        Tier& values = own.tiers[tier];
        Coord wish = values.floor[way];
        if (tier > 0 || node.segment.stiff)
            wish = std::max(wish, startOf(Span::only(toCoarse(node.segment.track)), way));
        return store(values.pushed[way],
                     std::min(longestPath(own, way, wish, &Tier::pushed), -values.floor[1 - way]));
    });
}

void LineSet::set(Owner owner, std::uint64_t idHash, std::span<const Segment> segments) {
    if (owner >= owned_.size())
        owned_.resize(owner + 1);
    for (Line* line : owned_[owner]) {
        std::erase_if(line->members, [&](const Member& member) { return member.owner == owner; });
        touch(*line);
    }
    owned_[owner].clear();
    for (const Stretch& segment : segments) {
        if (segment.axis != axis_)
            continue;
        Line& line = lines_.try_emplace(segment.line, Line{segment.line}).first->second;
        line.members.insert(std::ranges::upper_bound(line.members, idHash, {}, &Member::idHash),
                            {idHash, owner, segment});
        owned_[owner].push_back(&line);
        touch(line);
    }
}

void LineSet::touch(Line& line) {
    if (!std::exchange(line.touched, true))
        touched_.push_back(&line);
}

Stretch LineSet::merged(const std::vector<Member>& members) {
    Stretch whole = members.front().segment;
    for (const Member& member : std::span(members).subspan(1)) {
        const Stretch& part = member.segment;
        whole.extent = whole.extent.joined(part.extent);
        whole.roomy = whole.roomy.clipped(part.roomy);
        whole.bare = whole.bare.clipped(part.bare);
        for (const int end : {0, 1}) {
            if (part.sides[end].shape != noShape)
                whole.sides[end] = part.sides[end];
        }
        whole.stiff = true;
        whole.wantsLabelRoom = false;
    }
    if (whole.roomy.empty())
        whole.roomy = Span::only(toCoarse(whole.track));
    return whole;
}

bool LineSet::refresh(Line& line) {
    const Stretch whole = merged(line.members);
    const Owner owner = line.members.size() == 1 ? line.members.front().owner : Spreader::several;
    if (line.node != Spreader::noNode && spreader_.holds(line.node, owner, whole))
        return false;
    if (line.node != Spreader::noNode)
        spreader_.remove(line.node);
    line.node = spreader_.add(owner, whole);
    byNode_.resize(std::max<std::size_t>(byNode_.size(), line.node + 1));
    byNode_[line.node] = &line;
    return true;
}

std::vector<LineSet::Owner> LineSet::solve() {
    std::vector<Owner> moved;
    const auto report = [&](const Line& line) {
        std::ranges::transform(line.members, std::back_inserter(moved), &Member::owner);
    };
    for (Line* line : std::exchange(touched_, {})) {
        line->touched = false;
        if (line->members.empty()) {
            if (line->node != Spreader::noNode)
                spreader_.remove(line->node);
            lines_.erase(LineId{line->id});
        } else if (refresh(*line)) {
            report(*line);
        }
    }
    for (const Spreader::NodeId node : spreader_.solve())
        report(*byNode_[node]);
    return moved;
}

} // namespace elbowroom::routing
