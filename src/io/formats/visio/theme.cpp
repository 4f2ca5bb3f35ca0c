
#include "io/formats/read_context.h"
#include "io/formats/visio/visio_file.h"

#include <algorithm>
#include <cmath>

namespace elbowroom::visio {
namespace {

/// Applies `change` to each channel in linear light, where DrawingML mixes tints and shades.
template <class Change>
QColor inLinearLight(const QColor& colour, Change change) {
    const auto changed = [&](double channel) {
        const double light = channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
        const double mixed = std::clamp(change(light), 0.0, 1.0);
        return qRound(255 * (mixed <= 0.0031308 ? mixed * 12.92 : 1.055 * std::pow(mixed, 1 / 2.4) - 0.055));
    };
    return {changed(colour.redF()), changed(colour.greenF()), changed(colour.blueF()), colour.alpha()};
}

QColor changedColour(QColor colour, const QString& change, double amount) {
    if (change == u"shade")
        return inLinearLight(colour, [&](double light) { return light * amount; });
    if (change == u"tint")
        return inLinearLight(colour, [&](double light) { return light * amount + 1 - amount; });
    const auto share = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
    const double lightness =
        colour.lightnessF() * (change == u"lumMod" ? amount : 1) + (change == u"lumOff" ? amount : 0);
    const double saturation = colour.hslSaturationF() * (change == u"satMod" ? amount : 1);
    return QColor::fromHslF(colour.hslHueF(), share(saturation), share(lightness),
                            change == u"alpha" ? share(amount) : colour.alphaF())
        .toRgb();
}

class ThemeReader {
public:
    ThemeReader(XmlInput& xml, ReadContext& context) : xml_(xml), context_(context) {}

    Theme read() {
        search();
        return theme_;
    }

private:
    /// Longer lists than any theme has would be worked through for every shape.
    static constexpr qsizetype longestList = 16;

    [[nodiscard]] bool is(QStringView name) const { return elementName(xml_) == name; }
    [[nodiscard]] double number(QStringView name) const {
        return toNumber(attribute(xml_, name)).value_or(0);
    }
    [[nodiscard]] int whole(QStringView name) const { return static_cast<int>(number(name)); }

    /// What `readOne` makes of each child.
    template <class Read>
    auto list(Read readOne) {
        QList<decltype(readOne())> items;
        xml_.forEachChild([&] {
            context_.countDetails();
            if (items.size() < longestList)
                items.append(readOne());
        });
        return items;
    }

    /// Visio's extensions lie at various depths, in wrappers that say nothing.
    void search() {
        xml_.forEachChild([&] {
            if (is(u"clrScheme"))
                colourScheme();
            else if (is(u"minorFont"))
                typeface();
            else if (is(u"fmtScheme") || is(u"fmtConnectorScheme"))
                formats(is(u"fmtScheme") ? theme_.shapes : theme_.connectors);
            else if (is(u"fmtSchemeLineStyles") || is(u"fmtConnectorSchemeLineStyles"))
                lineDetails(is(u"fmtSchemeLineStyles") ? theme_.shapes : theme_.connectors);
            else if (is(u"fontStyles") || is(u"connectorFontStyles"))
                fonts(is(u"fontStyles") ? theme_.shapes : theme_.connectors);
            else if (is(u"variationStyleSchemeLst"))
                theme_.variantStyles = list([&] { return list([&] { return variantStyle(); }); });
            else if (!is(u"extraClrSchemeLst"))
                search();
        });
    }

    void colourScheme() {
        xml_.forEachChild([&] {
            context_.countDetails();
            if (is(u"extLst") || is(u"ext")) {
                colourScheme();
            } else if (is(u"schemeID")) {
                theme_.number = whole(u"schemeEnum");
            } else if (is(u"variationClrSchemeLst")) {
                theme_.variantColours = list([&] { return list([&] { return schemeColour(); }); });
            } else {
                const QString name = elementName(xml_).toString();
                theme_.colours.insert(name, schemeColour());
            }
        });
    }

    QColor schemeColour() { return theme_.resolved(colour(), Qt::black); }

    /// The colour that is the present element's child.
    ThemeColour colour() {
        ThemeColour found;
        xml_.forEachChild([&] {
            if (is(u"schemeClr"))
                found.name = attribute(xml_, u"val");
            else
                found.literal =
                    QColor::fromString(u'#' + attribute(xml_, is(u"sysClr") ? u"lastClr" : u"val"));
            found.changes =
                list([&] { return std::pair(elementName(xml_).toString(), number(u"val") / 100'000); });
        });
        return found;
    }

    void typeface() {
        xml_.forEachChild([&] {
            if (is(u"latin"))
                theme_.typeface = attribute(xml_, u"typeface");
        });
    }

    void formats(ThemeStyles& styles) {
        xml_.forEachChild([&] {
            if (is(u"fillStyleLst"))
                styles.fills = list([&] { return fill(); });
            else if (is(u"lnStyleLst"))
                styles.lines = list([&] { return line(); });
        });
    }

    ThemeFill fill() {
        if (is(u"solidFill"))
            return {{colour()}};
        ThemeFill found;
        xml_.forEachChild([&] {
            if (is(u"gsLst"))
                found.stops = list([&] { return colour(); });
            else if (is(u"bgClr"))
                found.stops = {colour()};
            else if (is(u"lin"))
                found.angle = number(u"ang") / 60'000;
        });
        return found;
    }

    ThemeLine line() {
        constexpr double unitsPerInch = 914'400;
        ThemeLine found{.cells = {{"LineWeight", number(u"w") / unitsPerInch}, {"LinePattern", 1}}};
        xml_.forEachChild([&] {
            if (elementName(xml_).endsWith(u"Fill"))
                found.paint = fill();
        });
        return found;
    }

    /// This list counts from style 0, which is no style.
    void lineDetails(ThemeStyles& styles) {
        qsizetype index = -1;
        xml_.forEachChild([&] {
            xml_.forEachChild([&] {
                if (!is(u"lineEx") || index < 0 || index >= styles.lines.size())
                    return;
                styles.lines[index].cells.insert({{"Rounding", number(u"rndg") / 914'400},
                                                  {"BeginArrow", number(u"start")},
                                                  {"EndArrow", number(u"end")},
                                                  {"LinePattern", number(u"pattern")}});
            });
            ++index;
        });
    }

    void fonts(ThemeStyles& styles) {
        styles.fonts = list([&] {
            ThemeFont found{.style = whole(u"style")};
            xml_.forEachChild([&] {
                if (is(u"color"))
                    found.colour = colour();
            });
            return found;
        });
    }

    [[nodiscard]] std::array<int, 3> variantStyle() const {
        return {whole(u"lineIdx"), whole(u"fillIdx"), whole(u"fontIdx")};
    }

    XmlInput& xml_;
    ReadContext& context_;
    Theme theme_;
};

} // namespace

QColor Theme::quickColour(int value, int variant) const {
    static const QStringList names{"dk1",     "lt1",     "accent1", "accent2", "accent3",
                                   "accent4", "accent5", "accent6", "bkgnd"};
    const QColor colour =
        value >= 100 ? variantColours.value(variant).value(value % 100) : colours.value(names.value(value));
    return colour.isValid() ? colour : colours.value("accent1", Qt::black);
}

QColor Theme::resolved(const ThemeColour& colour, const QColor& quick) const {
    QColor result = colour.literal.isValid() ? colour.literal : colours.value(colour.name, quick);
    for (const auto& [change, amount] : colour.changes)
        result = changedColour(result, change, amount);
    return result;
}

Theme readTheme(XmlInput& xml, ReadContext& context) {
    return ThemeReader(xml, context).read();
}

} // namespace elbowroom::visio
