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
/// A theme is not stored: the page has the one that most of its shapes are coloured by. Null for Standard.
const DiagramTheme* themeOf(const Page& page);

/// Recolours every page as one undo step. Null brings back the colours that were picked by hand,
/// and each kind's own. Call it outside any step.
void applyTheme(Document& document, const DiagramTheme* theme);

/// Makes the selected items' styles those that new items of their kinds start with, in this diagram.
void setAsDefault(Document& document);

/// The style for a shape that is about to be added, perhaps after `source`: its own if it has a colour, or
/// else its kind's default, or else that of its kind beside it, or else the colours of the page's theme.
Style startingStyle(const Document& document, const Shape& shape, const std::optional<QString>& source = {});
/// The same for a connector, which also goes at any angle if those beside it do.
void giveStartingStyle(const Document& document, Connector& connector);
/// The same for all of a fragment that was made from text, as if its middle were at that point.
void giveStartingStyles(const Document& document, Page& fragment, QPointF centre);

/// The style for a shape that changes its kind. One that looked like its old kind looks like the new one.
Style styleAsKind(const Document& document, const Shape& shape, Kind kind);

/// The shapes of the selected shapes' kinds, and all connectors if one is selected.
Selection sameKindAsSelected(const Document& document);

} // namespace elbowroom
