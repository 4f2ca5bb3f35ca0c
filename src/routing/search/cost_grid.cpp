#include "routing/search/cost_grid.h"

namespace elbowroom::routing {
namespace {

/// std::lower_bound, without the branches that no processor can guess.
std::size_t rankIn(const std::vector<std::int64_t>& sorted, std::int64_t value) {
    if (sorted.empty())
        return 0;
    std::size_t first = 0;
    for (std::size_t size = sorted.size(); size > 1; size -= size / 2)
        first += sorted[first + size / 2 - 1] < value ? size / 2 : 0;
    return first + (sorted[first] < value ? 1 : 0);
}

using BlockSquare = std::array<CostTable::Block, CostTable::blockSize>;

/// Three of these transpose the square.
BlockSquare interleaved(const BlockSquare& square) {
    BlockSquare result;
    for (std::size_t i = 0; i < 4; ++i) {
        result[2 * i] = __builtin_shufflevector(square[i], square[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
        result[2 * i + 1] = __builtin_shufflevector(square[i], square[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
    return result;
}

} // namespace

void CostTable::reset(std::size_t rows, std::size_t columns, Value value) {
    rows_ = (rows + blockSize - 1) / blockSize * blockSize;
    width_ = (columns + blockSize - 1) / blockSize;
    blocks_.assign(rows_ * width_, all(value));
}

void CostTable::add(std::size_t rowIndex, std::size_t first, std::size_t last, Value value) {
    Block* blocks = row(rowIndex);
    // Counted from `first`, so that columns fit a value however wide the table is.
    Block columns = Block{0, 1, 2, 3, 4, 5, 6, 7} - static_cast<Value>(first % blockSize);
    const Block count = all(static_cast<Value>(last - first));
    for (std::size_t i = first / blockSize; i * blockSize < last; ++i, columns += Value{blockSize})
        blocks[i] = least(blocks[i] + (all(value) & (columns >= 0) & (columns < count)), all(barred));
}

std::size_t CostTable::countBelow(Value limit) const {
    std::size_t count = 0;
    for (std::size_t column = 0; column < width_; ++column) {
        Block below{};
        for (std::size_t index = 0; index < rows_; ++index)
            below -= row(index)[column] < all(limit); // True is −1.
        for (std::size_t i = 0; i < blockSize; ++i)
            count += static_cast<std::size_t>(below[i]);
    }
    return count;
}

CostTable::Value CostTable::lowerToTransposed(const CostTable& other, Value extra) {
    Block leastNew = all(barred);
    for (std::size_t across = 0; across < width_; ++across) {
        for (std::size_t down = 0; down < other.width_; ++down) {
            BlockSquare square;
            for (std::size_t i = 0; i < blockSize; ++i)
                square[i] = other.row(across * blockSize + i)[down];
            square = interleaved(interleaved(interleaved(square)));
            for (std::size_t i = 0; i < blockSize; ++i) {
                Block& block = row(down * blockSize + i)[across];
                const Block offered = square[i] + extra;
                leastNew = least(leastNew, offered < block ? offered : all(barred));
                block = least(block, offered);
            }
        }
    }
    return std::ranges::min(std::bit_cast<std::array<Value, blockSize>>(leastNew));
}

bool CostGrid::draw(const Terrain& terrain, const PortsByEnd& ports, std::span<const Waypoint> via,
                    Cost bound, std::size_t mostNodes) {
    for (const Axis axis : {X, Y})
        findStops(axis, terrain, ports, via);
    if (stops_[X].size() * stops_[Y].size() > mostNodes ||
        std::max(stops_[X].size(), stops_[Y].size()) > CostTable::barred)
        return false;
    for (shift_ = 4; bound >> shift_ >= CostTable::barred;)
        ++shift_;
    for (const Axis axis : {X, Y}) {
        priceLengths(axis);
        for (const CostLine& line : terrain.costLines[axis])
            price(line, axis);
        for (const CostArea& area : terrain.costAreas[axis])
            price(area, axis);
    }
    for (const Rect& wall : terrain.walls)
        bar(wall);
    return true;
}

std::size_t CostGrid::stopFrom(Axis axis, Fine position) const {
    return rankIn(stops_[axis], position);
}

void CostGrid::findStops(Axis axis, const Terrain& terrain, const PortsByEnd& ports,
                         std::span<const Waypoint> via) {
    positions_.clear();
    const auto add = [&](Coord position) {
        if (terrain.window[axis].holds(position))
            positions_.push_back(position);
    };
    for (const Rect& wall : terrain.walls) {
        add(wall[axis].lo);
        add(wall[axis].hi);
    }
    for (const Vec landmark : terrain.landmarks)
        add(landmark[axis]);
    for (const Ports& end : ports) {
        for (const Port& port : end)
            add(port.tip[axis]);
    }
    for (const Waypoint& waypoint : via)
        add(waypoint.at[axis].value_or(faraway));
    std::ranges::sort(positions_);
    positions_.erase(std::unique(positions_.begin(), positions_.end()), positions_.end());

    occupied_.assign(positions_.size() + 1, 0);
    positions_.push_back(faraway); // Spares a test for the end.
    for (const Coord position : terrain.occupied[across(axis)]) {
        const std::size_t index = rankIn(positions_, position);
        occupied_[index] |= positions_[index] == position ? 1 : 0;
    }
    std::vector<Fine>& stops = stops_[axis];
    stops.resize(2 * positions_.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i + 1 < positions_.size(); ++i) {
        stops[count] = toFine(positions_[i]) - occupied_[i] * outermostTrack;
        stops[count + 1] = toFine(positions_[i]) + outermostTrack;
        count += 1 + occupied_[i];
    }
    stops.resize(count);
}

void CostGrid::priceLengths(Axis axis) {
    const std::vector<Fine>& stops = stops_[axis];
    CostTable& steps = steps_[axis];
    steps.reset(stops.size(), stops_[across(axis)].size(), CostTable::barred);
    // Scaling the positions, and not their differences, keeps rounding from adding up.
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const Cost length = (toCoarse(stops[i]) >> shift_) - (toCoarse(stops[i - 1]) >> shift_);
        std::fill_n(steps.row(i), steps.blocksInRow(),
                    CostTable::all(static_cast<Value>(std::min<Cost>(length, CostTable::barred))));
    }
}

void CostGrid::price(const CostLine& line, Axis axis) {
    const std::size_t row = stopFrom(axis, line.position + 1);
    const std::size_t first = stopFrom(across(axis), line.extent.lo + 1);
    const std::size_t last = stopFrom(across(axis), line.extent.hi);
    if (row < stops_[axis].size() && first < last)
        steps_[axis].add(row, first, last, scaled(line.cost));
}

void CostGrid::price(const CostArea& area, Axis axis) {
    const std::vector<Fine>& stops = stops_[axis];
    const Span along = area.area[axis];
    const auto [first, last] = stopsInside(across(axis), area.area[across(axis)]);
    std::size_t row = std::max<std::size_t>(1, stopFrom(axis, toFine(along.lo)));
    for (; first < last && row < stops.size() && toCoarse(stops[row - 1]) < along.hi; ++row) {
        const Coord length = along.nearest(toCoarse(stops[row])) - along.nearest(toCoarse(stops[row - 1]));
        steps_[axis].add(row, first, last, scaled(length * area.rate / CostArea::whole));
    }
}

void CostGrid::bar(const Rect& wall) {
    const std::array inside{stopsInside(X, wall.x), stopsInside(Y, wall.y)};
    for (const Axis axis : {X, Y}) {
        const auto [first, last] = inside[across(axis)];
        const std::size_t end = std::min(inside[axis].second + 1, stops_[axis].size());
        for (std::size_t row = inside[axis].first; first < last && row < end; ++row)
            steps_[axis].add(row, first, last, CostTable::barred);
    }
}

} // namespace elbowroom::routing
