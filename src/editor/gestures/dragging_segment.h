#pragma once

#include "editor/gestures/gesture.h"

#include <QMap>

namespace elbowroom {

/// Pulls part of a route aside. It records a `via`, so the ends stay attached and avoidance stays on.
class DraggingSegment : public Gesture {
public:
    /// The connector must have a route.
    DraggingSegment(Workspace& workspace, const QString& connector, QPointF start);
    [[nodiscard]] QString name() const override;

private:
    void apply(const Pointer& pointer, bool last) override;

    QString connector_;
    QPointF start_;
    struct RouteSegment {
        QPolygonF route;
        qsizetype index = 0;
    };
    QMap<QString, RouteSegment> segments_; ///< The one in hand, and those that form a trunk with it.
    QPolygonF route_;
};

} // namespace elbowroom
