#pragma once

// Keeps an import looking like its original where the model has no word for what draw.io does.

#include "formats/drawio/cell_style.h"
#include "formats/html_text.h"
#include "model/diagram.h"

namespace elbowroom {
class Reading;
}

namespace elbowroom::drawio {

/// Authors push a centred label up or down with spacing or empty lines. Takes the nearest alignment.
void alignAsPushed(const HtmlText& label, const CellStyle& style, Shape& shape);

/// Fills are opaque here, so a translucent one that covers one of the shapes `below` has to go.
void letShowThrough(Shape& shape, const QList<Shape>& below);

/// A large blank box that no connector ends at is a lane or a cell of a chart, not an obstacle.
void openScenery(Page& page);

/// Pages are white here, and what was drawn for a dark one would not show without it.
void addDarkBackground(Page& page, Colour colour, Reading& reading);

} // namespace elbowroom::drawio
