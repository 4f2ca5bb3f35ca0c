#pragma once

#include "model/page_change.h"
#include "scene/jump_finder.h"
#include "scene/labels/label_placer.h"
#include "scene/trunk_finder.h"

#include <unordered_set>

namespace elbowroom {

struct RoutesUpdate {
    QStringList changed;    ///< Connectors whose layout is new or differs.
    QStringList searched;   ///< Connectors searched again, whose stages may differ.
    QStringList rezoned;    ///< Shapes whose keep-out zone may have come, gone or moved.
    qsizetype expanded = 0; ///< Nodes that those searches expanded.
    double routingMs = 0;   ///< The router's share of the time.
    bool finished = true;   ///< False if stopped early; the next update() carries on.
};

/// One page's routes, trunks, label boxes and line jumps, kept up to date on the caller's thread. Like the
/// routes, the result depends only on the page and not on the edits that led to it.
class PageRoutes {
public:
    /// Call update() next.
    PageRoutes(const Page& page, const routing::Settings& settings);
    Q_DISABLE_COPY_MOVE(PageRoutes) // Its parts point at each other.

    void apply(const PageChange& change);
    void setSettings(const routing::Settings& settings);
    RoutesUpdate update(const routing::Progress& progress = {});

    /// These describe the last finished update, and need an id that the page holds.
    [[nodiscard]] const ConnectorGeometry& connector(const QString& id) const {
        return routes_.at(id).layout;
    }
    [[nodiscard]] RouteStages stages(const QString& connector) const;
    [[nodiscard]] QList<QPointF> explored(const QString& connector) const;
    [[nodiscard]] const routing::Router& router() const { return router_; }
    [[nodiscard]] routing::Recording record(const QString& connector) const;

    /// Unset for a shape that has none, or that the page does not hold.
    [[nodiscard]] std::optional<QRectF> keepOutZone(const QString& shape) const;
    [[nodiscard]] QStringList shapeIds() const;
    [[nodiscard]] QStringList connectorIds() const;
    [[nodiscard]] bool hasConnector(const QString& id) const { return routes_.contains(id); }

private:
    struct PlacedShape {
        Shape shape;
        bool solid = false;
    };

    void removeShape(const QString& id);
    void addShape(const Shape& shape);
    void refreshShapes();
    void lift(RoutedConnector& route);
    void lay(RoutedConnector& route);
    void removeConnector(const QString& id);
    QStringList refreshConnectors();

    routing::Router router_;
    double clearance_;

    std::unordered_map<QString, PlacedShape> shapes_;
    BoxIndex<PlacedShape*> shapeIndex_;
    std::unordered_map<QString, RoutedConnector> routes_;
    LineIndex lines_;
    LabelPlacer labels_{lines_};
    JumpFinder jumps_{lines_};
    TrunkFinder trunks_;

    // Work that waits for the router to finish.
    std::unordered_set<PlacedShape*> staleShapes_;
    std::vector<QRectF> disturbed_;
    RouteSet unlaid_;
    std::vector<std::string> rerouted_;
    RoutesUpdate tally_;
};

} // namespace elbowroom
