#include "editor/edits/placement.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/edits/connectors.h"
#include "editor/edits/nesting.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/connector_places.h"
#include "model/quantize.h"

#include <algorithm>

namespace elbowroom {
namespace {

void putBox(Document& document, const QString& id, const QRectF& box) {
    document.change(id, [&](Shape& shape) { shape.box = box; });
}

QStringList arrangedShapes(const Document& document) {
    return outermostOf(document, document.selection().shapes);
}

Extent jointExtent(const Document& document, const QStringList& shapes, Axis axis) {
    QRectF bounds;
    for (const QString& id : shapes)
        bounds |= document.shape(id)->box;
    return extentOf(bounds, axis);
}

void rehomeInFront(Document& document, const QSet<QString>& shapes) {
    rehome(document, shapes);
    keepMembersInFront(document, shapes);
}

} // namespace

void moveItems(Document& document, const Selection& items, QPointF offset) {
    const QSet<QString> shapes = withMembers(document, items.shapes);
    for (const QString& id : shapes)
        putBox(document, id, document.shape(id)->box.translated(offset));
    const QSet<QString> carried = connectorsAmong(document, shapes);
    changeConnectors(document, connectorsOf(document, shapes) + items.connectors, [&](Connector& connector) {
        const bool chosen = items.connectors.contains(connector.id);
        const auto moves = [&](const End& end) { return end.shape ? shapes.contains(*end.shape) : chosen; };
        if (carried.contains(connector.id) || (moves(connector.from) && moves(connector.to))) {
            translate(connector, offset);
        } else if (chosen) {
            connector.from.point += offset;
            connector.to.point += offset;
        }
    });
    refitGroupsAbove(document, items.shapes);
}

void moveAndRehome(Document& document, const Selection& items, QPointF offset) {
    moveItems(document, items, offset);
    rehomeInFront(document, items.shapes);
}

void scaleShapes(Document& document, const QSet<QString>& shapes, const QRectF& from, const QRectF& to) {
    const double scaleX = to.width() / from.width();
    const double scaleY = to.height() / from.height();
    const auto scaled = [&](QPointF point) {
        return to.topLeft() + QPointF((point.x() - from.x()) * scaleX, (point.y() - from.y()) * scaleY);
    };
    const QSet<QString> members = withMembers(document, shapes);
    for (const QString& id : members) {
        const QRectF box = document.shape(id)->box;
        putBox(
            document, id,
            {scaled(box.topLeft()), QSizeF(box.width() * scaleX, box.height() * scaleY).expandedTo({1, 1})});
    }
    changeConnectors(document, connectorsOf(document, members), [&](Connector& connector) {
        const auto follows = [&](const End& end) { return !end.shape || members.contains(*end.shape); };
        if (follows(connector.from) && follows(connector.to))
            mapPlaces(connector, scaled);
    });
}

void resizeShape(Document& document, const QString& shape, const QRectF& box) {
    if (document.shape(shape)->group)
        scaleShapes(document, document.membersOf(shape), QRectF(document.shape(shape)->box), box);
    putBox(document, shape, box);
    refitGroupsAbove(document, {shape});
}

void alignSelection(Document& document, Axis axis, double share) {
    const QStringList shapes = arrangedShapes(document);
    const double line = jointExtent(document, shapes, axis).at(share);
    for (const QString& id : shapes)
        moveItems(document, Selection::ofShape(id),
                  onAxis(axis, line - extentOf(document.shape(id)->box, axis).at(share)));
    rehomeInFront(document, document.selection().shapes);
}

void distributeSelection(Document& document, Axis axis) {
    const auto extent = [&](const QString& id) { return extentOf(document.shape(id)->box, axis); };
    QStringList shapes = arrangedShapes(document);
    if (shapes.size() < 3)
        return;
    std::ranges::stable_sort(shapes, {}, [&](const QString& id) { return extent(id).at(0.5); });
    double next = extent(shapes.first()).start;
    double spare = extent(shapes.last()).end - next;
    for (const QString& id : std::as_const(shapes))
        spare -= extent(id).length();
    for (const QString& id : std::as_const(shapes)) {
        moveItems(document, Selection::ofShape(id), onAxis(axis, next - extent(id).start));
        next += extent(id).length() + spare / double(shapes.size() - 1);
    }
    rehomeInFront(document, document.selection().shapes);
}

void matchSelectionSize(Document& document, Qt::Orientations axes) {
    const QStringList shapes = arrangedShapes(document);
    QSizeF largest(0, 0);
    for (const QString& id : shapes)
        largest = largest.expandedTo(document.shape(id)->box.size());
    for (const QString& id : shapes) {
        const QRectF box = document.shape(id)->box;
        resizeShape(document, id,
                    centredAt(box.center(), {axes.testFlag(Qt::Horizontal) ? largest.width() : box.width(),
                                             axes.testFlag(Qt::Vertical) ? largest.height() : box.height()}));
    }
}

bool canPose(const Document& document, const Shape& shape) {
    return shape.kind != Kind::Container && document.membersOf(shape.id).isEmpty();
}

QStringList posableSelection(const Document& document) {
    QStringList ids = withoutGroups(document, document.selection().shapes);
    ids.removeIf([&](const QString& id) { return !canPose(document, *document.shape(id)); });
    return ids;
}

void setRotation(Document& document, const QString& shape, double degrees) {
    document.change(shape, [&](Shape& rotated) { rotated.pose.rotation = quantizedAngle(degrees); });
}

void turnShape(Document& document, const QString& shape) {
    Shape turned = *document.shape(shape);
    turned.box = centredAt(turned.box.center(), turned.box.size().transposed());
    turned.pose.turns = (turned.pose.turns + 1) % 4;
    std::swap(turned.pose.flipH, turned.pose.flipV); // They apply after the turn.
    document.put(turned);
    refitGroupsAbove(document, {shape});
}

void flipShape(Document& document, const QString& shape, Qt::Orientation axis) {
    Shape flipped = *document.shape(shape);
    bool& flip = axis == Qt::Horizontal ? flipped.pose.flipH : flipped.pose.flipV;
    flip = !flip;
    flipped.pose.rotation = quantizedAngle(-flipped.pose.rotation);
    document.put(flipped);
}

} // namespace elbowroom
