#include "scene/labels/label_placer.h"

#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/labels/label_anchor.h"
#include "scene/text/shape_label.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace elbowroom {
namespace {

using layered::Clutter;
using layered::LabelObstacle;
using layered::labelReach;

layered::Size toLayered(QSizeF size) {
    return {size.width(), size.height()};
}

/// Roughly where a backdrop's own label lies. Measuring it would make other labels depend on fonts.
QRectF likelyLabelBox(const Shape& shape) {
    const ResolvedStyle look = resolvedStyle(shape);
    const QRectF area = labelArea(shape);
    const QSizeF size = wrapText(shape.label, look, area.width()).size;
    return {area.topLeft() +
                QPointF(static_cast<int>(look.align) * (area.width() - size.width()) / 2,
                        static_cast<int>(look.verticalAlign) * (area.height() - size.height()) / 2),
            size};
}

bool isAutomatic(const LabelRequest& label) {
    return !label.place && !label.size.isEmpty();
}

/// Zero if the route has no automatic label.
double reachOf(const RoutedConnector& route) {
    double reach = 0;
    for (const LabelRequest& label : route.labels)
        if (isAutomatic(label))
            reach = std::max(reach, labelReach(toLayered(label.size)));
    return reach;
}

bool placedBefore(RoutePart a, RoutePart b) {
    if (a.route->labels[a.index].place)
        return true;
    return a.route == b.route ? a.index < b.index : a.route->id < b.route->id;
}

} // namespace

Landmark::Landmark(const Shape& shape)
    : box_(boundsOf(shape)),
      band_(titleBandArea(shape)),
      group_(shape.group),
      branches_(typeOf(shape).purpose == Purpose::Branch) {
    if (const std::optional<Caption> caption = captionOf(shape)) {
        text_ = caption->box;
        textIsCaption_ = true;
    } else if (!shape.group && !shape.label.isEmpty()) {
        text_ = likelyLabelBox(shape);
    }
}

std::vector<LabelObstacle> Landmark::obstacles(bool solid) const {
    std::vector<LabelObstacle> found;
    if (solid) {
        found.push_back({Clutter::Shape, toPlane(box_)});
    } else if (!group_) {
        found = layered::bordersOf(toPlane(box_));
        if (!band_.isEmpty())
            found.push_back({Clutter::Border, toPlane(band_)});
    }
    if (text_ && (textIsCaption_ || !solid))
        found.push_back({Clutter::Label, toPlane(*text_)});
    return found;
}

void LabelPlacer::setShape(const QString& id, const Landmark& landmark, bool solid) {
    removeShape(id);
    const Scenery& scenery = landmarks_[id] = {landmark.obstacles(solid), landmark.branches()};
    for (const LabelObstacle& obstacle : scenery.obstacles) {
        scenery_.insert(toQt(obstacle.box), &obstacle);
        markStaleNear(toQt(obstacle.box));
    }
}

void LabelPlacer::removeShape(const QString& id) {
    const auto node = landmarks_.extract(id);
    if (!node)
        return;
    for (const LabelObstacle& obstacle : node.mapped().obstacles) {
        scenery_.remove(toQt(obstacle.box), &obstacle);
        markStaleNear(toQt(obstacle.box));
    }
}

void LabelPlacer::add(RoutedConnector& route) {
    markStaleAlong(route);
    route.layout.labels = QList<QRectF>(route.labels.size());
    for (qsizetype index = 0; index < route.labels.size(); ++index) {
        if (const LabelRequest& label = route.labels[index]; label.place && !label.size.isEmpty())
            setBox({&route, index}, placedLabelBox(label, route.layout.points));
    }
    if (const double reach = reachOf(route); reach > 0) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            reaches_.insert(grownBy(boundsOf(route.segment(index)), reach), {&route, index});
        ++automaticRoutes_;
        stale_.insert(&route);
    }
}

void LabelPlacer::remove(RoutedConnector& route) {
    if (const double reach = reachOf(route); reach > 0) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            reaches_.remove(grownBy(boundsOf(route.segment(index)), reach), {&route, index});
        --automaticRoutes_;
        stale_.erase(&route);
    }
    markStaleAlong(route);
    for (qsizetype index = 0; index < route.labels.size(); ++index)
        setBox({&route, index}, {});
}

void LabelPlacer::reconsider(RoutedConnector& route) {
    if (reachOf(route) > 0)
        stale_.insert(&route);
}

void LabelPlacer::update(RouteSet& changed) {
    while (!stale_.empty()) {
        RoutedConnector* route = stale_.extract(stale_.begin()).value();
        for (qsizetype index = 0; index < route->labels.size(); ++index) {
            if (!isAutomatic(route->labels[index]))
                continue;
            if (const QRectF box = bestBox({route, index}); box != route->layout.labels[index]) {
                setBox({route, index}, box);
                changed.insert(route);
            }
        }
    }
}

void LabelPlacer::markStaleNear(const QRectF& area, const RoutedConnector* after) {
    if (automaticRoutes_ == static_cast<qsizetype>(stale_.size()))
        return;
    reaches_.visit(area, [&](RoutePart near) {
        if (after == nullptr || after->id < near.route->id)
            stale_.insert(near.route);
    });
}

void LabelPlacer::markStaleAlong(const RoutedConnector& route) {
    for (qsizetype index = 0; index < route.segmentCount(); ++index)
        markStaleNear(boundsOf(route.segment(index)));
}

void LabelPlacer::setBox(RoutePart label, const QRectF& box) {
    const RoutedConnector* after = label.route->labels[label.index].place ? nullptr : label.route;
    const QRectF old = std::exchange(label.route->layout.labels[label.index], box);
    if (!old.isEmpty()) {
        boxes_.remove(old, label);
        markStaleNear(old, after);
    }
    if (!box.isEmpty()) {
        boxes_.insert(box, label);
        markStaleNear(box, after);
    }
}

QRectF LabelPlacer::bestBox(RoutePart label) const {
    const RoutedConnector& route = *label.route;
    const auto findObstacles = [&](const plane::Box& box, std::vector<LabelObstacle>& found) {
        const QRectF area = toQt(box);
        scenery_.visit(area, [&](const LabelObstacle* obstacle) { found.push_back(*obstacle); });
        lines_.visit(area, [&](RoutePart line) {
            const plane::Line segment = toPlane(line.route->segment(line.index));
            if (line.route != &route)
                found.push_back({Clutter::OtherLine, plane::boundsOf(segment), segment});
        });
        boxes_.visit(area, [&](RoutePart other) {
            if (placedBefore(other, label))
                found.push_back({Clutter::Label, toPlane(other.route->layout.labels.at(other.index))});
        });
    };
    const auto source = route.source ? landmarks_.find(*route.source) : landmarks_.end();
    layered::LabelProblem problem{
        .shared = route.shared,
        .size = toLayered(route.labels[label.index].size),
        .share = static_cast<double>(label.index + 1) / static_cast<double>(route.labels.size() + 1),
        .isAnswer = label.index == 0 && source != landmarks_.end() && source->second.branches};
    for (const QPointF point : route.layout.points)
        problem.route.push_back(toPlane(point));
    return toQt(layered::bestLabelSpot(problem, findObstacles).box);
}

} // namespace elbowroom
