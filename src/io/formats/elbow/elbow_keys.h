#pragma once

// The keys of a .elbow file, listed once for the reader, the writer and the schema, in the order that they
// are written. Each visitKeys() calls visit(key, field) or visit(key, field, KeyRule) for one type of object.

#include "model/diagram.h"
#include "model/quantize.h"
#include "model/style_properties.h"

namespace elbowroom {

inline constexpr int elbowVersion = 1;

struct KeyRule {
    std::optional<NumberRange> range;
    std::optional<bool> written; ///< Unset: the key is written unless its value is empty, zero or false.
    bool rounded = false;        ///< The number is a length, which is written with two decimals.
    int indent = 0;              ///< If not 0, the key starts a line, and so does each element of its list.
    bool lines = false;          ///< The text is a list of its lines, which version control can compare.
};
inline constexpr KeyRule alwaysWritten{.written = true};

template <class Object, class Type>
concept MaybeConst = std::is_same_v<std::remove_const_t<Object>, Type>;

/// The reader edits a shared value, and the writer only looks at it.
auto& contentOfShared(auto& shared) {
    if constexpr (requires { shared.edit(); })
        return shared.edit();
    else
        return *shared;
}

/// Where an object keeps the keys that this release does not know.
auto& unknownKeysOf(auto& object) {
    if constexpr (requires { object.unknown; })
        return object.unknown;
    else
        return object.style.unknown;
}

void visitKeys(MaybeConst<Style> auto& style, auto& visit) {
    forEachStyleProperty([&](auto property) {
        visit(property.key, style.*property.setting,
              property.isNumber ? KeyRule{.range = property.range} : KeyRule());
    });
}

// These list the keys that hold one plain value each, which the search for losses also compares.

void visitExtraKeys(MaybeConst<Extras> auto& extras, auto&& visit) {
    visit("link", extras.link);
    visit("tooltip", extras.tooltip);
    visit("layer", extras.layer);
    visit("hidden", extras.hidden);
    visit("data", extras.data);
    visit("ownColors", extras.ownColors);
}

void visitShapeKeys(MaybeConst<Shape> auto& shape, auto&& visit) {
    visit("parent", shape.parent);
    visit("role", shape.role);
    visit("group", shape.group);
    visit("collapsed", shape.collapsed);
    visit("expandedSize", shape.expandedSize);
    visit("flow", shape.flow);
    visit("turns", shape.pose.turns, KeyRule{.range = NumberRange{0, 3}});
    visit("flipH", shape.pose.flipH);
    visit("flipV", shape.pose.flipV);
    visit("rotation", shape.pose.rotation, KeyRule{.range = anyShift});
}

void visitArtworkKeys(MaybeConst<Artwork> auto& art, auto&& visit) {
    visit("stencil", art.stencil);
    visit("stretched", art.stretched);
    visit("imageArea", art.imageArea);
    visit("crop", art.crop);
    visit("symbol", art.symbol);
    visit("symbolFilled", art.symbolFilled);
    visit("markers", art.markers);
}

void visitPageKeys(MaybeConst<Page> auto& page, auto&& visit) {
    visit("id", page.id);
    visit("title", page.title);
    visit("accessibleTitle", page.accessibleTitle);
    visit("description", page.description);
    visit("flow", page.flow);
    visit("trunks", page.trunks);
    visit("search", page.search);
    visit("background", page.background);
}

void visitKeys(MaybeConst<TextRun> auto& run, auto& visit) {
    visit("text", run.text);
    visit("bold", run.style.bold);
    visit("italic", run.style.italic);
    visit("underline", run.style.underline);
    visit("strikeThrough", run.style.strikeThrough);
    visit("fontColor", run.style.colour);
    visit("highlight", run.style.highlight);
    visit("fontSize", run.style.size, {.range = fontRange});
    visit("fontFamily", run.style.family);
    visit("script", run.style.script);
    visit("link", run.style.link);
}

void visitKeys(MaybeConst<Paragraph> auto& paragraph, auto& visit) {
    constexpr KeyRule count{.range = NumberRange{0, 1e6}};
    visit("list", paragraph.marker);
    visit("indent", paragraph.indent, count);
    visit("number", paragraph.number, count);
    visit("align", paragraph.align);
    visit("ruled", paragraph.ruled);
    visit("spaceAbove", paragraph.spaceAbove, {.range = anyShift});
    visit("spaceBelow", paragraph.spaceBelow, {.range = anyShift});
    visit("runs", paragraph.runs);
}

void visitKeys(MaybeConst<Figure> auto& figure, auto& visit) {
    visit("path", figure.path, alwaysWritten);
    visit("fill", figure.fill);
    visit("stroke", figure.stroke, {.written = figure.stroke != Paint(Ink::Stroke)});
    visit("strokeWidth", figure.strokeWidth, {.range = strokeRange});
    visit("dash", figure.dash);
}

void visitKeys(MaybeConst<Drawing> auto& drawing, auto& visit) {
    visit("figures", drawing.figures, alwaysWritten);
    visit("textArea", drawing.textArea);
}

void visitKeys(MaybeConst<TableRow> auto& row, auto& visit) {
    visit("id", row.id, alwaysWritten);
    visit("cells", row.cells, alwaysWritten);
    visit("ruled", row.ruled);
}

/// The keys that shapes and connectors both end with.
void visitItemKeys(auto& item, auto& visit) {
    visitExtraKeys(contentOfShared(item.extras), visit);
    visit("style", contentOfShared(item.style));
    visit("drawioStyle", item.drawioStyle);
    visit("drawioSource", item.drawioSource);
}

template <MaybeConst<Shape> Item>
void visitKeys(Item& shape, auto& visit) {
    constexpr KeyRule length{.written = true, .rounded = true};
    QPointF corner = shape.box.topLeft();
    QSizeF size = shape.box.size();
    visit("id", shape.id, alwaysWritten);
    visit("kind", shape.kind,
          {.written =
               shape.kind != Kind::Process || (!shape.rows.isEmpty() && !hasKey(shape.unknown, u"kind"))});
    visit("x", corner.rx(), length);
    visit("y", corner.ry(), length);
    visit("width", size.rwidth(), length);
    visit("height", size.rheight(), length);
    if constexpr (!std::is_const_v<Item>)
        shape.box = {corner, size};
    visit("label", shape.label);
    visit("styled", shape.styled.paragraphs,
          {.written = std::is_const_v<Item> && shape.styled.styles(shape.label)});
    visit("rows", shape.rows);
    visitShapeKeys(shape, visit);
    auto& art = contentOfShared(shape.art);
    visit("drawing", art.drawing);
    visit("image", art.image);
    visitArtworkKeys(art, visit);
    visitItemKeys(shape, visit);
}

template <MaybeConst<End> Object>
void visitKeys(Object& end, auto& visit) {
    QPointF point = end.point;
    const KeyRule coordinate{.written = !end.shape && !(end.connector && point.isNull()), .rounded = true};
    visit("shape", end.shape);
    visit("row", end.row, {.written = end.shape.has_value()});
    visit("connector", end.connector, {.written = !end.shape});
    visit("side", end.side, {.written = end.shape.has_value()});
    visit("at", end.at, {.range = unitRange, .written = end.shape && end.side});
    visit("x", point.rx(), coordinate);
    visit("y", point.ry(), coordinate);
    if constexpr (!std::is_const_v<Object>)
        end.point = point;
}

void visitKeys(MaybeConst<Via> auto& via, auto& visit) {
    visit("x", via.x, {.rounded = true});
    visit("y", via.y, {.rounded = true});
}

template <MaybeConst<Label> Object>
void visitKeys(Object& label, auto& visit) {
    visit("text", label.text, alwaysWritten);
    visit("along", label.along, {.range = unitRange});
    visit("distance", label.distance, {.range = anyShift, .rounded = true});
    visit("beside", label.beside,
          {.range = anyShift, .written = quantized(label.beside) != 0, .rounded = true});
    visit("offset", label.offset);
    visit("styled", label.styled.paragraphs,
          {.written = std::is_const_v<Object> && label.styled.styles(label.text)});
    visit("style", contentOfShared(label.style));
    visit("drawioSource", label.drawioSource);
}

void visitKeys(MaybeConst<Connector> auto& connector, auto& visit) {
    visit("id", connector.id, alwaysWritten);
    visit("from", connector.from, alwaysWritten);
    visit("to", connector.to, alwaysWritten);
    visit("route", connector.route, {.written = connector.route != RouteStyle::Orthogonal});
    visit("via", connector.via);
    visit("keptRoute", connector.keptRoute);
    visit("labels", connector.labels);
    visit("under", connector.under);
    visitItemKeys(connector, visit);
}

template <MaybeConst<Paper> Object>
void visitKeys(Object& paper, auto& visit) {
    QSizeF size = paper.size;
    visit("width", size.rwidth(), alwaysWritten);
    visit("height", size.rheight(), alwaysWritten);
    if constexpr (!std::is_const_v<Object>)
        paper.size = size;
    visit("margins", paper.margins, alwaysWritten);
    visit("tiled", paper.tiled);
    visit("scale", paper.scale, {.written = paper.scale != 1});
}

void visitKeys(MaybeConst<Layer> auto& layer, auto& visit) {
    visit("id", layer.id, alwaysWritten);
    visit("name", layer.name);
    visit("visible", layer.visible, {.written = !layer.visible});
    visit("locked", layer.locked);
}

void visitKeys(MaybeConst<Page> auto& page, auto& visit) {
    visit("name", page.name, alwaysWritten);
    visitPageKeys(page, visit);
    visit("paper", page.paper);
    visit("layers", page.layers, {.indent = 3});
    visit("shapes", page.shapes, {.written = true, .indent = 3});
    visit("connectors", page.connectors, {.written = true, .indent = 3});
    visit("mermaid", page.mermaid, {.indent = 3, .lines = true});
    visit("origin", page.origin, {.indent = 3, .lines = true});
    visit("drawioSource", page.drawioSource, {.indent = 3});
}

void visitKeys(MaybeConst<Source> auto& source, auto& visit) {
    visit("path", source.path);
    visit("digest", source.digest);
}

void visitKeys(MaybeConst<DefaultStyle> auto& entry, auto& visit) {
    visit("id", entry.id, alwaysWritten);
    visit("style", entry.style);
}

/// The router's settings with their unknown keys, which the diagram keeps apart.
struct RoutingObject {
    routing::Settings settings;
    UnknownKeys unknown;
    bool operator==(const RoutingObject&) const = default;
};

void visitKeys(MaybeConst<RoutingObject> auto& object, auto& visit) {
    auto& [settings, unknown] = object;
    visit("search", settings.search,
          {.written = settings.search != routing::Search() || !hasKey(unknown, u"search")});
    visit("strategy", settings.strategy,
          {.written = settings.strategy != routing::Strategy() || !hasKey(unknown, u"strategy")});
    visit("clearance", settings.clearance, {.range = NumberRange{0, 1'000}, .written = true});
    visit("spacing", settings.spacing, {.range = NumberRange{0, 1'000}, .written = true});
    visit("bendCost", settings.bendCost, {.range = NumberRange{0, 10'000}, .written = true});
    visit("step", settings.step, {.range = NumberRange{1, 10'000}, .written = true});
}

/// The header comes before these keys, and the tables of drawings and images before the last.
template <MaybeConst<Diagram> Object>
void visitKeys(Object& diagram, auto& visit) {
    RoutingObject router{diagram.routing, diagram.unknownRouting};
    visit("routing", router, {.written = true, .indent = 1});
    if constexpr (!std::is_const_v<Object>)
        std::tie(diagram.routing, diagram.unknownRouting) = std::tie(router.settings, router.unknown);
    visit("source", diagram.source, {.indent = 1});
    visit("defaults", diagram.defaults, {.indent = 1});
    visit("pages", diagram.pages, {.written = true, .indent = 1});
    visit.sharedTables();
    visit("drawioSource", diagram.drawioSource, {.indent = 1});
}

/// A type that is written as a JSON object.
template <class Value>
concept KeyedObject = requires(Value value) { value.unknown; } || std::is_same_v<Value, TextRun>;

/// A type whose object may be given as just a string: its text, or the id of the shape that an end is at.
template <class Value>
concept HasShorthand = std::is_same_v<Value, TextRun> || std::is_same_v<Value, Label> ||
                       std::is_same_v<Value, End> || std::is_same_v<Value, TableRow>;

} // namespace elbowroom
