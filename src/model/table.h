#pragma once

// Where a table's title and rows lie, in the page's coordinates before the shape's rotation. It follows from
// the font size and the numbers of lines alone, so connectors meet the same places on every machine.

#include "model/resolved_style.h"

namespace elbowroom {

/// The height at which the title and the rows have the room that they need. In a box of another height the
/// rows stretch, or everything shrinks.
double naturalTableHeight(const Shape& table);

/// Has no height if the table has rows and no title.
QRectF tableTitleArea(const Shape& table);

/// One strip across the table for each of its rows. Empty for any other kind of shape.
QList<QRectF> rowAreas(const Shape& shape);
std::optional<QRectF> rowArea(const Shape& shape, const QString& row);

/// The index of the row at a point of the page, which allows for the shape's rotation.
std::optional<qsizetype> rowAt(const Shape& shape, QPointF point);

/// The most cells that a row has, and at least 1.
qsizetype columnCount(const Shape& table);

/// The style of the cells: the table's own, but not bold, aligned left, and legible on the body.
ResolvedStyle cellStyle(const Shape& table);

/// The colour behind the rows. Unless the style sets it, it is the title's, made lighter or if that is dark
/// darker.
Colour tableBodyFill(const Shape& table);

} // namespace elbowroom
