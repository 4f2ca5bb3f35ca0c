#include "io/formats/html_style.h"
#include "io/formats/html_text.h"
#include "io/formats/text_encoding.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <gumbo.h>
#include <memory_resource>
#include <span>

namespace elbowroom {
namespace {

// HTML's rules for repair tags take quadratic time and memory, so past these only the text is read.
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
QStringView usualCss(GumboTag tag) {
    switch (tag) {
    case GUMBO_TAG_B:
    case GUMBO_TAG_STRONG:
    case GUMBO_TAG_TH:
    case GUMBO_TAG_H4: return u"font-weight:bold";
    case GUMBO_TAG_H1: return u"font-weight:bold;font-size:2em";
    case GUMBO_TAG_H2: return u"font-weight:bold;font-size:1.5em";
    case GUMBO_TAG_H3: return u"font-weight:bold;font-size:1.17em";
    case GUMBO_TAG_H5: return u"font-weight:bold;font-size:0.83em";
    case GUMBO_TAG_H6: return u"font-weight:bold;font-size:0.67em";
    case GUMBO_TAG_I:
    case GUMBO_TAG_EM:
    case GUMBO_TAG_CITE:
    case GUMBO_TAG_VAR: return u"font-style:italic";
    case GUMBO_TAG_U:
    case GUMBO_TAG_INS: return u"text-decoration:underline";
    case GUMBO_TAG_S:
    case GUMBO_TAG_STRIKE:
    case GUMBO_TAG_DEL: return u"text-decoration:line-through";
    case GUMBO_TAG_SUP: return u"vertical-align:super";
    case GUMBO_TAG_SUB: return u"vertical-align:sub";
    case GUMBO_TAG_SMALL: return u"font-size:smaller";
    case GUMBO_TAG_BIG: return u"font-size:larger";
    case GUMBO_TAG_MARK: return u"background:yellow;color:black";
    case GUMBO_TAG_CODE:
    case GUMBO_TAG_KBD:
    case GUMBO_TAG_TT: return u"font-family:monospace";
    case GUMBO_TAG_PRE: return u"font-family:monospace;white-space:pre";
    case GUMBO_TAG_CENTER: return u"text-align:center";
    case GUMBO_TAG_STYLE:
    case GUMBO_TAG_SCRIPT:
    case GUMBO_TAG_TITLE: return u"display:none";
    default: return {};
    }
}

HtmlStyle styleWithin(const GumboElement& element, HtmlStyle style) {
    constexpr std::array<QStringView, 7> legacySizes{u"10", u"13", u"16", u"18", u"24", u"32", u"48"};
    const HtmlStyle outer = style;
    style.setAll(usualCss(element.tag));
    if (element.attributes.length == 0)
        return style;
    if (element.tag == GUMBO_TAG_A && !attributeOf(element, "href").isEmpty())
        style.setAll(u"color:#0000ee;text-decoration:underline");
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
    };

    void add(const GumboNode& node, const Context& context) {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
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
        Context context{styleWithin(element, outer.style), outer.depth + 1, outer.indent, outer.list};
        if (context.style.hidden)
            return;
        if (isBlock(element.tag))
            endBlock(outer);
        open(element, context);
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

} // namespace

StyledText fromHtml(QStringView html, const HtmlOptions& options) {
    const HtmlFlow::Context context{.style = {.labelSize = options.fontSize}};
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

} // namespace elbowroom
