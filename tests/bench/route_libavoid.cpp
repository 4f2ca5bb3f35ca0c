// Puts the benchmark's scenes to libavoid, with the same clearance, spacing and bend cost.

#include "bench/route_measure.h"

#include <libavoid/libavoid.h>

namespace elbowroom::bench {
namespace {

constexpr unsigned centrePin = 1;

Avoid::Rectangle rectangleOf(const routing::Box& box) {
    return {{box.x, box.y}, {box.x + box.width, box.y + box.height}};
}

/// libavoid's routes start at a shape's centre. Lengths and crossings only count from its edge.
void startAtEdge(std::vector<routing::Point>& points, const routing::Box& box) {
    const auto nearestInBox = [&](routing::Point point) {
        return routing::Point{std::clamp(point.x, box.x, box.x + box.width),
                              std::clamp(point.y, box.y, box.y + box.height)};
    };
    const auto outside = std::find_if(points.begin() + 1, points.end() - 1,
                                      [&](routing::Point point) { return nearestInBox(point) != point; });
    points.erase(points.begin(), outside - 1);
    points[0] = nearestInBox(points[1]);
}

class Libavoid {
public:
    Libavoid(const scenes::Scene& scene, double crossingPenalty) : scene_(scene) {
        router_.setRoutingParameter(Avoid::shapeBufferDistance, scene.settings.clearance);
        router_.setRoutingParameter(Avoid::idealNudgingDistance, scene.settings.spacing);
        router_.setRoutingParameter(Avoid::segmentPenalty, scene.settings.bendCost);
        router_.setRoutingParameter(Avoid::crossingPenalty, crossingPenalty);
        router_.setRoutingOption(Avoid::nudgeOrthogonalSegmentsConnectedToShapes, true);
        // The router owns what is made here.
        for (const auto& [id, shape] : scene.shapes) {
            Avoid::Rectangle rectangle = rectangleOf(shape.box);
            shapes_[id] = new Avoid::ShapeRef(&router_, rectangle);
            auto* pin =
                new Avoid::ShapeConnectionPin(shapes_[id], centrePin, 0.5, 0.5, true, 0, Avoid::ConnDirAll);
            pin->setExclusive(false);
        }
        const auto endAt = [&](const routing::End& end) {
            return Avoid::ConnEnd(shapes_.at(*end.shape), centrePin);
        };
        for (const auto& [id, connector] : scene.connectors)
            connectors_[id] = new Avoid::ConnRef(&router_, endAt(connector.from), endAt(connector.to));
        router_.processTransaction();
    }

    void apply(const scenes::Move& move) {
        router_.moveShape(shapes_.at(move.id), rectangleOf(move.shape.box));
        router_.processTransaction();
    }

    scenes::Routes routes() const {
        scenes::Routes routes;
        for (const auto& [id, connector] : scene_.connectors) {
            std::vector<routing::Point>& points = routes[id].points;
            const Avoid::PolyLine line = connectors_.at(id)->displayRoute().simplify();
            for (const Avoid::Point& point : line.ps)
                points.push_back({point.x, point.y});
            for (const routing::End* end : {&connector.from, &connector.to}) {
                startAtEdge(points, scene_.shapes.at(*end->shape).box);
                std::ranges::reverse(points);
            }
        }
        return routes;
    }

private:
    const scenes::Scene& scene_;
    Avoid::Router router_{Avoid::OrthogonalRouting};
    std::map<std::string, Avoid::ShapeRef*> shapes_;
    std::map<std::string, Avoid::ConnRef*> connectors_;
};

} // namespace

Measure measureLibavoid(const scenes::Scene& scene, const std::vector<scenes::Move>& moves,
                        double crossingPenalty) {
    Measure measure;
    std::optional<Libavoid> peer;
    measure.fromNothing = millisecondsOf([&] { peer.emplace(scene, crossingPenalty); });
    measure.verdict = scenes::judge(scene, peer->routes());
    for (const scenes::Move& move : moves)
        measure.steps.push_back(millisecondsOf([&] { peer->apply(move); }));
    return measure;
}

} // namespace elbowroom::bench
