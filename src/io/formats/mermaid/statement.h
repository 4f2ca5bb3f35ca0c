#pragma once

// How a chart is written, for whatever edits its text or points into it.

#include "io/formats/mermaid/span.h"

#include <QStringList>

namespace elbowroom::mermaid {

/// One place where a statement names a node, a subgraph or a link.
struct Mention {
    QString id;
    Span name;            ///< Empty for a subgraph that has only a title.
    Span whole = name;    ///< With its brackets, classes and properties.
    Span label = {};      ///< Empty unless it stands in brackets.
    bool hasForm = false; ///< It gives a shape or a label.
    QStringList classes = {};
};

/// The arrow between two groups of a chain. It makes a link from each of the one to each of the other.
struct Hop {
    Span whole; ///< All that lies between the groups.
    Span marks; ///< The arrow with its text, without its id.
    qsizetype firstLink = 0;
};

struct Statement {
    enum class Type {
        Header,
        Chain,
        Subgraph,
        End,
        Direction,
        Style,
        ClassDefinition,
        Class,
        LinkStyle,
        Click,
        AccessibleTitle,
        Description
    };

    Type type = Type::Chain;
    Span span = {};
    qsizetype scope = -1; ///< The index of the statement that opens the subgraph which holds or ends here.
    /// A chain has several, with & between their members. Other statements have one, or none.
    QList<QList<Mention>> groups = {};
    QList<Hop> hops = {};
    Span value = {}; ///< A direction, or the declarations of a style.
};

} // namespace elbowroom::mermaid
