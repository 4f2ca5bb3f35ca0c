#pragma once

#include "editor/workspace.h"
#include "ui/canvas/sheet_guides.h"

#include <QGraphicsView>

namespace elbowroom {

/// Endless paper with a grid, to pan and zoom.
class PageView : public QGraphicsView {
    Q_OBJECT
public:
    using Shape = elbowroom::Shape; // Not QFrame's.

    PageView(Workspace& workspace, QWidget* parent);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] QPointF toPage(QPointF inViewport) const;
    [[nodiscard]] QRectF visibleArea() const;

    /// In a dark window a light page is shown in its dark variant. The diagram itself stays as it is.
    [[nodiscard]] bool showsDarkVariant() const;
    [[nodiscard]] Colour paper() const;

    /// About the middle of the view.
    void setZoom(double zoom);
    /// To the next round figure, up or down.
    void stepZoom(int direction);
    /// Shows the whole page, at no more than its actual size.
    void fit();
    void centreOn(QPointF point);
    /// Scrolls no further than it must to show the area.
    void reveal(const QRectF& area);
    void panBy(QPointF pixels);

    void setGridVisible(bool visible);
    [[nodiscard]] SheetGuides& sheetGuides() { return sheetGuides_; }

signals:
    /// It was panned, zoomed or resized.
    void viewChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct ViewState {
        QPointF centre;
        double zoom = 1;
    };

    /// Puts a point of the page at a point of the viewport.
    void look(QPointF onPage, QPointF inViewport, double zoom);
    [[nodiscard]] QPointF middle() const;
    void followPage();
    void paintGrid(QPainter& painter, const QRectF& area, const QColor& colour) const;

    Workspace& workspace_;
    SheetGuides sheetGuides_{workspace_, *this};
    QHash<int, ViewState> viewStates_; ///< Of the pages that have been shown.
    int page_ = 0;
    QStringList pageNames_;
    bool fitted_ = true;         ///< Nothing has moved since fit(), so a resize fits again.
    bool routesPending_ = false; ///< So do the routes that fit() did not have yet.
    bool gridVisible_ = true;
};

} // namespace elbowroom
