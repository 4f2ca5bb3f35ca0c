#include "scene/page_layout.h"

#include "model/resolved_style.h"
#include "scene/jump_finder.h"
#include "scene/labels/label_anchor.h"
#include "scene/labels/label_placer.h"
#include "scene/page_router.h"
#include "scene/search_playback.h"
#include "scene/trunk_finder.h"

#include <QElapsedTimer>
#include <QSet>

#include <unordered_set>

namespace elbowroom {
namespace {

/// A route with no route yet.
RoutedConnector unrouted(const Connector& connector) {
    const ResolvedStyle look = resolvedStyle(connector);
    RoutedConnector route{.id = connector.id, .source = connector.from.shape, .jumps = look.jumps};
    if (connector.route == RouteStyle::Orthogonal && connector.keptRoute.isEmpty() && !look.curved)
        route.trunkGroup = trunkGroupOf(connector);
    for (const Label& label : connector.labels)
        route.labels.append(labelRequestFor(connector, label));
    return route;
}

} // namespace

struct PageLayout::State {
    struct PlacedShape {
        QString id;
        Landmark landmark;
        bool solid = false;
    };

    explicit State(const routing::Settings& settings) : router(settings), clearance(settings.clearance) {}

    void removeShape(const QString& id) {
        const auto found = shapes.find(id);
        if (found == shapes.end())
            return;
        PlacedShape& placed = found->second;
        shapeIndex.remove(placed.landmark.box(), &placed);
        staleShapes.erase(&placed);
        disturbed.push_back(placed.landmark.box());
        labels.removeShape(id);
        shapes.erase(found);
    }

    void addShape(const Shape& shape) {
        removeShape(shape.id);
        PlacedShape& placed = shapes.emplace(shape.id, PlacedShape{shape.id, Landmark(shape)}).first->second;
        shapeIndex.insert(placed.landmark.box(), &placed);
        staleShapes.insert(&placed);
        disturbed.push_back(placed.landmark.box());
    }

    void refreshShapes() {
        const auto isSolid = [&](const PlacedShape* placed) {
            return router.isObstacle(placed->id.toStdString());
        };
        // A shape becomes a backdrop, or stops being one, when another enters or leaves it.
        for (const QRectF& area : std::exchange(disturbed, {}))
            if (staleShapes.size() < shapes.size())
                shapeIndex.visit(area, [&](PlacedShape* near) {
                    if (!staleShapes.contains(near) && near->solid != isSolid(near))
                        staleShapes.insert(near);
                });
        for (PlacedShape* placed : std::exchange(staleShapes, {})) {
            placed->solid = isSolid(placed);
            tally.rezoned.append(placed->id);
            labels.setShape(placed->id, placed->landmark, placed->solid);
        }
    }

    /// Takes the route out of every index, so that it can be changed.
    void lift(RoutedConnector& route) {
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            lines.remove(boundsOf(route.segment(index)), {&route, index});
        labels.remove(route);
        jumps.remove(route);
        trunks.remove(route);
    }

    void lay(RoutedConnector& route) {
        const routing::Route& routed = router.route(route.id.toStdString());
        route.layout = {routed.status, toPolygon(routed.points)};
        for (qsizetype index = 0; index < route.segmentCount(); ++index)
            lines.insert(boundsOf(route.segment(index)), {&route, index});
        labels.add(route);
        jumps.add(route);
        trunks.add(route);
    }

    void removeConnector(const QString& id) {
        const auto found = routes.find(id);
        if (found == routes.end())
            return;
        if (!unlaid.erase(&found->second))
            lift(found->second);
        routes.erase(found);
    }

    QStringList refreshConnectors() {
        for (const std::string& id : std::exchange(rerouted, {})) {
            const auto found = routes.find(QString::fromStdString(id));
            if (found != routes.end() && unlaid.insert(&found->second).second)
                lift(found->second);
        }
        RouteSet changed = std::exchange(unlaid, {});
        for (RoutedConnector* route : changed)
            lay(*route);
        for (RoutedConnector* route : trunks.update()) {
            labels.reconsider(*route);
            changed.insert(route);
        }
        labels.update(changed);
        jumps.update(changed);
        QStringList ids;
        for (const RoutedConnector* route : changed)
            ids.append(route->id);
        return ids;
    }

    routing::Router router;
    double clearance;

    std::unordered_map<QString, PlacedShape> shapes;
    BoxIndex<PlacedShape*> shapeIndex;
    std::unordered_map<QString, RoutedConnector> routes;
    LineIndex lines;
    LabelPlacer labels{lines};
    JumpFinder jumps{lines};
    TrunkFinder trunks{lines};

    // Work that waits for the router to finish.
    std::unordered_set<PlacedShape*> staleShapes;
    std::vector<QRectF> disturbed;
    RouteSet unlaid;
    std::vector<std::string> rerouted;
    LayoutUpdate tally;
};

PageLayout::PageLayout(const Page& page, const routing::Settings& settings)
    : state_(std::make_unique<State>(settings)) {
    apply(additionOf(page));
}

PageLayout::~PageLayout() = default;

void PageLayout::apply(const PageChange& change) {
    applyChange(state_->router, change);
    state_->tally.rezoned += change.removedShapes;
    for (const QString& id : change.removedShapes)
        state_->removeShape(id);
    for (const QString& id : change.removedConnectors)
        state_->removeConnector(id);
    for (const Shape& shape : change.shapes)
        state_->addShape(shape);
    for (const Connector& connector : change.connectors) {
        state_->removeConnector(connector.id);
        state_->unlaid.insert(&(state_->routes[connector.id] = unrouted(connector)));
    }
}

void PageLayout::setSettings(const routing::Settings& settings) {
    state_->router.setSettings(settings);
    state_->clearance = settings.clearance;
}

LayoutUpdate PageLayout::update(const routing::Progress& progress) {
    QElapsedTimer timer;
    timer.start();
    routing::Update routed = state_->router.update(progress);
    LayoutUpdate& tally = state_->tally;
    tally.routingMs += static_cast<double>(timer.nsecsElapsed()) / 1e6;
    tally.expanded += static_cast<qsizetype>(routed.expanded);
    for (const std::string& id : std::exchange(routed.searched, {}))
        if (const auto found = state_->routes.find(QString::fromStdString(id)); found != state_->routes.end())
            tally.searched.append(found->first);
    std::ranges::move(std::exchange(routed.changed, {}), std::back_inserter(state_->rerouted));
    if (!routed.finished)
        return {.finished = false};

    state_->refreshShapes();
    tally.changed = state_->refreshConnectors();
    tally.searched.removeIf([&](const QString& id) { return !hasConnector(id); });
    return std::exchange(tally, {});
}

const ConnectorLayout& PageLayout::connector(const QString& id) const {
    return state_->routes.at(id).layout;
}

RouteStages PageLayout::stages(const QString& connector) const {
    const routing::Stages stages = state_->router.stages(connector.toStdString());
    return {toPolygon(stages.raw), toPolygon(stages.straightened), static_cast<qsizetype>(stages.expanded)};
}

QList<QPointF> PageLayout::explored(const QString& connector) const {
    return toPolygon(state_->router.explored(connector.toStdString()));
}

const routing::Router& PageLayout::router() const {
    return state_->router;
}

routing::Recording PageLayout::record(const QString& connector) const {
    return state_->router.record(connector.toStdString());
}

std::optional<QRectF> PageLayout::keepOutZone(const QString& shape) const {
    const auto found = state_->shapes.find(shape);
    if (found == state_->shapes.end() || !found->second.solid)
        return std::nullopt;
    return grownBy(found->second.landmark.box(), state_->clearance);
}

QStringList PageLayout::shapeIds() const {
    QStringList ids;
    for (const auto& [id, placed] : state_->shapes)
        ids.append(id);
    return ids;
}

QStringList PageLayout::connectorIds() const {
    QStringList ids;
    for (const auto& [id, route] : state_->routes)
        ids.append(id);
    return ids;
}

bool PageLayout::hasConnector(const QString& id) const {
    return state_->routes.contains(id);
}

} // namespace elbowroom
