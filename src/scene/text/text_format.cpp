#include "scene/text/text_format.h"

#include "scene/text/standard_widths.h"

#include <QFontMetricsF>
#include <QHash>

#include <algorithm>

namespace elbowroom {
namespace {

/// In ems. Shaping is slow and words repeat, so the results are remembered.
double installedWidth(const QString& text, const TextFormat& format) {
    constexpr double referenceSize = 48;
    constexpr qsizetype mostRemembered = 20'000; // For each font and thread.
    thread_local QHash<std::pair<QString, int>, QHash<QString, double>> byFont;
    QHash<QString, double>& known = byFont[{format.family, format.bold * 2 + format.italic}];
    auto found = known.constFind(text);
    if (found == known.cend()) {
        if (known.size() >= mostRemembered)
            known.clear();
        const QFontMetricsF metrics(fontOf(format, referenceSize / format.size));
        found = known.insert(text, metrics.horizontalAdvance(text) / referenceSize);
    }
    return *found;
}

/// The system knows no stand-in for Windows' usual fonts, and would take one far too wide for their shapes.
QStringList withStandIns(const QString& family) {
    if (family.startsWith(u"Calibri"))
        return {family, QStringLiteral("Carlito"), QStringLiteral("Liberation Sans")};
    if (family.startsWith(u"Segoe UI") || family.startsWith(u"Aptos") || family == u"Tahoma")
        return {family, QStringLiteral("Liberation Sans")};
    return {family};
}

} // namespace

double TextFormat::rise() const {
    return drawnSize() * (script == Script::Super ? 0.56 : script == Script::Sub ? -0.19 : 0);
}

TextFormat formatOf(const ResolvedStyle& look, const RunStyle& run) {
    return {.family = run.family.value_or(look.fontFamily),
            .size = run.size.value_or(look.fontSize),
            .bold = run.bold.value_or(look.bold),
            .italic = run.italic.value_or(look.italic),
            .underline = run.underline.value_or(look.underline),
            .strikeThrough = run.strikeThrough.value_or(look.strikeThrough),
            .script = run.script,
            .colour = run.colour.value_or(look.fontColor),
            .highlight = run.highlight.value_or(noColour)};
}

QFont fontOf(const TextFormat& format, double scale) {
    QFont font;
    font.setFamilies(withStandIns(format.family));
    // No style hint: it would outrank the system's stand-ins with the same widths, as for Helvetica.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(1, qRound(format.size * scale)));
    font.setBold(format.bold);
    font.setItalic(format.italic);
    font.setUnderline(format.underline);
    font.setStrikeOut(format.strikeThrough);
    return font;
}

double textWidth(const QString& text, const TextFormat& format, Metrics metrics) {
    return format.drawnSize() * (metrics == Metrics::Standard
                                     ? standardWidth(text, fontClassOf(format.family), format.bold)
                                     : installedWidth(text, format));
}

QString printable(const QString& text) {
    if (std::ranges::all_of(text, [](QChar unit) { return unit >= u' ' && unit <= u'~'; }))
        return text;
    QString result;
    for (const char32_t point : text.toUcs4()) {
        if (point == '\t')
            result += u' ';
        else if (point == '\n' ||
                 (QChar::category(point) != QChar::Other_Control && !QChar::isNonCharacter(point)))
            result += QStringView(QChar::fromUcs4(point));
    }
    return result;
}

} // namespace elbowroom
