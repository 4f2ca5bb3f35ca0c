#pragma once

#include "editor/workspace.h"
#include "ui/canvas/page_view.h"

namespace elbowroom {

/// As a first base class, this outlives the view that uses it.
struct ReviewWorkspace {
    Workspace shown;
};

/// A diagram of its own that can only be looked at, so that any drag pans.
class ReviewView : private ReviewWorkspace, public PageView {
public:
    explicit ReviewView(const QString& accessibleName);

    /// Rings the area and brings it into sight, large enough to read. A null area shows the whole page.
    void pointOut(const QRectF& area);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QPointF grabbed_;
    QRectF ringed_;
};

} // namespace elbowroom
