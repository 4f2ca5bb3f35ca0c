#include "editor/queries/family.h"

#include <algorithm>

namespace elbowroom {
namespace {

QStringList sortedByRank(const QSet<QString>& ids, const auto& rankOf) {
    QList<std::pair<qsizetype, QString>> ranked;
    for (const QString& id : ids)
        ranked.append({rankOf(id), id});
    std::sort(ranked.begin(), ranked.end());
    QStringList sorted;
    for (const auto& entry : std::as_const(ranked))
        sorted.append(entry.second);
    return sorted;
}

bool wouldHold(const Shape& container, const Shape& shape) {
    if (shape.parent == container.id)
        return true;
    if (container.collapsed) // The shape would vanish in it.
        return false;
    // Lanes side by side must not swallow each other on a small move.
    if (isContainer(shape))
        return container.box.contains(shape.box) && container.box != shape.box;
    return container.box.width() >= shape.box.width() || container.box.height() >= shape.box.height();
}

} // namespace

QSet<QString> withMembers(const Document& document, const QSet<QString>& shapes) {
    QSet<QString> all = shapes;
    for (QStringList open = shapes.values(); !open.isEmpty();) {
        for (const QString& member : document.membersOf(open.takeLast())) {
            if (!all.contains(member))
                open.append(member);
            all.insert(member);
        }
    }
    return all;
}

QStringList withoutGroups(const Document& document, const QSet<QString>& shapes) {
    QSet<QString> seen;
    for (QStringList open = shapes.values(); !open.isEmpty();) {
        const QString id = open.takeLast();
        if (document.shape(id)->group)
            open += document.membersOf(id).values();
        else
            seen.insert(id);
    }
    return shapesInOrder(document, seen);
}

QStringList outermostOf(const Document& document, const QSet<QString>& shapes) {
    QStringList outermost = shapesInOrder(document, shapes);
    outermost.removeIf([&](const QString& id) {
        return std::ranges::any_of(ancestorsOf(document, id),
                                   [&](const QString& ancestor) { return shapes.contains(ancestor); });
    });
    return outermost;
}

QStringList ancestorsOf(const Document& document, const QString& shape) {
    QStringList ancestors;
    for (const Shape* at = document.shape(shape); at && at->parent; at = document.shape(*at->parent))
        ancestors.append(*at->parent);
    return ancestors;
}

QStringList groupChain(const Document& document, const QString& shape) {
    QStringList chain{shape};
    for (const QString& ancestor : ancestorsOf(document, shape)) {
        if (!document.shape(ancestor)->group)
            break;
        chain.prepend(ancestor);
    }
    return chain;
}

std::optional<QString> containerFor(const Document& document, const Shape& shape,
                                    const QSet<QString>& excluded) {
    const auto area = [](const Shape* one) { return one->box.width() * one->box.height(); };
    const Shape* innermost = nullptr;
    for (const Shape* candidate : document.shapesIn({shape.box.center(), QSizeF(0, 0)})) {
        if (!isContainer(*candidate) || candidate->id == shape.id || excluded.contains(candidate->id))
            continue;
        if (wouldHold(*candidate, shape) && (!innermost || area(candidate) <= area(innermost)))
            innermost = candidate;
    }
    return innermost ? std::optional(innermost->id) : std::nullopt;
}

QSet<QString> connectorsOf(const Document& document, const QSet<QString>& shapes) {
    QSet<QString> connectors;
    for (const QString& id : shapes)
        connectors += document.connectorsAt(id);
    return connectors;
}

std::optional<QString> sourceOf(const Document& document, const QString& shape) {
    for (const QString& id : connectorsInOrder(document, document.connectorsAt(shape)))
        if (const Connector& connector = *document.connector(id);
            connector.to.shape == shape && connector.from.shape != shape)
            return connector.from.shape;
    return std::nullopt;
}

QStringList shapesInOrder(const Document& document, const QSet<QString>& ids) {
    return sortedByRank(ids, [&](const QString& id) { return document.shapeZIndex(id); });
}

QStringList connectorsInOrder(const Document& document, const QSet<QString>& ids) {
    return sortedByRank(ids, [&](const QString& id) { return document.connectorZIndex(id); });
}

Selection everythingOn(const Page& page) {
    Selection all;
    for (const Shape& shape : page.shapes)
        all.shapes.insert(shape.id);
    for (const Connector& connector : page.connectors)
        all.connectors.insert(connector.id);
    return all;
}

const Shape* onlySelectedShape(const Document& document) {
    const Selection& selection = document.selection();
    return selection.size() == 1 && selection.connectors.isEmpty() ? document.shape(*selection.shapes.begin())
                                                                   : nullptr;
}

const Connector* onlySelectedConnector(const Document& document) {
    const Selection& selection = document.selection();
    return selection.size() == 1 && selection.shapes.isEmpty()
               ? document.connector(*selection.connectors.begin())
               : nullptr;
}

} // namespace elbowroom
