#pragma once

#include "scene/page_routes.h"

#include <QHash>

namespace elbowroom {

/// A place where a reader of the picture could take the links, or their labels, for others.
struct Ambiguity {
    enum class Kind {
        Rung, ///< A connector forks from one trunk and joins another, with hardly any line of its own.
        FalseCrossing, ///< A fork and a join lie so close that they look like a crossing.
        SharedLine,    ///< Connectors with no end in common run on one line.
        SharedCorner,  ///< Different answers leave a decision by one corner, while another is free.
        StrayLabel,    ///< A label lies nearer to another line than to its own.
    };

    Kind kind;
    QStringList connectors;
    QPointF place;
};

/// `layout` must be an updated layout of `shown`. The result is in the order of Kind, then of the page.
QList<Ambiguity> ambiguitiesOf(const Page& shown, const PageRoutes& layout);

/// The same from layouts by connector id. A connector that has none is passed over.
QList<Ambiguity> ambiguitiesOf(const Page& shown, const QHash<QString, ConnectorGeometry>& layouts);

/// One sentence, in the user's language.
QString describe(Ambiguity::Kind kind);

} // namespace elbowroom
