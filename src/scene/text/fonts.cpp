#include "scene/text/fonts.h"

#include "scene/text/text_format.h"

#include <QCoreApplication>
#include <QRawFont>
#include <QTextLayout>

#include <algorithm>
#include <array>
#include <set>

namespace elbowroom {
namespace {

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
    for (const Page& page : pages) {
        for (const Shape& shape : page.shapes)
            gatherUnusual(shape.label, characters);
        for (const Connector& connector : page.connectors)
            for (const Label& label : connector.labels)
                gatherUnusual(label.text, characters);
    }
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

void silenceFontSearch() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains(u"OpenType support missing"))
                next(type, context, message);
        });
}

} // namespace elbowroom
