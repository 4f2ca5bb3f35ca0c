#include "routing/geometry/spatial_index.h"

namespace elbowroom::routing {

std::size_t SpatialIndex::levelOf(const Rect& rect) {
    constexpr Coord mostCells = 24;
    std::size_t level = 0;
    for (; level + 1 < levels; ++level) {
        const Rect cells = cellsOf(rect, level);
        if ((cells.x.size() + 1) * (cells.y.size() + 1) <= mostCells)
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
}

} // namespace elbowroom::routing
