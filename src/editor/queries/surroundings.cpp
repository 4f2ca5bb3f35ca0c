#include "editor/queries/surroundings.h"

#include "editor/geometry.h"
#include "editor/queries/family.h"
#include "editor/queries/snapping.h"
#include "model/outline.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr double leastGap = 30;
constexpr double gapBetweenSiblings = 40;
constexpr double leastPadding = 9;
constexpr int furthestRing = 12;

/// Side by side, a connector's label needs more room than one above the other.
double gapForConnector(Axis axis) {
    return axis == Qt::Horizontal ? 80 : 50;
}

/// Inside a container is free, but not across its border or on its title.
bool isFree(const Document& document, const QRectF& box) {
    const QRectF padded = grownBy(box, leastPadding);
    return std::ranges::none_of(document.shapesIn(grownBy(box, leastGap - 1)), [&](const Shape* shape) {
        if (shape->group)
            return false;
        if (!isContainer(*shape))
            return !shape->box.contains(grownBy(box, leastGap)); // Large enough, it is a backdrop.
        return shape->box.intersects(padded) &&
               (!shape->box.contains(padded) || titleBandArea(*shape).intersects(padded));
    });
}

/// A box that has come into another container goes on towards its middle, so that a lane's steps line up.
QRectF settledIn(const Document& document, const QRectF& box, const QRectF& source, Side side) {
    constexpr double deepest = 70;
    const std::optional<QString> home = containerFor(document, {.box = box});
    if (!home || document.shape(*home)->box.intersects(source))
        return box;
    const Extent room = extentToward(bodyArea(*document.shape(*home)), outward(side));
    const Extent taken = extentToward(box, outward(side));
    const double start =
        room.start + std::min(deepest, nearestGridLine((room.length() - taken.length()) / 2));
    const QRectF moved = box.translated(outward(side) * (start - taken.start));
    return start > taken.start && isFree(document, moved) ? moved : box;
}

/// Containers are passed over: stepping on only as far as needed lands in the next lane.
QRectF clearOfBorders(const Document& document, const QRectF& box, Side side) {
    const auto near = document.shapesIn(grownBy(box, leastPadding));
    if (std::ranges::all_of(near, [](const Shape* shape) { return shape->kind == Kind::Container; }))
        for (int step = 0; step <= furthestRing * 2; ++step)
            if (const QRectF moved = box.translated(outward(side) * step * gridSize); isFree(document, moved))
                return moved;
    return box;
}

} // namespace

QRectF freeBoxBeside(const Document& document, const QRectF& source, Side side, QSizeF size) {
    const Axis axis = axisThrough(side);
    const QRectF centred = centredAt(source.center(), size);
    const double length = extentOf(centred, axis).length();
    const double distance = (extentOf(source, axis).length() + length) / 2 + gapForConnector(axis);
    const QRectF next = clearOfBorders(document, centred.translated(outward(side) * distance), side);
    const QRectF first = settledIn(document, next, source, side);
    const QPointF forward = outward(side) * (length + gapForConnector(axis));
    const QPointF sideways =
        onAxis(across(axis), extentOf(centred, across(axis)).length() + gapBetweenSiblings);
    for (int rank = 0; rank <= furthestRing; ++rank)
        for (int file = 0; file <= furthestRing; file = file > 0 ? -file : 1 - file)
            if (const QRectF box = first.translated(forward * rank + sideways * file); isFree(document, box))
                return box;
    return first;
}

QRectF freeBoxNear(const Document& document, const QRectF& wanted) {
    const double stepX = nearestGridLine(wanted.width() + gapBetweenSiblings);
    const double stepY = nearestGridLine(wanted.height() + gapBetweenSiblings);
    QList<QPointF> offsets;
    for (int row = furthestRing; row >= -furthestRing; --row)
        for (int column = furthestRing; column >= -furthestRing; --column)
            offsets.append({column * stepX, row * stepY});
    std::ranges::stable_sort(offsets, {}, [](QPointF offset) { return std::hypot(offset.x(), offset.y()); });
    for (const QPointF offset : std::as_const(offsets))
        if (isFree(document, wanted.translated(offset)))
            return wanted.translated(offset);
    return wanted.translated(2 * gridSize, 2 * gridSize);
}

std::optional<QString> neighbourOf(const Document& document, const QString& shape, Side side) {
    QSet<QString> connected;
    for (const QString& id : document.connectorsAt(shape))
        for (const End* end : {&document.connector(id)->from, &document.connector(id)->to})
            connected.insert(end->shape.value_or(shape));

    const QPointF origin = document.shape(shape)->box.center();
    std::optional<QString> best;
    double least = 0;
    for (const Shape& other : document.page().shapes) {
        const QPointF offset = other.box.center() - origin;
        const double ahead = QPointF::dotProduct(offset, outward(side));
        const double aside = std::abs(coordinate(offset, across(axisThrough(side))));
        const bool joined = connected.contains(other.id);
        if (ahead < 1 || other.group)
            continue;
        const double weight = joined ? 0.6 : isContainer(other) ? 4 : 1;
        const double score = (ahead + 3 * aside) * weight * (aside > 2 * ahead ? 10 : 1);
        if (!best || score < least) {
            best = other.id;
            least = score;
        }
    }
    return best;
}

} // namespace elbowroom
