#include "formats/drawio/page_import.h"

#include "formats/colour_text.h"
#include "formats/drawio/cell_tree.h"
#include "formats/drawio/edge_course.h"
#include "formats/drawio/likeness.h"
#include "formats/drawio/looks.h"
#include "formats/html_text.h"
#include "formats/reading.h"
#include "model/look.h"
#include "model/precision.h"

#include <QTransform>

#include <cmath>

namespace elbowroom::drawio {
namespace {

void takeTextSettings(const Style& inner, Style& style) {
    const auto take = [&](auto field) {
        if (inner.*field)
            style.*field = inner.*field;
    };
    take(&Style::fontColor);
    take(&Style::fontFamily);
    take(&Style::fontSize);
    take(&Style::bold);
    take(&Style::italic);
    take(&Style::underline);
    take(&Style::align);
}

Label labelAt(const QString& text, const Geometry& geometry) {
    const QPointF place = geometry.box.topLeft();
    if (!geometry.relative || place.isNull() || !std::isfinite(place.manhattanLength()))
        return {.text = text};
    const double along = std::round(std::clamp((place.x() + 1) / 2, 0.0, 1.0) * 10'000) / 10'000;
    return {.text = text, .along = along, .beside = storable(-place.y())};
}

class PageImporter {
public:
    PageImporter(const Sheet& sheet, Reading& reading)
        : reading_(reading),
          tree_(sheet, reading),
          page_{.name = sheet.name},
          shapeOfCell_(sheet.cells.size(), CellTree::none),
          origins_(sheet.cells.size()),
          hidden_(sheet.cells.size(), false) {
        addChildren(CellTree::none, {}, 0);
        for (const qsizetype edge : std::as_const(edges_))
            addConnector(edge);
        openScenery(page_);
        addDarkBackground(page_, parseColour(sheet.background).value_or(paperColour), reading);
    }

    Page takePage() { return std::move(page_); }

private:
    /// What a cell's children are placed in.
    struct Frame {
        QRectF box;
        double rotation = 0;
        std::optional<QString> shape;
    };

    void addChildren(qsizetype parent, const Frame& frame, int depth) {
        constexpr int rootAndLayer = 2;
        for (const qsizetype index : tree_.childrenOf(parent)) {
            checkDepth(depth - rootAndLayer);
            reading_.advance(0);
            const Cell& cell = tree_.at(index);
            origins_[index] = frame.box.topLeft();
            hidden_[index] = !cell.visible || (parent != CellTree::none && hidden_[parent]);
            const bool onEdge = parent != CellTree::none && tree_.at(parent).type == Cell::Type::Edge;
            Frame inner = frame;
            if (hidden_[index] && cell.type != Cell::Type::Layer)
                reading_.approximate(FileText::tr("hidden cells left out"));
            else if (cell.type == Cell::Type::Edge)
                edges_.append(index);
            else if (cell.type == Cell::Type::Vertex && !onEdge)
                inner = addShape(index, frame);
            noteData(cell);
            addChildren(index, inner, depth + 1);
        }
    }

    void noteData(const Cell& cell) {
        const auto isData = [](const QString& key) {
            return key != u"id" && key != u"label" && key != u"placeholders";
        };
        if (std::any_of(cell.data.keyBegin(), cell.data.keyEnd(), isData))
            reading_.approximate(FileText::tr("links, tooltips and data left out"));
    }

    static QRectF placedBox(const Geometry& geometry, const Frame& frame) {
        QRectF box = geometry.box.translated(frame.box.topLeft());
        if (geometry.relative && frame.shape) {
            const QPointF shares = geometry.box.topLeft();
            box.moveTopLeft(frame.box.topLeft() + geometry.offset +
                            QPointF(shares.x() * frame.box.width(), shares.y() * frame.box.height()));
            box.moveCenter(frame.box.center() +
                           QTransform().rotate(frame.rotation).map(box.center() - frame.box.center()));
        }
        return box;
    }

    HtmlText labelOf(qsizetype cell, const CellStyle& style) {
        const QString text = tree_.filledLabel(cell, reading_);
        reading_.countDetails(text.count(u'=')); // Each attribute of a tag takes time to read.
        const HtmlText label = style.flag("html") ? readHtml(text) : HtmlText{.plain = text};
        if (label.mixed)
            reading_.approximate(FileText::tr("labels with mixed formatting set in one style"));
        return label;
    }

    /// The cell's style, with "inherit" replaced by the colour that it stands for.
    [[nodiscard]] CellStyle styleOf(qsizetype cell) const {
        CellStyle style(tree_.at(cell).style);
        const qsizetype parent = tree_.parentOf(cell);
        const qsizetype outer = parent == CellTree::none ? parent : shapeOfCell_[parent];
        if (outer != CellTree::none && style.value("strokeColor") == u"inherit")
            style.set("strokeColor", colourText(lookOf(page_.shapes[outer]).stroke));
        if (outer != CellTree::none && style.value("fillColor") == u"inherit")
            style.set("fillColor", colourText(lookOf(page_.shapes[outer]).fill));
        return style;
    }

    Frame addShape(qsizetype index, const Frame& frame) {
        const Cell& cell = tree_.at(index);
        if (cell.geometry.relative)
            reading_.countItems();
        const CellStyle style = styleOf(index);
        const HtmlText label = labelOf(index, style);
        const QRectF box = placedBox(cell.geometry, frame);
        Shape shape{.id = cell.id,
                    .box = box,
                    .label = label.plain,
                    .parent = frame.shape,
                    .drawioStyle = cell.style};
        if (isOnItsSide(style)) {
            shape.box = box.transposed();
            shape.box.moveCenter(box.center());
        }
        // Lines and bare captions may have no width or height, which is no fault here.
        const auto atLeastOne = [](double size) { return size >= 0 && size < 1 ? 1 : size; };
        shape.box.setSize({atLeastOne(shape.box.width()), atLeastOne(shape.box.height())});
        importLook(style, shape);
        takeTextSettings(label.style, shape.style);
        alignAsPushed(label, style, shape);
        if (style.number("opacity").value_or(100) < 100 || style.number("fillOpacity").value_or(100) < 100)
            letShowThrough(shape, page_.shapes);
        noteShape(cell, style);
        shapeOfCell_[index] = page_.shapes.size();
        page_.shapes.append(shape);
        turnings_.append(Turning(style));
        return {box, std::remainder(style.number("rotation").value_or(0), 360),
                cell.id.isNull() ? frame.shape : cell.id};
    }

    void noteShape(const Cell& cell, const CellStyle& style) {
        if (style.shape() == u"image" || !style.value("image").isEmpty())
            reading_.approximate(FileText::tr("images drawn as boxes"));
        else if (!hasOwnKind(style))
            reading_.approximate(FileText::tr("other shapes drawn as plain ones"));
        if (style.number("rotation").value_or(0) != 0)
            reading_.approximate(FileText::tr("rotated shapes drawn upright"));
        if (const auto gradient = style.colour("gradientColor"); gradient && !gradient->none)
            reading_.approximate(FileText::tr("gradients drawn flat"));
        if (style.flag("shadow") || style.flag("sketch") || style.flag("glass") || style.flag("comic"))
            reading_.approximate(FileText::tr("shadows and other effects left out"));
        if (cell.collapsed)
            reading_.approximate(FileText::tr("collapsed containers showing their members"));
    }

    /// The middle of an edge or of its label, roughly, for another edge that ends on it.
    [[nodiscard]] QPointF middleOf(qsizetype edge) const {
        const Cell& cell = tree_.at(edge);
        const Geometry& geometry = cell.geometry;
        if (!geometry.waypoints.isEmpty())
            return origins_[edge] + geometry.waypoints[geometry.waypoints.size() / 2];
        const auto placeOf = [&](const QString& id, const std::optional<QPointF>& point) {
            const qsizetype shape = shapeOfCell_.value(tree_.find(id), CellTree::none);
            return shape == CellTree::none ? origins_[edge] + point.value_or(QPointF())
                                           : page_.shapes[shape].box.center();
        };
        return (placeOf(cell.source, geometry.sourcePoint) + placeOf(cell.target, geometry.targetPoint)) / 2;
    }

    /// Nothing if the end is nowhere, so that draw.io does not draw the edge either.
    std::optional<Terminal> terminalOf(qsizetype edge, const QString& id,
                                       const std::optional<QPointF>& point) {
        const qsizetype cell = tree_.find(id);
        if (cell != CellTree::none && shapeOfCell_[cell] != CellTree::none)
            return Terminal{&page_.shapes.at(shapeOfCell_[cell]), turnings_.at(shapeOfCell_[cell])};
        if (cell != CellTree::none && hidden_[cell])
            return std::nullopt;
        for (const qsizetype other : {cell, cell == CellTree::none ? cell : tree_.parentOf(cell)}) {
            if (other != CellTree::none && tree_.at(other).type == Cell::Type::Edge) {
                reading_.approximate(FileText::tr("ends on other connectors made loose"));
                return Terminal{.point = middleOf(other)};
            }
        }
        if (!id.isNull()) {
            const QString fate =
                point ? FileText::tr("that end is now loose") : FileText::tr("it was dropped");
            reading_.warn(FileText::tr("connector %1 ended at shape %2, which does not exist; %3")
                              .arg(cited(tree_.at(edge).id), cited(id), fate));
        }
        return point ? std::optional(Terminal{.point = origins_[edge] + *point}) : std::nullopt;
    }

    void addConnector(qsizetype index) {
        reading_.advance(0);
        const Cell& cell = tree_.at(index);
        const auto source = terminalOf(index, cell.source, cell.geometry.sourcePoint);
        const auto target = terminalOf(index, cell.target, cell.geometry.targetPoint);
        if (!source || !target) {
            reading_.approximate(FileText::tr("connectors that draw.io does not show left out"));
            return;
        }
        const CellStyle style(cell.style);
        Connector connector{.id = cell.id, .drawioStyle = cell.style};
        importLook(style, connector);
        QList<QPointF> waypoints = cell.geometry.waypoints;
        for (QPointF& point : waypoints)
            point += origins_[index];
        importCourse(style, *source, *target, waypoints, connector);
        addLabel(index, style, connector);
        for (const qsizetype child : tree_.childrenOf(index)) {
            if (tree_.at(child).type == Cell::Type::Vertex && !hidden_[child])
                addLabel(child, CellStyle(tree_.at(child).style), connector);
        }
        noteConnector(style);
        page_.connectors.append(std::move(connector));
    }

    /// A connector's labels share one style: that of the first.
    void addLabel(qsizetype cell, const CellStyle& style, Connector& connector) {
        const HtmlText label = labelOf(cell, style);
        if (label.plain.trimmed().isEmpty()) {
            if (tree_.at(cell).type == Cell::Type::Vertex && !style.hasName(u"text") &&
                !style.hasName(u"edgeLabel"))
                reading_.approximate(FileText::tr("shapes on connectors left out"));
            return;
        }
        if (connector.labels.isEmpty()) {
            importTextLook(style, connector.style);
            takeTextSettings(label.style, connector.style);
        }
        connector.labels.append(labelAt(label.plain, tree_.at(cell).geometry));
    }

    void noteConnector(const CellStyle& style) {
        if (style.flag("curved"))
            reading_.approximate(FileText::tr("curves drawn as lines"));
        if (style.shape() != u"rectangle" && style.shape() != u"connector")
            reading_.approximate(FileText::tr("block arrows and double lines drawn as lines"));
        static const QStringList drawable{"",          "none",        "classic",  "classicThin", "block",
                                          "blockThin", "open",        "openThin", "oval",        "circle",
                                          "diamond",   "diamondThin", "cross"};
        if (!drawable.contains(style.value("startArrow")) || !drawable.contains(style.value("endArrow")))
            reading_.approximate(FileText::tr("special arrowheads drawn as plain ones"));
    }

    Reading& reading_;
    CellTree tree_;
    Page page_;
    QList<Turning> turnings_; ///< By shape.
    QList<qsizetype> edges_;
    // By cell:
    QList<qsizetype> shapeOfCell_;
    QList<QPointF> origins_; ///< What its positions are relative to.
    QList<bool> hidden_;
};

} // namespace

Page importPage(const Sheet& sheet, Reading& reading) {
    return PageImporter(sheet, reading).takePage();
}

} // namespace elbowroom::drawio
