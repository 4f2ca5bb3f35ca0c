#pragma once

/// The rows that our writer adds to User sections, for what Visio has no cell for. Visio keeps them.
namespace elbowroom::visio::own {

inline constexpr auto originX = "ElbowroomLeft"; ///< Of a page: where its top-left corner lay, in pixels.
inline constexpr auto originY = "ElbowroomTop";
inline constexpr auto kind = "ElbowroomKind";
inline constexpr auto piece = "ElbowroomPiece"; ///< Marks a shape that only draws a part of its group.

} // namespace elbowroom::visio::own
