#pragma once

#include "base/task.h"
#include "model/drawing_order.h"
#include "scene/connector_geometry.h"

#include <QHash>
#include <QSet>

class QPainter;

namespace elbowroom {

/// What to put in a picture of a page.
struct PictureContent {
    /// Leaves out the rest of the page, which still shapes the routes.
    struct Part {
        QSet<QString> shapes;
        QSet<QString> connectors;
    };
    std::optional<Part> only;

    bool zones = false;
    bool raw = false;
    bool straightened = false;
    std::optional<QString> explored; ///< The connector whose explored nodes to show.
};

/// A page, routed and ready to be painted on anything. Needs a QGuiApplication; any thread will do.
class Picture {
public:
    static constexpr double margin = 12;

    Picture(const Page& page, const routing::Settings& settings, const PictureContent& content = {},
            const Task& task = {});

    /// Of all that is drawn, with a margin, in whole pixels of the page. Never empty.
    [[nodiscard]] QSizeF size() const { return bounds_.size(); }

    /// What is seen of the page, moved to the origin.
    [[nodiscard]] const Page& page() const { return page_; }

    /// The route and labels of one of the page's connectors.
    [[nodiscard]] const ConnectorGeometry& layoutOf(qsizetype connector) const { return layouts_[connector]; }

    /// Paints from the origin, with no background. Items that lie outside the painter's clip are left out.
    void paint(QPainter& painter) const;

private:
    void route(const routing::Settings& settings, const Task& task);
    [[nodiscard]] QRectF measure();
    [[nodiscard]] bool showsIn(ZIndex item, const QRectF& area) const;
    void translate(QPointF offset);

    Page page_;
    std::optional<Shape> title_;
    PictureContent content_;
    QList<ConnectorGeometry> layouts_; ///< One for each of the page's connectors.
    QList<QRectF> shapeBounds_;
    QList<QRectF> connectorBounds_;
    QHash<QString, RouteStages> stages_;
    QList<QRectF> zones_;
    QPolygonF explored_;
    QRectF bounds_;
};

} // namespace elbowroom
