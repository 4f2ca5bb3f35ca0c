#pragma once

// The text of a table's rows. It is measured by standard metrics, so it needs no fonts.

#include "model/table.h"
#include "scene/text/shape_label.h"

namespace elbowroom {

/// For each row, each of its cells as it is drawn, before the shape's rotation. Cells do not wrap; in a table
/// that is too small they are set smaller. The last cell of a short row spans the remaining columns.
QList<QList<ShapeLabel>> layOutCells(const Shape& table);

/// Where the text of each column starts, and then where that of the last one may end.
QList<double> columnEdges(const Shape& table);

/// The least size that holds the title and the cells at their full size.
QSizeF naturalTableSize(const Shape& table);

} // namespace elbowroom
