#pragma once

#include "io/formats/drawio/cells.h"
#include "model/diagram.h"

#include <QHash>

namespace elbowroom::drawio {

/// A page's cells, each with the right id and parent and in the right order, but otherwise as it was.
struct Assembly {
    Sheet sheet;
    /// Places in the sheet, in the order of the page's lists.
    QList<qsizetype> shapeCells;
    QList<qsizetype> connectorCells;
    /// For each label of each connector. The one that is its edge's own has the edge's place, and one
    /// that is the text of a shape on the edge has that shape's.
    QList<QList<qsizetype>> labelCells;
};

Assembly assembleSheet(const Page& page);

} // namespace elbowroom::drawio
