#include "formats/colour_text.h"
#include "formats/drawio/looks.h"
#include "formats/html_text.h"
#include "model/limits.h"
#include "model/look.h"
#include "model/names.h"
#include "model/precision.h"

#include <QHash>

#include <cmath>

namespace elbowroom::drawio {
namespace {

constexpr Colour black{0x000000};
constexpr Colour placeholderGrey{0x999999};

using KindTable = QHash<QString, std::optional<Kind>>;

KindTable kindTable(std::initializer_list<std::pair<Kind, const char*>> rows) {
    KindTable table;
    for (const auto& [kind, shapes] : rows) {
        for (QString shape : QString(shapes).split(u' '))
            table.insert(shape.replace(u'~', "mxgraph."), kind);
    }
    return table;
}

/// In both tables ~ stands for "mxgraph.".
std::optional<Kind> exactKind(const QString& shape) {
    static const KindTable table = kindTable(
        {{Kind::Process, "rectangle rect label ext partialRectangle ~basic.rect"},
         {Kind::Rounded, "~flowchart.process"},
         {Kind::Terminator, "~flowchart.terminator"},
         {Kind::Decision, "rhombus ~flowchart.decision"},
         {Kind::Data, "parallelogram ~flowchart.data"},
         {Kind::Document, "document ~flowchart.document ~flowchart.document2"},
         {Kind::Subroutine, "process process2 ~flowchart.predefined_process"},
         {Kind::Database, "cylinder cylinder2 cylinder3 datastore ~flowchart.database"},
         {Kind::Preparation, "hexagon ~flowchart.preparation"},
         {Kind::Ellipse, "ellipse ~flowchart.start_1 ~flowchart.start_2 ~flowchart.on-page_reference"},
         {Kind::Note, "note note2"},
         {Kind::Text, "text"},
         {Kind::Container, "swimlane table tableRow"}});
    return table.value(shape);
}

Kind nearestKind(const CellStyle& style) {
    static const KindTable table =
        kindTable({{Kind::Rounded, "cloud ~bpmn.task ~bpmn.task2 ~c4.person ~c4.person2 ~flowchart.display"},
                   {Kind::Terminator, "delay ~flowchart.delay"},
                   {Kind::Decision, "sortShape ~flowchart.sort"},
                   {Kind::Document, "~flowchart.multi-document"},
                   {Kind::Database, "~flowchart.direct_data"},
                   {Kind::Ellipse,
                    "doubleEllipse startState endState orEllipse sumEllipse lineEllipse tapeData waypoint "
                    "~flowchart.or ~flowchart.or_2 ~flowchart.summing_function ~flowchart.summing_junction"},
                   {Kind::Container, "umlFrame umlLifeline ~aws4.group ~aws4.groupCenter ~bpmn.swimlane"}});
    if (const auto kind = table.value(style.shape()))
        return *kind;
    const QString perimeter = style.value("perimeter");
    if (perimeter == u"ellipsePerimeter")
        return Kind::Ellipse;
    return perimeter == u"rhombusPerimeter" ? Kind::Decision : Kind::Process;
}

bool hasPillCorners(const CellStyle& style, QSizeF size) {
    const double arc = style.number("arcSize").value_or(15);
    return style.flag("absoluteArcSize") ? arc >= 0.9 * std::min(size.width(), size.height()) : arc >= 40;
}

/// Text that reads upward can only be a container's title, so such a box becomes all title.
bool hasUprightText(const CellStyle& style, const Shape& shape) {
    const bool plainBox =
        shape.kind == Kind::Process || shape.kind == Kind::Rounded || shape.kind == Kind::Text;
    return plainBox && !shape.label.isEmpty() && shape.box.height() > 1.5 * shape.box.width() &&
           style.flag("horizontal", true) == isOnItsSide(style) &&
           shape.style.labelPlace.value_or(LabelPlace::Inside) == LabelPlace::Inside;
}

void importKind(const CellStyle& style, Shape& shape) {
    const QString name = style.shape();
    const bool unseen = shape.style.fill->none && shape.style.stroke->none;
    shape.kind = exactKind(name).value_or(nearestKind(style));
    if (shape.kind == Kind::Text && !unseen)
        shape.kind = Kind::Process;
    if (shape.kind == Kind::Process && (style.hasName(u"group") || style.flag("container")))
        shape.kind = Kind::Container;
    if (shape.kind == Kind::Process && style.flag("rounded"))
        shape.kind = hasPillCorners(style, shape.box.size()) ? Kind::Terminator : Kind::Rounded;
    shape.group = shape.kind == Kind::Container && style.hasName(u"group") && unseen;

    if (hasUprightText(style, shape)) {
        shape.kind = Kind::Container;
        shape.style.titleBand = TitleBand::Left;
        shape.style.titleSize = storable(shape.box.width());
    } else if (shape.kind == Kind::Container) {
        const bool banded =
            exactKind(name) == Kind::Container || name.endsWith(u"swimlane") || name == u"umlLifeline";
        const double size = banded ? storable(style.number("startSize").value_or(40)) : 0;
        const bool onTop = style.flag("horizontal", true) != isOnItsSide(style);
        shape.style.titleBand = size <= 0 ? TitleBand::None : onTop ? TitleBand::Top : TitleBand::Left;
        shape.style.titleSize = size > 0 ? std::optional(size) : std::nullopt;
    }
}

Colour paint(const CellStyle& style, const QString& part, Colour usual) {
    const double opacity =
        style.number("opacity").value_or(100) * style.number(part + "Opacity").value_or(100);
    return overWhite(style.colour(part + "Color").value_or(usual), opacity / 10'000);
}

void importLine(const CellStyle& from, Style& style) {
    style.stroke = paint(from, "stroke", black);
    style.strokeWidth =
        storable(std::clamp(from.number("strokeWidth").value_or(1), 0.0, limits::strokeWidth));
    if (from.flag("dashed"))
        style.dash = from.value("dashPattern").startsWith(u"1 ") ? Dash::Dotted : Dash::Dashed;
}

std::optional<LabelPlace> labelPlaceOf(const CellStyle& style) {
    static const QHash<QString, std::optional<LabelPlace>> places{{"top", LabelPlace::Above},
                                                                  {"bottom", LabelPlace::Below},
                                                                  {"left", LabelPlace::Left},
                                                                  {"right", LabelPlace::Right}};
    const auto vertical = places.value(style.value("verticalLabelPosition"));
    return vertical ? vertical : places.value(style.value("labelPosition"));
}

template <class Enum>
std::optional<Enum> choice(const CellStyle& style, const QString& key) {
    return named<Enum>(style.value(key).toStdString());
}

void importAlignment(const CellStyle& from, Shape& shape) {
    Style& style = shape.style;
    if (style.labelPlace)
        return;
    const Look usual = lookOf(shape);
    const Align align = choice<Align>(from, "align").value_or(Align::Center);
    const VerticalAlign vertical =
        choice<VerticalAlign>(from, "verticalAlign").value_or(VerticalAlign::Middle);
    if (align != usual.align)
        style.align = align;
    if (vertical != usual.verticalAlign)
        style.verticalAlign = vertical;
}

/// What stands in for an icon or an image must show, even if the original has no colours of its own.
void makeVisible(const CellStyle& from, Style& style) {
    if (from.shape() == u"image") {
        style.fill = paperColour;
        style.stroke = placeholderGrey;
    }
    if (from.shape() == u"line" || from.shape() == u"curlyBracket") // These have no inside to fill.
        style.fill = noColour;
    const auto shows = [](Colour colour) { return !colour.none && colour != paperColour; };
    if (!shows(*style.fill) && !shows(*style.stroke))
        style.stroke = placeholderGrey;
}

Arrow arrowOf(const CellStyle& style, const QString& end, const QString& usual) {
    const QString name = style.value(end + "Arrow").isEmpty() ? usual : style.value(end + "Arrow");
    const bool filled = style.flag(end + "Fill", true);
    if (name == u"none")
        return Arrow::None;
    if (name.startsWith(u"classic") || name.startsWith(u"block") || name == u"async" ||
        name == u"doubleBlock")
        return filled ? Arrow::Filled : Arrow::Hollow;
    if (name.startsWith(u"diamond"))
        return filled ? Arrow::Diamond : Arrow::HollowDiamond;
    if (name == u"oval" || name.startsWith(u"circle") || name.startsWith(u"ERzero"))
        return filled && name == u"oval" ? Arrow::Circle : Arrow::HollowCircle;
    if (name.startsWith(u"open") || name.endsWith(u"many", Qt::CaseInsensitive))
        return Arrow::Open;
    return name == u"cross" ? Arrow::Cross : Arrow::None;
}

} // namespace

bool hasOwnKind(const CellStyle& style) {
    return exactKind(style.shape()).has_value();
}

bool isOnItsSide(const CellStyle& style) {
    return std::abs(std::remainder(style.number("rotation").value_or(0), 180)) > 45;
}

bool isOrthogonal(const CellStyle& style) {
    const QString router = style.value("edgeStyle");
    return router.endsWith(u"EdgeStyle") && router != u"isometricEdgeStyle" && !style.flag("noEdgeStyle");
}

void importTextLook(const CellStyle& from, Style& style) {
    if (const auto colour = from.colour("fontColor"); colour && !colour->none)
        style.fontColor = colour;
    if (const QString family = from.value("fontFamily"); family != u"Helvetica")
        applyTextProperty(u"font-family", family, style);
    applyTextProperty(u"font-size", from.value("fontSize"), style);
    const int bits = from.value("fontStyle").toInt();
    const auto bit = [bits](int mask) { return (bits & mask) != 0 ? std::optional(true) : std::nullopt; };
    style.bold = bit(1);
    style.italic = bit(2);
    style.underline = bit(4);
}

void importLook(const CellStyle& style, Shape& shape) {
    shape.style = {.fill = paint(style, "fill", paperColour), .labelPlace = labelPlaceOf(style)};
    importLine(style, shape.style);
    importTextLook(style, shape.style);
    if (!hasOwnKind(style))
        makeVisible(style, shape.style);
    importKind(style, shape);
    importAlignment(style, shape);
    if (shape.style.titleSize)
        shape.style.bold = shape.style.bold.value_or(false);
    if (shape.group)
        shape.style.fill = shape.style.stroke = std::nullopt;
}

void importLook(const CellStyle& style, Connector& connector) {
    connector.style = {.fontSize = 11};
    Style& look = connector.style;
    importLine(style, look);
    importTextLook(style, look);
    if (const auto backing = style.colour("labelBackgroundColor");
        backing && !backing->none && backing != paperColour)
        look.fill = backing;
    if (const Arrow arrow = arrowOf(style, "start", "none"); arrow != Arrow::None)
        look.startArrow = arrow;
    if (const Arrow arrow = arrowOf(style, "end", style.shape() == u"link" ? "none" : "classic");
        arrow != Arrow::Filled)
        look.endArrow = arrow;
    if (style.flag("rounded", true) || style.flag("curved"))
        look.rounded = true;
    if (const QString jump = style.value("jumpStyle"); !jump.isEmpty() && jump != u"none")
        look.jumps = true;
}

} // namespace elbowroom::drawio
