#pragma once

// Visio's numbers for arrowheads, dashes and paper, and the names of our own cells.

#include "model/paper.h"
#include "model/style.h"

namespace elbowroom::visio {

/// The nearest that we have.
Arrow arrowOfCode(int code);
int codeOf(Arrow arrow);

Dash dashOfCode(int pattern);
int codeOf(Dash dash);

/// Of the cell PaperKind. Null, or 0, for any other paper.
const PaperSize* paperOfCode(int code);
int codeOfPaper(QSizeF millimetres);

/// The rows that our writer adds to User sections, for what Visio has no cell for. Visio keeps them.
namespace own {

inline constexpr auto originX = "ElbowroomLeft"; ///< Of a page: where its top-left corner lay, in pixels.
inline constexpr auto originY = "ElbowroomTop";
inline constexpr auto kind = "ElbowroomKind";
inline constexpr auto piece = "ElbowroomPiece"; ///< Marks a shape that only draws a part of its group.
} // namespace own

} // namespace elbowroom::visio
