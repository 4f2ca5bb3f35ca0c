#pragma once

// All that the router asks of GCC and Clang beyond standard C++. A port to another compiler changes only
// this.

#include <cstdint>

namespace elbowroom::routing {

/// Vectors on which arithmetic, comparisons and the conditional operator work element by element.
using Int16x8 = std::int16_t __attribute__((vector_size(16)));
using Int32x4 = std::int32_t __attribute__((vector_size(16)));

/// Takes elements from the two vectors in turn, from their first halves.
inline Int16x8 interleaveLow(Int16x8 a, Int16x8 b) {
    return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

/// The same, from their second halves.
inline Int16x8 interleaveHigh(Int16x8 a, Int16x8 b) {
    return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/// Asks for memory that will be read soon.
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}

} // namespace elbowroom::routing
