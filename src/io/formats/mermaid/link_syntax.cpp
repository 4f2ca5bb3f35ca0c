#include "io/formats/mermaid/link_syntax.h"

#include "io/formats/mermaid/label_syntax.h"
#include "io/formats/read_context.h"

namespace elbowroom::mermaid {
namespace {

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
    scanner.moveTo(opened);
    scanner.fail(FileText::tr("the text of a link is never closed by an arrow"));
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
    scanner.moveTo(opened);
    scanner.fail(FileText::tr("%1 is never closed").arg(quoted(u"|")));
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
    link.bothWays = arrowAt(shaft->tail) == link.arrow;
    link.length = static_cast<int>(std::min(shaft->length, longest));
    return link;
}

} // namespace elbowroom::mermaid
