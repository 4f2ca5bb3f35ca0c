#include "editor/queries/snapping.h"

#include "editor/queries/family.h"
#include "model/outline.h"

#include <cmath>

namespace elbowroom {
namespace {

constexpr double pullInPixels = 6;
constexpr double strongestPull = 20; ///< Zoomed out, a stronger one would leave no place between guides.
constexpr double neighbourhood = 900;
constexpr double exactly = 0.02;

/// Edges line up with edges and centres with centres. A line or point lines up with all three.
bool canAlign(Extent moving, double movingShare, double otherShare) {
    return moving.length() == 0 || (movingShare == 0.5) == (otherShare == 0.5);
}

/// The nearest box wholly before or after `box` in its row or column.
std::optional<QRectF> nextInRow(const QList<QRectF>& boxes, const QRectF& box, Axis axis, int direction) {
    const Extent own = extentOf(box, axis);
    std::optional<QRectF> nearest;
    double least = 0;
    for (const QRectF& other : boxes) {
        const Extent extent = extentOf(other, axis);
        const double gap = direction > 0 ? extent.start - own.end : own.start - extent.end;
        if (gap > 0 && (!nearest || gap < least) &&
            extentOf(other, across(axis)).overlaps(extentOf(box, across(axis)))) {
            nearest = other;
            least = gap;
        }
    }
    return nearest;
}

/// The two gaps on each side of a box, as lines, in order along the axis.
struct GapsInRow {
    GapsInRow(const QList<QRectF>& boxes, const QRectF& box, Axis axis) {
        const double level = coordinate(box.center(), across(axis));
        const auto between = [&](const QRectF& first, const QRectF& second) {
            return QLineF(onAxis(axis, extentOf(first, axis).end, level),
                          onAxis(axis, extentOf(second, axis).start, level));
        };
        if (const auto previous = nextInRow(boxes, box, axis, -1)) {
            before = between(*previous, box);
            if (const auto further = nextInRow(boxes, *previous, axis, -1))
                farBefore = between(*further, *previous);
        }
        if (const auto next = nextInRow(boxes, box, axis, 1)) {
            after = between(box, *next);
            if (const auto further = nextInRow(boxes, *next, axis, 1))
                farAfter = between(*next, *further);
        }
    }

    std::optional<QLineF> farBefore, before, after, farAfter;
};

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

double nearestGridLine(double value) {
    return std::round(value / gridSize) * gridSize;
}

Snapper::Snapper(const Workspace& workspace, Qt::KeyboardModifiers modifiers, const QRectF& around,
                 const QSet<QString>& ignored)
    : around_(around),
      pull_(std::min(workspace.pixels(pullInPixels), strongestPull)),
      grid_(workspace.snapsToGrid && !modifiers.testFlag(Qt::AltModifier)) {
    if (!workspace.snapsToShapes || modifiers.testFlag(Qt::AltModifier))
        return;
    for (const Shape* shape : workspace.document.shapesIn(grownBy(around, neighbourhood)))
        if (!shape->group && !ignored.contains(shape->id))
            neighbours_.append(shape->box);
}

QRectF Snapper::snapBox(QRectF box, Qt::Orientations axes) {
    for (const Axis axis : bothAxes) {
        if (!axes.testFlag(axis))
            continue;
        std::optional<double> shift = alignmentShift(box, axis);
        if (const auto equal = equalGapShift(box, axis);
            equal && (!shift || std::abs(*equal) < std::abs(*shift)))
            shift = equal;
        box.translate(onAxis(axis, shift.value_or(gridShift(extentOf(box, axis).start))));
    }
    for (const Axis axis : bothAxes) {
        showAlignments(box, axis);
        showEqualGaps(box, axis);
    }
    return box;
}

double Snapper::snapCoordinate(Axis axis, double value) {
    const Extent reach = extentOf(around_, across(axis));
    QRectF line(onAxis(axis, value, reach.start), onAxis(axis, value, reach.end));
    const double shift = alignmentShift(line, axis).value_or(gridShift(value));
    showAlignments(line.translated(onAxis(axis, shift)), axis);
    return value + shift;
}

QPointF Snapper::snapPoint(QPointF point) {
    const double x = snapCoordinate(Qt::Horizontal, point.x());
    return {x, snapCoordinate(Qt::Vertical, point.y())};
}

double Snapper::gridShift(double value) const {
    return grid_ ? nearestGridLine(value) - value : 0;
}

std::optional<double> Snapper::alignmentShift(const QRectF& box, Axis axis) const {
    const Extent own = extentOf(box, axis);
    std::optional<double> best;
    double least = pull_;
    for (const QRectF& other : neighbours_) {
        for (const double ownShare : {0.5, 0.0, 1.0}) {
            for (const double otherShare : {0.5, 0.0, 1.0}) {
                const double shift = extentOf(other, axis).at(otherShare) - own.at(ownShare);
                // Centres win a close contest, because they make connectors straight.
                const double score = std::abs(shift) - (otherShare == 0.5 ? pull_ / 3 : 0);
                if (canAlign(own, ownShare, otherShare) && std::abs(shift) <= pull_ && score <= least) {
                    best = shift;
                    least = score;
                }
            }
        }
    }
    return best;
}

std::optional<double> Snapper::equalGapShift(const QRectF& box, Axis axis) const {
    const GapsInRow gaps(neighbours_, box, axis);
    std::optional<double> best;
    const auto consider = [&](const auto& wanted, const auto& actual, double rate) {
        if (!wanted || !actual)
            return;
        const double shift = (wanted->length() - actual->length()) * rate;
        if (std::abs(shift) <= std::abs(best.value_or(pull_)))
            best = shift;
    };
    consider(gaps.farBefore, gaps.before, 1);
    consider(gaps.after, gaps.before, 0.5);
    consider(gaps.farAfter, gaps.after, -1);
    return best;
}

void Snapper::showAlignments(const QRectF& box, Axis axis) {
    const Extent own = extentOf(box, axis);
    for (const double ownShare : {0.5, 0.0, 1.0}) {
        QRectF aligned;
        for (const QRectF& other : std::as_const(neighbours_))
            for (const double otherShare : {0.5, 0.0, 1.0})
                if (canAlign(own, ownShare, otherShare) &&
                    std::abs(extentOf(other, axis).at(otherShare) - own.at(ownShare)) < exactly)
                    aligned |= other;
        if (aligned.isNull())
            continue;
        const Extent reach = extentOf(aligned | grownBy(box, exactly), across(axis));
        guides_.append(
            {{onAxis(axis, own.at(ownShare), reach.start), onAxis(axis, own.at(ownShare), reach.end)}});
        if (ownShare == 0.5)
            return; // Boxes of one size would show three lines for one fact.
    }
}

void Snapper::showEqualGaps(const QRectF& box, Axis axis) {
    const GapsInRow gaps(neighbours_, box, axis);
    const auto show = [&](const auto& one, const auto& other) {
        if (one && other && std::abs(one->length() - other->length()) < exactly)
            guides_ << Guide{*one, true} << Guide{*other, true};
    };
    show(gaps.farBefore, gaps.before);
    show(gaps.before, gaps.after);
    show(gaps.after, gaps.farAfter);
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

} // namespace elbowroom
