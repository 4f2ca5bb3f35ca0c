#pragma once

#include <QPainter>

namespace elbowroom {

/// What a painter's clip lets through. A view tells only of the box round all that has changed, which
/// during a drag holds far more than has to be painted.
class Exposure {
public:
    explicit Exposure(QPainter& painter) : toView_(painter.worldTransform()) {
        painter.setWorldTransform({});
        clip_ = painter.clipRegion();
        painter.setWorldTransform(toView_);
    }

    /// Whether testing against the bounding box is enough.
    [[nodiscard]] bool isPlain() const { return clip_.rectCount() <= 1; }

    /// Whether painting in a box of the page could show.
    [[nodiscard]] bool meets(const QRectF& box) const {
        if (isPlain())
            return true;
        constexpr double reach = 2;                          // For smoothed edges.
        const QRectF limit = clip_.boundingRect().toRectF(); // Far off, a box does not fit in integers.
        const QRectF area = toView_.mapRect(box).adjusted(-reach, -reach, reach, reach);
        return clip_.intersects((area & limit).toAlignedRect());
    }

private:
    QTransform toView_;
    QRegion clip_;
};

} // namespace elbowroom
