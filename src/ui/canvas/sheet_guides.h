#pragma once

#include "editor/workspace.h"
#include "render/tiling.h"

#include <QTimer>

class QGraphicsView;
class QPainter;

namespace elbowroom {

/// Shows on the canvas how a page that has paper would be printed. The sheets follow the drawing, but
/// keep still during a drag.
class SheetGuides : public QObject {
public:
    SheetGuides(const Workspace& workspace, QGraphicsView& view);

    void setVisible(bool visible);
    /// Nothing if none are shown.
    [[nodiscard]] const std::optional<Sheets>& sheets() const { return sheets_; }
    /// Over the background, in the page's coordinates.
    void paint(QPainter& painter, const QRectF& exposed) const;

private:
    void follow();

    const Workspace& workspace_;
    QGraphicsView& view_;
    QTimer soon_;
    bool visible_ = true;
    std::optional<Sheets> sheets_;
};

} // namespace elbowroom
