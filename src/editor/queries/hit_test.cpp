#include "editor/queries/hit_test.h"

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/edits/folding.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "model/lanes.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "model/table.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

constexpr double lineGrasp = 5; // Screen pixels.

bool onOutlineOrInside(const Shape& shape, QPointF point, double slack) {
    const QPointF inward = QLineF(point, shape.box.center()).unitVector().pointAt(slack);
    return outlineContains(shape, point) || outlineContains(shape, inward);
}

bool onFrame(const Shape& container, QPointF point, double slack) {
    const QRectF band = titleBandArea(container);
    QRectF title = band.isEmpty() ? layOutLabel(container).box : band;
    // Without a band, the whole row of a title at the top serves as one.
    if (band.isEmpty() && !container.label.isEmpty() &&
        std::abs(title.top() - container.box.top()) < title.height())
        title = QRectF(container.box.topLeft(), QPointF(container.box.right(), title.bottom()));
    const QPointF upright = unrotatedFrom(container, point);
    return title.contains(upright) || !grownBy(container.box, -slack).contains(upright);
}

QList<const Connector*> connectorsInReach(const Workspace& workspace, const QRectF& area) {
    QList<const Connector*> near = workspace.connectorsNear(area);
    near.removeIf([&](const Connector* one) { return !workspace.document.visibility().isInReach(*one); });
    return near;
}

QList<const Shape*> shapesInReach(const Document& document, const QRectF& area) {
    QList<const Shape*> near = document.shapesIn(area);
    near.removeIf([&](const Shape* one) { return !document.visibility().isInReach(*one); });
    return near;
}

/// The shape whose label lies outside it, and there.
Hit captionHitAt(const Document& document, QPointF point) {
    constexpr double captionReach = 120;
    Hit hit;
    for (const Shape* shape : shapesInReach(document, squareAround(point, captionReach))) {
        const bool outside =
            shape->style->labelPlace.value_or(typeOf(*shape).labelPlace) != LabelPlace::Inside;
        if (outside && !shape->label.isEmpty() &&
            layOutLabel(*shape).box.contains(unrotatedFrom(*shape, point)))
            hit = {Hit::Part::Shape, shape->id};
    }
    return hit;
}

/// Whether the shape that was hit is drawn over the connector, and hides it.
bool covers(const Document& document, const Hit& shape, const QString& connector) {
    const std::optional<QString>& under = document.connector(connector)->under;
    const qsizetype z = under ? document.shapeZIndex(*under) : -1;
    return shape.part == Hit::Part::Shape && z >= 0 && z <= document.shapeZIndex(shape.id) &&
           !resolvedStyle(*document.shape(shape.id)).fill.none;
}

Hit labelHitAt(const Workspace& workspace, QPointF point) {
    Hit hit;
    for (const Connector* connector : connectorsInReach(workspace, squareAround(point, 0))) {
        const QList<QRectF>& boxes = workspace.route(connector->id)->labels;
        for (qsizetype index = 0; index < std::min(boxes.size(), connector->labels.size()); ++index)
            if (boxes[index].contains(point))
                hit = {Hit::Part::Label, connector->id, index};
    }
    return hit;
}

} // namespace

Hit hitAt(const Workspace& workspace, QPointF point) {
    Hit shape = shapeHitAt(workspace, point);
    if (Hit label = labelHitAt(workspace, point);
        label.isConnector() && !covers(workspace.document, shape, label.id))
        return label;
    // Zoomed far out, the lines' grasp would cover the whole of a shape.
    const double reach = workspace.pixels(lineGrasp);
    const auto line =
        lineNear(workspace, point, shape.part == Hit::Part::Shape ? std::min(reach, 4.0) : reach);
    if (line && !covers(workspace.document, shape, *line))
        return {Hit::Part::Line, *line};
    const Hit caption = shape.part == Hit::Part::Shape ? Hit() : captionHitAt(workspace.document, point);
    return caption.isShape() ? caption : shape;
}

Hit shapeHitAt(const Workspace& workspace, QPointF point) {
    const double slack = workspace.pixels(lineGrasp);
    Hit hit;
    for (const Shape* shape : shapesInReach(workspace.document, squareAround(point, slack))) {
        if (shape->group || (isPhase(*shape) && !titleBandArea(*shape).contains(point)))
            continue;
        const bool open = typeOf(*shape).purpose == Purpose::Container && !shape->collapsed;
        if (open && !onFrame(*shape, point, slack)) {
            // The interior can be seen through, so whatever lies beneath stays within reach.
            if (hit.part != Hit::Part::Shape)
                hit = {Hit::Part::Interior, shape->id};
        } else if (open || onOutlineOrInside(*shape, point, slack / 2)) {
            hit = {Hit::Part::Shape, shape->id};
        }
    }
    return hit;
}

std::optional<QString> lineNear(const Workspace& workspace, QPointF point, double reach,
                                const std::function<bool(const Connector&)>& ignored) {
    std::optional<QString> nearest;
    for (const Connector* connector : connectorsInReach(workspace, squareAround(point, reach))) {
        const double distance = nearestSegment(workspace.route(connector->id)->points, point).distance;
        if (distance <= reach && !(ignored && ignored(*connector))) {
            nearest = connector->id;
            reach = distance;
        }
    }
    return nearest;
}

Selection itemsWithin(const Workspace& workspace, const QRectF& area) {
    const Document& document = workspace.document;
    Selection items;
    for (const Shape* shape : document.shapesIn(area))
        if (area.contains(boundsOf(*shape)) && !(shape->parent && document.shape(*shape->parent)->group))
            items.shapes.insert(shape->id);
    for (const Connector* connector : workspace.connectorsNear(area)) {
        const QRectF bounds = workspace.route(connector->id)->points.boundingRect();
        if (area.contains(bounds.topLeft()) && area.contains(bounds.bottomRight()))
            items.connectors.insert(connector->id);
    }
    return items;
}

namespace {

// In screen pixels.
constexpr double arrowDistance = 21;
constexpr double arrowGrasp = 11;
constexpr double arrowSidestep = 24;
constexpr double rotateDistance = 15;
constexpr double foldDistance = 11;
constexpr double rowGripInset = 14;
constexpr double handleGrasp = 7;
constexpr double roomForOneHandle = 28; ///< Along a shorter side it would leave nothing to drag by.
constexpr double roomForThreePorts = 56;

/// A handle on each row of a table, `inset` screen pixels within one of its sides. Thin rows get none.
QList<Handle> rowHandles(const Workspace& workspace, const Shape& table, Handle::Role role, Side side,
                         double inset) {
    constexpr double leastRowPixels = 10;
    QList<Handle> handles;
    const QList<QRectF> areas = rowAreas(table);
    for (qsizetype index = 0; index < areas.size(); ++index) {
        const QRectF& area = areas[index];
        const QPointF place = area.center() + outward(side) * (area.width() / 2 - workspace.pixels(inset));
        if (area.height() >= workspace.pixels(leastRowPixels))
            handles.append({.role = role,
                            .owner = table.id,
                            .position = rotatedWith(table, place),
                            .side = side,
                            .row = table.rows[index].id});
    }
    return handles;
}

QList<Handle> resizeHandles(const Workspace& workspace, const Shape& shape) {
    using Stop = std::pair<double, Qt::Edges>;
    const QRectF& box = shape.box;
    // A tiny shape wears its handles further out.
    const bool tiny = std::min(box.width(), box.height()) < workspace.pixels(roomForOneHandle);
    const QRectF frame = grownBy(box, tiny ? workspace.pixels(handleGrasp) : 0);
    QList<Handle> handles;
    for (const auto& [x, xEdge] :
         {Stop{frame.left(), Qt::LeftEdge}, Stop{frame.center().x(), {}}, Stop{frame.right(), Qt::RightEdge}})
        for (const auto& [y, yEdge] : {Stop{frame.top(), Qt::TopEdge}, Stop{frame.center().y(), {}},
                                       Stop{frame.bottom(), Qt::BottomEdge}})
            if (tiny ? xEdge && yEdge : xEdge || yEdge)
                handles.append({Handle::Role::Resize, shape.id, rotatedWith(shape, {x, y}), xEdge | yEdge});
    if (!tiny && canPose(workspace.document, shape) && !shape.group) {
        const QPointF beyondCorner = box.topRight() + QPointF(1, -1) * workspace.pixels(rotateDistance);
        handles.append({Handle::Role::Rotate, shape.id, rotatedWith(shape, beyondCorner)});
    }
    if (shape.rows.size() > 1)
        handles += rowHandles(workspace, shape, Handle::Role::RowGrip, Side::Right, rowGripInset);
    if (canFold(workspace.document, shape)) {
        // Clear of the corner's own handle at any zoom.
        const QRectF sign = foldSignArea(shape);
        const double inset = std::max(workspace.pixels(foldDistance), sign.width());
        const double x = sign.center().x() > box.center().x() ? box.right() - inset : box.left() + inset;
        handles.append({shape.collapsed ? Handle::Role::Expand : Handle::Role::Collapse,
                        shape.id,
                        {x, box.top() + inset}});
    }
    return handles;
}

/// The corners of the box round several selected shapes. Lanes are left out, since they must stay edge to
/// edge.
QList<Handle> selectionHandles(const Workspace& workspace) {
    const QSet<QString>& shapes = workspace.document.selection().shapes;
    if (shapes.size() < 2 || std::ranges::any_of(shapes, [&](const QString& id) {
            const Shape* shape = workspace.document.shape(id);
            return !shape || shape->role;
        }))
        return {};
    const QRectF frame = grownBy(workspace.boundsOf({shapes}), workspace.pixels(handleGrasp));
    return {{Handle::Role::Resize, {}, frame.topLeft(), Qt::LeftEdge | Qt::TopEdge},
            {Handle::Role::Resize, {}, frame.topRight(), Qt::RightEdge | Qt::TopEdge},
            {Handle::Role::Resize, {}, frame.bottomRight(), Qt::RightEdge | Qt::BottomEdge},
            {Handle::Role::Resize, {}, frame.bottomLeft(), Qt::LeftEdge | Qt::BottomEdge}};
}

QList<Handle> arrowsOf(const Workspace& workspace, const Shape& shape) {
    // Zoomed far out, they would lie on the neighbours.
    if (std::max(shape.box.width(), shape.box.height()) < workspace.pixels(roomForOneHandle) &&
        workspace.zoom < 1)
        return {};
    QList<Handle> arrows;
    for (const Side side : fourSides) {
        const double reach =
            extentOf(boundsOf(shape), axisThrough(side)).length() / 2 + workspace.pixels(arrowDistance);
        QPointF position = shape.box.center() + outward(side) * reach;
        // It steps aside for a connector, which could not be clicked beneath it.
        if (lineNear(workspace, position, workspace.pixels(arrowGrasp)))
            position += onAxis(across(axisThrough(side)), workspace.pixels(arrowSidestep));
        arrows.append({.role = Handle::Role::Arrow, .owner = shape.id, .position = position, .side = side});
    }
    return arrows;
}

QList<Handle> connectorHandles(const Workspace& workspace, const Connector& connector) {
    const ConnectorGeometry* route = workspace.route(connector.id);
    if (!route || route->concealed)
        return {};
    const QPolygonF& points = route->points;
    QList<Handle> handles{{Handle::Role::From, connector.id, points.first()},
                          {Handle::Role::To, connector.id, points.last()}};
    for (qsizetype index = 1; index < points.size(); ++index)
        if (const QLineF line(points[index - 1], points[index]);
            line.length() >= workspace.pixels(roomForOneHandle))
            handles.append({Handle::Role::Segment, connector.id, line.center()});
    if (connector.route != RouteStyle::Orthogonal)
        for (const Via& via : connector.via)
            if (via.x && via.y)
                handles.append({Handle::Role::Segment, connector.id, {*via.x, *via.y}});
    return handles;
}

/// Zoomed out, the handles on a container's edge would leave none of its title to drag it by.
double graspOf(const Workspace& workspace, const Handle& handle, QPointF point) {
    const double grasp = workspace.pixels(handle.role == Handle::Role::Arrow ? arrowGrasp : handleGrasp);
    const bool onEdge = handle.role == Handle::Role::Port || handle.role == Handle::Role::Resize;
    const Shape* owner = onEdge ? workspace.document.shape(handle.owner) : nullptr;
    const QRectF title = owner && isContainer(*owner) ? titleBandArea(*owner) : QRectF();
    return title.contains(point) ? std::min({grasp, title.width() / 4, title.height() / 4}) : grasp;
}

} // namespace

QList<Handle> portsOf(const Workspace& workspace, const Shape& shape) {
    if (std::min(shape.box.width(), shape.box.height()) < workspace.pixels(roomForOneHandle))
        return {};
    QList<Handle> ports;
    for (const Side side : fourSides) {
        if (axisThrough(side) == Qt::Horizontal && shape.kind == Kind::Table && !shape.rows.isEmpty()) {
            ports += rowHandles(workspace, shape, Handle::Role::Port, side, 0);
            continue;
        }
        const double length = extentOf(boundsOf(shape), across(axisThrough(side))).length();
        const bool three =
            typeOf(shape).form != Form::Diamond && length >= workspace.pixels(roomForThreePorts);
        for (const double at : {0.25, 0.5, 0.75})
            if (three || at == 0.5)
                ports.append({Handle::Role::Port, shape.id, portPosition(shape, side, at), {}, side, at});
    }
    return ports;
}

QList<Handle> handlesOn(const Workspace& workspace, const std::optional<QString>& hovered) {
    const Document& document = workspace.document;
    const Shape* selected = onlySelectedShape(document);
    QList<Handle> handles;
    if (selected)
        handles = resizeHandles(workspace, *selected);
    else if (const Connector* connector = onlySelectedConnector(document))
        handles = connectorHandles(workspace, *connector);
    else
        handles = selectionHandles(workspace);
    const Shape* shape = hovered ? document.shape(*hovered) : nullptr;
    // On its way to an arrow of the selected step, the pointer may cross the border of a lane or a container.
    if (selected && selected->kind != Kind::Container &&
        (!shape || shape == selected || isContainer(*shape))) {
        handles += arrowsOf(workspace, *selected);
        if (shape && (shape == selected || shape->role))
            return handles;
    }
    if (shape && document.visibility().isInReach(*shape)) {
        handles += arrowsOf(workspace, *shape);
        if (shape != selected && !shape->role &&
            !(isContainer(*shape) && document.selection().shapes.contains(shape->id)))
            handles += portsOf(workspace, *shape);
    }
    return handles;
}

End endOnBody(const Shape& shape, QPointF point) {
    const std::optional<qsizetype> row = rowAt(shape, point);
    return {.shape = shape.id, .row = row ? std::optional(shape.rows[*row].id) : std::nullopt};
}

std::optional<Handle> dividerAt(const Workspace& workspace, QPointF point) {
    const Hit hit = hitAt(workspace, point);
    if (hit.isConnector() || (hit.isShape() && !isContainer(*workspace.document.shape(hit.id))))
        return std::nullopt;
    const double reach = workspace.pixels(lineGrasp);
    std::optional<Handle> divider;
    for (const Shape* shape : shapesInReach(workspace.document, squareAround(point, reach))) {
        if (!shape->role || shape->collapsed)
            continue;
        if (std::abs(shape->box.bottom() - point.y()) <= reach)
            divider = {Handle::Role::Divider, shape->id, {}, Qt::BottomEdge};
        else if (std::abs(shape->box.right() - point.x()) <= reach)
            divider = {Handle::Role::Divider, shape->id, {}, Qt::RightEdge};
    }
    return divider;
}

std::optional<Handle> handleAt(const Workspace& workspace, const QList<Handle>& handles, QPointF point) {
    std::optional<Handle> nearest;
    double least = 0;
    for (const Handle& handle : handles) {
        const double grasp = graspOf(workspace, handle, point);
        // What is selected comes before a port that lies in the same place.
        const double handicap = handle.role == Handle::Role::Port ? grasp : 0;
        const double distance = QLineF(handle.position, point).length();
        if (distance <= grasp && (!nearest || distance + handicap < least)) {
            nearest = handle;
            least = distance + handicap;
        }
    }
    return nearest;
}

} // namespace elbowroom
