#include "io/formats/mermaid/chart_page.h"

#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "io/formats/mermaid/wording.h"
#include "io/formats/read_context.h"
#include "model/limits.h"
#include "model/quantize.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

#include <QSet>

namespace elbowroom::mermaid {
namespace {

void applyDeclaration(QStringView declaration, Style& style) {
    const qsizetype colon = declaration.indexOf(u':');
    const QStringView name = declaration.left(colon).trimmed();
    const QString value = declaration.sliced(colon + 1).toString().remove("!important").trimmed();
    if (name == u"fill" || name == u"stroke") {
        if (const auto colour = parseColour(value))
            (name == u"fill" ? style.fill : style.stroke) = colour;
    } else if (name == u"stroke-width") {
        bool valid = false;
        const double width = QString(value).remove("px").toDouble(&valid);
        if (valid && width >= 0 && width <= limits::strokeWidth)
            style.strokeWidth = quantized(width);
    } else if (name == u"stroke-dasharray") {
        style.dash = value == u"0" || value == u"none" ? Dash::Solid : Dash::Dashed;
    } else {
        applyTextProperty(name, value, style);
    }
}

class PageBuilder {
public:
    PageBuilder(const Chart& chart, LayoutHints& hints, ReadContext& context)
        : chart_(chart), hints_(hints), context_(context) {}

    Page build() {
        Page page{.flow = chart_.flow,
                  .trunks = true,
                  .title = chart_.title,
                  .accessibleTitle = chart_.accessibleTitle,
                  .description = chart_.description};
        for (const ChartNode* node : containersFirst())
            page.shapes.append(shapeOf(*node));
        for (const Link& link : chart_.links)
            linkIds_.insert(link.id);
        for (const Link& link : chart_.links) {
            if (link.stroke == Stroke::Invisible)
                hints_.hiddenLinks.append({link.from, link.to});
            else
                page.connectors.append(connectorOf(link));
        }
        return page;
    }

private:
    /// The order of the text, but with each subgraph just before its first member, as it is drawn behind it.
    [[nodiscard]] QList<const ChartNode*> containersFirst() const {
        QHash<QString, const ChartNode*> waiting;
        for (const ChartNode& node : chart_.nodes)
            waiting.insert(node.id, &node);
        QList<const ChartNode*> order;
        for (const ChartNode& node : chart_.nodes) {
            const qsizetype first = order.size();
            for (const ChartNode* next = waiting.take(node.id); next;
                 next = next->subgraph ? waiting.take(*next->subgraph) : nullptr)
                order.append(next);
            std::reverse(order.begin() + first, order.end());
        }
        return order;
    }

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
        return label.styled(style.fontSize.value_or(ResolvedStyle().fontSize));
    }

    Kind kindOf(const ChartNode& node) {
        if (node.isSubgraph || node.shape.isEmpty())
            return node.isSubgraph ? Kind::Container : Kind::Process;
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
        shape.extras = Extras{.link = node.link, .tooltip = node.tooltip};
        applyAll((node.isSubgraph ? QStringList() : QStringList{"default", "node"}) + node.classes, node.css,
                 shape.style.edit());
        storeText(styledLabel(node.label, shape.style.edit()), shape.label, shape.styled);
        if (node.isSubgraph && chart_.lanes && !node.subgraph)
            makeLane(shape);
        else if (node.isSubgraph && shape.label.isEmpty())
            shape.style.edit().titleBand = TitleBand::None;
        shape.flow = node.flow;
        return shape;
    }

    /// What makes containers lanes is that they lie edge to edge and are equal in length.
    void makeLane(Shape& lane) {
        constexpr double length = 400;
        constexpr double breadth = 160;
        const double start = breadth * lanes_++;
        const bool row = chart_.flow == Flow::Right || chart_.flow == Flow::Left;
        lane.box = row ? QRectF(0, start, length, breadth) : QRectF(start, 0, breadth, length);
        if (row)
            lane.style.edit().titleBand = TitleBand::Left;
    }

    Connector connectorOf(const Link& link) {
        Connector connector{.id = link.id, .from = {.shape = link.from}, .to = {.shape = link.to}};
        while (connector.id.isNull() || (link.id.isNull() && linkIds_.contains(connector.id)))
            connector.id = u'c' + QString::number(++lastNumber_);
        if (link.length > 1)
            hints_.spans.insert(connector.id, link.length);

        Style& style = connector.style.edit();
        if (link.stroke == Stroke::Thick)
            style.strokeWidth = 3;
        if (link.stroke == Stroke::Dotted)
            style.dash = Dash::Dashed;
        if (link.arrow != Arrow::Filled)
            style.endArrow = link.arrow;
        if (link.bothWays && link.arrow != Arrow::None)
            style.startArrow = link.arrow;
        applyAll(link.classes, chart_.defaultLinkCss + link.css, style);
        style.fill.reset(); // A link's fill is not the backing of its label.
        Label label;
        storeText(styledLabel(link.label, style), label.text, label.styled);
        if (!label.text.isEmpty())
            connector.labels = {label};
        return connector;
    }

    const Chart& chart_;
    LayoutHints& hints_;
    ReadContext& context_;
    QSet<QString> linkIds_;
    int lastNumber_ = 0;
    int lanes_ = 0;
};

} // namespace

Page pageOf(const Chart& chart, LayoutHints& hints, ReadContext& context) {
    return PageBuilder(chart, hints, context).build();
}

} // namespace elbowroom::mermaid
