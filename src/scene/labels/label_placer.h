#pragma once

#include "base/polyline.h"
#include "layout/label_search.h"
#include "model/diagram.h"
#include "scene/connector_geometry.h"

#include <functional>
#include <vector>

namespace elbowroom {

/// Keeps the label boxes of all routes. Labels placed by hand come first; the others are placed in the
/// order of their routes' ids, each clear of those before it. A change therefore only reaches labels
/// nearby and, through them, later ones, and the result equals that of placing all labels afresh.
class LabelPlacer {
public:
    explicit LabelPlacer(const LineIndex& lines) : lines_(lines) {}

    /// `solid` is false for a shape that routes may cross, whose inside is free for labels too.
    void setShape(const Shape& shape, bool solid);
    void removeShape(const QString& id);
    /// A route must not change between add() and remove().
    void add(RoutedConnector& route);
    void remove(RoutedConnector& route);
    /// For a route whose trunks have changed.
    void reconsider(RoutedConnector& route);
    /// Brings the labels up to date, and adds to `changed` the routes whose labels moved.
    void update(RouteSet& changed);

private:
    struct Scenery {
        std::vector<layered::LabelObstacle> obstacles;
        bool branches = false; ///< It is a decision, near which the labels of its branches belong.
    };

    void markStaleNear(const QRectF& area, const RoutedConnector* after = nullptr);
    void markStaleAlong(const RoutedConnector& route);
    void setBox(RoutePart label, const QRectF& box);
    [[nodiscard]] QRectF bestBox(RoutePart label) const;

    const LineIndex& lines_;
    std::unordered_map<QString, Scenery> landmarks_;
    BoxIndex<const layered::LabelObstacle*> scenery_;
    BoxIndex<RoutePart> boxes_;   ///< Of labels.
    BoxIndex<RoutePart> reaches_; ///< For each segment with automatic labels, where they look.
    qsizetype automaticRoutes_ = 0;
    RouteSet stale_;
    /// The update under way began with every route stale, so all later ones still are.
    bool placesAll_ = false;
};

} // namespace elbowroom
