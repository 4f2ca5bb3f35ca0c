#include "io/formats/drawio/page_export.h"

#include "io/formats/drawio/captions.h"
#include "io/formats/drawio/edge_course.h"
#include "io/formats/drawio/looks.h"
#include "io/formats/drawio/page_import.h"
#include "io/formats/drawio/page_settings.h"
#include "io/formats/drawio/sheet_assembly.h"
#include "io/formats/read_context.h"
#include "model/quantize.h"

#include <QSet>
#include <QTransform>

#include <cmath>

namespace elbowroom::drawio {
namespace {

/// Rounding a shape's place and its parent's can part them by a hundredth.
bool isOff(double given, double wanted) {
    return !(std::abs(given - wanted) < 0.011);
}

class PageExporter {
public:
    PageExporter(const DrawnPage& drawn, const QHash<QString, QString>& pageLinks)
        : drawn_(drawn),
          page_(drawn.page),
          pageLinks_(pageLinks),
          assembly_(assembleSheet(page_)),
          view_(assembly_.sheet, unheard_) {}

    Sheet run() {
        for (qsizetype i = 0; i < page_.shapes.size(); ++i) {
            shapes_.insert(assembly_.shapeCells[i], &page_.shapes[i]);
            shapeIds_.insert(page_.shapes[i].id, view_.at(assembly_.shapeCells[i]).id);
        }
        for (const QList<qsizetype>& cells : std::as_const(assembly_.labelCells))
            labelCells_.unite({cells.begin(), cells.end()});
        // Members are placed from their containers, routes from the shapes, and some shapes from routes.
        for (const qsizetype cell : view_.drawingOrder()) {
            if (shapes_.contains(cell))
                exportShape(*shapes_.value(cell), cell);
        }
        for (qsizetype i = 0; i < page_.connectors.size(); ++i)
            exportConnector(page_.connectors[i], assembly_.connectorCells[i], assembly_.labelCells[i]);
        for (const qsizetype cell : view_.drawingOrder()) {
            if (shapes_.contains(cell) && view_.is(view_.parentOf(cell), Cell::Type::Edge))
                exportBox(shapes_.value(cell)->box, cell);
        }
        exportSettings(page_, assembly_.sheet);
        return std::move(assembly_.sheet);
    }

private:
    Cell& cellAt(qsizetype index) { return assembly_.sheet.cells[index]; }

    void exportExtras(const Extras& extras, Cell& cell) const {
        for (const auto& [name, value] :
             {std::pair("link", pageLinks_.value(extras.link, extras.link)), {"tooltip", extras.tooltip}}) {
            if (cell.data.value(name) == value)
                continue;
            if (value.isEmpty())
                cell.data.remove(name);
            else
                cell.data.insert(name, value);
        }
        cell.visible = !extras.hidden;
    }

    void exportBox(const QRectF& wanted, qsizetype index) {
        Geometry& geometry = cellAt(index).geometry;
        if (isOff(shapeBox(geometry.box).width(), wanted.width()))
            geometry.box.setWidth(wanted.width());
        if (isOff(shapeBox(geometry.box).height(), wanted.height()))
            geometry.box.setHeight(wanted.height());
        const QPointF given = view_.boxOf(index).topLeft();
        const QPointF local = quantized(wanted.topLeft() - view_.originOf(index));
        if (!geometry.relative) {
            geometry.box.moveTo(isOff(given.x(), wanted.x()) ? local.x() : geometry.box.x(),
                                isOff(given.y(), wanted.y()) ? local.y() : geometry.box.y());
        } else if (isOff(given.x(), wanted.x()) || isOff(given.y(), wanted.y())) {
            const Shape* outer = shapes_.value(view_.parentOf(index));
            const QPointF shift =
                QTransform().rotate(outer ? -outer->pose.rotation : 0).map(wanted.topLeft() - given);
            geometry.offset = quantized(geometry.offset + shift);
        }
    }

    void exportShape(const Shape& shape, qsizetype index) {
        Cell& cell = cellAt(index);
        exportExtras(*shape.extras, cell);
        if (cell.collapsed != shape.collapsed || expandedSizeOf(cell) != shape.expandedSize) {
            cell.collapsed = shape.collapsed;
            const QPointF corner = quantized(shape.box.topLeft() - view_.originOf(index));
            cell.geometry.alternate =
                shape.expandedSize ? std::optional(QRectF(corner, *shape.expandedSize)) : std::nullopt;
        }
        exportBox(shape.box, index);
        CellStyle style = view_.styleOf(index);
        exportLook(shape, style, cell.geometry);
        if (!labelCells_.contains(index))
            exportCaption(shownText(shape.label, shape.styled), resolvedStyle(shape), view_, index, cell,
                          style);
        cell.style = style.text();
    }

    /// An end that is loose may stay on an edge, or on a cell that is missing, if the route still fits.
    void exportEnd(const End& end, QString& id) const {
        if (end.shape)
            id = shapeIds_.value(*end.shape);
        else if (shapes_.contains(view_.find(id)))
            id = QString();
    }

    void exportConnector(const Connector& connector, qsizetype index, const QList<qsizetype>& labelCells) {
        const DrawnConnector drawn = drawn_.connectors.value(connector.id, {{}, connector.labels});
        Cell& cell = cellAt(index);
        exportExtras(*connector.extras, cell);
        exportEnd(connector.from, cell.source);
        exportEnd(connector.to, cell.target);
        CellStyle style = view_.styleOf(index);
        exportLook(connector, style);
        if (!labelCells.contains(index))
            exportWithoutOwnLabel(connector, index, style);
        cell.style = style.text();
        exportCourse(connector, drawn.routed ? drawn.points : QList<QPointF>(), view_, index, cell);
        for (qsizetype i = 0; i < labelCells.size(); ++i)
            exportLabel(connector, drawn.labels.value(i), labelCells[i]);
    }

    void exportWithoutOwnLabel(const Connector& connector, qsizetype index, CellStyle& style) {
        if (!captionOf(view_, index, {}, unheard_).label.trimmed().isEmpty()) {
            cellAt(index).label.clear();
            cellAt(index).data.remove("placeholder");
        }
        exportFont(resolvedStyle(connector), labelLookOf(style), style);
        ResolvedStyle look = resolvedStyle(connector, {.style = labelLookOf(style)});
        look.fill = resolvedStyle(connector).fill;
        exportLabelLook(look, style);
    }

    void exportLabel(const Connector& connector, const Label& label, qsizetype index) {
        Cell& cell = cellAt(index);
        const ResolvedStyle look = resolvedStyle(connector, label);
        CellStyle style = view_.styleOf(index);
        const bool placedByShape = shapes_.contains(index);
        if (!placedByShape)
            exportLabelLook(look, style);
        exportCaption(shownText(label.text, label.styled), look, view_, index, cell, style);
        cell.style = style.text();
        if (!placedByShape)
            exportLabelPlace(label, view_, index, cell);
    }

    const DrawnPage& drawn_;
    const Page& page_;
    const QHash<QString, QString>& pageLinks_;
    ReadContext unheard_;
    Assembly assembly_;
    SheetView view_;
    QHash<qsizetype, const Shape*> shapes_; ///< By cell.
    QSet<qsizetype> labelCells_;
    QHash<QString, QString> shapeIds_; ///< From the page's to the cells'.
};

} // namespace

Sheet exportPage(const DrawnPage& drawn, const QHash<QString, QString>& pageLinks) {
    return PageExporter(drawn, pageLinks).run();
}

} // namespace elbowroom::drawio
