#include "io/formats/mermaid/syntax.h"

#include "io/formats/mermaid/yaml_keys.h"

#include <QHash>
#include <QRegularExpression>

namespace elbowroom::mermaid {
namespace {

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
                                                    {u"[[", u"]]", "fr-rect"},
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

/// Steps to the brace that closes @{, over those in quoted values.
void skipToClosingBrace(Scanner& scanner) {
    QChar previous = u'{';
    while (!scanner.atEnd() && scanner.peek() != u'}') {
        const QChar mark = scanner.peek();
        scanner.advance();
        if ((mark == u'"' || mark == u'\'') && QStringView(u"{:,[\'").contains(previous)) {
            while (!scanner.atEnd() && scanner.peek() != mark)
                scanner.advance(mark == u'"' && scanner.peek() == u'\\' ? 2 : 1);
            scanner.advance();
            previous = u'\''; // A doubled quote opens the value again.
        } else if (!mark.isSpace()) {
            previous = mark == u'\'' ? QChar(u'a') : mark;
        }
    }
}

/// Stands for the # of an entity, which YAML would take for a comment.
constexpr QChar entityMark = u'\ufdd0';

/// What Mermaid hands to its YAML parser. A line break within double quotes breaks the label.
QString yamlOf(QString properties) {
    static const QRegularExpression entity(R"(#(?=\w++;))");
    static const QRegularExpression lineBreak(R"(\n\s*+)");
    QStringList parts = properties.replace(entity, entityMark).split(u'"');
    bool quoted = false;
    for (QString& part : parts) {
        if (quoted)
            part.replace(lineBreak, "<br>");
        const auto lastOther =
            std::find_if(part.crbegin(), part.crend(), [](QChar mark) { return mark != u'\\'; });
        quoted = quoted == ((lastOther - part.crbegin()) % 2 == 1);
    }
    return parts.join(u'"');
}

/// The marks of an arrow, such as <==> or -.-x, or of the half that opens a text, such as --.
struct Shaft {
    QChar tail;
    Stroke stroke = Stroke::Normal;
    qsizetype length = 1;
    QChar head;
};

QChar takeMark(Scanner& scanner, QStringView marks) {
    const QChar mark = marks.contains(scanner.peek()) ? scanner.peek() : QChar();
    scanner.advance(mark.isNull() ? 0 : 1);
    return mark;
}

std::optional<Shaft> takeWholeShaft(Scanner& scanner) {
    if (const qsizetype tildes = scanner.takeRun(u'~'); tildes > 0)
        return tildes >= 3 ? std::optional(Shaft{.stroke = Stroke::Invisible, .length = tildes - 2})
                           : std::nullopt;
    Shaft shaft{.tail = takeMark(scanner, u"<xo")};
    if (scanner.peek() == u'.' || scanner.rest().startsWith(u"-.")) {
        scanner.take(u"-");
        shaft.stroke = Stroke::Dotted;
        shaft.length = scanner.takeRun(u'.');
        if (!scanner.take(u"-"))
            return std::nullopt;
        shaft.head = takeMark(scanner, u">xo");
        return shaft;
    }
    shaft.stroke = scanner.peek() == u'=' ? Stroke::Thick : Stroke::Normal;
    const qsizetype dashes = scanner.takeRun(shaft.stroke == Stroke::Thick ? u'=' : u'-');
    shaft.head = takeMark(scanner, u">xo");
    shaft.length = dashes - (shaft.head.isNull() ? 2 : 1);
    return shaft.length >= 1 ? std::optional(shaft) : std::nullopt;
}

std::optional<Shaft> takeOpeningShaft(Scanner& scanner) {
    const QChar tail = takeMark(scanner, u"<xo");
    for (const auto& [marks, stroke] :
         {std::pair(u"--", Stroke::Normal), {u"==", Stroke::Thick}, {u"-.", Stroke::Dotted}}) {
        if (scanner.take(marks))
            return Shaft{tail, stroke};
    }
    return std::nullopt;
}

/// Leaves the scanner where it was if `take` finds nothing.
std::optional<Shaft> attempt(Scanner& scanner, std::optional<Shaft> (*take)(Scanner&)) {
    const qsizetype start = scanner.position();
    const auto shaft = take(scanner);
    if (!shaft)
        scanner.moveTo(start);
    return shaft;
}

/// Reads the text of `-- text -->` and the arrow that closes it.
Shaft takeInlineText(Scanner& scanner, const Shaft& opening, Markup& text, ReadContext& context) {
    const qsizetype opened = scanner.position();
    scanner.skipBlanks();
    const qsizetype labelStart = scanner.position();
    Markup label = scanner.peek() == u'"' ? takeQuoted(scanner) : Markup();
    const qsizetype start = scanner.position();
    while (!scanner.atEnd()) {
        const QStringView before = scanner.since(start);
        if (auto closing = attempt(scanner, takeWholeShaft); closing && closing->stroke == opening.stroke) {
            if (closing->tail.isLetter() && !before.isEmpty() && before.back().isLetter()) {
                context.warn(FileText::tr("line %1: as in Mermaid, the last letter of %2 is part of the "
                                          "arrow; put a space after it")
                                 .arg(QString::number(scanner.line()),
                                      quoted(QString(before.toString() + closing->tail))));
            }
            label.text += before;
            const qsizetype afterArrow = scanner.position();
            scanner.moveTo(start + before.size());
            label.span = scanner.spanSince(labelStart);
            scanner.moveTo(afterArrow);
            text = label;
            closing->tail = opening.tail;
            return *closing;
        }
        // No arrow starts later in a run of marks if none starts at its first.
        if (scanner.position() == start + before.size() && scanner.takeRun(u'.') == 0)
            scanner.advance();
    }
    scanner.failAt(opened, FileText::tr("the text of a link is never closed by an arrow"));
}

Markup takePipedText(Scanner& scanner) {
    const qsizetype start = scanner.position();
    scanner.skipBlanks();
    if (!scanner.take(u"|")) {
        scanner.moveTo(start);
        return {};
    }
    const qsizetype opened = scanner.position();
    if (const auto found = takeEnclosed(scanner, {u"|"}))
        return found->first;
    scanner.failAt(opened, FileText::tr("%1 is never closed").arg(quoted(u"|")));
}

QString takeLinkId(Scanner& scanner) {
    const qsizetype start = scanner.position();
    const QStringView id = scanner.takeId();
    if (!id.isEmpty() && scanner.peek(1) != u'{' && scanner.take(u"@")) {
        scanner.skipSpaces();
        return id.toString();
    }
    scanner.moveTo(start);
    return {};
}

Arrow arrowAt(QChar mark) {
    if (mark == u'>' || mark == u'<')
        return Arrow::Filled;
    return mark == u'x' ? Arrow::Cross : mark == u'o' ? Arrow::Circle : Arrow::None;
}

} // namespace

Markup takeQuoted(Scanner& scanner) {
    const qsizetype opening = scanner.position();
    scanner.advance();
    for (bool inTag = false; !scanner.atEnd() && scanner.peek() != u'"';)
        stepThroughHtml(scanner, inTag);
    const QStringView text = scanner.since(opening + 1);
    if (!scanner.take(u"\""))
        scanner.failAt(opening, FileText::tr("a quotation mark is never closed"));
    const bool markdown = text.size() >= 2 && text.startsWith(u'`') && text.endsWith(u'`');
    return {(markdown ? text.sliced(1, text.size() - 2) : text).toString(), markdown,
            scanner.spanSince(opening)};
}

std::optional<std::pair<Markup, qsizetype>> takeEnclosed(Scanner& scanner,
                                                         std::initializer_list<QStringView> closers) {
    scanner.skipSpaces();
    const qsizetype opening = scanner.position();
    Markup label = scanner.peek() == u'"' ? takeQuoted(scanner) : Markup();
    // Mermaid allows no bracket outside quotes. Those of another family do no harm on the first line.
    const QChar last = closers.begin()->back();
    QStringView forbidden = last == u']' ? u"[]" : last == u')' ? u"()" : last == u'}' ? u"{}" : u"";
    const qsizetype start = scanner.position();
    for (bool inTag = false; !scanner.atEnd(); stepThroughHtml(scanner, inTag)) {
        const auto* closer = std::ranges::find_if(
            closers, [&](QStringView end) { return !end.isEmpty() && scanner.rest().startsWith(end); });
        if (closer != closers.end()) {
            label.text += scanner.since(start);
            label.span = scanner.spanSince(opening);
            scanner.take(*closer);
            return std::pair(label, closer - closers.begin());
        }
        if (scanner.peek() == u'\n')
            forbidden = u"[](){}|";
        if (forbidden.contains(scanner.peek()))
            break;
    }
    return std::nullopt;
}

QString formOf(const QString& shape) {
    for (const BracketPair& pair : bracketPairs) {
        if (shape == pair.shape || (pair.otherShape && shape == pair.otherShape))
            return pair.opener.toString() + "%1" +
                   (shape == pair.shape ? pair.closer : pair.otherCloser).toString();
    }
    return "@{ shape: " + shape + ", label: %1 }";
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
                         .arg(quoted(unclosed->opener), quoted(unclosed->closer)));
    }
    return std::nullopt;
}

QHash<QString, QString> takeProperties(Scanner& scanner, ReadContext& context) {
    const qsizetype opening = scanner.position();
    const qint64 line = scanner.line();
    skipToClosingBrace(scanner);
    const QString yaml = yamlOf(scanner.since(opening).toString());
    if (!scanner.take(u"}"))
        scanner.failAt(opening, FileText::tr("%1 is never closed").arg(quoted(u"@{")));
    // Mermaid allows no commas between lines, but people write them.
    static const QRegularExpression ownLines(R"(\A[ \t]*+(#.*+)?\n(?!\s*+\w++:.*,[ \t]*+\n))");
    const bool block = yaml.contains(ownLines) || (yaml.contains(u'\n') && !yaml.contains(u','));
    const QHash<QString, QString> written =
        yamlKeys(block ? yaml + u'\n' : u'{' + yaml + (yaml.contains(u'#') ? "\n}" : "}"), line, context);
    QHash<QString, QString> properties;
    for (const auto& [key, value] : written.asKeyValueRange()) {
        const bool cramped = value.isNull() && key.contains(u':'); // As in shape:rect.
        properties.insert(cramped ? key.section(u':', 0, 0) : key,
                          QString(cramped ? key.section(u':', 1) : value).replace(entityMark, u'#'));
    }
    return properties;
}

std::optional<Link> takeLink(Scanner& scanner, Span& marks, ReadContext& context) {
    const qsizetype start = scanner.position();
    scanner.skipBlanks(); // An arrow may start the next line.
    Link link{.id = takeLinkId(scanner)};
    const qsizetype afterId = scanner.position();
    auto shaft = attempt(scanner, takeWholeShaft);
    if (shaft) {
        link.label = takePipedText(scanner);
    } else if (const auto opening = attempt(scanner, takeOpeningShaft)) {
        shaft = takeInlineText(scanner, *opening, link.label, context);
    } else {
        scanner.moveTo(start);
        return std::nullopt;
    }
    marks = scanner.spanSince(afterId);
    constexpr qsizetype longest = 10;
    link.stroke = shaft->stroke;
    link.arrow = arrowAt(shaft->head);
    link.startArrow = arrowAt(shaft->tail) == link.arrow ? link.arrow : Arrow::None;
    link.length = static_cast<int>(std::min(shaft->length, longest));
    return link;
}

std::optional<Flow> flowNamed(QStringView name) {
    static const QHash<QString, std::optional<Flow>> flows{
        {"TB", Flow::Down}, {"TD", Flow::Down}, {"BR", Flow::Down}, {"V", Flow::Down},  {"LR", Flow::Right},
        {">", Flow::Right}, {"BT", Flow::Up},   {"^", Flow::Up},    {"RL", Flow::Left}, {"<", Flow::Left}};
    return flows.value(name.toString().toUpper());
}

} // namespace elbowroom::mermaid
