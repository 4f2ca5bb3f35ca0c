#pragma once

#include <QtGlobal>

/// What a diagram may hold. Input past these is refused, which bounds the time and memory of a load.
namespace elbowroom::limits {

inline constexpr qsizetype bytes = 100'000'000; ///< Of a file, also after decompression.
inline constexpr qsizetype items = 200'000;     ///< Shapes and connectors, over all pages.
inline constexpr qsizetype details = 2'000'000; ///< Waypoints, labels and unknown keys.
inline constexpr qsizetype pages = 10'000;
inline constexpr int depth = 64; ///< Of containers, and of the brackets or tags in a file.

inline constexpr qint64 imagePixels = 120'000'000; ///< A larger image is kept, but not drawn.

inline constexpr double strokeWidth = 1'000;
inline constexpr double fontSize = 1'000;

} // namespace elbowroom::limits
