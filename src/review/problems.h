#pragma once

#include "review/review_text.h"

#include <QSet>
#include <QStringList>

namespace elbowroom {

enum class Rule { Overlap, LooseEnd, UnlabelledBranch, DeadEnd, Unreachable, Blocked, LabelOverflow };

/// The word for it in the output of `check`.
QString ruleName(Rule rule);
/// In the order of the rules.
const QStringList& ruleNames();

/// Whether the rule's ids are those of connectors, and not of shapes.
bool isAboutConnectors(Rule rule);

/// Something that the author of a chart probably did not mean.
struct Problem {
    Rule rule = Rule::Overlap;
    QStringList ids;
    QString text; ///< A sentence that names the items by their labels.
    bool operator==(const Problem&) const = default;
};

/// In what is shown, in the order of the rules. `blocked` holds the connectors for which the router found no
/// way.
QList<Problem> findProblems(const Page& page, const QSet<QString>& blocked);

/// The same, routing the page first.
QList<Problem> findProblems(const Page& page, const routing::Settings& settings);

} // namespace elbowroom
