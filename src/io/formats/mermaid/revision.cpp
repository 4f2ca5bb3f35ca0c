#include "io/formats/mermaid/revision.h"

#include "io/formats/mermaid/corrections.h"
#include "io/formats/mermaid/notation.h"
#include "io/formats/mermaid/wording.h"
#include "model/matching.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace elbowroom::mermaid {
namespace {

/// `quoted` as it should replace `old`: bare if that is bare and these are plain words.
QString quotedLike(const QString& old, const QString& quoted) {
    static const QRegularExpression plainWords(R"(\A"[\p{L}\d][\p{L}\d ,?!']*+"\z)");
    // Before an arrow, a last x or o would become part of it.
    const bool bare = !old.startsWith(u'"') && quoted.contains(plainWords) && !quoted.endsWith("o\"") &&
                      !quoted.endsWith("x\"");
    return bare ? quoted.sliced(1, quoted.size() - 2) : quoted;
}

/// Removes the nodes and links that the view lacks, and each mention that puts a node in the wrong
/// subgraph. The links that stay get the labels and arrows of the view.
class Pruner {
public:
    Pruner(Draft& draft, const ChartView& view, Extent extent)
        : draft_(draft),
          view_(view),
          extent_(extent),
          wanted_(matchedByEnds(view.page().connectors, draft.page().connectors)),
          stays_(draft.chart().links.size(), false) {
        for (const Statement& statement : draft.chart().statements)
            for (const QList<Mention>& group : statement.groups)
                for (const Mention& mention : group)
                    if (statement.type == Statement::Type::Chain ||
                        statement.type == Statement::Type::Subgraph)
                        ++mentions_[mention.id];
    }

    void run() {
        const QList<Statement>& statements = draft_.chart().statements;
        for (const Statement& statement : statements) {
            if (statement.type == Statement::Type::Chain)
                pruneChain(statement);
        }
        // A link is styled by its number, which is that of the links before it.
        QList<qsizetype> numbers(stays_.size());
        std::exclusive_scan(stays_.cbegin(), stays_.cend(), numbers.begin(), qsizetype{0});
        for (const Statement& statement : statements) {
            if (statement.type == Statement::Type::LinkStyle)
                pruneNames(statement, [&](const QString& name) { return renumbered(name, numbers); });
            else if (statement.type == Statement::Type::Style || statement.type == Statement::Type::Class ||
                     statement.type == Statement::Type::Click)
                pruneNames(statement, [&](const QString& id) { return isGone(id) ? QString() : id; });
        }
    }

private:
    /// A node or a group of them, as it is to be written.
    struct Group {
        QList<const Mention*> members;
        QString text;
    };

    [[nodiscard]] bool isGone(const QString& id) const { return draft_.shape(id) && !view_.shape(id); }

    [[nodiscard]] bool isWithin(const Shape& shape, const QString& subgraph) const {
        return shape.parent && (shape.parent == subgraph || isWithin(*view_.shape(*shape.parent), subgraph));
    }

    [[nodiscard]] bool stays(const Mention& mention, const Statement& statement) const {
        const Shape* written = draft_.shape(mention.id);
        const Shape* wanted = view_.shape(mention.id);
        if (!written || !wanted)
            return !written; // What is no node is a link's id.
        return statement.scope < 0 || written->parent == wanted->parent ||
               isWithin(*wanted, draft_.chart().statements[statement.scope].groups[0][0].id);
    }

    [[nodiscard]] Group groupOf(const QList<Mention>& mentions, const Statement& statement) const {
        Group group;
        QStringList texts;
        for (const Mention& mention : mentions) {
            if (stays(mention, statement)) {
                group.members.append(&mention);
                texts.append(mention.whole.in(draft_.text()));
            }
        }
        const Span all{mentions.first().whole.start, mentions.last().whole.end};
        group.text = texts.size() == mentions.size() ? all.in(draft_.text()) : texts.join(" & ");
        return group;
    }

    /// What is to stand between a link's ends. Nothing if the link goes.
    [[nodiscard]] std::optional<QString> arrowOf(qsizetype index, const Hop& hop) const {
        const QString& text = draft_.text();
        const qsizetype connector = draft_.connectorOfLink(index);
        if (connector < 0)
            return hop.whole.in(text);
        if (wanted_[connector] < 0)
            return std::nullopt;
        const Link& link = draft_.chart().links[index];
        const Connector& written = draft_.page().connectors[connector];
        const Connector& wanted = view_.page().connectors[wanted_[connector]];
        if (written.labels == wanted.labels && written.style == wanted.style)
            return hop.whole.in(text);
        const auto with = [&](Span part, const QString& words) {
            return Span{hop.whole.start, part.start}.in(text) + words +
                   Span{part.end, hop.whole.end}.in(text);
        };
        const QString label = labelWords(wanted);
        const bool sameArrow = extent_ == Extent::Content || arrowWords(written) == arrowWords(wanted);
        if (sameArrow && labelWords(written) == label)
            return hop.whole.in(text);
        if (sameArrow && !label.isEmpty() && !link.label.span.isEmpty())
            return with(link.label.span, quotedLike(link.label.span.in(text), label));
        Connector mixed = wanted;
        mixed.style = sameArrow ? written.style : wanted.style;
        return u' ' + with(hop.marks, linkWords(mixed, link.length)).trimmed() + u' ';
    }

    /// The arrow that still joins all of one group to all of the other. Failing that, it adds to `lines`
    /// a statement for each link that stays.
    std::optional<QString> pruneHop(const Statement& statement, qsizetype index, const Group& sources,
                                    const Group& targets, QStringList& lines) {
        const Hop& hop = statement.hops[index];
        const QList<Mention>& allSources = statement.groups[index];
        const QList<Mention>& allTargets = statement.groups[index + 1];
        QList<std::optional<QString>> arrows;
        QStringList singles;
        QStringList named;
        for (const Mention* source : sources.members) {
            for (const Mention* target : targets.members) {
                const qsizetype link = hop.firstLink + (source - allSources.data()) * allTargets.size() +
                                       (target - allTargets.data());
                const std::optional<QString>& arrow = arrows.emplaceBack(arrowOf(link, hop));
                stays_[link] = arrow.has_value();
                if (arrow) {
                    singles.append(source->id + u' ' + arrow->trimmed() + u' ' + target->id);
                    named << source->id << target->id;
                }
            }
        }
        if (!arrows.isEmpty() && arrows[0] && arrows.count(arrows[0]) == arrows.size())
            return arrows[0];
        lines = singles;
        for (const QString& id : std::as_const(named))
            ++mentions_[id];
        return std::nullopt;
    }

    /// Of a group that has lost its links, what still says something.
    QStringList declarationsAmong(const Group& group, const Statement& statement) {
        QStringList lines;
        for (const Mention* mention : group.members) {
            const bool nests = statement.scope >= 0 && view_.shape(mention->id) &&
                               view_.shape(mention->id)->parent ==
                                   draft_.chart().statements[statement.scope].groups[0][0].id;
            if (mention->whole != mention->name || nests || mentions_.value(mention->id) == 1)
                lines.append(mention->whole.in(draft_.text()));
            else
                --mentions_[mention->id];
        }
        return lines;
    }

    /// Breaks a chain where a link or a node has gone. The links that stay keep their order.
    void pruneChain(const Statement& statement) {
        QStringList lines;
        Group group = groupOf(statement.groups[0], statement);
        QString run = group.text;
        bool linked = statement.hops.isEmpty(); // A statement without links is kept as it is.
        const auto endRun = [&] {
            if (!linked)
                lines += declarationsAmong(group, statement);
            else if (!run.isEmpty())
                lines.append(run);
        };
        for (qsizetype index = 0; index < statement.hops.size(); ++index) {
            const Group next = groupOf(statement.groups[index + 1], statement);
            QStringList singles;
            const std::optional<QString> arrow = pruneHop(statement, index, group, next, singles);
            if (!arrow)
                endRun();
            lines += singles;
            run = arrow ? run + *arrow + next.text : next.text;
            linked = arrow.has_value();
            group = next;
        }
        endRun();
        draft_.replace(statement, lines);
    }

    [[nodiscard]] QString renumbered(const QString& name, const QList<qsizetype>& numbers) const {
        bool valid = false;
        const qsizetype link = name.toUInt(&valid);
        if (!valid || link >= numbers.size())
            return name;
        return stays_[link] ? QString::number(numbers[link]) : QString();
    }

    /// `revised` gives each name anew, or nothing to drop it.
    template <class Revise>
    void pruneNames(const Statement& statement, Revise revised) {
        const QList<Mention>& mentions = statement.groups[0];
        QStringList old;
        QStringList names;
        for (const Mention& mention : mentions) {
            old.append(mention.id);
            if (const QString name = revised(mention.id); !name.isEmpty())
                names.append(name);
        }
        if (names == old)
            return;
        if (names.isEmpty())
            draft_.replace(statement, {});
        else
            draft_.replace({mentions.first().name.start, mentions.last().name.end}, names.join(u','));
    }

    Draft& draft_;
    const ChartView& view_;
    Extent extent_;
    QList<qsizetype> wanted_; ///< For each of the draft's connectors, the view's, or -1.
    QList<bool> stays_;       ///< For each link.
    QHash<QString, int> mentions_;
};

void prune(Draft& draft, const ChartView& view, Extent extent) {
    // The id of a link that has gone is read as a node, which the second round removes.
    for (int round = 0; round < 2; ++round) {
        Pruner(draft, view, extent).run();
        if (!draft.commit())
            return;
    }
}

/// The declarations of `css`, changed where the item as `written` looks other than `wanted`.
template <class Item>
QStringList revisedCss(const QString& css, const Item& written, const Item& wanted) {
    QStringList declarations;
    for (const QStringView declaration : declarationsIn(css))
        declarations.append(declaration.toString());
    const QStringList drawn = drawnDeclarationsOf(written);
    const QStringList set = declarationsOf(wanted);
    const QStringList inherited = declarationsOf(written);
    for (const QString& declaration : drawnDeclarationsOf(wanted)) {
        if (drawn.contains(declaration))
            continue;
        const QString property = splitDeclaration(declaration).first;
        const auto isSame = [&](const QString& other) { return splitDeclaration(other).first == property; };
        const auto own = std::find_if(declarations.rbegin(), declarations.rend(), isSame);
        const bool isSet = std::ranges::any_of(set, isSame);
        if (own == declarations.rend()) {
            // The usual value is spelled out only to override a class.
            if (isSet || std::ranges::any_of(inherited, isSame) || property != u"color")
                declarations.append(declaration);
        } else if (isSet) {
            *own = declaration;
        } else {
            declarations.removeIf(isSame);
        }
    }
    return declarations;
}

/// Edits, adds and removes `style` and `linkStyle` statements. Classes stay as they are.
class Restyler {
public:
    explicit Restyler(Draft& draft) : draft_(draft) {
        for (const Statement& statement : draft.chart().statements) {
            if (statement.type != Statement::Type::Style && statement.type != Statement::Type::LinkStyle)
                continue;
            for (const Mention& mention : statement.groups[0])
                last_.insert((statement.type == Statement::Type::Style ? "style " : "linkStyle ") +
                                 mention.id,
                             &statement);
        }
    }

    /// `subject` is the statement's start, as in "linkStyle 3".
    template <class Item>
    void restyle(const QString& subject, const Item& written, const Item& wanted) {
        if (written.style == wanted.style)
            return;
        const Statement* statement = last_.value(subject);
        const QString old = statement ? statement->value.in(draft_.text()) : QString();
        const QString css = revisedCss(old, written, wanted).join(u',');
        if (css == old)
            return;
        if (statement && statement->groups[0].size() == 1 && css.isEmpty())
            draft_.replace(*statement, {});
        else if (statement && statement->groups[0].size() == 1)
            draft_.replace(statement->value, css);
        else
            added_.append(subject + u' ' + (css.isEmpty() ? "fill:none" : css));
    }

    bool commit() {
        draft_.append(added_);
        return draft_.commit();
    }

private:
    Draft& draft_;
    QHash<QString, const Statement*> last_;
    QStringList added_;
};

bool restyleOnce(Draft& draft, const ChartView& view) {
    Restyler restyler(draft);
    for (const Shape& written : draft.page().shapes)
        if (const Shape* wanted = view.shape(written.id); wanted && view.canStyle(*wanted))
            restyler.restyle("style " + written.id, written, *wanted);
    const QList<qsizetype> wanted = matchedByEnds(view.page().connectors, draft.page().connectors);
    for (qsizetype link = 0; link < draft.chart().links.size() && view.notation() == Notation::Flowchart;
         ++link) {
        const qsizetype connector = draft.connectorOfLink(link);
        if (connector >= 0 && wanted[connector] >= 0)
            restyler.restyle("linkStyle " + QString::number(link), draft.page().connectors[connector],
                             view.page().connectors[wanted[connector]]);
    }
    return restyler.commit();
}

void restyle(Draft& draft, const ChartView& view) {
    // Taking a declaration away may uncover an earlier one or a class's, which the next round overrides.
    for (int round = 0; round < 3 && restyleOnce(draft, view);)
        ++round;
}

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

    /// New links go after all the others, so that no link's number changes.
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
            const QStringList lines = wanted ? QStringList{directionStatement(*wanted)} : QStringList();
            if (opens && !written)
                draft_.insertAfter(statement, lines);
            else if (!opens && written != wanted)
                draft_.replace(statement, lines);
        }
        draft_.commit();
    }

    void reviseDescriptions() {
        reviseDescription(Statement::Type::Description, descriptionStatement);
        reviseDescription(Statement::Type::AccessibleTitle, accessibleTitleStatement);
        reviseTitle();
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
    if (view.notation() != Notation::Flowchart) {
        reviseNotation(draft, view, extent);
        if (extent != Extent::Content)
            restyle(draft, view);
        reviser.reviseDescriptions();
        return true;
    }
    reviser.nameSubgraphs();
    reviser.rename();
    reviser.dissolveSubgraphs();
    prune(draft, view, extent);
    reviser.addShapes();
    reviser.addLinks(extent);
    reviser.reviseForms();
    if (extent != Extent::Content) {
        reviser.reviseDirections();
        restyle(draft, view);
        reviser.addShapes(); // A style may have been all that named a node.
    }
    reviser.reviseClicks();
    reviser.reviseDescriptions();
    if (extent == Extent::Portable) {
        for (const Correction& correction : correctionsOf(draft.text(), draft.chart()))
            draft.replace(correction.span, correction.text);
        draft.commit();
    }
    return reviser.hasStructure();
}

} // namespace elbowroom::mermaid
