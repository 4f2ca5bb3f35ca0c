#include "scene/text/text_format.h"

#include <QFontMetricsF>
#include <QHash>

#include <algorithm>
#include <array>

namespace elbowroom {
namespace {

/// In ems. Shaping is slow and words repeat, so the results are remembered.
double installedWidth(QStringView text, const TextFormat& format) {
    constexpr double referenceSize = 48;
    constexpr qsizetype mostRemembered = 20'000; // For each font and thread.
    thread_local QHash<std::pair<QString, int>, QHash<QString, double>> byFont;
    QHash<QString, double>& known = byFont[{format.family, format.bold * 2 + format.italic}];
    auto found = known.constFind(QString::fromRawData(text.data(), text.size()));
    if (found == known.cend()) {
        if (known.size() >= mostRemembered)
            known.clear();
        const QFontMetricsF metrics(fontOf(format, referenceSize / format.size));
        const QString kept = text.toString();
        found = known.insert(kept, metrics.horizontalAdvance(kept) / referenceSize);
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

// Helvetica's advances from the space to the tilde, in thousandths of an em.
constexpr std::array<short, 95> regularAdvances{
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};
constexpr std::array<short, 95> boldAdvances{
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};

double advanceOf(char32_t point, bool bold) {
    if (point >= ' ' && point <= '~')
        return (bold ? boldAdvances : regularAdvances).at(point - ' ') / 1000.0;
    const QChar::Category category = QChar::category(point);
    if (category == QChar::Mark_NonSpacing || category == QChar::Other_Format)
        return 0;
    if (isFullWidth(point))
        return 1;
    if (const QString parts = QChar::decomposition(point); !parts.isEmpty() && parts.front() < u'~')
        return advanceOf(parts.front().unicode(), bold); // A letter with an accent, or a special space.
    const double weight = bold ? 1.08 : 1;
    switch (category) {
    case QChar::Letter_Uppercase: return 0.72 * weight;
    case QChar::Punctuation_InitialQuote:
    case QChar::Punctuation_FinalQuote: return 0.4 * weight;
    case QChar::Punctuation_Dash:
    case QChar::Symbol_Math: return 0.9;
    case QChar::Symbol_Other: return point > 0xffff ? 1.25 : 0.9;
    default: return 0.57 * weight;
    }
}

bool mentionsAny(QStringView family, std::initializer_list<QStringView> words) {
    return std::ranges::any_of(words,
                               [&](QStringView word) { return family.contains(word, Qt::CaseInsensitive); });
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
            .highlight = run.highlight.value_or(noColour),
            .link = run.link};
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

double textWidth(QStringView text, const TextFormat& format, Metrics metrics) {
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

bool isFullWidth(char32_t point) {
    return (point >= 0x2e80 && point < 0xa4d0) || (point >= 0xac00 && point < 0xd7a4) ||
           (point >= 0xf900 && point < 0xfb00) || (point >= 0xff00 && point < 0xff61) || point >= 0x20000;
}

FontClass fontClassOf(QStringView family) {
    if (family == u"Helvetica")
        return FontClass::Sans;
    if (mentionsAny(family, {u"mono", u"courier", u"consol", u"menlo", u"monaco", u" code"}))
        return FontClass::Monospace;
    if (mentionsAny(family, {u"verdana", u"dejavu sans"}))
        return FontClass::WideSans;
    const bool serif =
        mentionsAny(family, {u"serif", u"times", u"georgia", u"garamond", u"cambria", u"palatino"});
    return serif && !mentionsAny(family, {u"sans"}) ? FontClass::Serif : FontClass::Sans;
}

double standardWidth(QStringView text, FontClass font, bool bold) {
    constexpr double monospaceAdvance = 0.6;
    double width = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        char32_t point = text[at].unicode();
        if (text[at].isHighSurrogate() && at + 1 < text.size())
            point = QChar::surrogateToUcs4(static_cast<char16_t>(point), text[++at].unicode());
        const double advance = advanceOf(point, bold);
        const bool ofThisFont = advance > 0 && point < 0x2e80;
        if (ofThisFont && font == FontClass::Monospace)
            width += monospaceAdvance;
        else
            width += advance * (ofThisFont && font == FontClass::WideSans ? 1.15 : 1);
    }
    return width;
}

} // namespace elbowroom
