#include "editor/queries/hit_test.h"

#include "editor/geometry.h"
#include "editor/queries/family.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"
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
    const QRectF title = band.isEmpty() ? layOutLabel(container).box : band;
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
    const qsizetype rank = under ? document.shapeZIndex(*under) : -1;
    return shape.part == Hit::Part::Shape && rank >= 0 && rank <= document.shapeZIndex(shape.id) &&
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
        if (shape->group)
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

std::optional<QString> lineNear(const Workspace& workspace, QPointF point, double reach) {
    std::optional<QString> nearest;
    for (const Connector* connector : connectorsInReach(workspace, squareAround(point, reach))) {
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
        if (area.contains(boundsOf(*shape)) && !(shape->parent && document.shape(*shape->parent)->group))
            items.shapes.insert(shape->id);
    for (const Connector* connector : workspace.connectorsNear(area)) {
        const QRectF bounds = workspace.route(connector->id)->points.boundingRect();
        if (area.contains(bounds.topLeft()) && area.contains(bounds.bottomRight()))
            items.connectors.insert(connector->id);
    }
    return items;
}

} // namespace elbowroom
