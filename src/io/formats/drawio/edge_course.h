#pragma once

// The way that an edge takes, both ways.

#include "io/formats/drawio/sheet_view.h"
#include "model/diagram.h"

namespace elbowroom::drawio {

/// Gives the connector `route` to keep, and the ends, route style and via that stay closest to the author's
/// wishes once the router takes over. The shapes are null for an end that is not on one.
void importCourse(const Edge& edge, const QList<QPointF>& route, const Shape* source, const Shape* target,
                  Connector& connector);

/// Changes `cell`, which is the view's cell `index` and has the right ends, as little as it takes for
/// draw.io to draw it along `points`; with none, along a route of its own.
void exportCourse(const Connector& connector, const QList<QPointF>& points, SheetView& view, qsizetype index,
                  Cell& cell);

/// Sets the place of a label whose cell is `index`: an edge or a child of one.
void importLabelPlace(SheetView& view, qsizetype index, Label& label);
void exportLabelPlace(const Label& label, SheetView& view, qsizetype index, Cell& cell);

} // namespace elbowroom::drawio
