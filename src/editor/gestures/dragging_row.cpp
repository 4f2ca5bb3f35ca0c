#include "editor/gestures/dragging_row.h"

#include "editor/edits/tables.h"
#include "model/outline.h"
#include "model/table.h"

#include <algorithm>

namespace elbowroom {

Gesture draggingRow(Workspace& workspace, const QString& table, const QString& row) {
    return [=, &document = workspace.document](GestureFrame& frame) {
        frame.undoName = GestureFrame::tr("Move Row");
        const Shape& shape = *document.shape(table);
        const QList<QRectF> areas = rowAreas(shape);
        const double y = unrotatedFrom(shape, frame.pointer.position).y();
        const qsizetype to = std::ranges::lower_bound(areas, y, {}, &QRectF::bottom) - areas.begin();
        QList<TableRow> rows = shape.rows;
        moveRow(rows, std::ranges::find(shape.rows, row, &TableRow::id) - shape.rows.begin(),
                std::min(to, rows.size() - 1));
        setRows(document, table, rows);
    };
}

} // namespace elbowroom
