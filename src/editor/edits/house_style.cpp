#include "editor/edits/house_style.h"

#include "editor/edits/across_pages.h"
#include "editor/edits/fragment.h"
#include "editor/queries/family.h"
#include "editor/queries/likeness.h"
#include "model/style_properties.h"

#include <algorithm>
#include <numeric>

namespace elbowroom {
namespace {

constexpr Colours inked(std::uint32_t fill, std::uint32_t stroke) {
    return {{fill}, {stroke}};
}

// Step, branch, terminal, junction, container, annotation.
constexpr std::array<DiagramTheme, 4> themeTable{{
    {QT_TRANSLATE_NOOP("elbowroom::Document", "Slate"),
     paperColour,
     {0x1f2933},
     {0x616e7c},
     {inked(0xf0f3f6, 0x616e7c), inked(0xdcecfb, 0x2f6fb3), inked(0xcbd2d9, 0x3e4c59),
      inked(0x616e7c, 0x616e7c), inked(0xe4e7eb, 0x9aa5b1), inked(0xffffff, 0x9aa5b1)}},
    {QT_TRANSLATE_NOOP("elbowroom::Document", "Warm"),
     {0xfffaf3},
     {0x3b2a1e},
     {0x8a6a52},
     {inked(0xffe9d2, 0xc9803f), inked(0xffd9d2, 0xc25a48), inked(0xe6edc9, 0x7d8f3c),
      inked(0x8a6a52, 0x8a6a52), inked(0xf1e4d3, 0xb89f86), inked(0xfff6cf, 0xc7a93f)}},
    {QT_TRANSLATE_NOOP("elbowroom::Document", "Dark"),
     {0x1b2028},
     {0xe8edf3},
     {0xa3b0bf},
     {inked(0x24405f, 0x6ea8ec), inked(0x54431c, 0xe3b84f), inked(0x1f4a35, 0x62c48b),
      inked(0xa3b0bf, 0xa3b0bf), inked(0x303946, 0x66758a), inked(0x3a3826, 0xa89f5b)}},
    {QT_TRANSLATE_NOOP("elbowroom::Document", "Black and White"),
     paperColour,
     {0x000000},
     {0x000000},
     {inked(0xffffff, 0), inked(0xffffff, 0), inked(0xffffff, 0), inked(0xffffff, 0), inked(0xffffff, 0),
      inked(0xffffff, 0)}},
}};

const QString connectorDefault = QStringLiteral("connector");

QString defaultNameOf(const Shape& shape) {
    return QString::fromUtf8(QByteArrayView(typeOf(shape).name));
}

const Colours& coloursIn(const DiagramTheme& theme, const Shape& shape) {
    return theme.shapes.at(static_cast<std::size_t>(typeOf(shape).purpose));
}

/// What had no fill or no line keeps none.
void resetColours(Style& style) {
    forEachColour(style, [](std::optional<Colour>& colour) {
        if (colour != noColour)
            colour.reset();
    });
}

void recolour(Shape& shape, const DiagramTheme* theme) {
    const ResolvedStyle look = resolvedStyle(shape);
    Style& style = shape.style.edit();
    resetColours(style);
    if (!theme || shape.group)
        return;
    if (!look.fill.none)
        style.fill = coloursIn(*theme, shape).fill;
    if (!look.stroke.none)
        style.stroke = coloursIn(*theme, shape).stroke;
    if (shape.kind == Kind::Container && !look.fill.none && !style.bodyFill)
        style.bodyFill = theme->paper;
    style.fontColor = theme->ink;
}

void recolour(Connector& connector, const DiagramTheme* theme) {
    Style& style = connector.style.edit();
    resetColours(style);
    for (Label& label : connector.labels)
        resetColours(label.style.edit());
    if (!theme)
        return;
    style.stroke = style.stroke.value_or(theme->line);
    style.fill = style.fill.value_or(theme->paper);
    style.fontColor = theme->ink;
}

/// A theme is not stored: the page has the one that most of its shapes are coloured by.
const DiagramTheme* themeOf(const Page& page) {
    const auto found = std::ranges::find_if(themeTable, [&](const DiagramTheme& theme) {
        const auto follows = [&](const Shape& shape) {
            return shape.style->fontColor == theme.ink &&
                   shape.style->stroke == coloursIn(theme, shape).stroke;
        };
        return page.background == theme.paper &&
               2 * std::ranges::count_if(page.shapes, follows) >= page.shapes.size() &&
               (theme.paper != paperColour || !page.shapes.isEmpty());
    });
    return found == themeTable.end() ? nullptr : &*found;
}

std::optional<Style> defaultStyleNamed(const Document& document, const QString& name) {
    const QList<DefaultStyle>& defaults = document.diagram().defaults;
    const auto found = std::ranges::find(defaults, name, &DefaultStyle::id);
    return found == defaults.end() ? std::nullopt : std::optional(found->style);
}

/// None if nothing in the diagram says how that kind looks.
std::optional<Style> usualStyle(const Document& document, Shape shape, const std::optional<QString>& source) {
    if (std::optional<Style> style = defaultStyleNamed(document, defaultNameOf(shape)))
        return style;
    const TitleBand band = resolvedStyle(shape).titleBand;
    if (const Shape* model = modelFor(document, shape, source, [&](const Shape& other) {
            return other.kind == shape.kind &&
                   (!isContainer(other) || resolvedStyle(other).titleBand == band);
        })) {
        Style style = *model->style;
        style.labelDx.reset();
        style.labelDy.reset();
        style.unknown.clear();
        return style;
    }
    const DiagramTheme* theme = themeOf(document.page());
    if (!theme)
        return std::nullopt;
    recolour(shape, theme);
    return *shape.style;
}

} // namespace

std::span<const DiagramTheme> diagramThemes() {
    return themeTable;
}

void applyTheme(Document& document, const DiagramTheme* theme) {
    QList<int> pages(document.diagram().pages.size());
    std::iota(pages.begin(), pages.end(), 0);
    editPages(document, Document::tr("Theme"), pages, [&] {
        const Page page = document.page();
        for (Shape shape : page.shapes) {
            recolour(shape, theme);
            document.put(shape);
        }
        for (Connector connector : page.connectors) {
            recolour(connector, theme);
            document.put(connector);
        }
        document.changePage(
            [&](Page& own) { own.background = theme ? std::optional(theme->paper) : std::nullopt; });
        document.changeDiagram(
            [](Diagram& diagram) { diagram.defaults.clear(); }); // Their colours would clash.
    });
}

void setAsDefault(Document& document) {
    document.changeDiagram([&](Diagram& diagram) {
        const auto set = [&](const QString& name, const Style& style) {
            diagram.defaults.removeIf([&](const DefaultStyle& old) { return old.id == name; });
            diagram.defaults.append({name, style});
        };
        for (const QString& id : withoutGroups(document, document.selection().shapes))
            set(defaultNameOf(*document.shape(id)), *document.shape(id)->style);
        for (const QString& id : connectorsInOrder(document, document.selection().connectors))
            set(connectorDefault, *document.connector(id)->style);
    });
}

Style startingStyle(const Document& document, const Shape& shape, const std::optional<QString>& source) {
    if (shape.group || shape.style->fill || shape.style->stroke)
        return *shape.style;
    Style style = usualStyle(document, shape, source).value_or(*shape.style);
    style.titleBand = shape.style->titleBand; // A lane's band follows the way that it runs.
    return style;
}

void giveStartingStyle(const Document& document, Connector& connector) {
    const Connector* model = modelFor(document, connector);
    // Not a straight one, since a new connector should find its way round shapes.
    if (model && model->route == RouteStyle::Direct)
        connector.route = model->route;
    if (const std::optional<Style> style = defaultStyleNamed(document, connectorDefault))
        connector.style = *style;
    else if (model)
        connector.style = model->style;
    else if (const DiagramTheme* theme = themeOf(document.page()))
        recolour(connector, theme);
}

void giveStartingStyles(const Document& document, Page& fragment, QPointF centre) {
    const QPointF offset = centre - fragmentBounds(fragment).center();
    for (Shape& shape : fragment.shapes)
        shape.style = startingStyle(document, {.kind = shape.kind, .box = shape.box.translated(offset)});
    Connector model{.from = {.point = centre}, .to = {.point = centre}};
    giveStartingStyle(document, model);
    for (Connector& connector : fragment.connectors)
        connector.style = model.style;
}

Style styleAsKind(const Document& document, const Shape& shape, Kind kind) {
    if (kind == shape.kind)
        return *shape.style;
    const std::optional<QString> source = sourceOf(document, shape.id);
    const auto usualFor = [&](Kind of) {
        return usualStyle(document, {.id = shape.id, .kind = of, .box = shape.box}, source);
    };
    // On its way through a kind that the page lacks, it has kept the look of its source.
    const Style inherited = source ? *document.shape(*source)->style : Style();
    const bool styledByHand =
        shape.style != Style() && shape.style != usualFor(shape.kind).value_or(inherited);
    return styledByHand ? *shape.style : usualFor(kind).value_or(*shape.style);
}

Selection sameKindAsSelected(const Document& document) {
    QList<Kind> kinds;
    for (const QString& id : withoutGroups(document, document.selection().shapes))
        if (const Kind kind = document.shape(id)->kind; !kinds.contains(kind))
            kinds.append(kind);
    Selection same = everythingOn(document.page());
    same.shapes.removeIf([&](const QString& id) {
        return document.shape(id)->group || !kinds.contains(document.shape(id)->kind);
    });
    if (document.selection().connectors.isEmpty())
        same.connectors.clear();
    return same;
}

} // namespace elbowroom
