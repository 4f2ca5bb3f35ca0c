#pragma once

#include "editor/interaction.h"

#include <QRegion>
#include <QTransform>

class QPainter;

namespace elbowroom {

inline constexpr unsigned accentRgb = 0x2f6fe4;

/// A snapshot of what is drawn over the diagram to show the selection, its handles and the gesture.
class Adornments {
public:
    Adornments() = default;
    /// Leaves out the selected items that are not in `visible`.
    Adornments(const Workspace& workspace, const Interaction& interaction, const QRectF& visible);

    /// `painter` is in the page's coordinates; handles keep their size on screen.
    void paint(QPainter& painter) const;
    /// The part of the page that paint() touches at that zoom.
    [[nodiscard]] QRectF bounds(double zoom) const;

private:
    struct Marked {
        QList<QRectF> boxes;
        QList<double> rotations; ///< Of the boxes.
        QList<QPolygonF> routes;
        QList<QRectF> labels; ///< Of the routes.
    };
    static Marked mark(const Workspace& workspace, const Selection& items, const QRectF& visible);

    Marked selected_;
    Marked targets_;
    QList<Handle> handles_;
    std::optional<Handle> activeHandle_;
    Feedback feedback_;
};

} // namespace elbowroom
