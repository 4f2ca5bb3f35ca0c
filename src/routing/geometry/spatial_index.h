#pragma once

#include "routing/geometry/packed_rect.h"
#include "routing/geometry/polyline.h"

#include <array>
#include <bit>
#include <span>
#include <utility>
#include <vector>

namespace elbowroom::routing {

/// A rectangle that holds the box, for an index of things outside the router. The limit leaves room for a
/// size on top of the largest coordinate.
inline Rect rectAround(const Box& box) {
    const auto cornerAt = [](double x, double y) {
        constexpr double limit = 2 * coordinateLimit;
        return Vec{toCoord(x, -limit, limit), toCoord(y, -limit, limit)};
    };
    return Rect::between(cornerAt(box.x, box.y), cornerAt(box.x + box.width, box.y + box.height)).grown(1);
}

/// Removes and returns the first entry that `matches`, and puts the last in its place. There must be one.
template <class Entry>
Entry takeFirst(std::vector<Entry>& entries, const auto& matches) {
    const Entry taken = std::exchange(*std::ranges::find_if(entries, matches), entries.back());
    entries.pop_back();
    return taken;
}

/// Lists of entries by the cell of a grid, in one flat hash table. The cells of a column lie side by
/// side in it, so that looking through an area misses the cache about once a column.
template <class Entry>
class CellTable {
public:
    using Entries = std::vector<Entry>;

    bool empty() const { return used_ == 0; }
    std::size_t size() const { return used_; }

    /// False if no cell with that coordinate has entries. Asking is far quicker than looking a cell up.
    bool mayUse(Axis axis, Coord coordinate) const { return usedByLine_[axis][lineOf(coordinate)] > 0; }

    /// Not for an empty table.
    const Entries& at(Vec cell) const { return slots_[placeOf(cell)].entries; }

    /// Calls `visit(cell, entries)` for each cell that has any.
    template <class Visit>
    void forEach(Visit&& visit) const {
        for (const Slot& slot : slots_) {
            if (!slot.free())
                visit(slot.cell, slot.entries);
        }
    }

    void add(Vec cell, const Entry& entry) {
        if (2 * used_ >= slots_.size())
            grow();
        Slot& slot = slots_[placeOf(cell)];
        if (slot.free())
            count(cell, +1);
        slot.cell = cell;
        slot.entries.push_back(entry);
    }

    /// The cell must hold an entry that `matches`.
    template <class Matches>
    Entry remove(Vec cell, const Matches& matches) {
        const std::size_t place = placeOf(cell);
        Entries& entries = slots_[place].entries;
        const Entry removed = takeFirst(entries, matches);
        if (entries.empty()) {
            count(cell, -1);
            vacate(place);
        }
        return removed;
    }

private:
    struct Slot {
        Vec cell;
        Entries entries;
        bool free() const { return entries.empty(); }
    };

    static constexpr std::size_t lineCount = 64;
    static std::size_t lineOf(Coord coordinate) { return static_cast<std::size_t>(coordinate) % lineCount; }

    void count(Vec cell, int change) {
        used_ += static_cast<std::size_t>(change);
        for (const Axis axis : {X, Y})
            usedByLine_[axis][lineOf(cell[axis])] += change;
    }

    std::size_t wrapped(std::size_t place) const { return place & (slots_.size() - 1); }

    /// Runs of four cells stay together. Longer ones would merge into clusters that are slow to probe.
    std::size_t homeOf(Vec cell) const {
        const auto run = static_cast<std::uint64_t>(cell.x * 1'000'003 + (cell.y >> 2));
        return wrapped((run * 0x9e37'79b9'7f4a'7c15U >> 32) * 4 + static_cast<std::size_t>(cell.y & 3));
    }

    /// The cell's slot, or the free one that it would take.
    std::size_t placeOf(Vec cell) const {
        std::size_t place = homeOf(cell);
        while (!slots_[place].free() && slots_[place].cell != cell)
            place = wrapped(place + 1);
        return place;
    }

    /// Moves up the cells that a probe could only reach through the hole.
    void vacate(std::size_t hole) {
        for (std::size_t next = wrapped(hole + 1); !slots_[next].free(); next = wrapped(next + 1)) {
            if (wrapped(next - homeOf(slots_[next].cell)) >= wrapped(next - hole))
                std::swap(slots_[next], slots_[std::exchange(hole, next)]);
        }
    }

    void grow() {
        for (Slot& slot :
             std::exchange(slots_, std::vector<Slot>(std::max<std::size_t>(16, 2 * slots_.size())))) {
            if (!slot.free())
                slots_[placeOf(slot.cell)] = std::move(slot);
        }
    }

    std::vector<Slot> slots_; ///< A power of two of them, at least half of them free.
    std::size_t used_ = 0;
    /// By axis. Columns, or rows, share a count in turn.
    std::array<std::array<int, lineCount>, 2> usedByLine_{};
};

/// Finds numbered rectangles by place. A stack of hashed grids, each coarser than the last, so that empty
/// canvas costs nothing. A rectangle is kept once, in the cell of its first corner, and in 20 bytes: the
/// index of a large page then still fits in the processor's cache.
///
/// The order of a query's results depends on the index's history. Callers must not depend on it.
class SpatialIndex {
public:
    using Item = std::uint32_t;

    void insert(Item item, const Rect& rect);
    /// `rect` must be the one given to insert().
    void remove(Item item, const Rect& rect) {
        if (!rect.empty())
            removeIf(rect, [item](Item each) { return each == item; });
    }
    /// Removes and returns an item that was inserted with `rect` and `matches`. There must be one.
    template <class Matches>
    Item removeIf(const Rect& rect, const Matches& matches) {
        const PackedRect packed(rect);
        const auto isSought = [&](const Entry& entry) { return matches(entry.item) && entry.rect == packed; };
        if (levelsInUse_ == 0)
            return takeFirst(few_, isSought).item;
        const auto [x, y] = packed.rect();
        const std::size_t level = levelOf({x, y});
        Grid& grid = levels_[level].grid;
        const Entry removed = grid.remove(cellOf({x.lo, y.lo}, level), isSought);
        if (grid.empty())
            levelsInUse_ &= ~(1U << level);
        return removed.item;
    }

    /// Calls `visit(item, rect)` once for each rectangle that touches `area`.
    template <class Visit>
    void forEachTouching(const Rect& area, Visit&& visit) const {
        const PackedRect bounds(area);
        if (levelsInUse_ == 0 && !area.empty()) {
            visitEntries(few_, bounds, visit);
            return;
        }
        // Each cell may be a wait for memory. Asking for several before reading any overlaps the waits.
        std::array<const Grid::Entries*, 32> waiting;
        std::size_t count = 0;
        const auto flush = [&] {
            for (const Grid::Entries* entries : std::span(waiting).first(std::exchange(count, 0)))
                visitEntries(*entries, bounds, visit);
        };
        for (std::uint32_t left = area.empty() ? 0 : levelsInUse_; left != 0; left &= left - 1) {
            forEachCell(std::countr_zero(left), bounds.rect(), [&](const Grid::Entries& entries) {
                for (std::size_t i = 0; i < entries.size(); i += 3)
                    prefetch(&entries[i]);
                waiting[count++] = &entries;
                if (count == waiting.size())
                    flush();
            });
        }
        flush();
    }

private:
    struct Entry {
        PackedRect rect;
        Item item;
    };
    using Grid = CellTable<Entry>;
    struct Level {
        Grid grid;
        Vec largest; ///< No rectangle here has been wider or taller.
    };

    static constexpr std::size_t levels = 9;
    /// The finest cells are 2^16 units, about 650 px.
    static constexpr int shiftOf(std::size_t level) { return 16 + 2 * static_cast<int>(level); }
    static constexpr Vec cellOf(Vec point, std::size_t level) {
        return {point.x >> shiftOf(level), point.y >> shiftOf(level)};
    }
    static std::size_t levelOf(const Rect& rect);
    void addToGrids(const Entry& entry);

    /// Calls `visit(entries)` for each cell whose rectangles may touch `area`.
    template <class Visit>
    void forEachCell(std::size_t level, const Rect& area, const Visit& visit) const {
        const Grid& grid = levels_[level].grid;
        const Vec largest = levels_[level].largest;
        const Rect cells = Rect::between(cellOf({area.x.lo - largest.x, area.y.lo - largest.y}, level),
                                         cellOf({area.x.hi, area.y.hi}, level));
        if ((cells.x.size() + 1) * (cells.y.size() + 1) > std::ssize(grid)) {
            grid.forEach([&](Vec cell, const Grid::Entries& entries) {
                if (cells.holds(cell))
                    visit(entries);
            });
            return;
        }
        for (Coord x = cells.x.lo; x <= cells.x.hi; ++x) {
            if (!grid.mayUse(X, x))
                continue;
            for (Coord y = cells.y.lo; y <= cells.y.hi; ++y)
                if (grid.mayUse(Y, y))
                    visit(grid.at({x, y}));
        }
    }

    /// Branch prediction fails on these tests, so entries are tested in batches and without branches.
    template <class Visit>
    static void visitEntries(std::span<const Entry> entries, PackedRect bounds, Visit& visit) {
        while (!entries.empty()) {
            const std::size_t count = std::min<std::size_t>(entries.size(), 64);
            std::uint64_t touching = 0;
            for (std::size_t i = count; i-- > 0;)
                touching = 2 * touching + (entries[i].rect.touches(bounds) ? 1 : 0);
            for (; touching != 0; touching &= touching - 1) {
                const Entry& entry = entries[static_cast<std::size_t>(std::countr_zero(touching))];
                visit(entry.item, entry.rect.rect());
            }
            entries = entries.subspan(count);
        }
    }

    /// All entries, while there are so few that testing each is quicker than the grids.
    std::vector<Entry> few_;
    std::array<Level, levels> levels_;
    std::uint32_t levelsInUse_ = 0; ///< One bit for each.
};

} // namespace elbowroom::routing
