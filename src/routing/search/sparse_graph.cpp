#include "routing/search/sparse_graph.h"

namespace elbowroom::routing {

void SightLines::draw(const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via) {
    for (const Axis axis : {X, Y}) {
        addSeeds(axis, terrain, ports, via);
        stopAtWalls(axis, terrain);
        mergeSeeds(axis);
    }
}

void SightLines::addSeeds(Axis axis, const Terrain& terrain, const PortsByEnd& ports,
                          std::span<const Waypoint> via) {
    const Axis aside = across(axis);
    // Where more than walls shape the cheapest way, a turn need not lead to a corner.
    const bool amongCosts = !terrain.costAreas[axis].empty() || !via.empty();
    const auto addFor = [&](Vec point, bool forward, bool backward, bool everywhere) {
        if (terrain.window.holds(point))
            seeds_.emplace_back(point[aside], point[axis], terrain.window[axis], everywhere,
                                std::array{forward || everywhere, backward || everywhere});
    };
    const auto add = [&](Vec point) { addFor(point, true, true, amongCosts); };
    seeds_.clear();
    for (const Rect& wall : terrain.walls) {
        if (terrain.distant.holds(wall))
            continue;
        for (const Coord along : {wall[axis].lo, wall[axis].hi}) {
            addFor(Vec::on(axis, along, wall[aside].lo), false, true, !via.empty());
            addFor(Vec::on(axis, along, wall[aside].hi), true, false, !via.empty());
        }
    }
    std::ranges::for_each(terrain.landmarks, add);
    for (const Ports& end : ports)
        std::ranges::for_each(end, add, &Port::tip);
    for (const Waypoint& waypoint : via) {
        if (waypoint.isPoint()) {
            add(waypoint.point());
        } else if (const std::optional<Coord> position = waypoint.at[aside]) {
            // Any stretch of the line will do, and each begins at the window's edge or behind a wall.
            add(Vec::on(axis, terrain.window[axis].lo, *position));
            for (const Rect& wall : terrain.walls) {
                if (wall[aside].surrounds(*position))
                    add(Vec::on(axis, wall[axis].hi, *position));
            }
        }
    }
    buckets_.sort(seeds_, terrain.window[aside], &Seed::position);
}

void SightLines::stopAtWalls(Axis axis, const Terrain& terrain) {
    for (const Rect& wall : terrain.walls) {
        const Span aside = wall[across(axis)];
        const Span along = wall[axis];
        auto seed =
            std::ranges::upper_bound(buckets_.itemsNear(seeds_, aside.lo), aside.lo, {}, &Seed::position);
        for (; seed != seeds_.end() && seed->position < aside.hi; ++seed) {
            // Inside the wall both apply, which leaves the extent empty.
            if (seed->along < along.hi)
                seed->extent.hi = std::min(seed->extent.hi, along.lo);
            if (seed->along > along.lo)
                seed->extent.lo = std::max(seed->extent.lo, along.hi);
        }
    }
}

void SightLines::mergeSeeds(Axis axis) {
    std::vector<SightLine>& lines = lines_[axis];
    lines.clear();
    std::ptrdiff_t firstInLine = 0; // Of the lines at the latest position.
    for (const Seed& seed : seeds_) {
        if (seed.extent.empty())
            continue;
        if (!lines.empty() && lines.back().position != seed.position)
            firstInLine = std::ssize(lines);
        auto line = std::ranges::lower_bound(lines.begin() + firstInLine, lines.end(), seed.extent.lo, {},
                                             [](const SightLine& each) { return each.extent.lo; });
        if (line == lines.end() || line->extent != seed.extent)
            line = lines.emplace(line, seed.position, seed.extent);
        line->anchors = line->anchors.joined(seed.anchoredEverywhere ? seed.extent : Span::only(seed.along));
        line->worthTurning[0] |= seed.worthTurning[0];
        line->worthTurning[1] |= seed.worthTurning[1];
    }
}

void SparseGraph::reset(Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via) {
    for (const Axis axis : {X, Y})
        std::ranges::sort(terrain.costLines[axis], {}, &CostLine::position);
    terrain_ = &terrain;
    lines_.draw(terrain, ports, via);
    layers_ = via.size() + 1;
}

void SparseGraph::forgetRows() {
    for (const Axis axis : {X, Y})
        rowByLineAndLayer_[axis].assign(lines(axis).size() * layers_, noRow);
    rows_.clear();
    stops_.clear();
    words_.clear();
}

SparseGraph::Row SparseGraph::row(Axis axis, Index line, Index layer) {
    Index& index = rowByLineAndLayer_[axis][line * layers_ + layer];
    if (index == noRow) {
        index = static_cast<Index>(rows_.size());
        Row row{lines(axis)[line], axis, line, layer, static_cast<Index>(stops_.size()), 0, 0};
        addStops(row, index);
        row.last = static_cast<Index>(stops_.size());
        addWords(row);
        addCostAreas(row);
        rows_.push_back(row);
    }
    return rows_[index];
}

void SparseGraph::addStops(const Row& row, Index index) {
    const SightLine& line = row.line;
    const std::vector<SightLine>& others = lines(across(row.axis));
    const std::vector<CostLine>& costLines = terrain_->costLines[row.axis];
    auto costLine = std::ranges::lower_bound(costLines, toFine(line.extent).lo, {}, &CostLine::position);
    auto other = std::ranges::lower_bound(others, line.extent.lo, {}, &SightLine::position);
    Cost paid = 0;
    for (; other != others.end() && other->position <= line.extent.hi; ++other) {
        if (!other->extent.holds(line.position))
            continue;
        for (; costLine != costLines.end() && costLine->position < toFine(other->position); ++costLine)
            paid += costLine->cost * static_cast<Cost>(costLine->extent.surrounds(toFine(line.position)));
        stops_.push_back({other->position,
                          other->position + paid,
                          {unbounded, unbounded},
                          static_cast<Index>(other - others.begin()),
                          index,
                          other->worthTurning});
    }
}

void SparseGraph::addWords(Row& row) {
    if (row.first == row.last)
        return;
    row.firstWord = static_cast<Index>(words_.size()) - stops_[row.first].crossLine / 64;
    for (Index i = row.first; i < row.last; ++i) {
        const Index word = row.firstWord + stops_[i].crossLine / 64;
        while (words_.size() <= word)
            words_.push_back({0, i});
        words_[word].lines |= bitOf(stops_[i].crossLine);
    }
}

void SparseGraph::addCostAreas(const Row& row) {
    for (const auto& [area, rate] : terrain_->costAreas[row.axis]) {
        const Span along = area[row.axis];
        if (!area[across(row.axis)].surrounds(row.line.position) || !along.overlaps(row.line.extent))
            continue;
        for (Index i = row.last; i > row.first && stops_[i - 1].at > along.lo; --i)
            stops_[i - 1].cost += (along.nearest(stops_[i - 1].at) - along.lo) * rate / CostArea::whole;
    }
}

Vec SparseGraph::pointOf(Index stop) const {
    const Row& row = rows_[stops_[stop].row];
    return Vec::on(row.axis, stops_[stop].at, row.line.position);
}

std::optional<SparseGraph::Index> SparseGraph::stopAt(const Row& row, Coord at) const {
    const auto end = stops_.begin() + row.last;
    const auto found = std::ranges::lower_bound(stops_.begin() + row.first, end, at, {}, &Stop::at);
    if (found == end || found->at != at)
        return std::nullopt;
    return static_cast<Index>(found - stops_.begin());
}

Cost SparseGraph::costOfRun(const Row& row, Coord from, Index tip) const {
    const Span run = Span::between(toFine(from), toFine(stops_[tip].at));
    const std::vector<CostLine>& costLines = terrain_->costLines[row.axis];
    Cost paid = 0;
    for (auto costLine = std::ranges::lower_bound(costLines, run.lo, {}, &CostLine::position);
         costLine != costLines.end() && costLine->position < run.hi; ++costLine)
        paid += costLine->extent.surrounds(toFine(row.line.position)) ? costLine->cost : 0;
    return paid;
}

} // namespace elbowroom::routing
