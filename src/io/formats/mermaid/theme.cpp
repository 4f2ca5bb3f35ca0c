#include "io/formats/mermaid/theme.h"

#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "model/resolved_style.h"

namespace elbowroom::mermaid {
namespace {

ChartTheme namedTheme(const QString& name) {
    const auto box = [](std::uint32_t fill, std::uint32_t stroke) {
        return Style{.fill = Colour{fill}, .stroke = Colour{stroke}};
    };
    if (name.contains(u"dark"))
        return {box(0x1f2020, 0xcccccc), box(0x474949, 0x757777), box(0x585858, 0xd3d3d3), Colour{0x333333}};
    if (name == u"forest")
        return {box(0xcde498, 0x13540c), box(0xcdffb2, 0x6eaa49), {.stroke = Colour{0x000000}}};
    if (name == u"neutral")
        return {box(0xeeeeee, 0x999999), box(0xfcfcfc, 0x707070), {.stroke = Colour{0x666666}}};
    return {};
}

} // namespace

ChartTheme themeOf(const QHash<QString, QString>& config) {
    const QString name = config.value("theme");
    ChartTheme theme = namedTheme(name);
    const auto set = [&](std::optional<Colour>& setting, const char* variable) {
        if (const auto colour = parseColour(config.value(QStringLiteral("themeVariables.") + variable)))
            setting = colour;
    };
    if (name == u"base") { // Only this theme derives its colours from these.
        set(theme.node.fill, "primaryColor");
        set(theme.node.stroke, "primaryBorderColor");
        set(theme.node.fontColor, "primaryTextColor");
        set(theme.subgraph.fill, "tertiaryColor");
        set(theme.subgraph.stroke, "tertiaryBorderColor");
        set(theme.subgraph.fontColor, "tertiaryTextColor");
        set(theme.link.fill, "secondaryColor");
    }
    set(theme.node.fill, "mainBkg");
    set(theme.node.stroke, "nodeBorder");
    set(theme.node.fontColor, "nodeTextColor");
    set(theme.subgraph.fill, "clusterBkg");
    set(theme.subgraph.stroke, "clusterBorder");
    set(theme.subgraph.fontColor, "titleColor");
    set(theme.link.stroke, "lineColor");
    set(theme.link.fill, "edgeLabelBackground");
    set(theme.background, "background");
    if (theme.background && theme.background->none)
        theme.background.reset();
    if (theme.background && isDark(*theme.background) && !theme.link.stroke)
        theme.link.stroke = Colour{0xd3d3d3};
    for (Style* style : {&theme.node, &theme.subgraph, &theme.link}) {
        for (const auto& [property, variable] :
             {std::pair(u"font-size", "fontSize"), {u"font-family", "fontFamily"}})
            if (const QString value = config.value(QStringLiteral("themeVariables.") + variable);
                !value.isEmpty())
                applyTextProperty(property, value, *style);
    }
    return theme;
}

} // namespace elbowroom::mermaid
