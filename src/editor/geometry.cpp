#include "editor/geometry.h"

#include <algorithm>

namespace elbowroom {

NearestSegment nearestSegment(const QPolygonF& points, QPointF to) {
    NearestSegment nearest;
    for (qsizetype index = 0; index + 1 < points.size(); ++index) {
        const QLineF line(points[index], points[index + 1]);
        const QPointF run = line.p2() - line.p1();
        const double squared = QPointF::dotProduct(run, run);
        const double share = squared > 0 ? QPointF::dotProduct(to - line.p1(), run) / squared : 0;
        const QPointF point = line.pointAt(std::clamp(share, 0.0, 1.0));
        const double distance = QLineF(point, to).length();
        if (index == 0 || distance < nearest.distance)
            nearest = {index, line, point, distance};
    }
    return nearest;
}

bool runsThrough(const QPolygonF& route, const QRectF& box) {
    for (qsizetype index = 1; index < route.size(); ++index) {
        const QLineF segment(route[index - 1], route[index]);
        if (const auto inside = stretchWithin(segment, box);
            inside && inside->to > 0 && inside->from < segment.length())
            return true;
    }
    return false;
}

} // namespace elbowroom
