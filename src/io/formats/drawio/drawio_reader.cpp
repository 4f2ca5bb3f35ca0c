#include "io/formats/drawio/drawio_reader.h"

#include "io/formats/drawio/mapping.h"
#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_input.h"
#include "model/drawing_order.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace elbowroom {
namespace drawio {
namespace {

constexpr qsizetype noCell = CellTree::none;

/// A large blank box that no connector ends at is a lane or a cell of a chart, not an obstacle.
void openBackdrops(Page& page) {
    constexpr double large = 200;
    QSet<QString> connected;
    for (const Connector& connector : std::as_const(page.connectors))
        connected << connector.from.shape.value_or(QString()) << connector.to.shape.value_or(QString());
    for (Shape& shape : page.shapes) {
        if (shape.kind == Kind::Process && shape.label.isEmpty() && *shape.art == Artwork() &&
            !connected.contains(shape.id) && std::max(shape.box.width(), shape.box.height()) >= large)
            openAsBackdrop(shape);
    }
}

/// Lets a label that our writer fitted follow its outline again, in place of draw.io's usual spacing.
void fitAgain(Style& style) {
    style.wrap.reset();
    style.labelInBox.reset();
    for (const auto side :
         {&Style::paddingLeft, &Style::paddingTop, &Style::paddingRight, &Style::paddingBottom}) {
        if (style.*side == 2)
            (style.*side).reset();
    }
}

/// A label's settings, where they are not its connector's.
Style overridesOf(const Style& label, const Connector& connector) {
    const ResolvedStyle base = resolvedStyle(connector);
    const ResolvedStyle own = resolvedStyle(Connector{.style = label});
    Style style = fontOverrides(own, base);
    style.align = label.align;
    style.verticalAlign = label.verticalAlign;
    style.verticalText = label.verticalText;
    if (label.fill != connector.style->fill)
        style.fill = label.fill;
    if (!connector.style->opacity && label.textOpacity != connector.style->textOpacity)
        style.textOpacity = label.textOpacity.value_or(1);
    if (own.textDirection != base.textDirection)
        style.textDirection = own.textDirection;
    if (own.labelStroke != base.labelStroke)
        style.labelStroke = own.labelStroke;
    return style;
}

/// Each shape, connector and label takes its cell's XML along, and the page takes the rest.
class PageImporter {
public:
    PageImporter(Sheet sheet, const PageFacts& facts, ReadContext& context)
        : facts_(facts),
          context_(context),
          sheet_(std::move(sheet)),
          view_(sheet_, context),
          page_{.name = facts.name},
          shapeOfCell_(sheet_.cells.size(), noCell) {}

    Page run() {
        for (const Cell& cell : std::as_const(sheet_.cells))
            terminals_ << view_.find(cell.source) << view_.find(cell.target);
        page_.shapes.reserve(std::ranges::count(sheet_.cells, Cell::Type::Vertex, &Cell::type));
        page_.connectors.reserve(std::ranges::count(sheet_.cells, Cell::Type::Edge, &Cell::type));
        addLayers();
        for (const qsizetype cell : view_.drawingOrder()) {
            context_.advance(0);
            if (isShape(cell) && !inTables_.contains(cell))
                addShape(cell);
        }
        QList<ZIndex> order;
        for (const qsizetype cell : view_.drawingOrder()) {
            context_.advance(0);
            if (shapeOfCell_[cell] != noCell)
                order.append({false, shapeOfCell_[cell]});
            else if (view_.is(cell, Cell::Type::Edge) && addConnector(cell))
                order.append({true, page_.connectors.size() - 1});
        }
        setDrawingOrder(page_, order);
        openBackdrops(page_);
        importSettings(sheet_, page_);
        for (const qsizetype cell : std::as_const(takenCells_))
            sheet_.cells[cell] = slotFor(view_.at(cell).id);
        page_.drawioSource = sheetXml(sheet_);
        return std::move(page_);
    }

private:
    /// The cell's XML, of which the page then holds only the place.
    QString takeXml(qsizetype cell) {
        takenCells_.append(cell);
        return view_.at(cell).xml;
    }

    QString takeItemXml(qsizetype cell) {
        return dataOf(view_.at(cell)).isEmpty() ? takeXml(cell) : markedAsRead(takeXml(cell));
    }

    void addLayers() {
        for (const qsizetype index : view_.drawingOrder()) {
            if (const Cell& cell = view_.at(index); view_.isLayer(index) && view_.find(cell.id) == index)
                page_.layers.append({cell.id, cell.label, cell.visible, view_.styleOf(index).flag("locked")});
        }
        if (page_.layers.size() == 1 && page_.layers.first() == Layer{page_.layers.first().id})
            page_.layers.clear();
    }

    [[nodiscard]] Extras extrasOf(qsizetype index) const {
        const Cell& cell = view_.at(index);
        const qsizetype layer = view_.layerOf(index);
        const bool onFirst =
            layer == noCell || page_.layers.isEmpty() || view_.at(layer).id == page_.layers.first().id;
        QString link = cell.data.value("link");
        if (const QString id = link.section("data:page/id,", 1); facts_.namedByIds.contains(id))
            link = u'#' + id;
        return {link, cell.data.value("tooltip"), onFirst ? QString() : view_.at(layer).id, !cell.visible,
                dataOf(cell)};
    }

    /// A vertex on an edge is a label. If it has a body too, that is a shape beside the label.
    bool isShape(qsizetype index) {
        if (!view_.is(index, Cell::Type::Vertex))
            return false;
        const qsizetype parent = view_.parentOf(index);
        if (!view_.is(parent, Cell::Type::Edge))
            return true;
        const CellStyle style = view_.styleOf(index);
        return !view_.at(index).geometry.box.isEmpty() && !style.hasName(u"text") &&
               !style.hasName(u"edgeLabel") && !view_.routeOf(parent).isEmpty();
    }

    void addShape(qsizetype index) {
        const Cell& cell = view_.at(index);
        if (cell.geometry.relative)
            context_.countItems();
        const bool onEdge = view_.is(view_.parentOf(index), Cell::Type::Edge);
        const Caption caption = onEdge ? Caption() : captionOf(view_, index, facts_, context_);
        Shape shape{.id = cell.id,
                    .box = shapeBox(view_.boxOf(index)),
                    .label = caption.label,
                    .styled = caption.styled,
                    .collapsed = cell.collapsed,
                    .extras = extrasOf(index),
                    .drawioSource = takeItemXml(index)};
        for (qsizetype outer = view_.parentOf(index); outer != noCell && !shape.parent;
             outer = view_.parentOf(outer)) {
            if (shapeOfCell_[outer] != noCell)
                shape.parent = view_.at(outer).id;
        }
        if (sheet_.model.value("math") == u"1" &&
            (shape.label.count(u'`') > 1 || shape.label.contains(u"\\(")))
            context_.approximate(FileText::tr("formulas shown as their source"));
        shape.expandedSize = expandedSizeOf(cell);
        importStyle(view_.styleOf(index), cell.geometry, shape, context_);
        applyLifted(caption, shape.style.edit());
        if (view_.styleOf(index).flag(fitKey))
            fitAgain(shape.style.edit());
        if (!shape.art->image.isNull()) // The shape holds it, and the writer puts it back.
            shape.drawioSource.replace("image=" + imageValue(shape.art->image), "image=");
        if (shape.kind == Kind::Container)
            takeRows(index, shape);
        shapeOfCell_[index] = page_.shapes.size();
        page_.shapes.append(shape);
    }

    /// Makes a class box or a table one shape, unless an edge ends on a part of it that is no row.
    void takeRows(qsizetype index, Shape& shape) {
        const Shape table = tableFrom(shape);
        const std::optional<TableCells> found = tableIn(view_, index, table, context_);
        if (!found ||
            std::ranges::any_of(found->otherCells, [&](qsizetype cell) { return terminals_.contains(cell); }))
            return;
        shape = table;
        shape.rows = found->rows;
        for (const qsizetype cell : found->otherCells)
            inTables_.insert(cell, {});
        for (qsizetype row = 0; row < found->rows.size(); ++row)
            inTables_.insert(found->rowCells[row], {.shape = shape.id, .row = found->rows[row].id});
    }

    /// Null for an end that is not on a shape.
    const Shape* shapeAtEnd(qsizetype index, const QString& id, bool drawn) {
        const qsizetype cell = view_.find(id);
        if (cell == noCell && !id.isNull()) {
            context_.warn(
                FileText::tr("connector %1 ended at shape %2, which does not exist; %3")
                    .arg(quotedItem(captionOf(view_, index, facts_, context_).label, view_.at(index).id),
                         quoted(id),
                         drawn ? FileText::tr("that end is now loose") : FileText::tr("it is not shown")));
        }
        return cell == noCell || shapeOfCell_[cell] == noCell ? nullptr
                                                              : &page_.shapes.at(shapeOfCell_[cell]);
    }

    /// False if draw.io does not draw it.
    bool addConnector(qsizetype index) {
        const Cell& cell = view_.at(index);
        const QList<QPointF> route = view_.routeOf(index);
        const std::optional<Edge> edge = view_.edgeOf(index);
        const bool drawn = edge && !route.isEmpty();
        const Shape* source = shapeAtEnd(index, cell.source, drawn);
        const Shape* target = shapeAtEnd(index, cell.target, drawn);
        if (!drawn)
            return false;
        Connector connector{.id = cell.id, .extras = extrasOf(index), .drawioSource = takeItemXml(index)};
        importStyle(view_.styleOf(index), connector);
        importRoute(*edge, route, source, target, connector);
        connector.from = inTables_.value(view_.find(cell.source), connector.from);
        connector.to = inTables_.value(view_.find(cell.target), connector.to);
        if (edge->source.host)
            connector.from.connector = cell.source;
        if (edge->target.host)
            connector.to.connector = cell.target;
        addLabel(index, connector);
        for (const qsizetype child : view_.childrenOf(index)) {
            if (view_.is(child, Cell::Type::Vertex) && view_.at(child).visible)
                addLabel(child, connector);
        }
        page_.connectors.append(std::move(connector));
        return true;
    }

    void addLabel(qsizetype index, Connector& connector) {
        const Caption caption = captionOf(view_, index, facts_, context_);
        if (caption.label.trimmed().isEmpty())
            return;
        const bool own = view_.is(index, Cell::Type::Edge);
        Style style = labelStyleOf(view_.styleOf(index));
        applyLifted(caption, style);
        if (own)
            applyLifted(caption, connector.style.edit());
        if (view_.styleOf(index).flag(fitKey))
            connector.style.edit().wrap.reset();
        Label label{
            .text = caption.label,
            .styled = caption.styled,
            .style = overridesOf(style, connector),
        };
        if (!own) // A shape has the cell already, if there is one, and the label then only names it.
            label.drawioSource =
                shapeOfCell_[index] == noCell ? takeXml(index) : slotFor(view_.at(index).id).xml;
        importLabelPlace(view_, index, label);
        connector.labels.append(label);
    }

    const PageFacts& facts_;
    ReadContext& context_;
    Sheet sheet_;
    SheetView view_;
    QList<qsizetype> takenCells_;
    Page page_;
    QList<qsizetype> shapeOfCell_;
    QSet<qsizetype> terminals_;      ///< The cells that edges end on.
    QHash<qsizetype, End> inTables_; ///< The cells within tables, each with what an end on it means.
};

bool standsAtSheet(const XmlInput& xml) {
    return xml.name() == u"diagram" || xml.name() == u"mxGraphModel";
}

/// Whatever it was read in, it will be written in UTF-8.
QString declaredAsUtf8(QString text) {
    static const QRegularExpression encoding(R"(\A(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*)",
                                             QRegularExpression::CaseInsensitiveOption);
    return text.replace(encoding, "\\1UTF-8");
}

} // namespace
} // namespace drawio

QString drawioPageName(const QString& given, qsizetype index) {
    return given.isEmpty() ? FileText::tr("Page %1").arg(index + 1) : given;
}

Diagram readDrawio(XmlInput& xml, ReadContext& context) {
    if (xml.name() != u"mxfile" && !drawio::standsAtSheet(xml)) {
        throw FileError(FileText::tr("this is not a diagram: its XML starts with %1, not with \"mxfile\"")
                            .arg(quoted(xml.name())));
    }
    QList<drawio::Sheet> sheets;
    qsizetype done = drawio::standsAtSheet(xml) ? xml.tagStart() : xml.tagEnd();
    QString envelope = xml.source().first(done) + "<pages/>";
    const auto readChild = [&] {
        if (drawio::standsAtSheet(xml)) {
            context.countPage();
            sheets.append(drawio::readGraphModel(xml, done, context));
        } else {
            xml.forEachChild([] {});
            envelope += xml.sourceSince(done);
        }
        done = xml.tagEnd();
    };
    if (drawio::standsAtSheet(xml))
        readChild();
    else
        xml.forEachChild(readChild);

    Diagram diagram{.drawioSource = drawio::declaredAsUtf8(envelope + xml.finish(done))};
    QSet<QString> namedByIds;
    for (const drawio::Sheet& sheet : std::as_const(sheets)) {
        if (const QString id = sheet.diagram.value("id"); !id.isEmpty() && id == sheet.diagram.value("name"))
            namedByIds.insert(id);
    }
    diagram.routing = routingFrom(sheets.value(0).diagram.value(drawio::routingAttribute));
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        drawio::Sheet sheet = std::move(sheets[i]);
        const drawio::PageFacts facts{drawioPageName(sheet.diagram.value("name"), i), i + 1, sheets.size(),
                                      namedByIds};
        diagram.pages.append(drawio::PageImporter(std::move(sheet), facts, context).run());
    }
    return diagram;
}

} // namespace elbowroom
