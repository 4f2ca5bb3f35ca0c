#include "io/formats/html_text.h"

#include "io/formats/colour_text.h"
#include "io/formats/json_text.h"
#include "io/formats/text_encoding.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/quantize.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <array>
#include <gumbo.h>
#include <memory_resource>
#include <span>

namespace elbowroom {
namespace {

/// The CSS settings that bear on a label's text, as an element hands them down to its children.
struct HtmlStyle {
    RunStyle run;
    std::optional<Align> align;
    double labelSize = 12;
    bool keepsSpaces = false;
    bool hidden = false;
    bool sizeless = false; ///< The font size is 0. A child may set another.

    [[nodiscard]] double size() const { return run.size.value_or(labelSize); }
    /// Ignores a property or value that it does not know.
    void set(QStringView property, QStringView value);
    /// The content of a `style` attribute.
    void setAll(QStringView declarations);
};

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

void HtmlStyle::set(QStringView property, QStringView value) {
    const QString name = property.trimmed().toString().toLower();
    const QStringView given = value.left(value.indexOf(u"!important")).trimmed();
    const QString word = given.toString().toLower();
    if (word.isEmpty() || word == u"inherit" || word == u"unset")
        return;
    if (name == u"color") {
        takeIfSet(word == u"none" ? std::nullopt : parseColour(word), run.colour);
    } else if (name == u"background-color" || name == u"background") {
        takeIfSet(visibleColour(word), run.highlight);
    } else if (name == u"font-size") {
        static const QRegularExpression zero(R"(^0*\.?0+[a-z%]*$)");
        const auto pixels = fontPixels(word, size());
        takeIfSet(pixels, run.size);
        sizeless =
            word.contains(zero) || (sizeless && (!pixels || word.endsWith(u"em") || word.endsWith(u'%')));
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

// HTML's recovery from misnested tags takes quadratic time and memory, so past these only the text is read.
constexpr qsizetype mostHtmlTags = 2'000;
constexpr qsizetype mostHtmlCharacters = 200'000;
constexpr int deepestHtmlElement = 256;

/// A parsed piece of HTML.
class HtmlTree {
public:
    explicit HtmlTree(const QString& html) : source_("<!DOCTYPE html><body>" + html.toUtf8()) {
        GumboOptions options = kGumboDefaultOptions;
        options.userdata = &memory_;
        options.allocator = [](void* memory, std::size_t size) {
            return static_cast<std::pmr::memory_resource*>(memory)->allocate(size);
        };
        options.deallocator = [](void*, void*) {};
        options.max_errors = 0;
        root_ = gumbo_parse_with_options(&options, source_.constData(), source_.size())->root;
    }

    [[nodiscard]] const GumboNode& root() const { return *root_; }

private:
    std::pmr::monotonic_buffer_resource memory_; ///< Freed at once, where gumbo would recurse.
    QByteArray source_;
    const GumboNode* root_;
};

std::span<const GumboNode* const> childrenOf(const GumboElement& element) {
    return {reinterpret_cast<const GumboNode* const*>(element.children.data), element.children.length};
}

QString attributeOf(const GumboElement& element, const char* name) {
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? QString::fromUtf8(attribute->value) : QString();
}

bool isOneOf(GumboTag tag, std::initializer_list<GumboTag> tags) {
    return std::ranges::find(tags, tag) != tags.end();
}

bool isHeading(GumboTag tag) {
    return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
}

bool isBlock(GumboTag tag) {
    return isHeading(tag) ||
           isOneOf(tag, {GUMBO_TAG_DIV, GUMBO_TAG_P, GUMBO_TAG_LI, GUMBO_TAG_UL, GUMBO_TAG_OL, GUMBO_TAG_TR,
                         GUMBO_TAG_HR, GUMBO_TAG_DT, GUMBO_TAG_DD, GUMBO_TAG_PRE, GUMBO_TAG_TABLE,
                         GUMBO_TAG_CAPTION, GUMBO_TAG_CENTER, GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_SECTION,
                         GUMBO_TAG_ARTICLE, GUMBO_TAG_HEADER, GUMBO_TAG_FOOTER});
}

/// What a browser's own style sheet says of the tag.
QString usualCss(GumboTag tag) {
    static const QHash<QByteArray, QString> sheet = [] {
        QHash<QByteArray, QString> byTag;
        for (const auto& [tags, css] : {std::pair("b strong th h1 h2 h3 h4 h5 h6", "font-weight:bold;"),
                                        {"h1", "font-size:2em"},
                                        {"h2", "font-size:1.5em"},
                                        {"h3", "font-size:1.17em"},
                                        {"h5", "font-size:0.83em"},
                                        {"h6", "font-size:0.67em"},
                                        {"i em cite var", "font-style:italic"},
                                        {"u ins", "text-decoration:underline"},
                                        {"s strike del", "text-decoration:line-through"},
                                        {"sup", "vertical-align:super"},
                                        {"sub", "vertical-align:sub"},
                                        {"small", "font-size:smaller"},
                                        {"big", "font-size:larger"},
                                        {"mark", "background:yellow;color:black"},
                                        {"code kbd tt pre", "font-family:monospace;"},
                                        {"pre", "white-space:pre"},
                                        {"center", "text-align:center"},
                                        {"style script title", "display:none"}}) {
            for (const QByteArray& name : QByteArray(tags).split(' '))
                byTag[name] += css;
        }
        return byTag;
    }();
    return sheet.value(gumbo_normalized_tagname(tag));
}

/// Keeps a browser from colouring and underlining a link.
constexpr QStringView plainLinkCss = u"color: inherit; text-decoration: none";

/// The space above and below a block, in pixels.
std::pair<double, double> marginsOf(const GumboElement& element, double fontSize, bool inList) {
    constexpr std::array headingEms{0.67, 0.83, 1.0, 1.33, 1.67, 2.33};
    const bool isList = isOneOf(element.tag, {GUMBO_TAG_UL, GUMBO_TAG_OL});
    const bool isSpaced =
        (isList && !inList) || isOneOf(element.tag, {GUMBO_TAG_P, GUMBO_TAG_PRE, GUMBO_TAG_BLOCKQUOTE});
    const double usual = fontSize * (isHeading(element.tag) ? headingEms.at(element.tag - GUMBO_TAG_H1)
                                     : isSpaced             ? 1
                                                            : 0);
    std::pair margins(quantized(usual), quantized(usual));
    for (const QString& declaration : attributeOf(element, "style").toLower().split(u';')) {
        const QString name = declaration.section(u':', 0, 0).trimmed();
        const QStringList lengths = declaration.section(u':', 1).simplified().split(u' ');
        if (name == u"margin" || name == u"margin-top")
            margins.first = fontPixels(lengths.first(), fontSize).value_or(0);
        if (name == u"margin" || name == u"margin-bottom")
            margins.second = fontPixels(lengths.value(2, lengths.first()), fontSize).value_or(0);
    }
    return margins;
}

HtmlStyle styleWithin(const GumboElement& element, HtmlStyle style) {
    constexpr std::array<QStringView, 7> legacySizes{u"10", u"13", u"16", u"18", u"24", u"32", u"48"};
    const HtmlStyle outer = style;
    style.setAll(usualCss(element.tag));
    if (element.attributes.length == 0)
        return style;
    if (const QString link = attributeOf(element, "href"); element.tag == GUMBO_TAG_A && !link.isEmpty()) {
        style.run.link = link;
        if (attributeOf(element, "style") != plainLinkCss)
            style.setAll(u"color:#0000ee;text-decoration:underline");
    }
    if (element.tag == GUMBO_TAG_FONT) {
        style.set(u"color", attributeOf(element, "color"));
        style.set(u"font-family", attributeOf(element, "face"));
        if (const int size = attributeOf(element, "size").toInt(); size >= 1 && size <= 7)
            style.set(u"font-size", legacySizes.at(size - 1));
    }
    style.set(u"text-align", attributeOf(element, "align"));
    style.setAll(attributeOf(element, "style"));
    if (!isBlock(element.tag) && element.tag != GUMBO_TAG_TD && element.tag != GUMBO_TAG_TH)
        style.align = outer.align;
    return style;
}

/// People indent with no-break spaces because HTML drops other ones. Only one between two words is meant.
void loosenSpaces(Paragraph& paragraph, const QList<qsizetype>& noBreakSpaces) {
    const QString line = u' ' + paragraph.plain() + u' ';
    qsizetype start = 0;
    auto run = paragraph.runs.begin();
    for (const qsizetype at : noBreakSpaces) {
        for (; at >= start + run->text.size(); ++run)
            start += run->text.size();
        if (line[at].isSpace() || line[at + 2].isSpace())
            run->text[at - start] = u' ';
    }
}

/// Gathers the text of a tree into paragraphs.
class HtmlFlow {
public:
    struct Context {
        HtmlStyle style;
        int depth = 0;
        int indent = 0; ///< Lists and quotations that enclose this place.
        ListMarker list = ListMarker::Bullet;
        bool blockMargins = false;
    };

    void add(const GumboNode& node, const Context& context) {
        if ((node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) && !context.style.sizeless)
            addText(exactText(node.v.text.text), context);
        else if (node.type == GUMBO_NODE_ELEMENT && context.depth < deepestHtmlElement)
            addElement(node.v.element, context);
    }

    void addText(QStringView text, const Context& context) {
        for (const QChar character : text) {
            const bool collapses = QStringView(u" \t\r\f").contains(character) && !context.style.keepsSpaces;
            if (character == u'\n')
                endLine(context);
            else if (collapses)
                addGap(context);
            else
                addCharacter(character, context);
        }
    }

    void endLine(const Context& context) {
        if (length_ == 0)
            startLine(context);
        loosenSpaces(line_, std::exchange(noBreakSpaces_, {}));
        text_.paragraphs.append(std::exchange(line_, {}));
        length_ = 0;
        gap_.reset();
    }

    StyledText finish() {
        endBlock({});
        if (text_.paragraphs.isEmpty())
            text_.paragraphs.emplace_back();
        return std::move(text_);
    }

private:
    void addElement(const GumboElement& element, const Context& outer) {
        Context context{styleWithin(element, outer.style), outer.depth + 1, outer.indent, outer.list,
                        outer.blockMargins};
        if (context.style.hidden)
            return;
        if (isBlock(element.tag))
            endBlock(outer);
        open(element, context);
        const qsizetype firstParagraph = text_.paragraphs.size();
        const bool holdsRows = isOneOf(element.tag, {GUMBO_TAG_TABLE, GUMBO_TAG_THEAD, GUMBO_TAG_TBODY,
                                                     GUMBO_TAG_TR, GUMBO_TAG_UL, GUMBO_TAG_OL});
        for (const GumboNode* child : childrenOf(element)) {
            if (!holdsRows || child->type != GUMBO_NODE_WHITESPACE)
                add(*child, context);
        }
        if (isBlock(element.tag))
            endBlock(context);
        if (element.tag == GUMBO_TAG_LI && line_.marker != ListMarker::None)
            endLine(context);
        if (context.blockMargins && isBlock(element.tag) && firstParagraph < text_.paragraphs.size()) {
            // A block's margins collapse with those of its first and last child.
            const auto [above, below] = marginsOf(element, context.style.size(), outer.indent > 0);
            text_.paragraphs[firstParagraph].spaceAbove =
                std::max(text_.paragraphs[firstParagraph].spaceAbove, above);
            text_.paragraphs.last().spaceBelow = std::max(text_.paragraphs.last().spaceBelow, below);
        }
    }

    void open(const GumboElement& element, Context& context) {
        switch (element.tag) {
        case GUMBO_TAG_BR: endLine(context); break;
        case GUMBO_TAG_HR: line_.ruled = true; break;
        case GUMBO_TAG_TD:
        case GUMBO_TAG_TH: addGap(context); break;
        case GUMBO_TAG_DD:
        case GUMBO_TAG_BLOCKQUOTE: ++context.indent; break;
        case GUMBO_TAG_UL:
        case GUMBO_TAG_OL:
            ++context.indent;
            context.list = element.tag == GUMBO_TAG_OL ? ListMarker::Number : ListMarker::Bullet;
            start_ = numberIn(element, "start").value_or(1);
            break;
        case GUMBO_TAG_LI: openItem(element, context); break;
        default: break;
        }
    }

    static std::optional<int> numberIn(const GumboElement& element, const char* attribute) {
        const int number = attributeOf(element, attribute).toInt();
        return number > 0 && number <= 1'000'000 ? std::optional(number) : std::nullopt;
    }

    void openItem(const GumboElement& element, const Context& context) {
        const std::optional<int> start = std::exchange(start_, std::nullopt);
        const std::optional<int> value = numberIn(element, "value");
        line_.marker = context.list;
        line_.indent = std::clamp(context.indent - 1, 0, StyledText::deepestIndent);
        const Paragraph* before = text_.paragraphs.isEmpty() ? nullptr : &text_.paragraphs.constLast();
        const bool countsOn =
            before && before->marker == ListMarker::Number && before->indent == line_.indent;
        if (line_.marker == ListMarker::Number && (value || start != 1 || countsOn))
            line_.number = value ? value : start;
    }

    void addGap(const Context& context) {
        if (length_ > 0 && !gap_)
            gap_ = context.style.run;
    }

    void addCharacter(QChar character, const Context& context) {
        if (length_ == 0)
            startLine(context);
        if (gap_) {
            line_.append(QStringLiteral(" "), *gap_);
            gap_.reset();
            ++length_;
        }
        if (character == QChar::Nbsp && !context.style.keepsSpaces)
            noBreakSpaces_.append(length_);
        line_.append(character, context.style.run);
        ++length_;
    }

    void startLine(const Context& context) {
        line_.align = context.style.align;
        if (line_.marker == ListMarker::None)
            line_.indent = std::min(context.indent, StyledText::deepestIndent);
    }

    void endBlock(const Context& context) {
        if (length_ > 0)
            endLine(context);
    }

    StyledText text_;
    Paragraph line_;
    qsizetype length_ = 0;
    QList<qsizetype> noBreakSpaces_;
    std::optional<RunStyle> gap_; ///< Of a space that is held back until more text follows.
    std::optional<int> start_;    ///< Of a list that has no item yet.
};

/// Escapes each < but those of the tags that people use in labels, whose attributes have values.
QString withStrayBracketsEscaped(QString html) {
    static const QRegularExpression stray(
        R"re(<(?!!--|/?(?:a|b|big|blockquote|br|center|cite|code|d[dlt]|del|div|em|font|h[1-6r]|i|img|ins|kbd|)re"
        R"re(li|mark|ol|p|pre|s|script|small|span|strike|strong|style|su[bp]|t[dhrt]|table|tbody|thead|u|ul))re"
        R"re((?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++);?)*+\s*+/?>))re",
        QRegularExpression::CaseInsensitiveOption);
    return html.replace(stray, QStringLiteral("&lt;"));
}

/// Renames the elements that switch the parser to other rules, some of which make gumbo abort.
QString withoutForeignElements(QString html) {
    static const QRegularExpression foreign(R"(<(/?)(?=svg|math|template|select|frameset|isindex))",
                                            QRegularExpression::CaseInsensitiveOption);
    return html.replace(foreign, QStringLiteral("<\\1x-"));
}

/// Leaves the text, and a line break for each tag that ends a line.
QString withoutTags(QString html) {
    static const QRegularExpression ending(R"(<(?:br|/div|/p|/li|/tr|/h\d)\b[^<>]*+>)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(R"(</?[a-zA-Z][^<>]*+>)");
    return html.replace(ending, QStringLiteral("\n")).remove(tag).replace(u'<', QStringLiteral("&lt;"));
}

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
        css.append("color: " + (style.colour->none ? "transparent" : colourText(*style.colour)));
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
    if (!style.link.isEmpty())
        html = htmlElement("a", html,
                           " href=\"" + style.link.toHtmlEscaped() + u'"' +
                               cssAttribute({plainLinkCss.toString()}));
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

bool hasMargins(const Paragraph& paragraph) {
    return paragraph.spaceAbove > 0 || paragraph.spaceBelow > 0;
}

/// Writes each paragraph inside the lists and quotations that indent it.
class HtmlBlocks {
public:
    explicit HtmlBlocks(bool blockMargins) : blockMargins_(blockMargins) {}

    void add(const Paragraph& paragraph) {
        const bool item = paragraph.marker != ListMarker::None;
        nest(paragraph);
        if (paragraph.ruled)
            html_ += "<hr>";
        QString attributes;
        if (paragraph.number && paragraph.marker == ListMarker::Number)
            attributes += QStringLiteral(" value=\"%1\"").arg(*paragraph.number);
        QStringList css;
        if (paragraph.align)
            css.append("text-align: " + QString::fromLatin1(nameOf(*paragraph.align)));
        if (blockMargins_ && hasMargins(paragraph))
            css.append(
                QStringLiteral("margin: %1px 0 %2px").arg(paragraph.spaceAbove).arg(paragraph.spaceBelow));
        attributes += cssAttribute(css);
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
            html_ += u'<' + tag +
                     (tag == u"blockquote" ? cssAttribute({"margin: 0 0 0 2em"})
                      : blockMargins_      ? cssAttribute({"margin: 0"})
                                           : "") +
                     u'>';
        open_ = wanted;
    }

    bool blockMargins_;
    QString html_;
    QStringList open_;
};

bool needsBlock(const Paragraph& paragraph) {
    return paragraph.marker != ListMarker::None || paragraph.indent > 0 || paragraph.align || paragraph.ruled;
}

} // namespace

void applyTextProperty(QStringView name, QStringView value, Style& style) {
    HtmlStyle css;
    css.set(name, value);
    Paragraph paragraph{.align = css.align};
    paragraph.append(QStringLiteral("x"), css.run);
    StyledText sample{{paragraph}};
    liftCommonStyle(sample, style);
}

StyledText fromHtml(QStringView html, const HtmlOptions& options) {
    const HtmlFlow::Context context{.style = {.labelSize = options.fontSize},
                                    .blockMargins = options.blockMargins};
    HtmlFlow flow;
    if (html.contains(u'<') || html.contains(u'&')) {
        const QString markup =
            options.typedByHand ? withStrayBracketsEscaped(html.toString()) : html.toString();
        const bool tooCostly = markup.size() > mostHtmlCharacters || markup.count(u'<') > mostHtmlTags;
        flow.add(HtmlTree(tooCostly ? withoutTags(markup) : withoutForeignElements(markup)).root(), context);
    } else {
        flow.addText(html, context);
    }
    if (html.endsWith(u'\n')) // Unlike a last <br>, this leaves an empty line.
        flow.endLine(context);
    return flow.finish();
}

QString toHtml(const StyledText& text, const HtmlOptions& options) {
    if (std::ranges::any_of(text.paragraphs, needsBlock) ||
        (options.blockMargins && std::ranges::any_of(text.paragraphs, hasMargins))) {
        HtmlBlocks blocks(options.blockMargins);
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
