#pragma once

#include "editor/workspace.h"

#include <QGraphicsScene>

namespace elbowroom {

class PageItem;

/// Keeps an item for each shape and connector of the current page.
class PageScene : public QGraphicsScene {
public:
    PageScene(const Workspace& workspace, QObject* parent);

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }

    /// For the shape whose label is being edited.
    void hideLabelOf(const std::optional<QString>& shape);
    [[nodiscard]] bool isLabelHidden(const QString& shape) const { return hiddenLabel_ == shape; }

private:
    struct ConnectorItems {
        PageItem* line = nullptr;
        PageItem* labels = nullptr; ///< Most connectors have none.
        qsizetype rank = 0;
    };

    void rebuild();
    void follow(const PageChange& change);
    void showShape(const Shape& shape);
    void showConnector(const QString& id);
    void showRoute(const QString& id);
    void rankAll();
    void fitIndexToPage();

    const Workspace& workspace_;
    QHash<QString, PageItem*> shapes_;
    QHash<QString, ConnectorItems> connectors_;
    qsizetype nextRank_ = 0;
    QRectF covered_; ///< Holds every place that a shape has had.
    std::optional<QString> hiddenLabel_;
};

} // namespace elbowroom
