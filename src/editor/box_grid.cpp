#include "editor/box_grid.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

constexpr double cellSize = 512;
constexpr qint64 mostCellsForABox = 64;

struct CellRange {
    explicit CellRange(const QRectF& box)
        : left(cell(box.left())),
          top(cell(box.top())),
          right(cell(box.right())),
          bottom(cell(box.bottom())) {}

    static int cell(double value) { return int(std::floor(std::clamp(value / cellSize, -1e6, 1e6))); }
    [[nodiscard]] qint64 count() const { return qint64(right - left + 1) * (bottom - top + 1); }
    void forEach(const auto& visit) const {
        for (int x = left; x <= right; ++x)
            for (int y = top; y <= bottom; ++y)
                visit(std::pair(x, y));
    }

    int left, top, right, bottom;
};

} // namespace

void BoxGrid::set(const QString& id, const QRectF& box) {
    remove(id);
    boxes_.insert(id, box);
    if (const CellRange range(box); range.count() > mostCellsForABox)
        oversized_.insert(id);
    else
        range.forEach([&](std::pair<int, int> cell) { cells_[cell].insert(id); });
}

void BoxGrid::remove(const QString& id) {
    if (!boxes_.contains(id))
        return;
    const CellRange range(boxes_.take(id));
    if (oversized_.remove(id))
        return;
    range.forEach([&](std::pair<int, int> cell) {
        QSet<QString>& ids = cells_[cell];
        ids.remove(id);
        if (ids.isEmpty())
            cells_.remove(cell);
    });
}

QSet<QString> BoxGrid::touching(const QRectF& area) const {
    QSet<QString> found;
    const auto sift = [&](const auto& ids) {
        for (const QString& id : ids)
            if (touches(boxes_.value(id), area))
                found.insert(id);
    };
    if (const CellRange range(area); range.count() > cells_.size()) {
        sift(boxes_.keys());
    } else {
        sift(oversized_);
        range.forEach([&](std::pair<int, int> cell) { sift(cells_.value(cell)); });
    }
    return found;
}

} // namespace elbowroom
