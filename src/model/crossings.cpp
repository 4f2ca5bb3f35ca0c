#include "model/crossings.h"

#include "base/polyline.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/shape_type.h"

namespace elbowroom {

CrossingFinder::CrossingFinder(const Page& page) {
    for (const Shape& each : page.shapes) {
        shapes_.insert(each.id, &each);
        if (typeOf(each).purpose != Purpose::Container || each.collapsed)
            obstacles_.insert(boundsOf(each), &each);
    }
}

QList<const Shape*> CrossingFinder::crossedBy(const Connector& connector, const QPolygonF& route,
                                              double depth) const {
    QList<const Shape*> near;
    for (qsizetype i = 1; i < route.size(); ++i)
        obstacles_.visit(grownBy(boundsOf(QLineF(route[i - 1], route[i])), std::abs(depth)),
                         [&](const Shape* other) { near.append(other); });
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    near.removeIf([&](const Shape* other) {
        const auto isAt = [&](const End& end, QPointF point) {
            const Shape* own = shape(end.shape);
            return outlineContains(*other, point) || (own && typeOf(*own).purpose != Purpose::Container &&
                                                      closedOutline(*own).intersects(closedOutline(*other)));
        };
        if (other->id == connector.from.shape || other->id == connector.to.shape ||
            (isBareText(*other) && other->label.isEmpty()))
            return true;
        const QPolygonF border = isBareText(*other) ? QPolygonF(inkOfText(*other)) : closedOutline(*other);
        return !runsThrough(route, border, depth) || isAt(connector.from, route.first()) ||
               isAt(connector.to, route.last());
    });
    return near;
}

} // namespace elbowroom
