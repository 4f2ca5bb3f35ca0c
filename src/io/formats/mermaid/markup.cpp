#include "io/formats/mermaid/markup.h"

#include "io/formats/html_text.h"
#include "io/formats/substitution.h"

#include <algorithm>

namespace elbowroom::mermaid {
namespace {

/// Of Markdown, Mermaid knows only emphasis, and shows the rest as it is written.
QString emphasisAsHtml(QString text) {
    static const QRegularExpression blankLines(R"(\n\s*\n)");
    static const QRegularExpression emphasis(
        R"((?|(\*{1,3})(?=[^\s*])(.{1,2000}?)(?<=[^\s*])\1|(?<!\w)(_{1,3})(?=[^\s_])(.{1,2000}?)(?<=[^\s_])\1(?!\w)))",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression escape(R"(\\([[:punct:]]))");
    text = substituted(text, escape, [](const QRegularExpressionMatch& match) -> QString {
        return u'#' + QString::number(match.captured(1)[0].unicode()) + u';';
    });
    const auto tagged = [](const QRegularExpressionMatch& match) {
        constexpr std::array forms{"<i>%1</i>", "<b>%1</b>", "<b><i>%1</i></b>"};
        return QString(forms.at(match.capturedLength(1) - 1)).arg(match.captured(2));
    };
    constexpr qsizetype longest = 10'000; // Each stray mark costs a search.
    for (int nesting = 0; nesting < 2 && text.size() < longest; ++nesting)
        text = substituted(text.replace(blankLines, "\n"), emphasis, tagged);
    return text;
}

/// Whether some version of Mermaid could take a character for HTML, Markdown, an icon, a formula or a
/// directive, given the text around it. `opens` is true at the very start of the label.
bool couldBeMarkup(QStringView before, QChar character, QChar after, bool opens) {
    const QChar last = before.isEmpty() ? QChar(u'>') : before.back();
    const auto numbersAList = [&] {
        return opens && !before.isEmpty() && before.size() < 10 && after.isSpace() &&
               std::ranges::all_of(before, [](QChar digit) { return digit.isDigit(); });
    };
    switch (character.unicode()) {
    case u'_': return !last.isLetterOrNumber() || !after.isLetterOrNumber();
    case u'$':
    case u'%': return after == character;
    case u'&':
    case u':':
    case u'@':
    case u'<': return !after.isSpace();
    case u'*': return !after.isSpace() || !last.isSpace();
    case u']': return QStringView(u"([:").contains(after);
    case u'.': return numbersAList() || before.endsWith(u"www", Qt::CaseInsensitive);
    case u')': return numbersAList();
    case u'-':
    case u'+':
    case u'>': return opens && before.isEmpty();
    case u'\u00a0':
    case u'\u3000': return before.isEmpty() || after.isSpace(); // Mermaid trims a label.
    default: return character < u' ' || QStringView(u"\"#\\`~").contains(character);
    }
}

/// `next` is the character that follows the text.
QString withMarkupEscaped(QStringView text, QChar next, bool opens) {
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (!couldBeMarkup(text.first(at), character, at + 1 < text.size() ? text[at + 1] : next, opens))
            result += character;
        else if (character == u'"' || character == QChar::Nbsp)
            result += character == u'"' ? "#quot;" : "#nbsp;";
        else
            result += u'#' + QString::number(character.unicode()) + u';';
    }
    return result;
}

/// A tag without double quotes, and without a colour that reads as an entity.
QString tagForMermaid(QString tag) {
    return tag.remove("&quot;").remove(u'\'').replace(u'"', u'\'').replace("; ", " ; ");
}

} // namespace

StyledText Markup::styled(double fontSize) const {
    static const QRegularExpression special(R"(#(\w++);|\\n|fa[bklrs]?:fa-[\w-]++)");
    const auto isSpecial = [](QChar character) { return QStringView(u"#\\:").contains(character); };
    QString html = markdown ? emphasisAsHtml(text.trimmed()) : text.trimmed();
    if (std::ranges::any_of(std::as_const(html), isSpecial)) {
        html = substituted(html, special, [&](const QRegularExpressionMatch& match) -> QString {
            const QString name = match.captured(1);
            if (name.isEmpty())
                return match.capturedView() == u"\\n" ? "\n" : "";
            if (QStringView(html).first(match.capturedStart()).right(8).trimmed().endsWith(u"color:"))
                return match.captured();
            return (name[0].isDigit() ? "&#" : "&") + name + u';';
        });
    }
    return fromHtml(html, {.fontSize = fontSize, .typedByHand = true});
}

QString quotedMarkup(const StyledText& text) {
    const QString html = toHtml(text);
    QString result;
    for (qsizetype at = 0; at < html.size();) {
        const bool tag = html[at] == u'<';
        const qsizetype found = tag ? html.indexOf(u'>', at) + 1 : html.indexOf(u'<', at);
        const qsizetype end = found > at ? found : html.size();
        QString piece = html.sliced(at, end - at);
        if (!tag) {
            piece.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"");
            piece.replace("&nbsp;", QChar(QChar::Nbsp)).replace("&amp;", "&");
        }
        result +=
            tag ? tagForMermaid(piece) : withMarkupEscaped(piece, end < html.size() ? u'<' : u' ', at == 0);
        at = end;
    }
    // Mermaid takes any line with these words for a statement.
    static const QRegularExpression directionStatement(R"((?<=direction)\s(?=\s*(TB|TD|BT|LR|RL)))");
    return u'"' + (result.isEmpty() ? " " : result.replace(directionStatement, "#32;")) + u'"';
}

} // namespace elbowroom::mermaid
