#include "routing/search/sparse_graph.h"

namespace elbowroom::routing {

void SparseGraph::reset(Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via) {
    for (const Axis axis : {X, Y}) {
        std::ranges::sort(terrain.tolls[axis], {}, &Toll::position);
        std::ranges::sort(terrain.occupied[axis]);
    }
    terrain_ = &terrain;
    lines_.draw(terrain, ports, via);
    layers_ = via.size() + 1;
    for (const Axis axis : {X, Y})
        trackByLineAndLayer_[axis].assign(lines(axis).size() * layers_, noTrack);
    tracks_.clear();
    stops_.clear();
    words_.clear();
}

SparseGraph::Track SparseGraph::track(Axis axis, Index line, Index layer) {
    Index& index = trackByLineAndLayer_[axis][line * layers_ + layer];
    if (index == noTrack) {
        index = static_cast<Index>(tracks_.size());
        Track track{lines(axis)[line], axis, line, layer, static_cast<Index>(stops_.size()), 0, 0};
        addStops(track, index);
        track.last = static_cast<Index>(stops_.size());
        addWords(track);
        addDrags(track);
        tracks_.push_back(track);
    }
    return tracks_[index];
}

void SparseGraph::addStops(const Track& track, Index index) {
    const SightLine& line = track.line;
    const std::vector<SightLine>& others = lines(across(track.axis));
    const std::vector<Toll>& tolls = terrain_->tolls[track.axis];
    auto toll = std::ranges::lower_bound(tolls, toFine(line.extent).lo, {}, &Toll::position);
    auto other = std::ranges::lower_bound(others, line.extent.lo, {}, &SightLine::position);
    Cost paid = 0;
    for (; other != others.end() && other->position <= line.extent.hi; ++other) {
        if (!other->extent.holds(line.position))
            continue;
        for (; toll != tolls.end() && toll->position < other->lane; ++toll)
            paid += toll->cost * static_cast<Cost>(toll->extent.surrounds(line.lane));
        stops_.push_back({other->position,
                          other->position + paid,
                          {unbounded, unbounded},
                          static_cast<Index>(other - others.begin()),
                          index,
                          other->worthTurning});
    }
}

void SparseGraph::addWords(Track& track) {
    if (track.first == track.last)
        return;
    track.firstWord = static_cast<Index>(words_.size()) - stops_[track.first].crossLine / 64;
    for (Index i = track.first; i < track.last; ++i) {
        const Index word = track.firstWord + stops_[i].crossLine / 64;
        while (words_.size() <= word)
            words_.push_back({0, i});
        words_[word].lines |= bitOf(stops_[i].crossLine);
    }
}

void SparseGraph::addDrags(const Track& track) {
    for (const auto& [area, rate] : terrain_->drags[track.axis]) {
        const Span along = area[track.axis];
        if (!area[across(track.axis)].surrounds(track.line.position) || !along.overlaps(track.line.extent))
            continue;
        for (Index i = track.last; i > track.first && stops_[i - 1].at > along.lo; --i)
            stops_[i - 1].fare += (along.nearest(stops_[i - 1].at) - along.lo) * rate / Drag::whole;
    }
}

Vec SparseGraph::pointOf(Index stop) const {
    const Track& track = tracks_[stops_[stop].track];
    return Vec::on(track.axis, stops_[stop].at, track.line.position);
}

std::optional<SparseGraph::Index> SparseGraph::stopAt(const Track& track, Coord at, int sign) const {
    const auto end = stops_.begin() + track.last;
    const auto first = std::ranges::lower_bound(stops_.begin() + track.first, end, at, {}, &Stop::at);
    const auto last = std::ranges::upper_bound(first, end, at, {}, &Stop::at);
    if (first == last)
        return std::nullopt;
    return static_cast<Index>((sign > 0 ? first : last - 1) - stops_.begin());
}

Cost SparseGraph::tollsOnRun(const Track& track, Coord from, Index tip) const {
    const Span run = Span::between(toFine(from), lines(across(track.axis))[stops_[tip].crossLine].lane);
    const std::vector<Toll>& tolls = terrain_->tolls[track.axis];
    Cost paid = 0;
    for (auto toll = std::ranges::lower_bound(tolls, run.lo, {}, &Toll::position);
         toll != tolls.end() && toll->position < run.hi; ++toll)
        paid += toll->extent.surrounds(track.line.lane) ? toll->cost : 0;
    return paid;
}

} // namespace elbowroom::routing
