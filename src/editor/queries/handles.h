#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// Something small to grab, drawn at the same size at any zoom.
struct Handle {
    enum class Role {
        Resize, ///< Of the selected shape.
        Rotate,
        Collapse, ///< On the selected container.
        Expand,
        Arrow, ///< Beside the hovered shape: click for a new shape, drag for a connector.
        Port,  ///< On the hovered shape's outline: an end pinned here.
        From,  ///< The selected connector's ends.
        To,
        Segment, ///< Shows that the line can be dragged, which it can anywhere.
    };

    Role role = Role::Resize;
    QString owner;
    QPointF position;
    Qt::Edges edges;        ///< Of Resize.
    Side side = Side::Left; ///< Of Arrow and Port.
    double at = 0.5;        ///< Of Port.
    bool operator==(const Handle&) const = default;
};

/// In screen pixels, how far the arrows reach out from their shape.
inline constexpr double arrowHandleReach = 34;

QList<Handle> portsOf(const Workspace& workspace, const Shape& shape);
/// Those of the selection, then those of the hovered shape.
QList<Handle> handlesOn(const Workspace& workspace, const std::optional<QString>& hovered);
/// The nearest one within grasp.
std::optional<Handle> handleAt(const Workspace& workspace, const QList<Handle>& handles, QPointF point);

} // namespace elbowroom
