#include "editor/queries/hit_test.h"

#include "editor/geometry.h"
#include "editor/queries/family.h"
#include "layout/text/shape_label.h"
#include "model/outline.h"

namespace elbowroom {
namespace {

constexpr double lineGrasp = 5; // Screen pixels.

bool onOutlineOrInside(const Shape& shape, QPointF point, double slack) {
    const QPointF inward = QLineF(point, shape.box.center()).unitVector().pointAt(slack);
    return outlineContains(shape, point) || outlineContains(shape, inward);
}

bool onFrame(const Shape& container, QPointF point, double slack) {
    const QRectF band = titleBandArea(container);
    const QRectF title = band.isEmpty() ? layOutLabel(container).box : band;
    return title.contains(point) || !grownBy(container.box, -slack).contains(point);
}

Hit labelHitAt(const Workspace& workspace, QPointF point) {
    Hit hit;
    for (const Connector* connector : workspace.connectorsNear(squareAround(point, 0))) {
        const QList<QRectF>& boxes = workspace.route(connector->id)->labels;
        for (qsizetype index = 0; index < std::min(boxes.size(), connector->labels.size()); ++index)
            if (boxes[index].contains(point))
                hit = {Hit::Part::Label, connector->id, index};
    }
    return hit;
}

} // namespace

Hit hitAt(const Workspace& workspace, QPointF point) {
    if (Hit label = labelHitAt(workspace, point); label.isConnector())
        return label;
    Hit shape = shapeHitAt(workspace, point);
    // Zoomed far out, the lines' grasp would cover the whole of a shape.
    const double reach = workspace.pixels(lineGrasp);
    if (const auto line =
            lineNear(workspace, point, shape.part == Hit::Part::Shape ? std::min(reach, 4.0) : reach))
        return {Hit::Part::Line, *line};
    return shape;
}

Hit shapeHitAt(const Workspace& workspace, QPointF point) {
    const double slack = workspace.pixels(lineGrasp);
    Hit hit;
    for (const Shape* shape : workspace.document.shapesIn(squareAround(point, slack))) {
        if (shape->group)
            continue;
        if (isContainer(*shape) && !onFrame(*shape, point, slack)) {
            // The interior can be seen through, so whatever lies beneath stays within reach.
            if (hit.part != Hit::Part::Shape)
                hit = {Hit::Part::Interior, shape->id};
        } else if (isContainer(*shape) || onOutlineOrInside(*shape, point, slack / 2)) {
            hit = {Hit::Part::Shape, shape->id};
        }
    }
    return hit;
}

std::optional<QString> lineNear(const Workspace& workspace, QPointF point, double reach) {
    std::optional<QString> nearest;
    for (const Connector* connector : workspace.connectorsNear(squareAround(point, reach))) {
        const double distance = nearestSegment(workspace.route(connector->id)->points, point).distance;
        if (distance <= reach) {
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
        if (area.contains(shape->box) && !(shape->parent && document.shape(*shape->parent)->group))
            items.shapes.insert(shape->id);
    for (const Connector* connector : workspace.connectorsNear(area)) {
        const QRectF bounds = workspace.route(connector->id)->points.boundingRect();
        if (area.contains(bounds.topLeft()) && area.contains(bounds.bottomRight()))
            items.connectors.insert(connector->id);
    }
    return items;
}

} // namespace elbowroom
