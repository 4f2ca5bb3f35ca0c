#pragma once

// Styles, both ways. An export starts from the style that a cell has, works out what an import would make
// of it, and sets only the keys for what the item has otherwise.

#include "io/formats/drawio/cell_style.h"
#include "io/formats/drawio/cells.h"
#include "model/resolved_style.h"

#include <array>
#include <span>

namespace elbowroom::drawio {

/// Sets all of a shape that the style and the geometry's label offset tell. The box must be set.
void importLook(const CellStyle& style, const Geometry& geometry, Shape& shape, ReadContext& context);
void importLook(const CellStyle& style, Connector& connector);

/// The settings of the text itself, which a label's HTML can override.
Style fontOf(const CellStyle& style);

/// How a label on an edge looks, be it the edge's own or a cell's.
Style labelLookOf(const CellStyle& style);
/// From where the cell of such a label is placed to the edge or middle of its text that it is aligned by.
QPointF labelShiftOf(const CellStyle& style, const Cell& cell);

/// These leave the font to exportCaption().
void exportLook(const Shape& shape, CellStyle& style, Geometry& geometry);
void exportLook(const Connector& connector, CellStyle& style);
void exportLabelLook(const ResolvedStyle& wanted, CellStyle& style);

/// What draw.io calls an arrowhead. Of several names for one, the first is written.
struct ArrowName {
    Arrow arrow;
    const char* name;
    std::optional<bool> filled; ///< Unset where it makes no difference.
};
std::span<const ArrowName> arrowNames();

/// Where the label's box lies against the shape's, and how the text is aligned in it, in the order of
/// LabelPlace. A label outside is aligned towards its shape.
struct PlaceKeys {
    const char* labelPosition;
    const char* verticalLabelPosition;
    Align align = Align::Center;
    VerticalAlign verticalAlign = VerticalAlign::Middle;
};
inline constexpr std::array<PlaceKeys, 5> placeKeys{{{"center", "middle"},
                                                     {"center", "top", Align::Center, VerticalAlign::Bottom},
                                                     {"center", "bottom", Align::Center, VerticalAlign::Top},
                                                     {"left", "middle", Align::Right},
                                                     {"right", "middle", Align::Left}}};

/// In the order of Flow.
inline constexpr std::array compassPoints{"south", "east", "north", "west"};

} // namespace elbowroom::drawio
