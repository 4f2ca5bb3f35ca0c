#pragma once

#include "base/polyline.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <optional>
#include <utility>

namespace elbowroom {

/// Gathers marks as boxes of whole pixels. Qt fills those many times faster than it strokes anything, and on
/// a screen the overlays are painted in every frame of a drag.
class PixelBoxes {
public:
    explicit PixelBoxes(QPainter& painter)
        : painter_(painter), toView_(painter.worldTransform()), view_(grownBy(painter.window(), margin)) {}

    /// From the page to the view, and cut to that.
    [[nodiscard]] std::optional<QRect> inView(const QRectF& box) const {
        const QRectF area = toView_.mapRect(box);
        if (!boxesMeet(area, view_))
            return std::nullopt;
        const auto pixel = [&](QPointF point) {
            return QPoint(qFloor(std::clamp(point.x(), view_.left(), view_.right())),
                          qFloor(std::clamp(point.y(), view_.top(), view_.bottom())));
        };
        return QRect(pixel(area.topLeft()), pixel(area.bottomRight()));
    }

    void add(const QRect& box) { boxes_.append(box); }

    /// The dashes keep to the page, so those of lines that coincide do too.
    void addDashes(const QRect& line) {
        constexpr int period = 8;
        constexpr int dash = 5;
        const bool level = line.width() > line.height();
        const int origin = qFloor(level ? toView_.dx() : toView_.dy());
        const int first = level ? line.left() : line.top();
        const int last = level ? line.right() : line.bottom();
        for (int at = first - period - (first - origin) % period; at <= last; at += period)
            add(line & (level ? QRect(at, line.top(), dash, line.height())
                              : QRect(line.left(), at, line.width(), dash)));
    }

    void fill(const QColor& colour) {
        painter_.setWorldTransform({});
        painter_.setRenderHint(QPainter::Antialiasing, false);
        constexpr int mostRows = 64; // Qt hands a taller box to other threads, which takes longer.
        for (const QRect& box : std::exchange(boxes_, {}))
            for (int top = box.top(); top <= box.bottom(); top += mostRows)
                painter_.fillRect(box & QRect(box.left(), top, box.width(), mostRows), colour);
        painter_.setWorldTransform(toView_);
    }

private:
    static constexpr double margin = 8; ///< Keeps the cut edges of a box out of sight.

    QPainter& painter_;
    QTransform toView_;
    QRectF view_;
    QList<QRect> boxes_;
};

} // namespace elbowroom
