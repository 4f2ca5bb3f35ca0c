#include "io/formats/colour_text.h"
#include "io/formats/html_text.h"
#include "io/formats/json_text.h"
#include "model/names.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace elbowroom {
namespace {

QString htmlElement(const QString& tag, const QString& content, const QString& attributes = {}) {
    return u'<' + tag + attributes + u'>' + content + "</" + tag + u'>';
}

QString cssAttribute(const QStringList& declarations) {
    return declarations.isEmpty() ? QString() : " style=\"" + declarations.join("; ").toHtmlEscaped() + u'"';
}

QStringList runCss(const RunStyle& style) {
    QStringList css;
    if (style.bold == false)
        css.append("font-weight: normal");
    if (style.italic == false)
        css.append("font-style: normal");
    if (style.colour)
        css.append("color: " + colourText(*style.colour));
    if (style.highlight)
        css.append("background-color: " + colourText(*style.highlight));
    if (style.size)
        css.append("font-size: " + numberText(*style.size) + "px");
    if (style.family)
        css.append("font-family: " + QString(*style.family).remove(u';'));
    return css;
}

QString runHtml(const QString& text, const RunStyle& style) {
    QString html = text.toHtmlEscaped().replace(QChar::Nbsp, QStringLiteral("&nbsp;"));
    const std::initializer_list<std::pair<bool, const char*>> tags{{style.script == Script::Super, "sup"},
                                                                   {style.script == Script::Sub, "sub"},
                                                                   {style.strikeThrough == true, "s"},
                                                                   {style.underline == true, "u"},
                                                                   {style.italic == true, "i"},
                                                                   {style.bold == true, "b"}};
    for (const auto& [applies, tag] : tags)
        html = applies ? htmlElement(tag, html) : html;
    const QStringList css = runCss(style);
    return css.isEmpty() ? html : htmlElement("span", html, cssAttribute(css));
}

QString lineHtml(const Paragraph& paragraph) {
    static const QRegularExpression collapsible("^ | $|(?<= ) ");
    static const QRegularExpression unusual(R"([\t\f]|(?<!\S)\x{a0}|\x{a0}(?!\S))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    QString line = paragraph.plain();
    const bool verbatim = line.contains(unusual);
    if (!verbatim)
        line.replace(collapsible, QChar(QChar::Nbsp));
    QString html;
    qsizetype at = 0;
    for (const TextRun& run : paragraph.runs) {
        html += runHtml(line.sliced(at, run.text.size()), run.style);
        at += run.text.size();
    }
    return verbatim ? htmlElement("span", html, cssAttribute({"white-space: pre-wrap"})) : html;
}

/// Writes each paragraph inside the lists and quotations that indent it.
class HtmlBlocks {
public:
    void add(const Paragraph& paragraph) {
        const bool item = paragraph.marker != ListMarker::None;
        nest(paragraph);
        if (paragraph.ruled)
            html_ += "<hr>";
        QString attributes;
        if (paragraph.number && paragraph.marker == ListMarker::Number)
            attributes += QStringLiteral(" value=\"%1\"").arg(*paragraph.number);
        if (paragraph.align)
            attributes += cssAttribute({"text-align: " + QString::fromLatin1(nameOf(*paragraph.align))});
        const QString line = lineHtml(paragraph);
        html_ += htmlElement(item ? "li" : "div", line.isEmpty() ? "<br>" : line, attributes);
    }

    QString finish() {
        nest({});
        return html_;
    }

private:
    void nest(const Paragraph& paragraph) {
        QStringList wanted = open_.mid(0, std::clamp(paragraph.indent, 0, StyledText::deepestIndent));
        while (wanted.size() < std::min(paragraph.indent, StyledText::deepestIndent))
            wanted.append("blockquote");
        if (paragraph.marker != ListMarker::None)
            wanted.append(paragraph.marker == ListMarker::Number ? "ol" : "ul");
        while (open_ != wanted.mid(0, open_.size()))
            html_ += "</" + open_.takeLast() + u'>';
        for (const QString& tag : wanted.mid(open_.size()))
            html_ += u'<' + tag + (tag == u"blockquote" ? cssAttribute({"margin: 0 0 0 2em"}) : "") + u'>';
        open_ = wanted;
    }

    QString html_;
    QStringList open_;
};

bool needsBlock(const Paragraph& paragraph) {
    return paragraph.marker != ListMarker::None || paragraph.indent > 0 || paragraph.align || paragraph.ruled;
}

} // namespace

QString toHtml(const StyledText& text) {
    if (std::ranges::any_of(text.paragraphs, needsBlock)) {
        HtmlBlocks blocks;
        for (const Paragraph& paragraph : text.paragraphs)
            blocks.add(paragraph);
        return blocks.finish();
    }
    QStringList lines;
    for (const Paragraph& paragraph : text.paragraphs)
        lines.append(lineHtml(paragraph));
    if (lines.size() > 1 && lines.constLast().isEmpty()) // A last <br> alone starts no line.
        lines.append(QString());
    return lines.join("<br>");
}

} // namespace elbowroom
