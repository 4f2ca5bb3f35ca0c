#pragma once

// Geometry that reads the same along either axis and toward any side.

#include <QLineF>
#include <QRectF>

#include <elbowroom/types.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace elbowroom {

using routing::Flow;
using routing::Side;

using Axis = Qt::Orientation;
inline constexpr std::array bothAxes{Qt::Horizontal, Qt::Vertical};
inline constexpr std::array fourSides{Side::Left, Side::Right, Side::Top, Side::Bottom};

/// A box seen along one axis.
struct Extent {
    double start = 0;
    double end = 0;

    [[nodiscard]] double length() const { return end - start; }
    /// 0 is the start, 0.5 the middle and 1 the end.
    [[nodiscard]] double at(double share) const { return start + share * length(); }
    [[nodiscard]] bool overlaps(Extent other) const { return start < other.end && other.start < end; }
    bool operator==(const Extent&) const = default;
};

inline Axis across(Axis axis) {
    return axis == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
}

inline double coordinate(QPointF point, Axis axis) {
    return axis == Qt::Horizontal ? point.x() : point.y();
}

inline Extent extentOf(const QRectF& box, Axis axis) {
    return {coordinate(box.topLeft(), axis), coordinate(box.bottomRight(), axis)};
}

/// Where the box begins and ends, measured in a direction along an axis.
inline Extent extentToward(const QRectF& box, QPointF direction) {
    const double one = QPointF::dotProduct(box.topLeft(), direction);
    const double other = QPointF::dotProduct(box.bottomRight(), direction);
    return {std::min(one, other), std::max(one, other)};
}

inline QPointF onAxis(Axis axis, double along, double sideways = 0) {
    return axis == Qt::Horizontal ? QPointF(along, sideways) : QPointF(sideways, along);
}

/// The axis on which one leaves a box by that side.
inline Axis axisThrough(Side side) {
    return side == Side::Left || side == Side::Right ? Qt::Horizontal : Qt::Vertical;
}

inline QPointF outward(Side side) {
    return onAxis(axisThrough(side), side == Side::Left || side == Side::Top ? -1 : 1);
}

/// The axis that the line follows more closely.
inline Axis mainAxis(const QLineF& line) {
    return std::abs(line.dx()) >= std::abs(line.dy()) ? Qt::Horizontal : Qt::Vertical;
}

inline QRectF centredAt(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// The side by which a straight way along the line leaves a box.
inline Side sideToward(const QLineF& line) {
    if (mainAxis(line) == Qt::Horizontal)
        return line.dx() < 0 ? Side::Left : Side::Right;
    return line.dy() < 0 ? Side::Top : Side::Bottom;
}

/// The side of a box at which its extent on the axis ends.
inline Side endSideOf(Axis axis) {
    return sideToward({{}, onAxis(axis, 1)});
}

inline Side oppositeSide(Side side) {
    return sideToward({outward(side), QPointF()});
}

/// The side by which the flow leaves a box.
inline Side downstreamSide(Flow flow) {
    constexpr std::array sides{Side::Bottom, Side::Right, Side::Top, Side::Left};
    return sides.at(static_cast<std::size_t>(flow));
}

/// The box with one side moved outward.
inline QRectF withEdgeMoved(QRectF box, Side side, double distance) {
    const QPointF shift = outward(side) * distance;
    if (side == Side::Left || side == Side::Top)
        box.setTopLeft(box.topLeft() + shift);
    else
        box.setBottomRight(box.bottomRight() + shift);
    return box;
}

} // namespace elbowroom
