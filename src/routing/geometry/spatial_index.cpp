#include "routing/geometry/spatial_index.h"

namespace elbowroom::routing {

std::size_t SpatialIndex::levelOf(const Rect& rect) {
    std::size_t level = 0;
    while (std::max(rect.x.size(), rect.y.size()) >> shiftOf(level) > 1)
        ++level;
    return level;
}

void SpatialIndex::insert(Item item, const Rect& rect) {
    if (rect.empty())
        return;
    constexpr std::size_t mostWithoutGrids = 200;
    const Entry entry{PackedRect(rect), item};
    if (levelsInUse_ == 0 && few_.size() < mostWithoutGrids) {
        few_.push_back(entry);
        return;
    }
    for (const Entry& earlier : std::exchange(few_, {}))
        addToGrids(earlier);
    addToGrids(entry);
}

void SpatialIndex::addToGrids(const Entry& entry) {
    const auto [x, y] = entry.rect.rect();
    const std::size_t level = levelOf({x, y});
    auto& [grid, largest] = levels_[level];
    grid.add(cellOf({x.lo, y.lo}, level), entry);
    largest = {std::max(largest.x, x.size()), std::max(largest.y, y.size())};
    levelsInUse_ |= 1U << level;
}

} // namespace elbowroom::routing
