#pragma once

#include "routing/geometry/geometry.h"

#include <utility>
#include <vector>

namespace elbowroom::routing {

/// Lists of entries by the cell of a grid, in one flat hash table. The cells of a column lie side by
/// side in it, so that looking through an area misses the cache about once a column.
template <class Entry>
class CellTable {
public:
    using Entries = std::vector<Entry>;

    bool empty() const { return used_ == 0; }
    std::size_t size() const { return used_; }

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
        used_ += slot.free() ? 1 : 0;
        slot.cell = cell;
        slot.entries.push_back(entry);
    }

    /// The cell must hold an entry that `matches`.
    template <class Matches>
    void remove(Vec cell, const Matches& matches) {
        const std::size_t place = placeOf(cell);
        Entries& entries = slots_[place].entries;
        *std::ranges::find_if(entries, matches) = entries.back();
        entries.pop_back();
        if (entries.empty())
            vacate(place);
    }

private:
    struct Slot {
        Vec cell;
        Entries entries;
        bool free() const { return entries.empty(); }
    };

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
        --used_;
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
};

} // namespace elbowroom::routing
