#include "editor/edits/stacking.h"

#include "editor/queries/family.h"

#include <algorithm>

namespace elbowroom {
namespace {

QStringList idsOf(const auto& items) {
    QStringList ids;
    for (const auto& item : items)
        ids.append(item.id);
    return ids;
}

/// Gathers `moved` at the place just before the old rank `before`.
QStringList gatheredAt(QStringList order, const QSet<QString>& moved, qsizetype before) {
    const auto isMoved = [&](const QString& id) { return moved.contains(id); };
    const auto place = order.begin() + std::clamp<qsizetype>(before, 0, order.size());
    std::stable_partition(order.begin(), place, std::not_fn(isMoved));
    std::stable_partition(place, order.end(), isMoved);
    return order;
}

/// Holds each shape back until its parent has been drawn.
QStringList parentsFirst(const Document& document, const QStringList& order) {
    QStringList result;
    QSet<QString> drawn;
    QHash<QString, QStringList> waiting;
    for (const QString& id : order) {
        if (const auto& parent = document.shape(id)->parent; parent && !drawn.contains(*parent)) {
            waiting[*parent].append(id);
            continue;
        }
        result.append(id);
        for (qsizetype next = result.size() - 1; next < result.size(); ++next) {
            drawn.insert(result[next]);
            result += waiting.take(result[next]);
        }
    }
    return result;
}

/// The rank before which shapes must go to pass the nearest one that they overlap.
std::optional<qsizetype> rankPastOverlap(const Document& document, const QSet<QString>& moved, bool forward) {
    std::optional<qsizetype> nearest;
    for (const QString& id : moved) {
        const qsizetype own = document.shapeRank(id);
        for (const Shape* other : document.shapesIn(document.shape(id)->box)) {
            const qsizetype rank = document.shapeRank(other->id);
            if (moved.contains(other->id) || other->group || (rank > own) != forward)
                continue;
            nearest = forward ? std::min(nearest.value_or(rank + 1), rank + 1)
                              : std::max(nearest.value_or(rank), rank);
        }
    }
    return nearest;
}

void restackShapes(Document& document, const QSet<QString>& shapes, Restack move) {
    const QSet<QString> moved = withMembers(document, shapes);
    std::optional<qsizetype> before = move == Restack::ToFront ? document.page().shapes.size() : 0;
    if (move == Restack::Forward || move == Restack::Backward)
        before = rankPastOverlap(document, moved, move == Restack::Forward);
    if (before)
        document.orderShapes(
            parentsFirst(document, gatheredAt(idsOf(document.page().shapes), moved, *before)));
}

void restackConnectors(Document& document, const QSet<QString>& connectors, Restack move) {
    const QStringList moved = connectorsInOrder(document, connectors);
    qsizetype before = move == Restack::ToFront ? document.page().connectors.size() : 0;
    if (move == Restack::Forward)
        before = document.connectorRank(moved.last()) + 2;
    else if (move == Restack::Backward)
        before = document.connectorRank(moved.first()) - 1;
    document.orderConnectors(gatheredAt(idsOf(document.page().connectors), connectors, before));
}

} // namespace

void restack(Document& document, const Selection& items, Restack move) {
    if (!items.shapes.isEmpty())
        restackShapes(document, items.shapes, move);
    if (!items.connectors.isEmpty())
        restackConnectors(document, items.connectors, move);
}

void keepMembersInFront(Document& document, const QSet<QString>& shapes) {
    const bool hidden = std::ranges::any_of(shapes, [&](const QString& id) {
        const auto& parent = document.shape(id)->parent;
        return parent && document.shapeRank(*parent) > document.shapeRank(id);
    });
    if (hidden)
        document.orderShapes(parentsFirst(document, idsOf(document.page().shapes)));
}

void stackBehind(Document& document, const QString& shape, const QString& other) {
    document.orderShapes(gatheredAt(idsOf(document.page().shapes), {shape}, document.shapeRank(other)));
}

} // namespace elbowroom
