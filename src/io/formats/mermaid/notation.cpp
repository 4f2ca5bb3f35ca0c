#include "io/formats/mermaid/notation.h"

#include "io/formats/mermaid/wording.h"
#include "io/formats/substitution.h"
#include "model/end_labels.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"

namespace elbowroom::mermaid {
namespace {

/// Text that may stand after a colon or between quotation marks in any of the three notations.
QString bareText(const QString& text) {
    static const QRegularExpression semicolon(R"(#\w++;(*SKIP)(*FAIL)|;)");
    const QString markup = quotedMarkup(StyledText::fromPlain(text));
    return markup.sliced(1, markup.size() - 2)
        .replace(semicolon, "#59;")
        .replace(u':', "#58;")
        .replace(u'%', "#37;");
}

QString quotedText(const QString& text) {
    return u'"' + (text.trimmed().isEmpty() ? "#32;" : bareText(text)) + u'"';
}

/// A member of a class, or the type of an attribute, with List<T> as List~T~.
QString memberText(QString text) {
    static const QRegularExpression generic(R"((?<=\w)<([\w?*\[][^<>]*+)>)");
    static const QRegularExpression special(R"([<{}\\]|%(?=%)|#(?=\w++;)|:(?=fa-))");
    text = text.simplified();
    for (int nesting = 0; nesting < 8; ++nesting)
        text.replace(generic, "~\\1~");
    return substituted(text, special, [](const QRegularExpressionMatch& match) -> QString {
        return u'#' + QString::number(match.captured()[0].unicode()) + u';';
    });
}

QString attributeLine(const QStringList& cells) {
    static const QRegularExpression unsafe(R"([^\p{L}\d_\[\]()*~-])");
    static const QRegularExpression needsPrefix(R"(\A(?=[^\p{L}_*]|\z|(?i:[PFU]K)\b))");
    static const QRegularExpression keys(R"(\A(?:[PFU]K,? ?)*+\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto word = [](QString text) { return text.replace(unsafe, "_").replace(needsPrefix, "_"); };
    const bool hasKeys = cells.value(2).contains(keys);
    const QString comment = cells.mid(hasKeys ? 3 : 2).join(u' ').trimmed();
    QStringList words{word(memberText(cells.value(1))), word(cells.value(0).simplified().remove(u'~')),
                      hasKeys ? cells.value(2) : QString(),
                      comment.isEmpty() ? QString() : quotedText(comment)};
    words.removeAll(QString());
    return words.join(u' ');
}

QStringList withBody(const QString& head, const QStringList& body) {
    return body.isEmpty() ? QStringList{head} : QStringList{head + " {"} + indented(body) + QStringList{"}"};
}

QStringList classLines(const Shape& shape) {
    QStringList title = shape.label.split(u'\n');
    QStringList body;
    while (title.size() > 1 && title[0].startsWith(u'«') && title[0].endsWith(u'»'))
        body.append("<<" + memberText(title.takeFirst().sliced(1).chopped(1)) + ">>");
    QList<TableRow> rows = shape.rows;
    std::ranges::stable_partition(rows, [](const TableRow& row) { return !isMethod(row.cells); });
    for (const TableRow& row : std::as_const(rows))
        body.append(memberText(row.cells.join(u' ')).replace(") : ", ") "));
    body.removeAll(QString());
    const QString name = title.join(u'\n');
    const QString head = "class " + shape.id;
    const QString rest = name.startsWith(shape.id) ? name.sliced(shape.id.size()) : "?";
    static const QRegularExpression parameter(R"(\A(?:<\w++>)?\z)");
    if (rest.contains(parameter))
        return withBody(head + QString(rest).replace(u'<', u'~').replace(u'>', u'~'), body);
    return withBody(head + u'[' + quotedText(name) + u']', body);
}

QStringList entityLines(const Shape& shape) {
    QStringList body;
    for (const TableRow& row : shape.rows)
        body.append(attributeLine(row.cells));
    return withBody(shape.label == shape.id ? shape.id : shape.id + u'[' + quotedText(shape.label) + u']',
                    body);
}

bool isPseudoState(const Shape& shape) {
    return shape.kind == kindNamed("startState") || shape.kind == kindNamed("endState");
}

QString stateLine(const Shape& shape) {
    if (shape.kind == kindNamed("fork") || (shape.kind == Kind::Decision && shape.label.isEmpty()))
        return "state " + shape.id + (shape.kind == Kind::Decision ? " <<choice>>" : " <<fork>>");
    if (shape.label != shape.id)
        return "state " + quotedText(shape.label) + " as " + shape.id;
    return shape.kind == Kind::Container ? "state " + shape.id : shape.id;
}

QStringView markIn(std::span<const ArrowMarks> table, Arrow arrow, QStringView ArrowMarks::*side) {
    const auto found = std::ranges::find(table, arrow, &ArrowMarks::arrow);
    return found == table.end() ? table.front().*side : (*found).*side;
}

/// What the text says of one shape or connector. Two items with equal facts are the same to Mermaid.
struct Fact {
    QString scope; ///< The container within whose braces it must stand. Empty for none.
    QStringList lines;
    QString subject;          ///< The shape's id, or both ends of the connector.
    qsizetype connector = -1; ///< Its index, if it is one.
    bool opens = false;       ///< The line opens a container.

    [[nodiscard]] QString key() const { return scope + (opens ? u'{' : u'\n') + lines.join(u'\n'); }
};

class FactFinder {
public:
    explicit FactFinder(const ChartView& view) : view_(view), notation_(view.notation()) {}

    QList<Fact> run() {
        QList<Fact> links;
        const QList<Connector>& connectors = view_.page().connectors;
        for (qsizetype index = 0; index < connectors.size(); ++index) {
            const Shape& from = *view_.shape(*connectors[index].from.shape);
            const Shape& to = *view_.shape(*connectors[index].to.shape);
            if (isNote(from) || isNote(to))
                targets_.insert(isNote(to) ? to.id : from.id, isNote(to) ? &from : &to);
            else
                links.append({scopeOf(from, to),
                              {relationLine(connectors[index], from, to)},
                              from.id + u'\n' + to.id,
                              index});
        }
        QList<Fact> shapes;
        QList<Fact> notes;
        for (const Shape& shape : view_.page().shapes) {
            if (isNote(shape))
                notes.append({{}, {noteLine(shape)}, shape.id});
            else if (notation_ != Notation::State || !isPseudoState(shape))
                shapes.append({shape.parent.value_or(QString()), linesOf(shape), shape.id, -1,
                               shape.kind == Kind::Container});
        }
        return shapes + links + notes;
    }

private:
    [[nodiscard]] bool isNote(const Shape& shape) const {
        return shape.kind == Kind::Note && notation_ != Notation::EntityRelationship;
    }

    /// A start or an end state is known only by the braces round the transition.
    [[nodiscard]] QString scopeOf(const Shape& from, const Shape& to) const {
        const bool placed = notation_ == Notation::State &&
                            (isPseudoState(from) || isPseudoState(to) || from.parent == to.parent);
        return placed ? (isPseudoState(to) ? to : from).parent.value_or(QString()) : QString();
    }

    [[nodiscard]] QStringList linesOf(const Shape& shape) const {
        if (notation_ == Notation::EntityRelationship)
            return entityLines(shape);
        if (notation_ == Notation::Class)
            return shape.kind == Kind::Container ? QStringList{"namespace " + shape.id} : classLines(shape);
        const bool isRegion = shape.kind == Kind::Container && shape.parent && shape.label.isEmpty();
        return {isRegion ? "--" : stateLine(shape)};
    }

    [[nodiscard]] QString noteLine(const Shape& note) const {
        const Shape* target = targets_.value(note.id);
        const bool tied = target && !isNote(*target) && !isPseudoState(*target);
        if (notation_ == Notation::Class)
            return (tied ? "note for " + target->id + u' ' : "note ") + quotedText(note.label);
        return tied ? "note right of " + target->id + " : " + quotedText(note.label).remove(u'"')
                    : "note " + quotedText(note.label) + " as note_";
    }

    [[nodiscard]] QString relationLine(const Connector& connector, const Shape& from, const Shape& to) const {
        static constexpr std::array<ArrowMarks, 5> cardinalities{{{Arrow::OnlyOne, u"||", u"||"},
                                                                  {Arrow::ZeroOrOne, u"|o", u"o|"},
                                                                  {Arrow::OneOrMany, u"}|", u"|{"},
                                                                  {Arrow::ZeroOrMany, u"}o", u"o{"},
                                                                  {Arrow::Many, u"}o", u"o{"}}};
        const ResolvedStyle look = resolvedStyle(connector);
        const PlacedTexts texts(connector);
        const QString all = QStringList{texts.start, texts.middle, texts.end}.join(u'\n').trimmed();
        const auto after = [](const QString& text) {
            return text.isEmpty() ? QString() : " : " + bareText(text);
        };
        const QString line = look.dash == Dash::Solid ? "--" : "..";
        if (notation_ == Notation::State)
            return (isPseudoState(from) ? "[*]" : from.id) + " --> " + (isPseudoState(to) ? "[*]" : to.id) +
                   after(all);
        if (notation_ == Notation::EntityRelationship) {
            return QStringLiteral("%1 %2%3%4 %5 : %6")
                .arg(from.id, markIn(cardinalities, look.startArrow, &ArrowMarks::left), line,
                     markIn(cardinalities, look.endArrow, &ArrowMarks::right), to.id,
                     all.isEmpty() ? QString("\"\"") : quotedText(all));
        }
        const auto mark = [](Arrow arrow, auto side) {
            return arrow == Arrow::None ? QString() : markIn(classArrows, arrow, side).toString();
        };
        const auto count = [](const QString& text) {
            return text.isEmpty() ? QString(u' ') : u' ' + quotedText(text) + u' ';
        };
        return from.id + count(texts.start) + mark(look.startArrow, &ArrowMarks::left) + line +
               mark(look.endArrow, &ArrowMarks::right) + count(texts.end) + to.id + after(texts.middle);
    }

    const ChartView& view_;
    Notation notation_;
    QHash<QString, const Shape*> targets_; ///< By a note's id, the shape that it is tied to.
};

QStringList linesWithin(const QString& scope, const QHash<QString, QList<Fact>>& facts,
                        const ChartView& view) {
    QStringList lines;
    for (const Fact& fact : facts.value(scope)) {
        QStringList body = fact.opens ? linesWithin(fact.subject, facts, view) : QStringList();
        if (const auto flow = fact.opens ? view.shape(fact.subject)->flow : std::nullopt)
            body.prepend(directionStatement(*flow));
        if (fact.lines == QStringList{"--"}) // A divider stands between two regions.
            lines += (lines.isEmpty() ? QStringList() : fact.lines) + body;
        else
            lines += fact.opens ? withBody(fact.lines[0], body) : fact.lines;
    }
    return lines;
}

/// The facts of `all` that `others` lacks.
QList<Fact> factsMissingFrom(const QList<Fact>& others, QList<Fact> all) {
    QHash<QString, qsizetype> counts;
    for (const Fact& fact : others)
        ++counts[fact.key()];
    QList<Fact> missing;
    for (Fact& fact : all)
        if (--counts[fact.key()] < 0)
            missing.append(std::move(fact));
    return missing;
}

/// Puts each new fact in the place of the stale one of its subject, or else at the end of its scope.
void replaceFacts(Draft& draft, const QList<Fact>& stale, const QList<Fact>& missing) {
    QHash<std::pair<qsizetype, QString>, const Fact*> staleFacts;
    for (const Fact& fact : stale)
        staleFacts.insert({fact.connector, fact.connector < 0 ? fact.subject : QString()}, &fact);
    QHash<QString, QStringList> waiting;
    for (const Fact& fact : missing)
        waiting[fact.scope + u'\n' + fact.subject] += fact.lines;
    const QList<Statement>& statements = draft.chart().statements;
    for (const Statement& statement : statements) {
        const Fact* fact = nullptr;
        if (statement.type == Statement::Type::Chain)
            fact = staleFacts.value({statement.hops[0].firstLink, QString()});
        else if (statement.type == Statement::Type::Declaration)
            fact = staleFacts.value({-1, statement.groups[0][0].id});
        if (fact)
            draft.replace(statement, waiting.take(fact->scope + u'\n' + fact->subject));
    }
    QHash<QString, QStringList> added;
    for (const Fact& fact : missing)
        added[fact.scope] += waiting.take(fact.scope + u'\n' + fact.subject);
    for (const Statement& statement : statements)
        if (statement.type == Statement::Type::End)
            draft.insertBefore(statement, added.take(statements[statement.scope].groups[0][0].id));
    draft.append(added.value({}));
    draft.commit();
}

/// Removes the statements that are stale, and puts `lines` after the header.
void rewriteStatements(Draft& draft, bool (*isStale)(const Statement&), const QStringList& lines) {
    for (const Statement& statement : draft.chart().statements)
        if (isStale(statement))
            draft.replace(statement, {});
    draft.commit();
    draft.insertAfter(draft.chart().statements.first(), lines);
    draft.commit();
}

bool isStructure(const Statement& statement) {
    using enum Statement::Type;
    return statement.type == Chain || statement.type == Declaration || statement.type == Subgraph ||
           statement.type == End || statement.scope >= 0;
}

bool isChartDirection(const Statement& statement) {
    return statement.type == Statement::Type::Direction && statement.scope < 0;
}

} // namespace

QStringList notationLines(const ChartView& view) {
    QHash<QString, QList<Fact>> facts;
    for (const Fact& fact : FactFinder(view).run())
        facts[fact.scope].append(fact);
    return linesWithin({}, facts, view);
}

void reviseNotation(Draft& draft, const ChartView& view, Extent extent) {
    for (const Statement& statement : draft.chart().statements) {
        const bool styles =
            statement.type == Statement::Type::Style || statement.type == Statement::Type::Click;
        if (styles && !statement.groups[0].isEmpty() && !view.shape(statement.groups[0][0].id))
            draft.replace(statement, {});
    }
    draft.commit();
    const QList<Fact> wanted = FactFinder(view).run();
    // Removing a relation may remove all that named a shape, which the second round declares.
    for (int round = 0; round < 3; ++round) {
        const QList<Fact> written = FactFinder(ChartView(draft.page(), &draft.chart())).run();
        const QList<Fact> stale = factsMissingFrom(wanted, written);
        const QList<Fact> missing = factsMissingFrom(written, wanted);
        if (stale.isEmpty() && missing.isEmpty())
            break;
        if (round == 2 || std::ranges::any_of(stale + missing, &Fact::opens)) {
            rewriteStatements(draft, isStructure, notationLines(view));
            break;
        }
        replaceFacts(draft, stale, missing);
    }
    if (extent != Extent::Content && draft.chart().flow != view.page().flow)
        rewriteStatements(draft, isChartDirection, {directionStatement(*view.page().flow)});
}

} // namespace elbowroom::mermaid
