#include "formats/html_text.h"

#include "formats/colour_text.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/precision.h"

#include <QRegularExpression>
#include <QSet>

namespace elbowroom {
namespace {

std::optional<double> fontPixels(QStringView size) {
    constexpr double usual = 12;
    const std::initializer_list<std::pair<QStringView, double>> units{
        {u"px", 1}, {u"pt", 4.0 / 3}, {u"rem", 16}, {u"em", usual}, {u"%", usual / 100}};
    const auto* unit =
        std::ranges::find_if(units, [&](const auto& entry) { return size.endsWith(entry.first); });
    const double pixels =
        unit == units.end() ? size.toDouble() : size.chopped(unit->first.size()).toDouble() * unit->second;
    return pixels >= 1 && pixels <= limits::fontSize ? std::optional(storable(pixels)) : std::nullopt;
}

void applyAttribute(QStringView name, QStringView value, Style& style) {
    constexpr std::array legacySizes{10.0, 13.0, 16.0, 18.0, 24.0, 32.0, 48.0};
    if (name == u"style") {
        for (const QStringView declaration : value.tokenize(u';')) {
            if (const qsizetype colon = declaration.indexOf(u':'); colon > 0)
                applyTextProperty(declaration.first(colon), declaration.sliced(colon + 1), style);
        }
    } else if (name == u"color") {
        applyTextProperty(name, value, style);
    } else if (name == u"face") {
        applyTextProperty(u"font-family", value, style);
    } else if (name == u"align") {
        applyTextProperty(u"text-align", value, style);
    } else if (name == u"size" && value.size() == 1 && value.toInt() >= 1 && value.toInt() <= 7) {
        style.fontSize = legacySizes.at(value.toInt() - 1);
    }
}

void applyTag(const QString& name, QStringView attributes, Style& style) {
    static const QRegularExpression attribute(
        R"re(\b(style|color|face|align|size)=(?|"([^"]*)"|'([^']*)'|([^\s"']+)))re");
    const bool heading = name.size() == 2 && name[0] == u'h' && name[1].isDigit();
    if (heading || name == u"b" || name == u"strong")
        style.bold = true;
    else if (name == u"i" || name == u"em")
        style.italic = true;
    else if (name == u"u")
        style.underline = true;
    if (!attributes.contains(u'='))
        return;
    for (const auto& match : attribute.globalMatch(attributes.toString()))
        applyAttribute(match.capturedView(1), withEntitiesDecoded(match.capturedView(2)), style);
}

class HtmlReader {
public:
    explicit HtmlReader(QStringView html) : rest_(html) {}

    HtmlText read() {
        while (!rest_.isEmpty()) {
            if (!takeMarkup())
                takeText();
        }
        const auto commonest = std::ranges::max_element(usage_, {}, &Usage::characters);
        return {.plain = text_,
                .style = commonest == usage_.end() ? Style() : commonest->style,
                .linesRaised = std::max(breaks_ - 1, 0) - leadingBreaks_,
                .mixed = usage_.size() > 1};
    }

private:
    struct OpenTag {
        QString name;
        Style style;
    };
    struct Usage {
        Style style;
        qsizetype characters = 0;
    };

    void takeText() {
        const qsizetype next = rest_.indexOf(u'<', 1);
        const QStringView run = next < 0 ? rest_ : rest_.first(next);
        rest_ = rest_.sliced(run.size());
        const qsizetype before = text_.size();
        for (const QChar character : withEntitiesDecoded(run)) {
            if (character.isSpace()) {
                separate(character == u'\n' ? u'\n' : u' ');
                breaks_ += character == u'\n' ? 1 + int{breaks_ == 0 && !text_.isEmpty()} : 0;
                continue;
            }
            if (!separator_.isNull() && !text_.isEmpty())
                text_ += separator_;
            leadingBreaks_ = text_.isEmpty() ? breaks_ : leadingBreaks_;
            breaks_ = 0;
            separator_ = {};
            text_ += character;
        }
        if (text_.size() > before)
            count(text_.size() - before);
    }

    void separate(QChar separator) {
        if (separator_ != u'\n')
            separator_ = separator;
    }

    void count(qsizetype characters) {
        constexpr qsizetype mostStyles = 16;
        const Style style = open_.isEmpty() ? Style() : open_.constLast().style;
        if (const auto found = std::ranges::find(usage_, style, &Usage::style); found != usage_.end())
            found->characters += characters;
        else if (usage_.size() < mostStyles)
            usage_.append({style, characters});
    }

    void skipPast(QStringView end) {
        const qsizetype at = rest_.indexOf(end, 0, Qt::CaseInsensitive);
        rest_ = at < 0 ? QStringView() : rest_.sliced(at + end.size());
    }

    /// The position of the > that ends the tag at the front, or -1.
    [[nodiscard]] qsizetype endOfTag() const {
        for (qsizetype at = 1; at < rest_.size(); ++at) {
            if (rest_[at] == u'>')
                return at;
            if ((rest_[at] == u'"' || rest_[at] == u'\'') && rest_[at - 1] == u'=')
                at = rest_.indexOf(rest_[at], at + 1);
            if (at < 0)
                break;
        }
        return -1;
    }

    bool takeMarkup() {
        if (rest_.startsWith(u"<!")) {
            skipPast(rest_.startsWith(u"<!--") ? QStringView(u"-->") : QStringView(u">"));
            return true;
        }
        const qsizetype start = rest_.startsWith(u"</") ? 2 : 1;
        if (!hasTags_ || rest_[0] != u'<' || rest_.size() <= start || rest_[start].unicode() > 'z' ||
            !rest_[start].isLetter())
            return false;
        const qsizetype end = endOfTag();
        hasTags_ = end >= 0;
        if (!hasTags_)
            return false;
        qsizetype nameEnd = start;
        while (nameEnd < end && !rest_[nameEnd].isSpace() && rest_[nameEnd] != u'/')
            ++nameEnd;
        const QString name = rest_.sliced(start, nameEnd - start).toString().toLower();
        const QStringView attributes = rest_.sliced(nameEnd, end - nameEnd);
        rest_ = rest_.sliced(end + 1);
        separateAt(name);
        if (start == 2)
            close(name);
        else
            open(name, attributes);
        return true;
    }

    void separateAt(const QString& tag) {
        static const QSet<QString> blocks{"br", "div", "p",   "li",    "ul",     "ol",        "tr",
                                          "hr", "h1",  "h2",  "h3",    "h4",     "h5",        "h6",
                                          "dt", "dd",  "pre", "table", "center", "blockquote"};
        breaks_ += tag == u"br" ? 1 : 0;
        if (blocks.contains(tag))
            separate(u'\n');
        else if (tag == u"td" || tag == u"th")
            separate(u' ');
    }

    void open(const QString& name, QStringView attributes) {
        if (name == u"style" || name == u"script") {
            skipPast(QString("</" + name + u'>'));
        } else if (name != u"br" && name != u"hr" && name != u"img" && open_.size() < limits::depth) {
            open_.append({name, open_.isEmpty() ? Style() : open_.constLast().style});
            applyTag(name, attributes, open_.last().style);
        }
    }

    void close(const QString& name) {
        const auto found = std::find_if(open_.crbegin(), open_.crend(),
                                        [&](const OpenTag& tag) { return tag.name == name; });
        if (found != open_.crend())
            open_.resize(open_.crend() - found - 1);
    }

    QStringView rest_;
    bool hasTags_ = true; ///< False after a tag that never ends: what follows is text.
    QString text_;
    QChar separator_; ///< Goes before the next visible character.
    /// Since the last visible character. A final <br> makes no empty line, where a final \n does.
    int breaks_ = 0;
    int leadingBreaks_ = 0;
    QList<OpenTag> open_;
    QList<Usage> usage_;
};

} // namespace

HtmlText readHtml(QStringView html) {
    return HtmlReader(html).read();
}

void applyTextProperty(QStringView name, QStringView value, Style& style) {
    name = name.trimmed();
    value = value.trimmed();
    if (name == u"color") {
        if (const auto colour = parseColour(value); colour && !colour->none)
            style.fontColor = colour;
    } else if (name == u"font-size") {
        if (const auto pixels = fontPixels(value))
            style.fontSize = pixels;
    } else if (name == u"font-weight") {
        style.bold = value.startsWith(u"bold") || value.toInt() >= 600;
    } else if (name == u"font-style") {
        style.italic = value == u"italic" || value == u"oblique";
    } else if (name == u"text-decoration") {
        style.underline = value.contains(u"underline");
    } else if (name == u"font-family") {
        const QString first = value.toString().section(u',', 0, 0).remove(u'"').remove(u'\'').trimmed();
        if (!first.isEmpty() && first != u"inherit")
            style.fontFamily = first;
    } else if (name == u"text-align") {
        if (const auto align = named<Align>(value.toString().toStdString()))
            style.align = align;
    }
}

} // namespace elbowroom
