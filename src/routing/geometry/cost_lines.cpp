#include "routing/geometry/cost_lines.h"

#include <bit>
#include <utility>

namespace elbowroom::routing {

void mergeCoincident(std::vector<CostLine>& lines) {
    if (lines.size() < 2)
        return;
    // A hash table by position and origin, with linear probing. An entry is an index of a kept line, plus
    // one.
    thread_local std::vector<std::uint32_t> table;
    const int bits = std::bit_width(4 * lines.size());
    table.assign(std::size_t{1} << bits, 0);
    std::uint32_t kept = 0;
    bool anyAbsorbed = false;
    for (const CostLine line : lines) {
        CostLine* merged = nullptr;
        std::size_t place =
            static_cast<std::uint64_t>(line.position + line.origin) * 0x9e37'79b9'7f4a'7c15U >> (64 - bits);
        for (; table[place] != 0; place = (place + 1) & (table.size() - 1)) {
            CostLine& other = lines[table[place] - 1];
            if (other.position != line.position || other.origin != line.origin || other.cost != line.cost ||
                !other.extent.overlaps(line.extent))
                continue;
            anyAbsorbed |= merged != nullptr;
            merged = merged ? merged : &other;
            const Span extent = std::exchange(other.extent, noTracks);
            merged->extent = merged->extent.joined(extent).joined(line.extent);
        }
        if (!merged) {
            lines[kept] = line;
            table[place] = ++kept;
        }
    }
    lines.resize(kept);
    if (anyAbsorbed)
        std::erase_if(lines, [](const CostLine& line) { return line.extent.empty(); });
}

} // namespace elbowroom::routing
