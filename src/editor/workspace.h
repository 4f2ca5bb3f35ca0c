#pragma once

#include "editor/document.h"
#include "model/resolved_style.h"
#include "scene/live_routes.h"
#include "scene/named_boxes.h"

namespace elbowroom {

/// Turns the changes to a document's page into changes to what is seen of it, for the layout.
class ShownChanges {
public:
    explicit ShownChanges(const Document& document) : document_(document) {}

    /// Starts over with the document's current page, and returns what is seen of it.
    Page restart();
    /// What has become hidden is reported as removed, and what has come into sight as added.
    PageChange follow(const PageChange& change);
    /// After a change to the page's own values, among which are its layers.
    PageChange followProperties();

private:
    void review(const Shape& shape, PageChange& shown);
    void review(const Connector& connector, PageChange& shown);

    const Document& document_;
    QList<Layer> layers_;
    Selection hidden_;
    QSet<QString> covers_; ///< The shapes that are collapsed or hidden together with their members.
};

inline constexpr double gridSize = 10;

/// A document, the routes of its current page, and the settings that gestures follow.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace();

    /// Null until the connector's first route arrives, and while it is hidden.
    [[nodiscard]] const ConnectorGeometry* route(const QString& connector) const;
    /// The connectors whose route or labels may touch the area, in drawing order.
    [[nodiscard]] QList<const Connector*> connectorsNear(const QRectF& area) const;
    /// Holds the shapes and the routes so far. Null for nothing.
    [[nodiscard]] QRectF boundsOf(const Selection& items) const;
    [[nodiscard]] QRectF pageBounds() const;
    /// A page that is dark by itself is shown as it is.
    [[nodiscard]] bool showsDarkVariant() const {
        return dark && !isDark(document.page().background.value_or(paperColour));
    }
    /// A length on screen, in the page's units.
    [[nodiscard]] double pixels(double count) const { return count / zoom; }

    /// Routes the whole page anew. Call it only to resume after routing was stopped.
    void layOutPage();

    Document document;
    LiveRoutes layout;
    double zoom = 1;
    bool dark = false; ///< The page is shown in its dark variant, to suit a dark window.
    bool snapsToGrid = true;
    bool snapsToShapes = true;

private:
    void layOut(const PageChange& change);
    [[nodiscard]] QRectF routeBounds(const QString& connector) const;

    ShownChanges shown_{document};
    NamedBoxes routeBoxes_;
};

} // namespace elbowroom
