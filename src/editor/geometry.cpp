#include "editor/geometry.h"

#include <algorithm>

namespace elbowroom {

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
