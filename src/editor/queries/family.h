#pragma once

#include "editor/document.h"

namespace elbowroom {

/// A container that is neither a lane nor a phase.
inline bool isPlainContainer(const Shape& shape) {
    return isContainer(shape) && !shape.role;
}

/// The shapes and all that they carry, at any depth.
QSet<QString> withMembers(const Document& document, const QSet<QString>& shapes);
/// The shapes with each group replaced by what it holds: those that can be seen and styled.
QStringList withoutGroups(const Document& document, const QSet<QString>& shapes);
/// Those of the shapes that none of the others carries, in drawing order.
QStringList outermostOf(const Document& document, const QSet<QString>& shapes);
/// Nearest first.
QStringList ancestorsOf(const Document& document, const QString& shape);
/// The groups that directly or through one another hold the shape, outermost first, then the shape.
QStringList groupChain(const Document& document, const QString& shape);

/// Holds the shapes as they are rotated. Null for none.
QRectF jointBounds(const Document& document, const QSet<QString>& shapes);

/// The innermost container that the shape belongs in where it lies now, apart from `excluded` ones.
std::optional<QString> containerFor(const Document& document, const Shape& shape,
                                    const QSet<QString>& excluded = {});

/// The connectors with an end on any of the shapes.
QSet<QString> connectorsOf(const Document& document, const QSet<QString>& shapes);
/// The connectors with both ends on the shapes, or on such a connector.
QSet<QString> connectorsAmong(const Document& document, const QSet<QString>& shapes);
/// The shape that the first connector to this one comes from.
std::optional<QString> sourceOf(const Document& document, const QString& shape);

/// The shape that an arrow key leads to from `shape`. Those connected to it come first.
std::optional<QString> neighbourOf(const Document& document, const QString& shape, Side side);

template <PageItem Item>
QStringList idsOf(const QList<Item>& items) {
    QStringList ids;
    for (const Item& item : items)
        ids.append(item.id);
    return ids;
}

QStringList shapesInOrder(const Document& document, const QSet<QString>& ids);
QStringList connectorsInOrder(const Document& document, const QSet<QString>& ids);

Selection everythingOn(const Page& page);
/// Null unless it is all that is selected.
const Shape* onlySelectedShape(const Document& document);
const Connector* onlySelectedConnector(const Document& document);

/// The connectors that leave the shape, but for one.
QSet<QString> exitsOf(const Document& document, const QString& shape, const QString& except = {});

} // namespace elbowroom
