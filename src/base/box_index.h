#pragma once

#include "base/polyline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace elbowroom {

/// Finds values by their boxes. A box goes into the finest of several grids in which it covers only a
/// few cells, so a line across the whole canvas costs no more to keep than a small shape.
template <typename Value>
class BoxIndex {
public:
    void insert(const QRectF& exact, const Value& value) {
        const Edges edges(exact);
        const int level = levelFor(edges.box());
        cellsOf(edges.box(), level).forEach([&](Cell cell) {
            std::vector<Entry>& entries = grids_[level][cell];
            if (entries.size() == entries.capacity()) // Doubling would leave a third of the index empty.
                entries.reserve(entries.size() + entries.size() / 4 + 1);
            entries.push_back({edges, value});
        });
    }

    /// Both must be as they were inserted.
    void remove(const QRectF& exact, const Value& value) {
        const QRectF box = Edges(exact).box();
        const int level = levelFor(box);
        cellsOf(box, level).forEach([&](Cell cell) {
            std::vector<Entry>& entries = grids_[level].at(cell);
            *std::ranges::find(entries, value, &Entry::value) = entries.back();
            entries.pop_back();
            if (entries.empty())
                grids_[level].erase(cell);
        });
    }

    /// Calls `visitor(value)` once for each box that meets `area` or all but meets it, in no particular
    /// order.
    template <typename Visitor>
    void visit(const QRectF& area, const Visitor& visitor) const {
        for (int level = 0; level < levels; ++level) {
            const Grid& grid = grids_[level];
            const auto visitCell = [&](Cell cell, const std::vector<Entry>& entries) {
                for (const Entry& entry : entries) {
                    const QRectF box = entry.edges.box();
                    if (boxesMeet(box, area) && firstSharedCell(box, area, level) == cell)
                        visitor(entry.value);
                }
            };
            const CellRange range = cellsOf(area, level);
            if (range.count() > static_cast<std::int64_t>(grid.size())) {
                for (const auto& [cell, entries] : grid)
                    visitCell(cell, entries);
            } else {
                range.forEach([&](Cell cell) {
                    if (const auto found = grid.find(cell); found != grid.end())
                        visitCell(cell, found->second);
                });
            }
        }
    }

private:
    static constexpr int levels = 6;
    static constexpr std::int64_t mostCells = 12;

    /// A box in half the room, rounded outward to a 64th of a pixel.
    class Edges {
    public:
        explicit Edges(const QRectF& box)
            : left_(below(box.left())),
              top_(below(box.top())),
              right_(-below(-box.right())),
              bottom_(-below(-box.bottom())) {}

        [[nodiscard]] QRectF box() const {
            return {QPointF(left_, top_) / perPixel, QPointF(right_, bottom_) / perPixel};
        }

    private:
        static constexpr double perPixel = 64;
        static std::int32_t below(double place) {
            return static_cast<std::int32_t>(std::floor(std::clamp(place * perPixel, -2e9, 2e9)));
        }

        std::int32_t left_, top_, right_, bottom_;
    };

    struct Entry {
        Edges edges;
        Value value;
    };
    using Cell = std::int64_t;
    using Grid = std::unordered_map<Cell, std::vector<Entry>>;

    static Cell cellAt(std::int64_t column, std::int64_t row) { return column * 0x1'0000'0001 + row; }

    struct CellRange {
        std::int64_t left, top, right, bottom;

        [[nodiscard]] std::int64_t count() const { return (right - left + 1) * (bottom - top + 1); }
        template <typename Action>
        void forEach(const Action& action) const {
            for (std::int64_t column = left; column <= right; ++column)
                for (std::int64_t row = top; row <= bottom; ++row)
                    action(cellAt(column, row));
        }
    };

    static std::int64_t lineAt(double coordinate, int level) {
        return static_cast<std::int64_t>(std::floor(std::clamp(coordinate, -1e8, 1e8))) >> (10 + 3 * level);
    }

    static CellRange cellsOf(const QRectF& box, int level) {
        return {lineAt(box.left(), level), lineAt(box.top(), level), lineAt(box.right(), level),
                lineAt(box.bottom(), level)};
    }

    static Cell firstSharedCell(const QRectF& a, const QRectF& b, int level) {
        return cellAt(lineAt(std::max(a.left(), b.left()), level), lineAt(std::max(a.top(), b.top()), level));
    }

    static int levelFor(const QRectF& box) {
        int level = 0;
        while (level + 1 < levels && cellsOf(box, level).count() > mostCells)
            ++level;
        return level;
    }

    std::array<Grid, levels> grids_;
};

} // namespace elbowroom
