#pragma once

#include "io/formats/mermaid/markup.h"
#include "io/formats/mermaid/statement.h"
#include "model/diagram.h"

#include <QHash>

namespace elbowroom::mermaid {

/// A node or a subgraph. One that is named as both is a subgraph.
struct ChartNode {
    QString id;
    Markup label;
    QString shape; ///< By its name in @{shape: ...}; empty if it was never given.
    QStringList classes;
    QString css; ///< From `style`: declarations, separated by commas.
    QString link;
    QString tooltip;
    std::optional<QString> subgraph;
    bool isSubgraph = false;
    std::optional<Flow> flow; ///< Of a subgraph.
};

enum class Stroke { Normal, Thick, Dotted, Invisible };

struct Link {
    QString from;
    QString to;
    QString id; ///< Null unless the author gave one.
    Markup label;
    Stroke stroke = Stroke::Normal;
    Arrow arrow = Arrow::None;
    bool bothWays = false;
    int length = 1;
    QStringList classes;
    QString css;
};

/// A flowchart as its text describes it. Lists are in order of first mention.
struct Chart {
    QString title;
    QString accessibleTitle;
    QString description;
    Flow flow = Flow::Down;
    bool lanes = false; ///< The outermost subgraphs are swimlanes.
    QList<ChartNode> nodes;
    QList<Link> links;
    QHash<QString, QString> classCss;
    QString defaultLinkCss;

    Span frontMatter;            ///< What lies between its two lines of dashes.
    QList<Statement> statements; ///< The first is the header.
};

} // namespace elbowroom::mermaid
