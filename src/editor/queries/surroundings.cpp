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
    QSet<QString> connected;
    for (const QString& id : document.connectorsAt(shape))
        for (const End* end : {&document.connector(id)->from, &document.connector(id)->to})
            connected.insert(end->shape.value_or(shape));

    const QPointF origin = document.shape(shape)->box.center();
    std::optional<QString> best;
    std::pair<bool, double> least;
    for (const Shape& other : document.page().shapes) {
        const QPointF offset = other.box.center() - origin;
        const double ahead = QPointF::dotProduct(offset, outward(side));
        const double aside = std::abs(coordinate(offset, across(axisThrough(side))));
        const bool joined = connected.contains(other.id);
        if (ahead < 1 || other.group)
            continue;
        const double distance =
            (ahead + 3 * aside) * (isContainer(other) ? 4 : 1) * (aside > 2 * ahead ? 10 : 1);
        const std::pair score(!joined || aside > 6 * ahead, distance);
        if (!best || score < least) {
            best = other.id;
            least = score;
        }
    }
    return best;
}

} // namespace elbowroom
