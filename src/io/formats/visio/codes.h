#pragma once

// Visio's numbers for arrowheads, dashes and paper, and the names of our own cells.

#include "model/paper.h"
#include "model/resolved_style.h"
#include "model/style.h"

namespace elbowroom::visio {

/// The nearest that we have.
Arrow arrowOfCode(int code);
int codeOf(Arrow arrow);

/// Visio has seven sizes, which grow with the line. Unset is the usual one.
std::optional<float> arrowSizeOfCode(int code, double strokeWidth);
int codeOfArrowSize(std::optional<double> size, double strokeWidth);

/// Sets the dash and the dash pattern from the cell LinePattern.
void takeDashOfCode(int code, Style& style);
/// The nearest of Visio's patterns.
int codeOfDash(const ResolvedStyle& resolved);

/// The style's settings of which a sheet shows only the result, such as a label's place, as a query string.
/// The reader takes them back if they still give that result.
QString impliedSettingsText(const Style& style);
Style impliedSettingsFrom(const QString& text);

/// Of the cell PaperKind. Null, or 0, for any other paper.
const PaperSize* paperOfCode(int code);
int codeOfPaper(QSizeF millimetres);

/// The rows that our writer adds to User sections, for what Visio has no cell for. Visio keeps them.
namespace own {

inline constexpr auto originX = "ElbowroomLeft"; ///< Of a page: where its top-left corner lay, in pixels.
inline constexpr auto originY = "ElbowroomTop";
inline constexpr auto kind = "ElbowroomKind";
inline constexpr auto piece = "ElbowroomPiece"; ///< Marks a shape that only draws a part of its group.
inline constexpr auto list = "ElbowroomList";   ///< Marks the list that only ties lanes or phases together.
inline constexpr auto id = "ElbowroomId";       ///< Of a page, and of an item whose id is no sheet number.
inline constexpr auto row = "ElbowroomRow";     ///< Of a piece that is a table's cell: the id of its row.
inline constexpr auto ruled = "ElbowroomRuled";
inline constexpr auto link = "ElbowroomLink"; ///< A link by a page's id, which Visio has by its name.
inline constexpr auto flow = "ElbowroomFlow";
inline constexpr auto trunks = "ElbowroomTrunks";
inline constexpr auto search = "ElbowroomSearch";
inline constexpr auto routingSettings = "ElbowroomRouting";
inline constexpr auto route = "ElbowroomRoute";
inline constexpr auto settings = "ElbowroomSettings"; ///< See impliedSettingsText().
inline constexpr auto fitted = "ElbowroomFitted";     ///< A picture keeps its proportions.
inline constexpr auto hidden = "ElbowroomHidden";     ///< 0 if an item is hidden only because another is.
inline constexpr auto layer = "ElbowroomLayer";       ///< The layer of an item that is now on the hidden one.
/// The universal name of the layer for hidden items. That of any other layer is this prefix and its id.
inline constexpr auto hiddenLayer = "ElbowroomHidden";
inline constexpr auto layerPrefix = "Elbowroom:";
} // namespace own

} // namespace elbowroom::visio
