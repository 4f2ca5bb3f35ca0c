#pragma once

#include <cstddef>

namespace elbowroom::routing {

/// The index of std::partition_point, found without branches on the items, which no processor can guess.
std::size_t countWhile(const auto& items, const auto& holds) {
    if (items.empty())
        return 0;
    std::size_t first = 0;
    for (std::size_t size = items.size(); size > 1; size -= size / 2)
        first += size / 2 * holds(items[first + size / 2 - 1]);
    return first + holds(items[first]);
}

} // namespace elbowroom::routing
