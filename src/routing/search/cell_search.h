#pragma once

// The classic search over square cells, with four neighbours (grid) or eight (direct).

#include "routing/search/workspace.h"

namespace elbowroom::routing {

/// A bounded canvas of cells, which are named by their column and row. Outside it all is blocked.
class CellMap {
public:
    /// The most cells worth searching. It keeps a tiny step on a huge canvas from hanging a search.
    static constexpr Coord mostCells = 250'000;
    static bool isTooLarge(const Rect& cells) {
        return cells.x.size() >= mostCells || cells.y.size() >= mostCells ||
               (cells.x.size() + 1) * (cells.y.size() + 1) > mostCells;
    }

    explicit CellMap(const Rect& cells);

    void block(const Rect& cells) { mark(cells, blockedFlag); }
    /// Bars the move from each of `cells` to the next along `axis`, and back.
    void fence(const Rect& cells, Axis axis) { mark(cells, fenceFlag(axis)); }

    bool isOpen(Vec cell) const { return cells_.holds(cell) && (flags_[indexOf(cell)] & blockedFlag) == 0; }
    /// For neighbours. A diagonal move never cuts the corner of a blocked cell.
    bool allows(Vec from, Vec to) const;

    /// What the cells' points span, `step` apart.
    Rect area(Coord step) const {
        return {{cells_.x.lo * step, cells_.x.hi * step}, {cells_.y.lo * step, cells_.y.hi * step}};
    }

    std::uint32_t indexOf(Vec cell) const {
        return static_cast<std::uint32_t>((cell.y - cells_.y.lo) * columns() + cell.x - cells_.x.lo);
    }
    Vec cellOf(std::uint32_t index) const {
        return {cells_.x.lo + index % columns(), cells_.y.lo + index / columns()};
    }

private:
    static constexpr std::uint8_t blockedFlag = 4;
    static constexpr std::uint8_t fenceFlag(Axis axis) { return axis == X ? 1 : 2; }

    Coord columns() const { return cells_.x.size() + 1; }
    void mark(const Rect& cells, std::uint8_t flag);

    Rect cells_;
    std::vector<std::uint8_t> flags_;
};

struct CellQuery {
    Vec start;
    Vec goal;
    Heading firstHeading = Heading::East; ///< Leaving the start any other way counts as a bend.
    bool diagonals = false;
    Strategy strategy = Strategy::AStar;
    Coord step = 1; ///< Turns cells into the points of the result.
};

/// Each cell on the way from start to goal, times the step. Empty if there is no way.
Polyline searchCells(const CellMap& map, const CellQuery& query, Workspace& workspace);

inline Vec nearestCell(Vec point, Coord step) {
    return {floorDivide(point.x + step / 2, step), floorDivide(point.y + step / 2, step)};
}

inline Vec pointOfCell(Vec cell, Coord step) {
    return {cell.x * step, cell.y * step};
}

/// The cells whose points lie strictly inside `span`.
inline Span cellsInside(Span span, Coord step) {
    return {floorDivide(span.lo, step) + 1, ceilDivide(span.hi, step) - 1};
}

inline Rect cellsInside(const Rect& rect, Coord step) {
    return {cellsInside(rect.x, step), cellsInside(rect.y, step)};
}

/// How far beyond its ends a search over cells may look.
inline Coord cellMargin(const Rules& rules) {
    return std::max(300 * pixel, 4 * rules.step) + rules.run();
}

} // namespace elbowroom::routing
