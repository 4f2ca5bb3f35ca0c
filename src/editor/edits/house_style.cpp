#include "editor/edits/house_style.h"

#include "editor/edits/across_pages.h"
#include "editor/edits/fragment.h"
#include "editor/queries/family.h"
#include "editor/queries/likeness.h"
#include "model/default_look.h"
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

Style coloursFor(const DiagramTheme& theme, const Shape& shape) {
    Style colours{.fill = coloursIn(theme, shape).fill,
                  .stroke = coloursIn(theme, shape).stroke,
                  .fontColor = theme.ink};
    if (shape.kind == Kind::Container)
        colours.bodyFill = theme.paper;
    return colours;
}

Style coloursFor(const DiagramTheme& theme, const Connector&) {
    return {.fill = theme.paper, .stroke = theme.line, .fontColor = theme.ink};
}

/// Colours an item that has no colours. What has no fill or no line keeps none.
template <class Item>
void paintWith(const DiagramTheme& theme, Item& item) {
    const ResolvedStyle look = resolvedStyle(item);
    Style colours = coloursFor(theme, item);
    if (look.fill.none)
        colours.fill = colours.bodyFill = std::nullopt;
    if (look.stroke.none)
        colours.stroke.reset();
    forEachStyleProperty([&](auto property) {
        if constexpr (property.isColour)
            if (auto& colour = item.style.edit().*property.setting; !colour)
                colour = colours.*property.setting;
    });
}

/// Takes the colours out of a style, and notes in `own` those that the theme did not give it.
void setColoursAside(Style& style, const Style& themed, const QString& prefix, QMap<QString, QString>& own) {
    forEachStyleProperty([&](auto property) {
        if constexpr (property.isColour) {
            std::optional<Colour>& colour = style.*property.setting;
            if (!colour || colour->none)
                return;
            if (colour != themed.*property.setting)
                own.insert(prefix + property.key, QStringLiteral("#%1").arg(colour->rgb, 6, 16, QChar(u'0')));
            colour.reset();
        }
    });
}

void restoreColours(Style& style, const QString& prefix, const QMap<QString, QString>& own) {
    forEachStyleProperty([&](auto property) {
        if constexpr (property.isColour) {
            bool valid = false;
            const uint rgb = own.value(prefix + property.key).mid(1).toUInt(&valid, 16);
            if (valid && !(style.*property.setting))
                style.*property.setting = Colour{rgb & 0xffffff};
        }
    });
}

/// Either theme is null for Standard.
template <class Item>
void changeTheme(Item& item, const DiagramTheme* before, const DiagramTheme* after) {
    QMap<QString, QString> own = item.extras->ownColors;
    const auto change = [&](Style& style, const Style& themed, const QString& prefix) {
        setColoursAside(style, themed, prefix, own);
        if (!after)
            restoreColours(style, prefix, own);
    };
    change(item.style.edit(), before ? coloursFor(*before, item) : Style(), {});
    if constexpr (std::is_same_v<Item, Connector>)
        for (qsizetype i = 0; i < item.labels.size(); ++i)
            change(item.labels[i].style.edit(), {}, QStringLiteral("label%1.").arg(i));
    item.extras.edit().ownColors = after ? own : QMap<QString, QString>();
    if (after)
        paintWith(*after, item);
}

std::optional<Style> defaultStyleNamed(const Document& document, const QString& name) {
    const QList<DefaultStyle>& defaults = document.diagram().defaults;
    const auto found = std::ranges::find(defaults, name, &DefaultStyle::id);
    return found == defaults.end() ? std::nullopt : std::optional(found->style);
}

/// A new diagram says so in its defaults, and an import by its shapes.
bool usesDefaultLook(const Document& document) {
    const QList<Shape>& shapes = document.page().shapes;
    return defaultStyleNamed(document, anyShapeDefault) ||
           (!shapes.isEmpty() && hasDefaultLook(shapes.first()) && hasDefaultLook(shapes.last()));
}

/// None if nothing in the diagram says how that kind looks.
std::optional<Style> usualStyle(const Document& document, Shape shape, const std::optional<QString>& source) {
    if (std::optional<Style> style = defaultStyleNamed(document, defaultNameOf(shape)))
        return style;
    const TitleBand band = resolvedStyle(shape).titleBand;
    const Shape* model = modelFor(document, shape, source, [&](const Shape& other) {
        return other.kind == shape.kind && (!isContainer(other) || resolvedStyle(other).titleBand == band);
    });
    // Amid the default look a colour singles a shape out, so it passes only along connectors.
    const bool isSingledOut = model && !isContainer(*model) && (model->style->fill || model->style->stroke) &&
                              usesDefaultLook(document);
    if (model && (source || !isSingledOut)) {
        Style style = *model->style;
        style.labelDx.reset();
        style.labelDy.reset();
        style.unknown.clear();
        return style;
    }
    const DiagramTheme* theme = themeOf(document.page());
    if (!theme)
        return std::nullopt;
    paintWith(*theme, shape);
    return *shape.style;
}

} // namespace

std::span<const DiagramTheme> diagramThemes() {
    return themeTable;
}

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

void applyTheme(Document& document, const DiagramTheme* theme) {
    QList<int> pages(document.diagram().pages.size());
    std::iota(pages.begin(), pages.end(), 0);
    editPages(document, Document::tr("Theme"), pages, [&] {
        const Page page = document.page();
        const DiagramTheme* before = themeOf(page);
        for (Shape shape : page.shapes) {
            if (!shape.group)
                changeTheme(shape, before, theme);
            document.put(shape);
        }
        for (Connector connector : page.connectors) {
            changeTheme(connector, before, theme);
            document.put(connector);
        }
        document.changePage(
            [&](Page& own) { own.background = theme ? std::optional(theme->paper) : std::nullopt; });
        // The defaults with colours would clash with the theme.
        document.changeDiagram([](Diagram& diagram) {
            diagram.defaults.removeIf([](DefaultStyle entry) {
                bool coloured = false;
                forEachColour(entry.style,
                              [&](const std::optional<Colour>& colour) { coloured |= colour.has_value(); });
                return coloured;
            });
        });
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
    Shape plain = shape;
    if (usesDefaultLook(document) && !shape.group) {
        if (*shape.style == Style())
            plain.style = defaultStyleNamed(document, anyShapeDefault).value_or(Style());
        applyDefaultLook(plain);
    }
    if (shape.group || shape.style->fill || shape.style->stroke)
        return *plain.style;
    std::optional<Style> style = usualStyle(document, plain, source);
    if (!style && hasDefaultLook(plain))
        applyTint(plain, std::ranges::count(document.page().shapes, Kind::Container, &Shape::kind));
    if (!style)
        return *plain.style;
    style->titleBand = plain.style->titleBand; // A lane's band follows the way that it runs.
    return *style;
}

void giveStartingStyle(const Document& document, Connector& connector) {
    const Connector* model = modelFor(document, connector);
    // Not a straight one, since a new connector should find its way round shapes.
    if (model && model->route == RouteStyle::Direct)
        connector.route = model->route;
    const std::optional<Style> style = defaultStyleNamed(document, connectorDefault);
    if (style || model) {
        connector.style = style ? *style : *model->style;
        return;
    }
    if (usesDefaultLook(document))
        applyDefaultLook(connector);
    if (const DiagramTheme* theme = themeOf(document.page()))
        paintWith(*theme, connector);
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
        withoutDefaultLook(shape).style != Style() && shape.style != usualFor(shape.kind).value_or(inherited);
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
