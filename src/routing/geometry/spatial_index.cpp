#include "routing/geometry/spatial_index.h"

namespace elbowroom::routing {

std::size_t SpatialIndex::levelOf(const Rect& rect) {
    std::size_t level = 0;
    for (; level + 1 < levels; ++level) {
        const Rect cells = cellsOf(rect, level);
        if (std::min(cells.x.size(), cells.y.size()) < 2 && std::max(cells.x.size(), cells.y.size()) < 4)
            break;
    }
    return level;
}

void SpatialIndex::insert(Item item, const Rect& rect) {
    if (rect.empty())
        return;
    const std::size_t level = levelOf(rect);
    const Rect cells = cellsOf(rect, level);
    for (Coord x = cells.x.lo; x <= cells.x.hi; ++x) {
        for (Coord y = cells.y.lo; y <= cells.y.hi; ++y)
            grids_[level].add({x, y}, {rect, item});
    }
    levelsInUse_ |= 1U << level;
}

void SpatialIndex::remove(Item item, const Rect& rect) {
    if (rect.empty())
        return;
    const std::size_t level = levelOf(rect);
    const Rect cells = cellsOf(rect, level);
    for (Coord x = cells.x.lo; x <= cells.x.hi; ++x) {
        for (Coord y = cells.y.lo; y <= cells.y.hi; ++y)
            grids_[level].remove({x, y}, [&](const Entry& entry) { return entry.item == item; });
    }
    if (grids_[level].empty())
        levelsInUse_ &= ~(1U << level);
}

} // namespace elbowroom::routing
