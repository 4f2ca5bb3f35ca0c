#include "editor/edits/lanes.h"

#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "model/outline.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double flushWithin = 0.5;

bool areFlush(double one, double other) {
    return std::abs(one - other) < flushWithin;
}

bool areFlush(const QRectF& one, const QRectF& other, Axis axis) {
    return areFlush(extentOf(one, axis).start, extentOf(other, axis).start) &&
           areFlush(extentOf(one, axis).end, extentOf(other, axis).end);
}

bool isLaneOf(const Shape& lane, const Shape& pool) {
    return lane.parent == pool.id &&
           std::ranges::any_of(bothAxes, [&](Axis axis) { return areFlush(lane.box, bodyArea(pool), axis); });
}

bool areNeighbouringLanes(const Shape& one, const Shape& other) {
    return one.parent == other.parent && std::ranges::any_of(bothAxes, [&](Axis axis) {
               const Extent first = extentOf(one.box, axis);
               const Extent second = extentOf(other.box, axis);
               return areFlush(one.box, other.box, across(axis)) &&
                      (areFlush(first.end, second.start) || areFlush(second.end, first.start));
           });
}

/// The container, then all the lanes and pools that hang together with it.
QStringList frameworkOf(const Document& document, const QString& container) {
    QStringList framework{container};
    for (qsizetype i = 0; i < framework.size(); ++i) {
        const Shape& part = *document.shape(framework[i]);
        for (const Shape* other : document.shapesIn(grownBy(part.box, flushWithin))) {
            if (isContainer(*other) &&
                (isLaneOf(part, *other) || isLaneOf(*other, part) || areNeighbouringLanes(part, *other)) &&
                !framework.contains(other->id))
                framework.append(other->id);
        }
    }
    return framework;
}

/// Opens a gap along that side of the first container's body, or closes one. What lies beyond the gap
/// moves, and what reaches it stretches. Returns the latter.
QStringList moveEdge(Document& document, const QStringList& framework, Side side, double distance) {
    const QString& container = framework.first();
    const QPointF direction = outward(side);
    const double line = extentToward(bodyArea(*document.shape(container)), direction).end;
    Selection beyond;
    QStringList stretched;
    for (const QString& id : framework) {
        const Extent extent = extentToward(document.shape(id)->box, direction);
        if (id != container && extent.start > line - flushWithin) {
            beyond.shapes.insert(id);
        } else if (extent.end > line - flushWithin) {
            stretched.append(id);
            if (id != container)
                distance = std::max(distance, std::min(0.0, smallestShapeSize - extent.length()));
        }
    }
    for (const QString& id : std::as_const(stretched))
        resizeShape(document, id, withEdgeMoved(document.shape(id)->box, side, distance));
    moveItems(document, beyond, direction * distance);
    return stretched;
}

} // namespace

QStringList resizeWithLanes(Document& document, const QString& shape, const QRectF& box) {
    const QStringList framework =
        isContainer(*document.shape(shape)) ? frameworkOf(document, shape) : QStringList{shape};
    if (framework.size() == 1) {
        resizeShape(document, shape, box);
        return {shape};
    }
    QStringList resized;
    for (const Side side : fourSides) {
        const double distance = extentToward(box, outward(side)).end -
                                extentToward(document.shape(shape)->box, outward(side)).end;
        if (distance != 0)
            resized += moveEdge(document, framework, side, distance);
    }
    resized.removeDuplicates();
    return resized;
}

} // namespace elbowroom
