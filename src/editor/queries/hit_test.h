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
/// The connector whose line is nearest, if one is within `reach` and not `ignored`.
std::optional<QString> lineNear(const Workspace& workspace, QPointF point, double reach,
                                const std::function<bool(const Connector&)>& ignored = {});

/// What lies wholly in the area. A group counts as one thing.
Selection itemsWithin(const Workspace& workspace, const QRectF& area);

/// Something small to grab, drawn at the same size at any zoom.
struct Handle {
    enum class Role {
        Resize,  ///< Of the selected shape, or with no owner of the box round several.
        Divider, ///< The far edge of a lane or a phase, which needs no selecting. It is not drawn.
        Rotate,
        RowGrip,  ///< Reorders a row of the selected table.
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
    Qt::Edges edges;            ///< Of Resize and Divider.
    Side side = Side::Left;     ///< Of Arrow and Port.
    double at = 0.5;            ///< Of Port.
    std::optional<QString> row; ///< Of a table's Port or RowGrip.
                                /// The end of a connector that is drawn from an Arrow, or from or to a Port.
    [[nodiscard]] End end() const {
        return role == Role::Port && !row ? End{.shape = owner, .side = side, .at = at}
                                          : End{.shape = owner, .row = row};
    }
    bool operator==(const Handle&) const = default;
};

/// In screen pixels, how far the arrows reach out from their shape.
inline constexpr double arrowHandleReach = 34;

QList<Handle> portsOf(const Workspace& workspace, const Shape& shape);
/// Those of the selection, then those of the hovered shape.
QList<Handle> handlesOn(const Workspace& workspace, const std::optional<QString>& hovered);
/// A free end on the shape or, at a row of a table, on that row.
End endOnBody(const Shape& shape, QPointF point);
/// The divider at the point, unless a step or a connector lies there.
std::optional<Handle> dividerAt(const Workspace& workspace, QPointF point);
/// The nearest one within grasp.
std::optional<Handle> handleAt(const Workspace& workspace, const QList<Handle>& handles, QPointF point);

} // namespace elbowroom
