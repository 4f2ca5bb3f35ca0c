#include "io/formats/drawio/drawio_writer.h"

#include "io/formats/drawio/drawio_reader.h"
#include "io/formats/drawio/mapping.h"
#include "io/formats/file_error.h"
#include "io/formats/file_roles.h"
#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_input.h"
#include "io/formats/xml_output.h"
#include "model/lanes.h"
#include "model/quantize.h"
#include "model/visibility.h"

#include <QSet>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace drawio {
namespace {

/// Rounding a shape's place and its parent's can part them by a hundredth.
bool isOff(double given, double wanted) {
    return !(std::abs(given - wanted) < 0.011);
}

/// The indexes of the page's connectors, each after those that it ends on: a topological order.
QList<qsizetype> hostsFirst(const Page& page) {
    QHash<QString, qsizetype> unseen;
    for (qsizetype i = 0; i < page.connectors.size(); ++i)
        unseen.insert(page.connectors[i].id, i);
    QList<qsizetype> order;
    for (const Connector& start : page.connectors) {
        QList<qsizetype> stack;
        const auto visit = [&](const std::optional<QString>& id) {
            const bool isNew = id && unseen.contains(*id);
            if (isNew)
                stack.append(unseen.take(*id));
            return isNew;
        };
        for (visit(start.id); !stack.isEmpty();) {
            const Connector& top = page.connectors[stack.last()];
            if (!visit(top.from.connector) && !visit(top.to.connector))
                order.append(stack.takeLast());
        }
    }
    return order;
}

/// Makes a new sheet, or changes the one that the page was imported from wherever an import of it would
/// not give the page. `pageLinks` has draw.io's form of each link that leads to a page.
class PageExporter {
public:
    PageExporter(const DrawnPage& drawn, const QHash<QString, QString>& pageLinks, bool namesRoles)
        : drawn_(drawn),
          page_(drawn.page),
          pageLinks_(pageLinks),
          namesRoles_(namesRoles),
          assembly_(assembleSheet(page_)),
          view_(assembly_.sheet, scratch_) {}

    Sheet run() {
        for (qsizetype i = 0; i < page_.shapes.size(); ++i) {
            shapes_.insert(assembly_.shapeCells[i], &page_.shapes[i]);
            shapeIds_.insert(page_.shapes[i].id, view_.at(assembly_.shapeCells[i]).id);
        }
        for (qsizetype i = 0; i < page_.connectors.size(); ++i)
            connectorIds_.insert(page_.connectors[i].id, view_.at(assembly_.connectorCells[i]).id);
        for (const QList<qsizetype>& cells : std::as_const(assembly_.labelCells))
            labelCells_.unite({cells.begin(), cells.end()});
        // Members are placed from their containers, routes from the shapes, and some shapes from routes.
        for (const qsizetype cell : view_.drawingOrder()) {
            if (shapes_.contains(cell))
                exportShape(*shapes_.value(cell), cell);
        }
        for (const qsizetype i : hostsFirst(page_))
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

    void exportExtras(const Extras& extras, qsizetype index) {
        Cell& cell = cellAt(index);
        for (const auto& [name, value] :
             {std::pair("link", pageLinks_.value(extras.link, extras.link)), {"tooltip", extras.tooltip}}) {
            if (cell.data.value(name) == value)
                continue;
            if (value.isEmpty())
                cell.data.remove(name);
            else
                cell.data.insert(name, value);
        }
        exportData(extras.data, cell);
        // A member of a hidden or collapsed shape stays in it, and so on its layer.
        const Layer* layer = layerOf(page_, extras);
        const qsizetype layerCell = view_.layerOf(index);
        cell.visible = !extras.hidden && (!layer || layer->visible || layerCell == CellTree::none ||
                                          !view_.at(layerCell).visible);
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
        exportExtras(*shape.extras, index);
        if (cell.collapsed != shape.collapsed || expandedSizeOf(cell) != shape.expandedSize) {
            cell.collapsed = shape.collapsed;
            const QPointF corner = quantized(shape.box.topLeft() - view_.originOf(index));
            cell.geometry.alternate =
                shape.expandedSize ? std::optional(QRectF(corner, *shape.expandedSize)) : std::nullopt;
        }
        exportBox(shape.box, index);
        CellStyle style = view_.styleOf(index);
        if (shape.kind != Kind::Table && style.value(kindKey) == u"table") {
            style.remove(kindKey);
            style.remove("childLayout");
        }
        exportStyle(shape.kind == Kind::Table ? containerFrom(shape, style) : shape, style, cell.geometry);
        style.update(roleKey, namesRoles_ ? wordFor(shape.role) : QString());
        if (namesRoles_ && isPhase(shape)) // Steps that are dropped on it belong to the lanes.
            style.update("dropTarget", "0");
        if (!labelCells_.contains(index))
            exportCaption(shownText(shape.label, shape.styled), resolvedStyle(shape), view_, index, cell,
                          style);
        exportFitting(drawn_.texts.value(shape.id), resolvedStyle(shape).fontSize, style);
        cell.style = style.text();
    }

    /// An end that is loose may stay on an edge, or on a cell that is missing, if the route still fits.
    void exportEnd(const End& end, QString& id) const {
        if (end.shape)
            id = assembly_.rowIds.value({*end.shape, end.row.value_or(QString())},
                                        shapeIds_.value(*end.shape));
        else if (end.connector)
            id = connectorIds_.value(*end.connector);
        else if (shapes_.contains(view_.find(id)))
            id = QString();
    }

    void exportConnector(const Connector& connector, qsizetype index, const QList<qsizetype>& labelCells) {
        const DrawnConnector drawn = drawn_.connectors.value(connector.id, {{}, connector.labels});
        Cell& cell = cellAt(index);
        exportExtras(*connector.extras, index);
        exportEnd(connector.from, cell.source);
        exportEnd(connector.to, cell.target);
        CellStyle style = view_.styleOf(index);
        exportStyle(connector, style);
        if (!labelCells.contains(index))
            exportWithoutOwnLabel(connector, index, style);
        cell.style = style.text();
        exportRoute(connector, drawn.routed ? drawn.points : QList<QPointF>(), view_, index, cell);
        for (qsizetype i = 0; i < labelCells.size(); ++i)
            exportLabel(connector, drawn.labels.value(i), drawn.texts.value(i), labelCells[i]);
    }

    void exportWithoutOwnLabel(const Connector& connector, qsizetype index, CellStyle& style) {
        if (!captionOf(view_, index, {}, scratch_).label.trimmed().isEmpty()) {
            cellAt(index).label.clear();
            cellAt(index).data.remove("placeholder");
        }
        exportFont(resolvedStyle(connector), labelStyleOf(style), style);
        ResolvedStyle resolved = resolvedStyle(connector, {.style = labelStyleOf(style)});
        resolved.fill = resolvedStyle(connector).fill;
        exportLabelStyle(resolved, style);
    }

    void exportLabel(const Connector& connector, const Label& label, const FittedText& fitted,
                     qsizetype index) {
        Cell& cell = cellAt(index);
        const ResolvedStyle resolved = resolvedStyle(connector, label);
        CellStyle style = view_.styleOf(index);
        const bool placedByShape = shapes_.contains(index);
        if (!placedByShape)
            exportLabelStyle(resolved, style);
        exportCaption(shownText(label.text, label.styled), resolved, view_, index, cell, style);
        exportFitting(fitted, resolved.fontSize, style);
        cell.style = style.text();
        if (!placedByShape)
            exportLabelPlace(label, view_, index, cell);
    }

    const DrawnPage& drawn_;
    const Page& page_;
    const QHash<QString, QString>& pageLinks_;
    bool namesRoles_;
    ReadContext scratch_;
    Assembly assembly_;
    SheetView view_;
    QHash<qsizetype, const Shape*> shapes_; ///< By cell.
    QSet<qsizetype> labelCells_;
    QHash<QString, QString> shapeIds_; ///< From the page's to the cells'.
    QHash<QString, QString> connectorIds_;
};

/// What a file has round its pages.
struct Envelope {
    QString before = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mxfile host=\"Elbowroom\">";
    QString after = "\n</mxfile>\n";
    bool bare = false; ///< Without <mxfile>, so for one page only.
};

/// The reader left <pages/> where they were.
Envelope envelopeFrom(const QString& source, qsizetype pages) try {
    XmlInput xml(source.toUtf8());
    Envelope envelope;
    const auto splitAtPages = [&] {
        if (xml.name() == u"pages")
            envelope = {xml.source().first(xml.tagStart()), xml.source().mid(xml.tagEnd())};
    };
    if (xml.name() == u"mxfile") {
        xml.forEachChild(splitAtPages);
    } else if (pages == 1) {
        splitAtPages();
        envelope.bare = xml.name() == u"pages";
    }
    return envelope;
} catch (const FileError&) {
    return {};
}

QList<DrawnPage> withPlainContainersMarked(QList<DrawnPage> pages) {
    Diagram diagram;
    for (const DrawnPage& drawn : std::as_const(pages))
        diagram.pages.append(drawn.page);
    diagram = elbowroom::withPlainContainersMarked(diagram);
    for (qsizetype i = 0; i < pages.size(); ++i)
        pages[i].page = diagram.pages.at(i);
    return pages;
}

/// Loading recognises lanes in a file that names no roles. Such a file goes on naming none while that works.
bool mustNameRoles(const QList<DrawnPage>& pages) {
    Diagram guessed;
    for (const DrawnPage& drawn : pages) {
        for (Shape& shape : guessed.pages.emplaceBack(drawn.page).shapes) {
            if (std::exchange(shape.role, {}) &&
                (shape.drawioSource.isEmpty() || shape.drawioSource.contains(roleKey)))
                return true;
        }
    }
    recogniseLanes(guessed);
    return !std::ranges::equal(pages, guessed.pages, [](const DrawnPage& drawn, const Page& page) {
        return std::ranges::equal(drawn.page.shapes, page.shapes, {}, &Shape::role, &Shape::role);
    });
}

/// A page that links call by its name has that as its id. An imported page may stay without one.
QStringList pageIdsOf(const QList<DrawnPage>& pages) {
    QSet<QString> linked;
    for (const DrawnPage& drawn : pages) {
        for (const Shape& shape : drawn.page.shapes)
            linked.insert(shape.extras->link);
        for (const Connector& connector : drawn.page.connectors)
            linked.insert(connector.extras->link);
    }
    QSet<QString> taken;
    QStringList ids;
    for (const DrawnPage& drawn : pages) {
        QString id =
            fitForXml(drawn.page.id.isEmpty() && linked.contains(u'#' + drawn.page.name) ? drawn.page.name
                                                                                         : drawn.page.id);
        const bool needed = !id.isEmpty() || drawn.page.drawioSource.isEmpty();
        for (qsizetype number = ids.size() + 1; needed && (id.isEmpty() || taken.contains(id)); ++number)
            id = QStringLiteral("page-%1").arg(number);
        ids.append(*taken.insert(id));
    }
    return ids;
}

} // namespace
} // namespace drawio

QByteArray writeDrawio(const QList<DrawnPage>& given, const QString& source,
                       const routing::Settings& settings) {
    const QList<DrawnPage> pages = drawio::withPlainContainersMarked(given);
    const QStringList ids = drawio::pageIdsOf(pages);
    QHash<QString, QString> pageLinks;
    for (qsizetype i = pages.size() - 1; i >= 0; --i) {
        for (const QString& name : {pages[i].page.name, pages[i].page.id}) {
            if (!name.isEmpty() && !ids[i].isEmpty())
                pageLinks.insert(u'#' + name, "data:page/id," + ids[i]);
        }
    }
    const auto envelope = drawio::envelopeFrom(source, pages.size());
    const bool namesRoles = drawio::mustNameRoles(pages);
    QString text = envelope.before;
    for (qsizetype i = 0; i < pages.size(); ++i) {
        drawio::Sheet sheet = drawio::PageExporter(withRoundedForks(pages[i]), pageLinks, namesRoles).run();
        if (!ids[i].isEmpty())
            sheet.diagram["id"] = ids[i];
        if (const QString& name = pages[i].page.name;
            name != drawioPageName(sheet.diagram.value("name"), i) || pages[i].page.drawioSource.isEmpty() ||
            (!envelope.bare && sheet.diagram.isEmpty()))
            sheet.diagram["name"] = name;
        sheet.setOwn(drawio::routingAttribute, i == 0 ? routingText(settings) : QString());
        text += drawio::sheetInFile(sheet);
    }
    return (text + envelope.after).toUtf8();
}

} // namespace elbowroom
