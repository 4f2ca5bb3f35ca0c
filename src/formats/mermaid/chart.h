#pragma once

#include "model/layout_hints.h"
#include "model/style.h"

#include <QStringList>

namespace elbowroom::mermaid {

/// A node or a subgraph. One that is named as both is a subgraph.
struct Node {
    QString id;
    QString label; ///< Plain text.
    QString shape; ///< By its name in @{shape: ...}; empty if it was never given.
    QStringList classes;
    QString css; ///< From `style`: declarations, separated by commas.
    std::optional<QString> subgraph;
    bool isSubgraph = false;
    std::optional<Flow> flow; ///< Of a subgraph.
};

enum class Stroke { Normal, Thick, Dotted, Invisible };

struct Link {
    QString from;
    QString to;
    QString id; ///< Null unless the author gave one.
    QString label;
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
    Flow flow = Flow::Down;
    bool lanes = false; ///< The outermost subgraphs are swimlanes.
    QList<Node> nodes;
    QList<Link> links;
    QHash<QString, QString> classCss;
    QString defaultLinkCss;
};

} // namespace elbowroom::mermaid
