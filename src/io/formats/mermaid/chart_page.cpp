#include "io/formats/mermaid/chart_page.h"

#include "base/plane.h"
#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "io/formats/ids.h"
#include "io/formats/mermaid/notation.h"
#include "io/formats/mermaid/theme.h"
#include "io/formats/mermaid/wording.h"
#include "model/default_look.h"
#include "model/end_labels.h"
#include "model/limits.h"
#include "model/matching.h"
#include "model/quantize.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {
namespace {

void applyDeclaration(QStringView declaration, Style& style) {
    const auto [name, value] = splitDeclaration(declaration);
    if (name == u"fill" || name == u"stroke") {
        if (const auto colour = parseColour(value))
            (name == u"fill" ? style.fill : style.stroke) = colour;
    } else if (name == u"stroke-width") {
        bool valid = false;
        const double width =
            QString(value).remove("px").remove("pt").toDouble(&valid) * (value.endsWith(u"pt") ? 4.0 / 3 : 1);
        if (valid && width >= 0 && width <= limits::strokeWidth)
            style.strokeWidth = quantized(width);
    } else if (name == u"stroke-dasharray") {
        static const QRegularExpression length("[1-9]");
        style.dash = value.contains(length) ? Dash::Dashed : Dash::Solid;
    } else if (name == u"opacity") {
        bool valid = false;
        const float share =
            QString(value).remove(u'%').toFloat(&valid) / (value.endsWith(u'%') ? 100.0F : 1.0F);
        if (valid && share >= 0 && share <= 1)
            style.opacity = share;
    } else {
        applyTextProperty(name, value, style);
    }
}

class PageBuilder {
public:
    PageBuilder(const Chart& chart, LayoutHints& hints, ReadContext& context)
        : chart_(chart), hints_(hints), context_(context), theme_(themeOf(chart.config)) {}

    Page build() {
        Page page{.flow = chart_.flow,
                  .trunks = chart_.notation == Notation::Flowchart,
                  .background = theme_.background,
                  .title = chart_.title,
                  .accessibleTitle = chart_.accessibleTitle,
                  .description = chart_.description};
        for (const ChartNode& node : chart_.nodes)
            page.shapes.append(shapeOf(node));
        putContainersBehind(page.shapes, [](const Shape&) { return true; });
        for (Shape& shape : page.shapes) {
            if (shape.kind == Kind::Container && chart_.lanes && !shape.parent)
                makeLane(shape);
            else if (shape.kind == Kind::Container && shape.label.isEmpty())
                shape.style.edit().titleBand = TitleBand::None;
        }
        QList<int> lengths;
        for (const Link& link : chart_.links) {
            if (link.isHidden()) {
                hints_.hiddenLinks.append({link.from, link.to});
            } else {
                page.connectors.append(connectorOf(link));
                lengths.append(link.length);
            }
        }
        nameConnectorsByEnds(page.connectors);
        for (qsizetype i = 0; i < lengths.size(); ++i)
            if (lengths[i] > 1)
                hints_.spans.insert(page.connectors[i].id, lengths[i]);
        applyDefaultLook(page);
        return page;
    }

private:
    void applyAll(const QStringList& classes, const QString& css, Style& style) {
        const auto apply = [&](const QString& declarations) {
            context_.countInflated(declarations.size());
            for (const QStringView declaration : declarationsIn(declarations))
                applyDeclaration(declaration, style);
        };
        context_.advance(0);
        for (const QString& name : classes)
            apply(chart_.classCss.value(name));
        apply(css);
    }

    static StyledText styledLabel(const Markup& label, const Style& style) {
        return label.styled(style.fontSize.value_or(defaultLookFontSize));
    }

    Kind kindOf(const ChartNode& node) {
        if (node.isSubgraph)
            return Kind::Container;
        if (chart_.notation != Notation::Flowchart)
            return node.kind.value_or(chart_.notation == Notation::State ? Kind::Rounded : Kind::Table);
        if (node.shape.isEmpty())
            return Kind::Process;
        const std::optional<Kind> kind = kindInMermaid(node.shape);
        if (!kind)
            context_.approximate(FileText::tr("other shapes drawn as plain ones"));
        return kind.value_or(Kind::Process);
    }

    Shape shapeOf(const ChartNode& node) {
        Shape shape{.id = node.id, .kind = kindOf(node), .parent = node.subgraph};
        const bool round = shape.kind == Kind::Ellipse && node.shape != u"ellipse";
        shape.box.setSize(round             ? QSizeF(60, 60)
                          : node.isSubgraph ? QSizeF(120, 80)
                                            : defaultSize(shape.kind));
        if (chart_.notation == Notation::State && shape.kind == Kind::Decision)
            shape.box.setSize({30, 30});
        if (shape.kind == kindNamed("fork") && plane::isHorizontal(chart_.flow))
            shape.box.setSize(shape.box.size().transposed());
        shape.extras = Extras{.link = node.link, .tooltip = node.tooltip};
        if (shape.kind != Kind::Note && shape.kind != Kind::Text)
            shape.style = node.isSubgraph ? theme_.subgraph : theme_.node;
        applyAll((node.isSubgraph ? QStringList() : QStringList{"default", "node"}) + node.classes, node.css,
                 shape.style.edit());
        StyledText label = styledLabel(node.label, *shape.style);
        for (qsizetype i = 0; i < node.annotations.size(); ++i)
            label.paragraphs.insert(i, {{{Markup{u'«' + node.annotations[i] + u'»'}.styled().plain()}}});
        storeText(label, shape.label, shape.styled);
        shape.rows = node.isSubgraph ? QList<TableRow>() : rowsOf(node);
        if (node.collapsed)
            context_.approximate(FileText::tr("collapsed subgraphs shown open"));
        shape.flow = node.flow;
        return shape;
    }

    /// A class lists its attributes, and its methods below a rule.
    [[nodiscard]] QList<TableRow> rowsOf(const ChartNode& node) const {
        QList<QStringList> members = node.rows;
        const auto isAttribute = [&](const QStringList& cells) {
            return chart_.notation != Notation::Class || !isMethod(cells);
        };
        const qsizetype attributes =
            members.size() - std::ssize(std::ranges::stable_partition(members, isAttribute));
        QList<TableRow> rows;
        IdPool ids;
        for (const QStringList& cells : std::as_const(members))
            rows.append({.id = ids.take(cells[0]),
                         .cells = cells,
                         .ruled = attributes > 0 && rows.size() == attributes});
        return rows;
    }

    /// Stacks the lane after those before it, so that layout knows their order.
    void makeLane(Shape& lane) {
        lane.role = ContainerRole::Lane;
        constexpr double length = 400;
        constexpr double breadth = 160;
        const double start = breadth * lanes_++;
        const bool row = plane::isHorizontal(chart_.flow);
        lane.box = row ? QRectF(0, start, length, breadth) : QRectF(start, 0, breadth, length);
        if (row)
            lane.style.edit().titleBand = TitleBand::Left;
    }

    Connector connectorOf(const Link& link) {
        Connector connector{.id = link.id, .from = {.shape = link.from}, .to = {.shape = link.to}};
        connector.style = theme_.link;
        Style& style = connector.style.edit();
        if (link.stroke == Stroke::Thick)
            style.strokeWidth = 3;
        if (link.stroke == Stroke::Dotted)
            style.dash = Dash::Dashed;
        if (link.arrow != Arrow::Filled)
            style.endArrow = link.arrow;
        if (link.startArrow != Arrow::None)
            style.startArrow = link.startArrow;
        applyAll(link.classes, chart_.defaultLinkCss + link.css, style);
        style.fill = theme_.link.fill; // A link's own fill is not the backing of its label.
        if (link.stroke == Stroke::Invisible)
            style.stroke = noColour;
        Label label;
        storeText(styledLabel(link.label, style), label.text, label.styled);
        if (!label.text.isEmpty())
            connector.labels = {label};
        for (const auto& [text, atStart] :
             {std::pair(link.endLabels.first, true), {link.endLabels.second, false}})
            if (!text.isEmpty())
                placeAtEnd(connector.labels.emplaceBack(Label{Markup{text}.styled().plain()}), atStart);
        return connector;
    }

    const Chart& chart_;
    LayoutHints& hints_;
    ReadContext& context_;
    ChartTheme theme_;
    int lanes_ = 0;
};

} // namespace

Page pageOf(const Chart& chart, LayoutHints& hints, ReadContext& context) {
    return PageBuilder(chart, hints, context).build();
}

} // namespace elbowroom::mermaid
