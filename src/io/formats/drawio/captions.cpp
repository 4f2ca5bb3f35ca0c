
#include "io/formats/colour_text.h"
#include "io/formats/drawio/mapping.h"
#include "io/formats/html_text.h"
#include "io/formats/json_text.h"
#include "io/formats/read_context.h"
#include "model/font_settings.h"

#include <QRegularExpression>

#include <cmath>
#include <functional>
#include <utility>

namespace elbowroom::drawio {
namespace {

using Placeholders = std::function<std::optional<QString>(const QString& name)>;

std::optional<QString> dataNear(const CellTree& tree, qsizetype cell, const QString& name) {
    for (; cell != CellTree::none; cell = tree.parentOf(cell)) {
        if (tree.at(cell).data.contains(name))
            return tree.at(cell).data.value(name);
    }
    return std::nullopt;
}

/// The cell's label with each %name% replaced by the nearest data of that name, else by what `others` has.
QString filledLabel(const CellTree& tree, qsizetype index, const Placeholders& others, ReadContext& context) {
    const Cell& cell = tree.at(index);
    if (cell.data.value("placeholders") != u"1")
        return cell.label;
    const QString label = cell.data.contains("placeholder")
                              ? dataNear(tree, index, cell.data.value("placeholder")).value_or(QString())
                              : cell.label;
    context.countInflated(label.size());
    QString filled;
    QStringView rest = label;
    for (qsizetype open = 0, close = 0;
         (open = rest.indexOf(u'%')) >= 0 && (close = rest.indexOf(u'%', open + 1)) >= 0;) {
        context.countDetails();
        const QString name = rest.sliced(open + 1, close - open - 1).toString();
        std::optional<QString> value = name == u"id" ? cell.id : dataNear(tree, index, name);
        value = value ? value : others(name);
        context.countInflated(value ? value->size() : 0);
        // Where there is no such data, the closing sign may open the next name.
        filled.append(rest.first(value ? open : close)).append(value.value_or(QString()));
        rest = rest.sliced(value ? close + 1 : close);
    }
    return filled.append(rest);
}

Placeholders factsOf(const Cell& cell, const PageFacts& page) {
    return [&cell, page](const QString& name) -> std::optional<QString> {
        const QSizeF size = cell.geometry.box.size();
        if (name == u"width" || name == u"height")
            return numberText(name == u"width" ? size.width() : size.height());
        if (name == u"pagenumber" || name == u"pagecount")
            return QString::number(name == u"pagenumber" ? page.number : page.count);
        return name == u"page" ? std::optional(page.name) : std::nullopt;
    };
}

Caption captionFrom(const QString& value, const CellStyle& style) {
    if (!style.flag("html") || value.isEmpty())
        return {value};
    Caption caption;
    StyledText text = fromHtml(
        value, {.fontSize = fontOf(style).fontSize.value_or(ResolvedStyle().fontSize), .blockMargins = true});
    liftCommonStyle(text, caption.lifted);
    // Alignment in HTML is within the block of text, not within the shape.
    if (const auto align = std::exchange(caption.lifted.align, std::nullopt)) {
        for (Paragraph& paragraph : text.paragraphs)
            paragraph.align = align;
    }
    storeText(text, caption.label, caption.styled);
    return caption;
}

/// Stands for a placeholder whose value changes with the page or the shape's size.
constexpr QChar anyValue(0xf8ff);

bool saysTheSame(const Caption& given, const StyledText& text) {
    if (!given.label.contains(anyValue))
        return shownText(given.label, given.styled) == text;
    QStringList pieces = given.label.split(anyValue);
    for (QString& piece : pieces)
        piece = QRegularExpression::escape(piece);
    return QRegularExpression(QRegularExpression::anchoredPattern(pieces.join(".*")))
        .match(text.plain())
        .hasMatch();
}

/// Settings that came from the label's HTML go back into it.
void rewriteLabel(StyledText text, const Style& lifted, const ResolvedStyle& wanted, Cell& cell,
                  CellStyle& style) {
    forEachFontSetting([&](auto ofStyle, auto ofResolved, auto ofRun) {
        for (Paragraph& paragraph : text.paragraphs) {
            for (TextRun& run : paragraph.runs) {
                if (lifted.*ofStyle && !(run.style.*ofRun))
                    run.style.*ofRun = wanted.*ofResolved;
            }
        }
    });
    if (!text.isPlain() && !style.flag("html"))
        style.set("html", 1);
    cell.label = style.flag("html") ? toHtml(text, {.blockMargins = true}) : text.plain();
    cell.data.remove("placeholder");
    if (cell.label.count(u'%') > 1)
        cell.data.remove("placeholders");
}

} // namespace

Caption captionOf(SheetView& view, qsizetype cell, const PageFacts& page, ReadContext& context) {
    const QString value = filledLabel(view, cell, factsOf(view.at(cell), page), context);
    context.countDetails(value.count(u'=')); // Each attribute of a tag takes time to read.
    return captionFrom(value, view.styleOf(cell));
}

void applyLifted(const Caption& caption, Style& style) {
    forEachFontSetting([&](auto ofStyle, auto, auto) {
        if (caption.lifted.*ofStyle)
            style.*ofStyle = caption.lifted.*ofStyle;
    });
}

Style fontOverrides(const ResolvedStyle& resolved, const ResolvedStyle& base) {
    Style overrides;
    forEachFontSetting([&](auto ofStyle, auto ofResolved, auto) {
        if (resolved.*ofResolved != base.*ofResolved)
            overrides.*ofStyle = resolved.*ofResolved;
    });
    return overrides;
}

void exportFont(const ResolvedStyle& font, const Style& given, CellStyle& style) {
    const Style changes = fontOverrides(font, resolvedStyle(Shape{.style = given}));
    if (changes.fontColor)
        style.set("fontColor", colourText(font.fontColor));
    if (changes.fontFamily)
        style.set("fontFamily", font.fontFamily);
    if (changes.fontSize)
        style.set("fontSize", font.fontSize);
    if (changes.bold || changes.italic || changes.underline || changes.strikeThrough)
        style.set("fontStyle", (font.bold ? 1 : 0) + (font.italic ? 2 : 0) + (font.underline ? 4 : 0) +
                                   (font.strikeThrough ? 8 : 0));
}

void exportFitting(const FittedText& fitted, double fontSize, CellStyle& style) {
    if ((fitted.width <= 0 && fitted.scale >= 1) || style.number("labelWidth"))
        return;
    const double shrunk = std::floor(fontSize * fitted.scale * 10) / 10;
    if (fitted.scale < 1)
        style.set("fontSize", shrunk);
    if (fitted.width > 0) {
        style.update("whiteSpace", "wrap");
        style.set("labelWidth", std::ceil(fitted.width) + 2); // The browser's font may be a little wider.
    }
    style.set(fitKey,
              fitted.scale < 1 ? numberText(fontSize) + u',' + numberText(shrunk) : QStringLiteral("1"));
}

void exportCaption(const StyledText& text, const ResolvedStyle& wanted, SheetView& view, qsizetype index,
                   Cell& cell, CellStyle& style) {
    const Placeholders facts = factsOf(cell, {});
    const auto anyFact = [&](const QString& name) {
        return facts(name) ? std::optional(QString(anyValue)) : std::nullopt;
    };
    ReadContext scratch;
    const Style font = fontOf(style);
    const Caption given = captionFrom(filledLabel(view, index, anyFact, scratch), style);
    const ResolvedStyle bare = resolvedStyle(Shape{.style = font});

    bool rewrite = !saysTheSame(given, text);
    ResolvedStyle ofKeys = wanted;
    forEachFontSetting([&](auto ofStyle, auto ofResolved, auto) {
        if (given.lifted.*ofStyle) {
            rewrite = rewrite || given.lifted.*ofStyle != wanted.*ofResolved;
            ofKeys.*ofResolved = bare.*ofResolved;
        }
    });
    if (rewrite)
        rewriteLabel(text, given.lifted, wanted, cell, style);
    exportFont(ofKeys, font, style);
}

} // namespace elbowroom::drawio
