#include "io/formats/html_style.h"

#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/quantize.h"

#include <algorithm>

namespace elbowroom {
namespace {

std::optional<double> fontPixels(QStringView size, double inherited) {
    using Measure = std::pair<QStringView, double>;
    const std::initializer_list<Measure> words{{u"xx-small", 9},
                                               {u"x-small", 10},
                                               {u"small", 13},
                                               {u"medium", 16},
                                               {u"large", 18},
                                               {u"x-large", 24},
                                               {u"xx-large", 32},
                                               {u"xxx-large", 48},
                                               {u"smaller", inherited / 1.2},
                                               {u"larger", inherited * 1.2}};
    const std::initializer_list<Measure> units{{u"px", 1},         {u"pt", 4.0 / 3},        {u"rem", 16},
                                               {u"em", inherited}, {u"%", inherited / 100}, {u"", 1}};
    const auto* word = std::ranges::find(words, size, &Measure::first);
    const auto* unit =
        std::ranges::find_if(units, [&](const Measure& it) { return size.endsWith(it.first); });
    const double pixels =
        word != words.end() ? word->second : size.chopped(unit->first.size()).toDouble() * unit->second;
    return pixels >= 1 && pixels <= limits::fontSize ? std::optional(quantized(pixels)) : std::nullopt;
}

std::optional<Colour> visibleColour(QStringView text) {
    const auto colour = parseColour(text);
    return colour && !colour->none ? colour : std::nullopt;
}

std::optional<QString> firstFamily(QStringView families) {
    const QString first = families.toString().section(u',', 0, 0).remove(u'"').remove(u'\'').trimmed();
    return first.isEmpty() ? std::nullopt : std::optional(first);
}

template <class Value>
void takeIfSet(const std::optional<Value>& value, std::optional<Value>& field) {
    if (value)
        field = value;
}

} // namespace

void HtmlStyle::set(QStringView property, QStringView value) {
    const QString name = property.trimmed().toString().toLower();
    const QStringView given = value.left(value.indexOf(u"!important")).trimmed();
    const QString word = given.toString().toLower();
    if (word.isEmpty() || word == u"inherit" || word == u"unset")
        return;
    if (name == u"color") {
        takeIfSet(visibleColour(word), run.colour);
    } else if (name == u"background-color" || name == u"background") {
        takeIfSet(visibleColour(word), run.highlight);
    } else if (name == u"font-size") {
        takeIfSet(fontPixels(word, size()), run.size);
    } else if (name == u"font-weight") {
        run.bold = word.startsWith(u"bold") || word.toInt() >= 600;
    } else if (name == u"font-style") {
        run.italic = word == u"italic" || word == u"oblique";
    } else if (name == u"text-decoration" || name == u"text-decoration-line") {
        // A decoration is drawn across an element's children, which cannot take it back.
        run.underline = word.contains(u"underline") ? true : run.underline;
        run.strikeThrough = word.contains(u"line-through") ? true : run.strikeThrough;
    } else if (name == u"font-family") {
        takeIfSet(firstFamily(given), run.family);
    } else if (name == u"vertical-align" && (word == u"super" || word == u"sub")) {
        run.script = word == u"sub" ? Script::Sub : Script::Super;
    } else if (name == u"text-align") {
        takeIfSet(named<Align>(word.toStdString()), align);
    } else if (name == u"white-space") {
        keepsSpaces = word == u"pre" || word == u"pre-wrap" || word == u"break-spaces";
    } else if (name == u"display") {
        hidden = word == u"none";
    }
}

void HtmlStyle::setAll(QStringView declarations) {
    for (const QStringView declaration : declarations.tokenize(u';')) {
        if (const qsizetype colon = declaration.indexOf(u':'); colon > 0)
            set(declaration.first(colon), declaration.sliced(colon + 1));
    }
}

void applyTextProperty(QStringView name, QStringView value, Style& style) {
    HtmlStyle css;
    css.set(name, value);
    Paragraph paragraph{.align = css.align};
    paragraph.append(QStringLiteral("x"), css.run);
    StyledText sample{{paragraph}};
    liftCommonStyle(sample, style);
}

} // namespace elbowroom
