#include "editor/queries/family.h"

#include "base/axis.h"
#include "model/lanes.h"
#include "model/matching.h"
#include "model/outline.h"

#include <algorithm>
#include <tuple>

namespace elbowroom {
namespace {

QStringList sortedByZIndex(const QSet<QString>& ids, const auto& zIndexOf) {
    QList<std::pair<qsizetype, QString>> numbered;
    for (const QString& id : ids)
        numbered.append({zIndexOf(id), id});
    std::sort(numbered.begin(), numbered.end());
    QStringList sorted;
    for (const auto& entry : std::as_const(numbered))
        sorted.append(entry.second);
    return sorted;
}

double areaOf(const Shape& shape) {
    return shape.box.width() * shape.box.height();
}

bool wouldHold(const Shape& container, const Shape& shape) {
    if (shape.parent == container.id)
        return true;
    if (container.collapsed) // The shape would vanish in it.
        return false;
    if (isPlainContainer(shape) && !container.role)
        return areaOf(container) >= areaOf(shape) && container.box != shape.box;
    // Lanes side by side must not swallow each other on a small move.
    if (isContainer(shape))
        return container.box.contains(shape.box) && container.box != shape.box;
    return container.box.width() >= shape.box.width() || container.box.height() >= shape.box.height();
}

/// The shapes at both ends of the shape's connectors.
QSet<QString> connectedTo(const Document& document, const QString& shape) {
    QSet<QString> connected;
    for (const QString& id : document.connectorsAt(shape))
        for (const End* end : {&document.connector(id)->from, &document.connector(id)->to})
            connected.insert(end->shape.value_or(shape));
    return connected;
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

QRectF jointBounds(const Document& document, const QSet<QString>& shapes) {
    QRectF bounds;
    for (const QString& id : shapes)
        if (const Shape* shape = document.shape(id))
            bounds |= boundsOf(*shape);
    return bounds;
}

std::optional<QString> containerFor(const Document& document, const Shape& shape,
                                    const QSet<QString>& excluded) {
    const Shape* innermost = nullptr;
    for (const Shape* candidate : document.shapesIn({shape.box.center(), QSizeF(0, 0)})) {
        if (!isContainer(*candidate) || isPhase(*candidate) || candidate->id == shape.id ||
            excluded.contains(candidate->id))
            continue;
        if (wouldHold(*candidate, shape) && (!innermost || areaOf(*candidate) <= areaOf(*innermost)))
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

QSet<QString> connectorsAmong(const Document& document, const QSet<QString>& shapes) {
    const auto isOnShapes = [&](const End& end) { return end.shape && shapes.contains(*end.shape); };
    const auto stays = [&](const End& end) {
        const Connector* host = end.connector ? document.connector(*end.connector) : nullptr;
        return host ? isOnShapes(host->from) && isOnShapes(host->to) : isOnShapes(end);
    };
    QSet<QString> connectors = connectorsOf(document, shapes);
    connectors.removeIf([&](const QString& id) {
        return !stays(document.connector(id)->from) || !stays(document.connector(id)->to);
    });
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
    return sortedByZIndex(ids, [&](const QString& id) { return document.shapeZIndex(id); });
}

QStringList connectorsInOrder(const Document& document, const QSet<QString>& ids) {
    return sortedByZIndex(ids, [&](const QString& id) { return document.connectorZIndex(id); });
}

Selection everythingOn(const Page& page) {
    return {idSetOf(page.shapes), idSetOf(page.connectors)};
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

std::optional<QString> neighbourOf(const Document& document, const QString& shape, Side side) {
    const QSet<QString> connected = connectedTo(document, shape);
    const std::optional<QString> source = sourceOf(document, shape);
    const QSet<QString> siblings = source ? connectedTo(document, *source) : QSet<QString>();
    const QRectF& box = document.shape(shape)->box;
    const Axis sideways = across(axisThrough(side));
    std::optional<QString> best;
    std::tuple<bool, bool, double> least;
    for (const Shape& other : document.page().shapes) {
        const QPointF offset = other.box.center() - box.center();
        const double ahead = QPointF::dotProduct(offset, outward(side));
        const double aside = std::abs(coordinate(offset, sideways));
        if (ahead < 1 || other.group)
            continue;
        const bool joined = connected.contains(other.id) && aside <= 6 * ahead;
        // In a tree, going along a row must not drop to a child.
        const bool kinInLine = (joined || siblings.contains(other.id)) &&
                               extentOf(other.box, sideways).overlaps(extentOf(box, sideways));
        const double distance =
            (ahead + 3 * aside) * (isContainer(other) ? 4 : 1) * (aside > 2 * ahead ? 10 : 1);
        const std::tuple score(!kinInLine, !joined, distance);
        if (!best || score < least) {
            best = other.id;
            least = score;
        }
    }
    return best;
}

QSet<QString> exitsOf(const Document& document, const QString& shape, const QString& except) {
    QSet<QString> exits = document.connectorsAt(shape);
    exits.removeIf(
        [&](const QString& id) { return id == except || document.connector(id)->from.shape != shape; });
    return exits;
}

} // namespace elbowroom
