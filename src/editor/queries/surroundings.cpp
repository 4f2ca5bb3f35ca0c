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

/// With the shape itself, if it has any connector.
QSet<QString> connectedTo(const Document& document, const QString& shape) {
    QSet<QString> connected;
    for (const QString& id : document.connectorsAt(shape))
        for (const End* end : {&document.connector(id)->from, &document.connector(id)->to})
            connected.insert(end->shape.value_or(shape));
    return connected;
}

} // namespace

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

} // namespace elbowroom
