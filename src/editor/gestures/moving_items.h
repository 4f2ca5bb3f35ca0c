#pragma once

#include "editor/gestures/gesture.h"

namespace elbowroom {

/// Drags the selection, or with Ctrl a copy of it. Shift keeps to one axis.
class MovingItems : public Gesture {
public:
    MovingItems(Workspace& workspace, QPointF start);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;
    QPointF snappedOffset(const Pointer& pointer);
    /// Moves a lane into a set that it has reached.
    bool joinsLanes(QPointF offset);
    void move(QPointF offset, bool last);
    void showContainers();

    QPointF start_;
    Selection items_;
    QSet<QString> carried_;
    QRectF bounds_;
    Page copy_;
    bool copying_ = false;
    /// For a shape that could be spliced in: the routes at the press, before they gave way to it.
    QList<std::pair<QString, QPolygonF>> routes_;
};

} // namespace elbowroom
