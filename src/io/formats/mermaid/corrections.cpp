#include "io/formats/mermaid/corrections.h"

#include "io/formats/colour_text.h"
#include "io/formats/mermaid/wording.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {
namespace {

/// Mermaid takes no brackets and no quotation marks in a style.
QString portableCss(const QString& css) {
    static const QRegularExpression refused(R"([;("]|,\s*+\z|\binterpolate\b|\bdefault\b)");
    if (!css.contains(refused))
        return css;
    QStringList declarations;
    for (const QStringView declaration : declarationsIn(css)) {
        const auto [name, value] = splitDeclaration(declaration);
        const std::optional<Colour> colour = value.contains(u'(') ? parseColour(value) : std::nullopt;
        const QString written = colour ? name + u':' + colourText(*colour)
                                       : declaration.left(declaration.indexOf(u" interpolate"))
                                             .trimmed()
                                             .toString()
                                             .replace(u'"', u'\'');
        if (!written.contains(refused))
            declarations.append(written);
    }
    return declarations.join(u',');
}

class Corrector {
public:
    Corrector(const QString& text, const Chart& chart) : text_(text), chart_(chart) {}

    QList<Correction> run() {
        for (const Statement& statement : chart_.statements) {
            using enum Statement::Type;
            if (statement.type == Header || statement.type == Direction) {
                const QString word = statement.value.in(text_).toUpper();
                const bool down = statement.type == Direction && word == u"TD";
                replace(statement.value, down ? "TB" : word == u"V" ? "v" : word);
            } else if (statement.type == Chain) {
                correctChain(statement);
            } else if (statement.type == Subgraph) {
                correctSubgraph(statement);
            } else if (statement.type == Style || statement.type == ClassDefinition ||
                       statement.type == Class || statement.type == LinkStyle) {
                correctStyle(statement);
            }
            correctEnding(statement);
        }
        return corrections_;
    }

private:
    void replace(Span span, const QString& text) {
        if (span.in(text_) != text)
            corrections_.append({span, text});
    }

    void quoteIf(Span label, const QRegularExpression& refused) {
        static const QRegularExpression attribute(R"x(="([^"]*+)")x");
        QString text = label.in(text_).replace(attribute, "='\\1'");
        if (!text.startsWith(u'"') && text.contains(refused))
            replace(label, u'"' + (text.isEmpty() ? " " : text.replace(u'"', "#quot;")) + u'"');
    }

    void quoteInBrackets(Span label) {
        static const QRegularExpression refused(R"([\[\](){}|"]|\A[^\s@]*+@|\A[/\\-]|\A\z)");
        if (label.start == 0)
            return;
        qsizetype start = label.start;
        while (text_[start - 1] == u' ')
            --start;
        const QString text = label.in(text_);
        if (text.isEmpty() && start < label.start) // Mermaid takes a space alone as a label.
            return;
        if (text == u"\"\"")
            replace({start, label.end}, "\" \"");
        else if (text.startsWith(u'"')) // No space may come before the quotation mark.
            replace({start, label.start}, {});
        else
            quoteIf(label, refused);
    }

    void correctMention(const Mention& mention) {
        static const QRegularExpression gap(R"(\A[ \t]++(?=[\[({>@:]))");
        const qsizetype spaces =
            gap.match(Span{mention.name.end, mention.whole.end}.in(text_)).capturedLength();
        replace({mention.name.end, mention.name.end + spaces}, {});
        quoteInBrackets(mention.label);
    }

    void correctChain(const Statement& statement) {
        for (const QList<Mention>& group : statement.groups) {
            for (qsizetype i = 0; i < group.size(); ++i) {
                correctMention(group[i]);
                static const QRegularExpression joint(R"(\A[ \t]++&[ \t]++\z)");
                if (const Span gap{group[i].whole.end, group.value(i + 1, {}).whole.start};
                    i + 1 < group.size() && !gap.in(text_).contains(joint))
                    replace(gap, " & ");
            }
        }
        for (const Hop& hop : statement.hops) {
            static const std::array inLine{QRegularExpression(R"("|--)"), QRegularExpression(R"(["=])"),
                                           QRegularExpression(R"([".])"), QRegularExpression("\"")};
            const Link& link = chart_.links[hop.firstLink];
            const Mention& source = statement.groups[&hop - statement.hops.data()].last();
            const bool afterProperties = source.hasForm && source.label.isEmpty();
            if (!link.id.isNull() && afterProperties &&
                text_[hop.whole.start - 1] == u'}') // No space may part @{…} from a link's id.
                replace({hop.whole.start, text_.indexOf(link.id, hop.whole.start)}, {});
            if (hop.marks.in(text_).endsWith(u'|'))
                quoteInBrackets(link.label.span);
            else
                quoteIf(link.label.span, inLine.at(static_cast<std::size_t>(link.stroke)));
        }
    }

    void correctSubgraph(const Statement& statement) {
        static const QRegularExpression refused(R"([^\p{L}A-Za-z0-9_\s!#$%&'*+./:?\\`-]|--)");
        const Mention& mention = statement.groups[0][0];
        if (!mention.classes.isEmpty()) {
            const QString head = statement.span.in(text_).section(":::", 0, -2).trimmed();
            replace(statement.span, head + "\nclass " + mention.id + u' ' + mention.classes[0]);
        } else if (mention.hasForm) {
            const auto node = std::ranges::find(chart_.nodes, mention.id, &ChartNode::id);
            replace(mention.whole, mention.id + " [" + quotedMarkup(node->label.styled()) + u']');
        } else if (mention.label.start > 0) {
            quoteInBrackets(mention.label);
        } else {
            quoteIf(mention.whole, refused);
        }
    }

    void correctStyle(const Statement& statement) {
        const bool hasCss = statement.type != Statement::Type::Class;
        const QString head =
            Span{statement.span.start,
                 hasCss ? std::min(statement.value.start, statement.span.end) : statement.span.end}
                .in(text_);
        QStringList words = head.simplified().replace(", ", ",").split(u' ');
        if (statement.type == Statement::Type::LinkStyle) {
            QStringList numbers = words[1].split(u',');
            numbers.removeIf([&](const QString& number) {
                return number.toLongLong() >= chart_.links.size() && number != u"default";
            });
            words[1] = numbers.join(u',');
        }
        const QString css = hasCss ? portableCss(statement.value.in(text_)) : QString();
        const bool saysNothing = words[1].isEmpty() || (css.isEmpty() && words.size() == 2);
        replace(statement.span,
                saysNothing ? "%% " + head.simplified() : (words.join(u' ') + u' ' + css).trimmed());
    }

    /// A comment needs a line of its own, and some statements allow no space after them.
    void correctEnding(const Statement& statement) {
        using enum Statement::Type;
        const auto skip = [&](qsizetype at, QStringView marks) {
            while (at < text_.size() && marks.contains(text_[at]))
                ++at;
            return at;
        };
        const qsizetype end = statement.span.end;
        const qsizetype afterSpaces = skip(end, u" \t");
        const qsizetype next = skip(end, u" \t;");
        const bool endsLine = next == text_.size() || text_[next] == u'\n';
        if (QStringView(text_).sliced(next).startsWith(u"%%") ||
            (statement.type == Header && !endsLine && next == afterSpaces)) {
            const qsizetype line = QStringView(text_).first(statement.span.start).lastIndexOf(u'\n') + 1;
            replace({end, next}, u'\n' + Span{line, skip(line, u" \t")}.in(text_));
        } else if (statement.type == Subgraph || statement.type == Class || statement.type == Click ||
                   (statement.type == Header && next > afterSpaces)) {
            replace({end, afterSpaces}, {});
        }
    }

    const QString& text_;
    const Chart& chart_;
    QList<Correction> corrections_;
};

} // namespace

QList<Correction> correctionsOf(const QString& text, const Chart& chart) {
    return chart.notation == Notation::Flowchart ? Corrector(text, chart).run() : QList<Correction>();
}

} // namespace elbowroom::mermaid
