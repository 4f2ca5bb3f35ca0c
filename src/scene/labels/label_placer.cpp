#include "scene/labels/label_placer.h"

#include "model/outline.h"
#include "model/proximity.h"
#include "model/shape_type.h"
#include "scene/labels/label_anchor.h"
#include "scene/text/shape_label.h"

#include <QScopedValueRollback>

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
    return alignedIn(area, wrapText(shape.label, look, area.width()).size, alignmentOf(look));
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

/// The search keeps labels off an ordinary arrowhead, but knows nothing of larger ones.
void addLargeHeads(const RoutedConnector& route, std::vector<LabelObstacle>& found) {
    constexpr double ordinary = 14;
    const QLineF last = route.segment(route.segmentCount() - 1);
    for (const auto& [line, length] :
         {std::pair(route.segment(0), route.heads[0]), {QLineF(last.p2(), last.p1()), route.heads[1]}}) {
        const QPointF middle = line.p1() + directionOf(line) * length / 2;
        if (length > ordinary)
            found.push_back({Clutter::Shape, toPlane(grownBy(QRectF(middle, middle), length / 2 - 2))});
    }
}

/// In the narrow angle where slanted lines cross, a label could belong to either. That harm is slight,
/// like a corner's, so that it never drives a label far from its line.
void addSlantedCrossings(const RoutedConnector& route, const QLineF& other,
                         std::vector<LabelObstacle>& found) {
    constexpr QMarginsF reach(20, 70, 20, 70); // Tall, since a wide label fills the angles above and below.
    const auto isSlanted = [](const QLineF& line) { return line.dx() != 0 && line.dy() != 0; };
    for (qsizetype index = 0; index < route.segmentCount() && isSlanted(other); ++index)
        if (QPointF point; isSlanted(route.segment(index)) &&
                           route.segment(index).intersects(other, &point) == QLineF::BoundedIntersection)
            found.push_back({Clutter::OwnLine, toPlane(QRectF(point, point) + reach)});
}

/// How much of the route lies beyond the first place where another one ends on it.
double lengthPastJunction(const RoutedConnector& route, const LineIndex& lines) {
    constexpr double touch = 2;
    const QPolygonF& points = route.layout.points;
    const double length = polylineLength(points);
    double past = 0;
    for (qsizetype index = 0; index < route.segmentCount(); ++index) {
        lines.visit(grownBy(boundsOf(route.segment(index)), touch), [&](RoutePart other) {
            const QPointF tip = other.route->layout.points.constLast();
            if (other.route == &route || nearestSegment(points, tip).distance > touch)
                return;
            if (const double along = placeNearest(points, tip).along * length; along > touch)
                past = std::max(past, length - along);
        });
    }
    return past > touch ? past : 0;
}

std::vector<LabelObstacle> borderObstaclesOf(const Shape& shape) {
    std::vector<LabelObstacle> found;
    const QPolygonF outline = isBoxLike(shape.kind) ? QPolygonF() : closedOutline(shape);
    if (outline.isEmpty())
        found = layered::bordersOf(toPlane(boundsOf(shape)));
    for (qsizetype index = 1; index < outline.size(); ++index)
        if (const QLineF side(outline[index - 1], outline[index]); !side.isNull())
            found.push_back({Clutter::Border, toPlane(boundsOf(side)), toPlane(side)});
    if (const QRectF band = titleBandArea(shape); !band.isEmpty())
        found.push_back({Clutter::Border, toPlane(band)});
    return found;
}

std::vector<LabelObstacle> obstaclesOf(const Shape& shape, bool solid) {
    std::vector<LabelObstacle> found;
    const bool isBackdrop = !solid && !shape.group;
    if (solid)
        found.push_back({Clutter::Shape, toPlane(boundsOf(shape))});
    else if (isBackdrop)
        found = borderObstaclesOf(shape);
    if (const std::optional<Caption> caption = captionOf(shape))
        found.push_back({Clutter::Label, toPlane(caption->box)});
    else if (isBackdrop && !shape.label.isEmpty())
        found.push_back({Clutter::Label, toPlane(likelyLabelBox(shape))});
    return found;
}

} // namespace

void LabelPlacer::setShape(const Shape& shape, bool solid) {
    removeShape(shape.id);
    const Scenery& scenery =
        landmarks_[shape.id] = {obstaclesOf(shape, solid), typeOf(shape).purpose == Purpose::Branch};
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
    const QScopedValueRollback rollback(placesAll_, automaticRoutes_ == std::ssize(stale_));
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
    if (placesAll_ || automaticRoutes_ == std::ssize(stale_))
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
        addLargeHeads(route, found);
        scenery_.visit(area, [&](const LabelObstacle* obstacle) { found.push_back(*obstacle); });
        lines_.visit(area, [&](RoutePart line) {
            const plane::Line segment = toPlane(line.route->segment(line.index));
            if (line.route == &route)
                return;
            found.push_back({Clutter::OtherLine, plane::boundsOf(segment), segment});
            addSlantedCrossings(route, line.route->segment(line.index), found);
        });
        boxes_.visit(area, [&](RoutePart other) {
            if (placedBefore(other, label))
                found.push_back({Clutter::Label, toPlane(other.route->layout.labels.at(other.index))});
        });
    };
    const auto source = route.source ? landmarks_.find(*route.source) : landmarks_.end();
    layered::LabelProblem problem{
        .route = toPlane(route.layout.points),
        .shared = route.shared,
        .size = toLayered(route.labels[label.index].size),
        .share = static_cast<double>(label.index + 1) / static_cast<double>(route.labels.size() + 1),
        .isAnswer = label.index == 0 && source != landmarks_.end() && source->second.branches};
    if (problem.isAnswer) // Past a junction, an answer would seem to hold for both ways.
        problem.shared[1] = std::max(problem.shared[1], lengthPastJunction(route, lines_));
    return toQt(layered::bestLabelSpot(problem, findObstacles).box);
}

} // namespace elbowroom
