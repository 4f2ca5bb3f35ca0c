#pragma once

#include "review/review_text.h"

#include <QSet>
#include <QStringList>

namespace elbowroom {

/// A page as a reader follows it: along the arrowheads, and past notes and text.
class ChartGraph {
public:
    /// The page must outlive this.
    explicit ChartGraph(const Page& page);

    /// The connectors by which a reader may leave the shape. One without an arrowhead leaves its `from`.
    [[nodiscard]] QList<const Connector*> exitsOf(const QString& shape) const { return exits_.value(shape); }

    /// The steps to which no start leads, in drawing order. A start has a way out, and is a terminator or
    /// has no way in. A page without one, such as a pure cycle, has nothing unreachable.
    [[nodiscard]] QStringList unreachable() const;

private:
    void add(const Connector& connector);
    [[nodiscard]] bool isAnnotation(const std::optional<QString>& id) const;
    [[nodiscard]] bool isStart(const Shape& shape) const;
    [[nodiscard]] bool isPartOfLinked(const Shape& shape) const;

    const Page& page_;
    QHash<QString, const Shape*> shapes_;
    QHash<QString, QList<const Connector*>> exits_;
    QHash<QString, QStringList> next_;
    QSet<QString> entered_; ///< By a connector from another shape.
};

} // namespace elbowroom
