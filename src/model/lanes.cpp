#include "model/lanes.h"

#include "model/resolved_style.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace elbowroom {
namespace {

constexpr double laneSeam = 1.5; ///< The widest gap or overlap between lanes that still meet.

/// The box as if lanes ran horizontally.
QRectF asLevelLane(const QRectF& box, Qt::Orientation runs) {
    return runs == Qt::Horizontal ? box : QRectF(box.topLeft().transposed(), box.size().transposed());
}

bool couldBeLane(const Shape& shape, Qt::Orientation runs) {
    if (shape.kind != Kind::Container || shape.group)
        return false;
    const TitleBand band = resolvedStyle(shape).titleBand;
    const QRectF box = asLevelLane(shape.box, runs);
    return band == (runs == Qt::Horizontal ? TitleBand::Left : TitleBand::Top) || box.width() > box.height();
}

void addLaneSets(const Page& page, Qt::Orientation runs, QList<LaneSet>& sets) {
    const auto box = [&](qsizetype shape) { return asLevelLane(page.shapes[shape].box, runs); };
    std::map<std::tuple<std::optional<QString>, long, long>, QList<qsizetype>> equallyLong;
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        if (couldBeLane(page.shapes[i], runs))
            equallyLong[{page.shapes[i].parent, std::lround(box(i).left()), std::lround(box(i).right())}]
                << i;
    for (auto& [extent, stack] : equallyLong) {
        std::ranges::stable_sort(stack, {}, [&](qsizetype shape) { return box(shape).top(); });
        for (qsizetype first = 0, end = 1; first < stack.size(); first = end++) {
            while (end < stack.size() &&
                   std::abs(box(stack[end]).top() - box(stack[end - 1]).bottom()) <= laneSeam)
                ++end;
            if (end - first > 1)
                sets.append({runs, stack.sliced(first, end - first)});
        }
    }
}

} // namespace

QList<LaneSet> laneSetsOf(const Page& page) {
    QList<LaneSet> sets;
    addLaneSets(page, Qt::Horizontal, sets);
    addLaneSets(page, Qt::Vertical, sets);
    return sets;
}

} // namespace elbowroom
