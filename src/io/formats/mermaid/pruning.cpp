#include "io/formats/mermaid/pruning.h"

#include "io/formats/mermaid/wording.h"
#include "model/matching.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace elbowroom::mermaid {
namespace {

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

} // namespace

void prune(Draft& draft, const ChartView& view, Extent extent) {
    // The id of a link that has gone is read as a node, which the second round removes.
    for (int round = 0; round < 2; ++round) {
        Pruner(draft, view, extent).run();
        if (!draft.commit())
            return;
    }
}

QString quotedLike(const QString& old, const QString& quoted) {
    static const QRegularExpression plainWords(R"(\A"[\p{L}\d][\p{L}\d ,?!']*+"\z)");
    // Before an arrow, a last x or o would become part of it.
    const bool bare = !old.startsWith(u'"') && quoted.contains(plainWords) && !quoted.endsWith("o\"") &&
                      !quoted.endsWith("x\"");
    return bare ? quoted.sliced(1, quoted.size() - 2) : quoted;
}

} // namespace elbowroom::mermaid
