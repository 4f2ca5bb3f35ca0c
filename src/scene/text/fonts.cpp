#include "scene/text/fonts.h"

#include "scene/text/text_format.h"

#include <QCoreApplication>
#include <QRawFont>
#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>
#include <array>
#include <set>

namespace elbowroom {
namespace {

QStringList textsOn(const QList<Page>& pages) {
    QStringList texts;
    for (const Page& page : pages) {
        for (const Shape& shape : page.shapes) {
            texts.append(shape.label);
            for (const TableRow& row : shape.rows)
                texts += row.cells;
        }
        for (const Connector& connector : page.connectors)
            for (const Label& label : connector.labels)
                texts.append(label.text);
    }
    return texts;
}

void gatherUnusual(const QString& text, std::set<char32_t>& characters) {
    if (std::ranges::all_of(text, [](QChar unit) { return unit <= u'~'; }))
        return;
    for (const char32_t point : text.toUcs4())
        if (point > '~' && QChar::isPrint(point) && !QChar::isSpace(point) && !QChar::isMark(point))
            characters.insert(point);
}

/// Shaping it makes Qt try every installed font.
bool hasGlyph(const QString& character) {
    QTextLayout layout(character, fontOf(formatOf({})));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

} // namespace

bool hasColourGlyphs(const QRawFont& font) {
    return std::ranges::any_of(std::array{"CBLC", "CPAL", "sbix"},
                               [&](const char* table) { return !font.fontTable(table).isEmpty(); });
}

QString missingFontsWarning(const QList<Page>& pages) {
    constexpr qsizetype mostNamed = 8;
    std::set<char32_t> characters;
    for (const QString& text : textsOn(pages))
        gatherUnusual(text, characters);
    QStringList missing;
    for (auto next = characters.begin(); next != characters.end() && missing.size() <= mostNamed; ++next)
        if (const QString character = QString::fromUcs4(&*next, 1); !hasGlyph(character))
            missing.append(character);
    if (missing.isEmpty())
        return {};
    if (missing.size() > mostNamed)
        missing.last() = QStringLiteral("…");
    return QCoreApplication::translate("Fonts",
                                       "no installed font has %1, so boxes are drawn instead; the Noto "
                                       "fonts cover most scripts, and emoji")
        .arg(missing.join(u' '));
}

QString formulaWarning(const QList<Page>& pages) {
    constexpr qsizetype longestQuote = 40;
    static const QRegularExpression formula(R"((?<!\$)\$\$[^$]{1,2000}\$\$|\\\(.{1,2000}?\\\))");
    QStringList texts = textsOn(pages);
    texts.removeIf([](const QString& text) { return !text.contains(u'$') && !text.contains(u'\\'); });
    for (const QString& text : std::as_const(texts))
        if (const QRegularExpressionMatch found = formula.match(text); found.hasMatch())
            return QCoreApplication::translate("Fonts",
                                               "formulas are not typeset, so %1 is drawn as it is written")
                .arg(printable(found.captured().simplified().left(longestQuote)));
    return {};
}

void silenceFontSearch() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains(u"OpenType support missing"))
                next(type, context, message);
        });
}

} // namespace elbowroom
