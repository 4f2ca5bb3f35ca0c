#pragma once

#include <QPaintEngine>
#include <QPainter>

namespace elbowroom {

/// What a painter can reach of its window. A view is told only the box round all that has changed, which
/// during a drag holds far more than has to be painted.
class Exposure {
public:
    explicit Exposure(const QPainter& painter)
        : toDevice_(painter.deviceTransform()), clip_(painter.paintEngine()->systemClip()) {}

    /// Whether painting in the box could show.
    [[nodiscard]] bool meets(const QRectF& box) const {
        constexpr double reach = 2;                          // For smoothed edges.
        const QRectF limit = clip_.boundingRect().toRectF(); // Far off, a box does not fit in integers.
        const QRectF area = toDevice_.mapRect(box).adjusted(-reach, -reach, reach, reach);
        return clip_.isEmpty() || clip_.intersects((area & limit).toAlignedRect());
    }

private:
    QTransform toDevice_;
    QRegion clip_; ///< Empty where nothing is clipped.
};

} // namespace elbowroom
