#include "io/formats/mermaid/revision.h"

#include "io/formats/mermaid/restyling.h"
#include "io/formats/mermaid/wording.h"
#include "model/matching.h"

#include <QRegularExpression>

#include <algorithm>

namespace elbowroom::mermaid {
namespace {

/// Each step repairs one aspect, and the text is read again before the next.
class Reviser {
public:
    Reviser(Draft& draft, const ChartView& view) : draft_(draft), view_(view) {}

    /// A subgraph with only a title is known by its place among the others, which is about to change.
    void nameSubgraphs() {
        const auto differs = [](const Shape& shape, const Shape* other) {
            return shape.kind == Kind::Container && !isSameSubgraph(shape, other);
        };
        if (std::ranges::none_of(draft_.page().shapes,
                                 [&](const Shape& shape) { return differs(shape, view_.shape(shape.id)); }) &&
            std::ranges::none_of(view_.page().shapes,
                                 [&](const Shape& shape) { return differs(shape, draft_.shape(shape.id)); }))
            return;
        for (const Statement& statement : statements())
            if (statement.type == Statement::Type::Subgraph && statement.groups[0][0].name.isEmpty())
                declareAgain(statement.groups[0][0], *draft_.shape(statement.groups[0][0].id));
        draft_.commit();
    }

    void rename() {
        const QHash<QString, QString> renamed = renamedShapes(draft_.page(), view_.page());
        for (const Statement& statement : statements()) {
            if (statement.type == Statement::Type::LinkStyle ||
                statement.type == Statement::Type::ClassDefinition)
                continue;
            for (const QList<Mention>& group : statement.groups)
                for (const Mention& mention : group)
                    if (renamed.contains(mention.id) && !mention.name.isEmpty())
                        draft_.replace(mention.name, renamed[mention.id]);
        }
        draft_.commit();
    }

    /// Removes the lines that open and close a subgraph which has gone or moved, and leaves its body.
    void dissolveSubgraphs() {
        for (const Statement& statement : statements()) {
            const bool ownsIt = statement.type == Statement::Type::End ||
                                (statement.type == Statement::Type::Direction && statement.scope >= 0);
            if (statement.type != Statement::Type::Subgraph && !ownsIt)
                continue;
            const QString id = ownsIt ? subgraphAround(statement) : statement.groups[0][0].id;
            if (!isSameSubgraph(*draft_.shape(id), view_.shape(id)))
                draft_.replace(statement, {});
        }
        draft_.commit();
    }

    void addShapes() {
        const auto isDeclared = [&](const Shape& shape) {
            const Shape* written = draft_.shape(shape.id);
            return written && (shape.kind != Kind::Container || written->kind == Kind::Container);
        };
        QHash<QString, QStringList> bodies;
        QStringList outermost;
        for (const Shape& shape : view_.page().shapes) {
            const bool inPlace = isDeclared(shape) && draft_.shape(shape.id)->parent == shape.parent;
            if (!inPlace && (!shape.parent || isDeclared(*view_.shape(*shape.parent))))
                (shape.parent ? bodies[*shape.parent] : outermost) += view_.declare(shape, isDeclared);
        }
        for (const Statement& statement : statements())
            if (statement.type == Statement::Type::End)
                draft_.insertBefore(statement, bodies.take(subgraphAround(statement)));
        draft_.insertAfter(lastOfStructure(), outermost);
        draft_.commit();
    }

    /// They go after all the others, so that no link's number changes.
    void addLinks(Extent extent) {
        const QList<Connector>& wanted = view_.page().connectors;
        const QList<qsizetype> written = matchedByEnds(draft_.page().connectors, wanted);
        QStringList lines;
        for (qsizetype i = 0; i < wanted.size(); ++i) {
            if (written[i] >= 0)
                continue;
            Connector link = wanted[i];
            link.style = extent == Extent::Content ? Style() : link.style;
            lines.append(*link.from.shape + u' ' + linkWords(link) + u' ' + *link.to.shape);
        }
        draft_.insertAfter(lastOfStructure(), lines);
        draft_.commit();
    }

    void reviseForms() {
        const QHash<QString, const Mention*> declarations = declaringMentions();
        QStringList added;
        for (const Shape& wanted : view_.page().shapes) {
            const Shape* written = draft_.shape(wanted.id);
            const bool plainlySame = written && written->kind == wanted.kind &&
                                     written->label == wanted.label && written->styled == wanted.styled;
            if (!written || plainlySame || formWords(*written) == formWords(wanted))
                continue;
            const Mention* mention = declarations.value(wanted.id);
            if (!mention)
                added.append(wanted.id + formWords(wanted));
            else if (mention->label.isEmpty() ||
                     formWords({.kind = written->kind}) != formWords({.kind = wanted.kind}))
                declareAgain(*mention, wanted);
            else
                draft_.replace(mention->label,
                               quotedLike(mention->label.in(draft_.text()), labelWords(wanted)));
        }
        draft_.insertAfter(lastOfStructure(), added);
        draft_.commit();
    }

    void reviseClicks() {
        const auto differs = [&](const QString& id) {
            return draft_.shape(id) && view_.shape(id) &&
                   clickStatement(*draft_.shape(id)) != clickStatement(*view_.shape(id));
        };
        QSet<QString> displaced; // They shared a statement with one that changed.
        for (const Statement& statement : statements()) {
            if (statement.type != Statement::Type::Click ||
                std::ranges::none_of(statement.groups[0], differs, &Mention::id))
                continue;
            draft_.replace(statement, {});
            for (const Mention& mention : statement.groups[0])
                displaced.insert(mention.id);
        }
        QStringList lines;
        for (const Shape& shape : view_.page().shapes)
            if (displaced.contains(shape.id) || differs(shape.id))
                lines.append(clickStatement(shape));
        lines.removeAll(QString());
        draft_.commit();
        draft_.append(lines);
        draft_.commit();
    }

    void reviseDirections() {
        const Statement& header = statements().first();
        const QString word = directionWord(*view_.page().flow);
        if (draft_.chart().flow != view_.page().flow && header.value.isEmpty())
            draft_.replace({header.span.end, header.span.end}, u' ' + word);
        else if (draft_.chart().flow != view_.page().flow)
            draft_.replace(header.value, word);
        for (const Statement& statement : statements()) {
            const bool opens = statement.type == Statement::Type::Subgraph;
            if (!opens && (statement.type != Statement::Type::Direction || statement.scope < 0))
                continue;
            const QString id = opens ? statement.groups[0][0].id : subgraphAround(statement);
            const std::optional<Flow> written = draft_.shape(id)->flow;
            const std::optional<Flow> wanted = view_.shape(id) ? view_.shape(id)->flow : written;
            const QStringList lines =
                wanted ? QStringList{"direction " + directionWord(*wanted)} : QStringList();
            if (opens && !written)
                draft_.insertAfter(statement, lines);
            else if (!opens && written != wanted)
                draft_.replace(statement, lines);
        }
        draft_.commit();
    }

    void reviseDescription(Statement::Type type, QString (*statementOf)(const Page&)) {
        const QString wanted = statementOf(view_.page());
        if (statementOf(draft_.page()) == wanted)
            return;
        QStringList lines = wanted.isEmpty() ? QStringList() : QStringList{wanted};
        for (const Statement& statement : statements())
            if (statement.type == type)
                draft_.replace(statement, std::exchange(lines, {}));
        draft_.insertAfter(statements().first(), lines);
        draft_.commit();
    }

    void reviseTitle() {
        const QString& written = draft_.chart().title;
        const QString wanted = view_.page().title.trimmed();
        if (written == wanted || (wanted.isEmpty() && written == view_.otherTitle()))
            return;
        const Span matter = draft_.chart().frontMatter;
        if (matter.start == 0) {
            draft_.replace(Span(), "---\n" + titleEntry(wanted) + "\n---\n");
        } else {
            const QString yaml = withTitle(matter.in(draft_.text()), wanted);
            const qsizetype after = draft_.text().indexOf(u'\n', matter.end) + 1;
            draft_.replace(yaml.trimmed().isEmpty() ? Span{0, after} : matter, yaml);
        }
        draft_.commit();
    }

    /// Whether the draft now has the view's shapes, nesting and links.
    [[nodiscard]] bool hasStructure() const {
        const Page& wanted = view_.page();
        const auto isWritten = [&](const Shape& shape) {
            return draft_.shape(shape.id) && draft_.shape(shape.id)->parent == shape.parent;
        };
        return draft_.page().shapes.size() == wanted.shapes.size() &&
               draft_.page().connectors.size() == wanted.connectors.size() &&
               std::ranges::all_of(wanted.shapes, isWritten) &&
               !matchedByEnds(draft_.page().connectors, wanted.connectors).contains(-1);
    }

private:
    static bool isSameSubgraph(const Shape& shape, const Shape* other) {
        return other && other->kind == shape.kind && other->parent == shape.parent;
    }

    static QString withTitle(QString yaml, const QString& title) {
        static const QRegularExpression firstIndent(R"(^ *+(?=[^\s#]))", QRegularExpression::MultilineOption);
        const QString indent = firstIndent.match(yaml).captured();
        const QRegularExpression entry(u'^' + indent + R"(["']?title["']? *:.*\n(?:)" + indent +
                                           R"([ \t].*\n)*)",
                                       QRegularExpression::MultilineOption);
        const QRegularExpressionMatch old = entry.match(yaml);
        return yaml.replace(std::max<qsizetype>(old.capturedStart(), 0), old.capturedLength(),
                            title.isEmpty() ? QString() : indent + titleEntry(title) + u'\n');
    }

    [[nodiscard]] const QList<Statement>& statements() const { return draft_.chart().statements; }

    [[nodiscard]] QString subgraphAround(const Statement& statement) const {
        return statements()[statement.scope].groups[0][0].id;
    }

    /// The last statement, outside every subgraph, that makes a node or a link; else the header.
    [[nodiscard]] const Statement& lastOfStructure() const {
        const auto last = std::find_if(statements().rbegin(), statements().rend(), [](const Statement& one) {
            return one.type == Statement::Type::Chain || one.type == Statement::Type::End ||
                   one.type == Statement::Type::Header;
        });
        return *last;
    }

    /// For each shape, the mention that has the last word on its form, or else its first.
    [[nodiscard]] QHash<QString, const Mention*> declaringMentions() const {
        QHash<QString, const Mention*> mentions;
        for (const Statement& statement : statements()) {
            const bool opens = statement.type == Statement::Type::Subgraph;
            if (!opens && statement.type != Statement::Type::Chain)
                continue;
            for (const QList<Mention>& group : statement.groups) {
                for (const Mention& mention : group) {
                    const Shape* shape = draft_.shape(mention.id);
                    const bool declares = shape && opens == (shape->kind == Kind::Container);
                    if (declares && (opens || mention.hasForm || !mentions.contains(mention.id)))
                        mentions.insert(mention.id, &mention);
                }
            }
        }
        return mentions;
    }

    void declareAgain(const Mention& mention, const Shape& shape) {
        QString form = formWords(shape);
        if (const QString label = labelWords(shape); !mention.label.isEmpty() && !form.startsWith(u'@'))
            form.replace(form.indexOf(label), label.size(),
                         quotedLike(mention.label.in(draft_.text()), label));
        const QString classes = mention.classes.isEmpty() ? QString() : ":::" + mention.classes.join(":::");
        draft_.replace(mention.whole, shape.id + (form.startsWith(u'@') ? classes + form : form + classes));
    }

    Draft& draft_;
    const ChartView& view_;
};

} // namespace

bool revise(Draft& draft, const ChartView& view, Extent extent) {
    Reviser reviser(draft, view);
    reviser.nameSubgraphs();
    reviser.rename();
    reviser.dissolveSubgraphs();
    prune(draft, view, extent);
    reviser.addShapes();
    reviser.addLinks(extent);
    reviser.reviseForms();
    if (extent == Extent::Everything) {
        reviser.reviseDirections();
        restyle(draft, view);
        reviser.addShapes(); // A style may have been all that named a node.
    }
    reviser.reviseClicks();
    reviser.reviseDescription(Statement::Type::Description, descriptionStatement);
    reviser.reviseDescription(Statement::Type::AccessibleTitle, accessibleTitleStatement);
    reviser.reviseTitle();
    return reviser.hasStructure();
}

} // namespace elbowroom::mermaid
