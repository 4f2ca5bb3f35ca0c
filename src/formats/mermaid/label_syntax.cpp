#include "formats/mermaid/label_syntax.h"

#include "formats/html_text.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {
namespace {

/// Copies `text`, with what `replace` makes of each match. Unlike QString::replace, it takes linear time.
template <class Replace>
QString substituted(const QString& text, const QRegularExpression& pattern, Replace replace) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result.append(QStringView(text).sliced(copied, match.capturedStart() - copied))
            .append(replace(match));
        copied = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(copied));
}

QString withoutEmphasis(QString text) {
    static const QRegularExpression emphasis(
        R"((?|(\*{1,3})(?=[^\s*])(.{1,2000}?)(?<=[^\s*])\1|(?<!\w)(_{1,3})(?=[^\s_])(.{1,2000}?)(?<=[^\s_])\1(?!\w)))",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longest = 10'000; // Each stray mark costs a search.
    for (int nesting = 0; nesting < 2 && text.size() < longest; ++nesting)
        text = substituted(text, emphasis, [](const auto& match) { return match.captured(2); });
    return text;
}

/// Steps over the next character, or over a whole quoted attribute inside an HTML tag.
void stepThroughHtml(Scanner& scanner, bool& inTag) {
    if (scanner.peek() == u'<' || scanner.peek() == u'>' || scanner.peek() == u'\n')
        inTag = scanner.peek() == u'<' && scanner.peek(1).isLetter();
    if (inTag && scanner.take(u"=\""))
        scanner.takeUntil(u"\"");
    scanner.advance();
}

struct BracketPair {
    QStringView opener;
    QStringView closer;
    const char* shape;
    QStringView otherCloser = {};
    const char* otherShape = nullptr;
};

// Where one opener starts another, the longer comes first.
constexpr std::array<BracketPair, 13> bracketPairs{{{u"(((", u")))", "dbl-circ"},
                                                    {u"((", u"))", "circle"},
                                                    {u"([", u"])", "stadium"},
                                                    {u"(-", u"-)", "ellipse"},
                                                    {u"(", u")", "rounded"},
                                                    {u"[[", u"]]", "subroutine"},
                                                    {u"[(", u")]", "cyl"},
                                                    {u"[/", u"/]", "lean-r", u"\\]", "trap-b"},
                                                    {u"[\\", u"\\]", "lean-l", u"/]", "trap-t"},
                                                    {u"[", u"]", "rect"},
                                                    {u"{{", u"}}", "hex"},
                                                    {u"{", u"}", "diam"},
                                                    {u">", u"]", "odd"}}};

/// The old form [|borders:lt|label].
void skipBorderProperty(Scanner& scanner) {
    if (scanner.take(u"|")) {
        scanner.takeUntil(u"|\n");
        scanner.take(u"|");
    }
}

QString takePropertyValue(Scanner& scanner, bool multiLine) {
    scanner.skipSpaces();
    const qsizetype start = scanner.position();
    if (const QChar quote = scanner.peek(); quote == u'"' || quote == u'\'') {
        do {
            scanner.advance();
            scanner.takeUntil(QStringView(&quote, 1));
        } while (!scanner.atEnd() && scanner.since(start).endsWith(u'\\'));
        scanner.advance();
        return yamlScalar(scanner.since(start));
    }
    if (!scanner.take(u"|\n"))
        return yamlScalar(scanner.takeUntil(multiLine ? QStringView(u"}\n") : QStringView(u",}\n")));
    // A block holds the lines that are indented as far as its first.
    QStringList lines;
    const qsizetype indent = std::max<qsizetype>(scanner.takeRun(u' '), 1);
    do
        lines.append(scanner.takeUntil(u"}\n").toString());
    while (scanner.take(u"\n") && scanner.takeRun(u' ') >= indent);
    return lines.join(u'\n');
}

} // namespace

QString Markup::plain() const {
    static const QRegularExpression special(R"(#(\w++);|\\n|fa[bklrs]?:fa-[\w-]++)");
    const auto isSpecial = [](QChar character) { return QStringView(u"#\\:").contains(character); };
    QString html = markdown ? withoutEmphasis(text) : text;
    if (std::ranges::any_of(std::as_const(html), isSpecial)) {
        html = substituted(html, special, [](const QRegularExpressionMatch& match) -> QString {
            if (const QString name = match.captured(1); !name.isEmpty())
                return (name[0].isDigit() ? "&#" : "&") + name + u';';
            return match.capturedView() == u"\\n" ? "\n" : "";
        });
    }
    return readHtml(html).plain;
}

Markup takeQuoted(Scanner& scanner) {
    const qsizetype opening = scanner.position();
    scanner.advance();
    for (bool inTag = false; !scanner.atEnd() && scanner.peek() != u'"';)
        stepThroughHtml(scanner, inTag);
    const QStringView text = scanner.since(opening + 1);
    if (!scanner.take(u"\"")) {
        scanner.moveTo(opening);
        scanner.fail(FileText::tr("a quotation mark is never closed"));
    }
    const bool markdown = text.size() >= 2 && text.startsWith(u'`') && text.endsWith(u'`');
    return {(markdown ? text.sliced(1, text.size() - 2) : text).toString(), markdown};
}

std::optional<std::pair<Markup, qsizetype>> takeEnclosed(Scanner& scanner,
                                                         std::initializer_list<QStringView> closers) {
    scanner.skipSpaces();
    Markup label = scanner.peek() == u'"' ? takeQuoted(scanner) : Markup();
    // Mermaid allows no bracket outside quotes. Those of another family do no harm on the first line.
    const QChar last = closers.begin()->back();
    QStringView forbidden = last == u']' ? u"[]" : last == u')' ? u"()" : last == u'}' ? u"{}" : u"";
    const qsizetype start = scanner.position();
    for (bool inTag = false; !scanner.atEnd(); stepThroughHtml(scanner, inTag)) {
        const QStringView text = scanner.since(start);
        const auto* closer = std::ranges::find_if(
            closers, [&](QStringView end) { return !end.isEmpty() && scanner.take(end); });
        if (closer != closers.end()) {
            label.text += text;
            return std::pair(label, closer - closers.begin());
        }
        if (scanner.peek() == u'\n')
            forbidden = u"[](){}|";
        if (forbidden.contains(scanner.peek()))
            break;
    }
    return std::nullopt;
}

std::optional<Brackets> takeBrackets(Scanner& scanner) {
    const qsizetype start = scanner.position();
    const BracketPair* unclosed = nullptr;
    for (const BracketPair& pair : bracketPairs) {
        if (!scanner.take(pair.opener))
            continue;
        if (pair.opener == u"[")
            skipBorderProperty(scanner);
        if (const auto found = takeEnclosed(scanner, {pair.closer, pair.otherCloser}))
            return Brackets{found->second == 0 ? pair.shape : pair.otherShape, found->first};
        unclosed = unclosed ? unclosed : &pair;
        scanner.moveTo(start);
    }
    if (unclosed) {
        scanner.fail(FileText::tr("%1 is not closed by %2; a label that holds brackets needs quotation marks")
                         .arg(cited(unclosed->opener), cited(unclosed->closer)));
    }
    return std::nullopt;
}

QHash<QString, QString> takeProperties(Scanner& scanner) {
    static const QStringList wanted{"shape", "label", "labelType", "icon", "img"};
    const qsizetype opening = scanner.position();
    scanner.skipSpaces();
    const bool multiLine = scanner.peek() == u'\n';
    QHash<QString, QString> properties;
    for (scanner.skipBlanks(); !scanner.take(u"}"); scanner.skipBlanks()) {
        if (scanner.take(u","))
            continue;
        const QString key = yamlScalar(scanner.takeUntil(u":,}\n"));
        if (scanner.atEnd()) {
            scanner.moveTo(opening);
            scanner.fail(FileText::tr("%1 is never closed").arg(cited(u"@{")));
        }
        const QString value = scanner.take(u":") ? takePropertyValue(scanner, multiLine) : QString();
        if (wanted.contains(key))
            properties.insert(key, value);
    }
    return properties;
}

QString yamlScalar(QStringView text) {
    text = text.trimmed();
    if (text.size() < 2 || text.front() != text.back() || (text.front() != u'"' && text.front() != u'\''))
        return text.toString();
    QString inner = text.sliced(1, text.size() - 2).toString();
    if (text.front() == u'\'')
        return inner.replace("''", "'");
    static const QRegularExpression escape(R"(\\(["\\]))");
    return substituted(inner, escape, [](const auto& match) { return match.captured(1); });
}

} // namespace elbowroom::mermaid
