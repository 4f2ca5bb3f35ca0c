#pragma once

#include "review/review_text.h"
#include "scene/connector_geometry.h"

#include <QHash>
#include <QStringList>

namespace elbowroom {

enum class Rule {
    Overlap,
    LooseEnd,
    UnlabelledBranch,
    DeadEnd,
    Unreachable,
    Blocked,
    LabelOverflow,
    ThroughShape,
    Detached,
    Ambiguous
};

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

/// The problems in what is shown, read as it is drawn, in the order of the rules. A connector that
/// `layouts` lacks is not checked for its route.
QList<Problem> findProblems(const Page& page, const QHash<QString, ConnectorGeometry>& layouts);

/// The same, routing the page first.
QList<Problem> findProblems(const Page& page, const routing::Settings& settings);

} // namespace elbowroom
