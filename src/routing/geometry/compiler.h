#pragma once

// All that the router asks of GCC and Clang beyond standard C++. A port to another compiler changes only
// this.

#include <array>
#include <bit>
#include <cstdint>

namespace elbowroom::routing {

/// Vectors on which arithmetic, comparisons and the conditional operator work element by element.
using Int16x8 = std::int16_t __attribute__((vector_size(16)));
using Int32x4 [[gnu::vector_size(16), gnu::aligned(4)]] = std::int32_t;

/// Takes elements from the two vectors in turn, from their first halves.
inline Int16x8 interleaveLow(Int16x8 a, Int16x8 b) {
    return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

/// The same, from their second halves.
inline Int16x8 interleaveHigh(Int16x8 a, Int16x8 b) {
    return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

inline Int32x4 swapHalves(Int32x4 vector) {
    return __builtin_shufflevector(vector, vector, 2, 3, 0, 1);
}

/// Whether the comparison that gave the mask held for any element.
inline bool isAnySet(Int32x4 mask) {
#ifdef __SSE__
    using Float32x4 = float __attribute__((vector_size(16)));
    return __builtin_ia32_movmskps(std::bit_cast<Float32x4>(mask)) != 0;
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
    return (halves[0] | halves[1]) != 0;
#endif
}

/// Asks for memory that will be read soon.
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}

} // namespace elbowroom::routing
