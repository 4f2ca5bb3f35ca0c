#pragma once

#include "editor/workspace.h"
#include "model/drawing_order.h"

#include <QGraphicsScene>

namespace elbowroom {

class Exposure;

/// Paints the current page as its background, and repaints what changes. It has no items, and keeps
/// nothing but the area that each shape and connector covers. Between edits, sceneRect() holds them all.
class PageScene : public QGraphicsScene {
public:
    PageScene(const Workspace& workspace, QObject* parent);

    /// For the shape whose label is being edited.
    void hideLabelOf(const std::optional<QString>& shape);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;

private:
    struct Cover {
        QString id;
        QRectF area; ///< Null while nothing of it is drawn.
    };

    void rebuild();
    void follow(const PageChange& change);
    [[nodiscard]] bool hidesOrRevealsMembers(const Shape& shape) const;
    void followRoutes(const QStringList& connectors);
    void followRoute(qsizetype rank);
    void followVisibility();
    /// Brings the lists into the order of the page's.
    void align();
    void coverShape(qsizetype rank);
    void coverConnector(qsizetype rank);
    void noteStale(const QList<QRectF>& areas);
    void repaint();
    void repaintAll();
    void measure();
    [[nodiscard]] bool isExposed(ZIndex item, const QRectF& area, const Exposure& exposure) const;

    const Workspace& workspace_;
    const Document& document_;
    QList<Cover> shapes_;
    QList<Cover> connectors_;
    QList<ZIndex> order_; ///< The drawing order. Empty when it has to be worked out again.
    QList<QRectF> stale_;
    std::optional<Shape> title_;
    std::optional<QString> hiddenLabel_;
};

} // namespace elbowroom
