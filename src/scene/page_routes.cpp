#include "scene/page_routes.h"

#include "base/polyline.h"
#include "model/outline.h"
#include "model/resolved_style.h"
#include "scene/labels/label_anchor.h"
#include "scene/page_router.h"

#include <QElapsedTimer>
#include <QSet>

#include <elbowroom/recording.h>

namespace elbowroom {
namespace {

/// A connector that the router has not routed yet.
RoutedConnector unrouted(const Connector& connector) {
    const ResolvedStyle look = resolvedStyle(connector);
    RoutedConnector route{.id = connector.id, .source = connector.from.shape, .jumps = look.jumps};
    if (connector.route == RouteStyle::Orthogonal && connector.keptRoute.isEmpty() && !look.curved)
        route.trunkGroup = trunkGroupOf(connector);
    route.heads = runsUnderMarks(look);
    for (const Label& label : connector.labels)
        route.labels.append(labelRequestFor(connector, label));
    return route;
}

} // namespace

PageRoutes::PageRoutes(const Page& page, const routing::Settings& settings)
    : router_(settings), clearance_(settings.clearance) {
    apply(additionOf(page));
}

void PageRoutes::removeShape(const QString& id) {
    const auto found = shapes_.find(id);
    if (found == shapes_.end())
        return;
    PlacedShape& placed = found->second;
    shapeIndex_.remove(boundsOf(placed.shape), &placed);
    staleShapes_.erase(&placed);
    disturbed_.push_back(boundsOf(placed.shape));
    labels_.removeShape(id);
    shapes_.erase(found);
}

void PageRoutes::addShape(const Shape& shape) {
    removeShape(shape.id);
    PlacedShape& placed = shapes_.emplace(shape.id, PlacedShape{shape}).first->second;
    shapeIndex_.insert(boundsOf(placed.shape), &placed);
    staleShapes_.insert(&placed);
    disturbed_.push_back(boundsOf(placed.shape));
}

void PageRoutes::refreshShapes() {
    const auto isSolid = [&](const PlacedShape* placed) {
        return router_.isObstacle(placed->shape.id.toStdString());
    };
    // A shape becomes a backdrop, or stops being one, when another enters or leaves it.
    for (const QRectF& area : std::exchange(disturbed_, {}))
        if (staleShapes_.size() < shapes_.size())
            shapeIndex_.visit(area, [&](PlacedShape* near) {
                if (!staleShapes_.contains(near) && near->solid != isSolid(near))
                    staleShapes_.insert(near);
            });
    for (PlacedShape* placed : std::exchange(staleShapes_, {})) {
        placed->solid = isSolid(placed);
        tally_.rezoned.append(placed->shape.id);
        labels_.setShape(placed->shape, placed->solid);
    }
}

/// Takes the route out of every index, so that it can be changed.
void PageRoutes::lift(RoutedConnector& route) {
    for (qsizetype index = 0; index < route.segmentCount(); ++index)
        lines_.remove(boundsOf(route.segment(index)), {&route, index});
    labels_.remove(route);
    jumps_.remove(route);
    trunks_.remove(route);
}

void PageRoutes::lay(RoutedConnector& route) {
    const routing::Route& routed = router_.route(route.id.toStdString());
    route.layout = {routed.status, toQt(routed.points)};
    for (qsizetype index = 0; index < route.segmentCount(); ++index)
        lines_.insert(boundsOf(route.segment(index)), {&route, index});
    labels_.add(route);
    jumps_.add(route);
    trunks_.add(route);
}

void PageRoutes::removeConnector(const QString& id) {
    const auto found = routes_.find(id);
    if (found == routes_.end())
        return;
    if (!unlaid_.erase(&found->second))
        lift(found->second);
    routes_.erase(found);
}

QStringList PageRoutes::refreshConnectors() {
    for (const std::string& id : std::exchange(rerouted_, {})) {
        const auto found = routes_.find(QString::fromStdString(id));
        if (found != routes_.end() && unlaid_.insert(&found->second).second)
            lift(found->second);
    }
    RouteSet changed = std::exchange(unlaid_, {});
    for (RoutedConnector* route : changed)
        lay(*route);
    for (RoutedConnector* route : trunks_.update()) {
        labels_.reconsider(*route);
        changed.insert(route);
    }
    labels_.update(changed);
    jumps_.update(changed);
    QStringList ids;
    for (const RoutedConnector* route : changed)
        ids.append(route->id);
    return ids;
}

void PageRoutes::apply(const PageChange& change) {
    applyChange(router_, change);
    tally_.rezoned += change.removedShapes;
    for (const QString& id : change.removedShapes)
        removeShape(id);
    for (const QString& id : change.removedConnectors)
        removeConnector(id);
    for (const Shape& shape : change.shapes)
        addShape(shape);
    for (const Connector& connector : change.connectors) {
        removeConnector(connector.id);
        unlaid_.insert(&(routes_[connector.id] = unrouted(connector)));
    }
}

void PageRoutes::setSettings(const routing::Settings& settings) {
    router_.setSettings(settings);
    clearance_ = settings.clearance;
}

RoutesUpdate PageRoutes::update(const routing::Progress& progress) {
    QElapsedTimer timer;
    timer.start();
    routing::Update routed = router_.update(progress);
    tally_.routingMs += static_cast<double>(timer.nsecsElapsed()) / 1e6;
    tally_.expanded += static_cast<qsizetype>(routed.expanded);
    for (const std::string& id : std::exchange(routed.searched, {}))
        if (const auto found = routes_.find(QString::fromStdString(id)); found != routes_.end())
            tally_.searched.append(found->first);
    std::ranges::move(std::exchange(routed.changed, {}), std::back_inserter(rerouted_));
    if (!routed.finished)
        return {.finished = false};

    refreshShapes();
    tally_.changed = refreshConnectors();
    tally_.searched.removeIf([&](const QString& id) { return !hasConnector(id); });
    return std::exchange(tally_, {});
}

RouteStages PageRoutes::stages(const QString& connector) const {
    const routing::Stages stages = router_.stages(connector.toStdString());
    return {toQt(stages.raw), toQt(stages.straightened), static_cast<qsizetype>(stages.expanded),
            stages.step};
}

QList<QPointF> PageRoutes::explored(const QString& connector) const {
    return toQt(router_.explored(connector.toStdString()));
}

routing::Recording PageRoutes::record(const QString& connector) const {
    return router_.record(connector.toStdString());
}

std::optional<QRectF> PageRoutes::keepOutZone(const QString& shape) const {
    const auto found = shapes_.find(shape);
    if (found == shapes_.end() || !found->second.solid)
        return std::nullopt;
    return grownBy(boundsOf(found->second.shape), clearance_);
}

QStringList PageRoutes::shapeIds() const {
    QStringList ids;
    for (const auto& [id, placed] : shapes_)
        ids.append(id);
    return ids;
}

QStringList PageRoutes::connectorIds() const {
    QStringList ids;
    for (const auto& [id, route] : routes_)
        ids.append(id);
    return ids;
}

} // namespace elbowroom
