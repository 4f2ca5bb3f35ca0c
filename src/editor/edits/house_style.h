#pragma once

// How a whole diagram looks, and so how new items start out.

#include "editor/document.h"
#include "model/shape_type.h"

#include <array>
#include <span>

namespace elbowroom {

/// Colours for a whole diagram, by what each shape means in the chart.
struct DiagramTheme {
    const char* name; ///< Untranslated, in the context Document.
    Colour paper;
    Colour ink; ///< Of text.
    Colour line;
    std::array<Colours, 6> shapes; ///< In the order of Purpose.
};

std::span<const DiagramTheme> diagramThemes();

/// Recolours every page as one undo step. Null brings back each kind's own colours. Call it outside any step.
void applyTheme(Document& document, const DiagramTheme* theme);

/// Makes the selected items' styles those that new items of their kinds start with, in this diagram.
void setAsDefault(Document& document);

/// The style for a shape that is about to be added: its own if it has a colour, or else its kind's default,
/// or else the colours of the page's theme.
Style startingStyle(const Document& document, const Shape& shape);
Style startingStyle(const Document& document, const Connector& connector);

/// The shapes of the selected shapes' kinds, and all connectors if one is selected.
Selection sameKindAsSelected(const Document& document);

} // namespace elbowroom
