#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// What lies under the pointer.
struct Hit {
    enum class Part {
        Nothing,
        Shape,    ///< Of a container: its title band or border.
        Interior, ///< The open space in a container.
        Line,
        Label, ///< Of a connector.
    };

    Part part = Part::Nothing;
    QString id;
    qsizetype label = 0;

    [[nodiscard]] bool isShape() const { return part == Part::Shape || part == Part::Interior; }
    [[nodiscard]] bool isConnector() const { return part == Part::Line || part == Part::Label; }
};

/// The topmost thing there. Groups are never hit, only their members, and nothing hidden or locked is.
Hit hitAt(const Workspace& workspace, QPointF point);
Hit shapeHitAt(const Workspace& workspace, QPointF point);
/// The connector whose line is nearest, if one is within `reach`.
std::optional<QString> lineNear(const Workspace& workspace, QPointF point, double reach);

/// What lies wholly in the area. A group counts as one thing.
Selection itemsWithin(const Workspace& workspace, const QRectF& area);

} // namespace elbowroom
