#include "layout/page_layout.h"

#include "layout/jump_finder.h"
#include "layout/labels/label_placer.h"
#include "layout/page_router.h"
#include "layout/text/text_block.h"

#include <QElapsedTimer>
#include <QSet>

#include <unordered_set>

namespace elbowroom {
namespace {

QPolygonF toPolygon(const std::vector<routing::Point>& points) {
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const routing::Point& point : points)
        polygon.append({point.x, point.y});
    return polygon;
}

/// A track with no route yet.
Track trackOf(const Connector& connector) {
    const Look look = lookOf(connector);
    Track track{.id = connector.id, .source = connector.from.shape, .jumps = look.jumps};
    for (const Label& label : connector.labels) {
        const auto place = label.along ? std::optional(RoutePlace{*label.along, label.beside}) : std::nullopt;
        track.labels.append({connectorLabelSize(label.text, look), place});
    }
    return track;
}

} // namespace

struct PageLayout::State {
    struct PlacedShape {
        Shape shape;
        bool solid = false;
    };

    explicit State(const routing::Settings& settings) : router(settings), clearance(settings.clearance) {}

    void removeShape(const QString& id) {
        const auto found = shapes.find(id);
        if (found == shapes.end())
            return;
        PlacedShape& placed = found->second;
        shapeIndex.remove(placed.shape.box, &placed);
        staleShapes.erase(&placed);
        disturbed.push_back(placed.shape.box);
        labels.removeShape(id);
        shapes.erase(found);
    }

    void addShape(const Shape& shape) {
        removeShape(shape.id);
        PlacedShape& placed = shapes[shape.id] = {shape};
        shapeIndex.insert(shape.box, &placed);
        staleShapes.insert(&placed);
        disturbed.push_back(shape.box);
    }

    void refreshShapes() {
        const auto isSolid = [&](const PlacedShape* placed) {
            return router.isObstacle(placed->shape.id.toStdString());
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
            labels.setShape(placed->shape.id, Landmark::of(placed->shape, placed->solid));
        }
    }

    /// Takes the track out of every index, so that it can be changed.
    void lift(Track& track) {
        for (qsizetype index = 0; index < track.segmentCount(); ++index)
            lines.remove(boundsOf(track.segment(index)), {&track, index});
        labels.remove(track);
        jumps.remove(track);
    }

    void lay(Track& track) {
        const routing::Route& route = router.route(track.id.toStdString());
        track.layout = {route.status, toPolygon(route.points)};
        for (qsizetype index = 0; index < track.segmentCount(); ++index)
            lines.insert(boundsOf(track.segment(index)), {&track, index});
        labels.add(track);
        jumps.add(track);
    }

    void removeTrack(const QString& id) {
        const auto found = tracks.find(id);
        if (found == tracks.end())
            return;
        if (!unlaid.erase(&found->second))
            lift(found->second);
        tracks.erase(found);
    }

    QStringList refreshTracks() {
        for (const std::string& id : std::exchange(rerouted, {})) {
            const auto found = tracks.find(QString::fromStdString(id));
            if (found != tracks.end() && unlaid.insert(&found->second).second)
                lift(found->second);
        }
        TrackSet changed = std::exchange(unlaid, {});
        for (Track* track : changed)
            lay(*track);
        labels.update(changed);
        jumps.update(changed);
        QStringList ids;
        for (const Track* track : changed)
            ids.append(track->id);
        return ids;
    }

    routing::Router router;
    double clearance;

    std::unordered_map<QString, PlacedShape> shapes;
    BoxIndex<PlacedShape*> shapeIndex;
    std::unordered_map<QString, Track> tracks;
    LineIndex lines;
    LabelPlacer labels{lines};
    JumpFinder jumps{lines};

    // Work that waits for the router to finish.
    std::unordered_set<PlacedShape*> staleShapes;
    std::vector<QRectF> disturbed;
    TrackSet unlaid;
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
    for (const QString& id : change.removedShapes)
        state_->removeShape(id);
    for (const QString& id : change.removedConnectors)
        state_->removeTrack(id);
    for (const Shape& shape : change.shapes)
        state_->addShape(shape);
    for (const Connector& connector : change.connectors) {
        state_->removeTrack(connector.id);
        state_->unlaid.insert(&(state_->tracks[connector.id] = trackOf(connector)));
    }
}

void PageLayout::setSettings(const routing::Settings& settings) {
    state_->router.setSettings(settings);
    state_->clearance = settings.clearance;
}

LayoutUpdate PageLayout::update(const routing::Progress& progress) {
    QElapsedTimer timer;
    timer.start();
    const routing::Update routed = state_->router.update(progress);
    LayoutUpdate& tally = state_->tally;
    tally.routingMs += static_cast<double>(timer.nsecsElapsed()) / 1e6;
    tally.expanded += static_cast<qsizetype>(routed.expanded);
    for (const std::string& id : routed.searched)
        tally.searched.append(QString::fromStdString(id));
    state_->rerouted.insert(state_->rerouted.end(), routed.changed.begin(), routed.changed.end());
    if (!routed.finished)
        return {.finished = false};

    state_->refreshShapes();
    tally.changed = state_->refreshTracks();
    tally.searched.removeIf([&](const QString& id) { return !hasConnector(id); });
    return std::exchange(tally, {});
}

const ConnectorLayout& PageLayout::connector(const QString& id) const {
    return state_->tracks.at(id).layout;
}

RouteStages PageLayout::stages(const QString& connector) const {
    const routing::Stages stages = state_->router.stages(connector.toStdString());
    return {toPolygon(stages.raw), toPolygon(stages.straightened), static_cast<qsizetype>(stages.expanded)};
}

QList<QPointF> PageLayout::explored(const QString& connector) const {
    return toPolygon(state_->router.explored(connector.toStdString()));
}

QList<QRectF> PageLayout::keepOutZones() const {
    QList<QRectF> zones;
    for (const auto& [id, placed] : state_->shapes)
        if (placed.solid)
            zones.append(grownBy(placed.shape.box, state_->clearance));
    return zones;
}

std::optional<QRectF> PageLayout::keepOutZone(const QString& shape) const {
    const State::PlacedShape& placed = state_->shapes.at(shape);
    return placed.solid ? std::optional(grownBy(placed.shape.box, state_->clearance)) : std::nullopt;
}

QStringList PageLayout::connectorIds() const {
    QStringList ids;
    for (const auto& [id, track] : state_->tracks)
        ids.append(id);
    return ids;
}

bool PageLayout::hasConnector(const QString& id) const {
    return state_->tracks.contains(id);
}

} // namespace elbowroom
