#pragma once

#include "routing/geometry/cell_table.h"

#include <array>
#include <bit>

namespace elbowroom::routing {

/// Finds numbered rectangles by place. A stack of hashed grids, each twice as coarse as the
/// last, so that a rectangle of any size lies in a few cells and empty canvas costs nothing.
///
/// The order of a query's results depends on the index's history. Callers must not depend on it.
class SpatialIndex {
public:
    using Item = std::uint32_t;

    void insert(Item item, const Rect& rect);
    /// `rect` must be the one given to insert().
    void remove(Item item, const Rect& rect);

    /// Calls `visit(item, rect)` once for each rectangle that touches `area`.
    template <class Visit>
    void forEachTouching(const Rect& area, Visit&& visit) const {
        for (std::uint32_t left = area.empty() ? 0 : levelsInUse_; left != 0; left &= left - 1)
            visitGrid(static_cast<std::size_t>(std::countr_zero(left)), area, visit);
    }

private:
    struct Entry {
        Rect rect;
        Item item;
    };
    using Grid = CellTable<Entry>;

    /// The finest cells are 2^15 units, about 330 px: a shape or two and the gaps round them.
    static constexpr int shiftOf(std::size_t level) { return 15 + static_cast<int>(level); }
    static constexpr Rect cellsOf(const Rect& rect, std::size_t level) {
        const int shift = shiftOf(level);
        return {{rect.x.lo >> shift, rect.x.hi >> shift}, {rect.y.lo >> shift, rect.y.hi >> shift}};
    }
    static std::size_t levelOf(const Rect& rect);

    template <class Visit>
    void visitGrid(std::size_t level, const Rect& area, Visit& visit) const {
        const Grid& grid = grids_[level];
        const Rect cells = cellsOf(area, level);
        const int shift = shiftOf(level);
        const auto visitCell = [&](Vec cell, const Grid::Entries& entries) {
            // Of the cells that a rectangle shares with the area, only the first reports it.
            for (const auto& [rect, item] : entries) {
                const Coord elsewhere = ((std::max(rect.x.lo, area.x.lo) >> shift) ^ cell.x) |
                                        ((std::max(rect.y.lo, area.y.lo) >> shift) ^ cell.y);
                if ((elsewhere | std::max<Coord>(rect.gapTo(area), 0)) == 0)
                    visit(item, rect);
            }
        };
        if ((cells.x.size() + 1) * (cells.y.size() + 1) > std::ssize(grid)) {
            grid.forEach([&](Vec cell, const Grid::Entries& entries) {
                if (cells.holds(cell))
                    visitCell(cell, entries);
            });
            return;
        }
        for (Coord x = cells.x.lo; x <= cells.x.hi; ++x) {
            for (Coord y = cells.y.lo; y <= cells.y.hi; ++y)
                visitCell({x, y}, grid.at({x, y}));
        }
    }

    static constexpr std::size_t levels = 28;
    std::array<Grid, levels> grids_;
    std::uint32_t levelsInUse_ = 0; ///< One bit for each.
};

} // namespace elbowroom::routing
