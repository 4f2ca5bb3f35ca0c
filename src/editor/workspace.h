#pragma once

#include "editor/document.h"
#include "editor/shown_changes.h"
#include "scene/live_layout.h"
#include "scene/named_boxes.h"

namespace elbowroom {

inline constexpr double gridSize = 10;

/// A document, the routes of its current page, and the settings that gestures follow.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace();

    /// Null until the connector's first route arrives, and while it is hidden.
    [[nodiscard]] const ConnectorLayout* route(const QString& connector) const;
    /// The connectors whose route or labels may touch the area, in drawing order.
    [[nodiscard]] QList<const Connector*> connectorsNear(const QRectF& area) const;
    /// Holds the shapes and the routes so far. Null for nothing.
    [[nodiscard]] QRectF boundsOf(const Selection& items) const;
    [[nodiscard]] QRectF pageBounds() const;
    /// A length on screen, in the page's units.
    [[nodiscard]] double pixels(double count) const { return count / zoom; }

    /// From nothing. It happens by itself, except after the layout has stopped.
    void layOutPage();

    Document document;
    LiveLayout layout;
    double zoom = 1;
    bool snapsToGrid = true;
    bool snapsToShapes = true;

private:
    void layOut(const PageChange& change);
    [[nodiscard]] QRectF routeBounds(const QString& connector) const;

    ShownChanges shown_{document};
    NamedBoxes routeBoxes_;
};

} // namespace elbowroom
