#pragma once

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/workspace.h"

namespace elbowroom {

/// A line that shows why something snapped.
struct Guide {
    QLineF line;
    bool isGap = false; ///< Spans one of several equal gaps, rather than running along aligned edges.
    bool operator==(const Guide&) const = default;
};

double nearestGridLine(double value);
/// The box itself if it is free, or else the same box a little way off.
QRectF freeBoxNear(const Document& document, const QRectF& wanted);

/// Pulls what is dragged to the edges, centres and equal gaps of the shapes nearby, or else to the
/// grid. Make one for each frame; it collects the guides to show.
class Snapper {
public:
    /// `around` is where the dragged thing is, and `ignored` are the shapes that move. Alt suspends it.
    Snapper(const Workspace& workspace, Qt::KeyboardModifiers modifiers, const QRectF& around,
            const QSet<QString>& ignored = {});

    /// Moves the box, on the given axes only.
    QRectF snapBox(QRectF box, Qt::Orientations axes = Qt::Horizontal | Qt::Vertical);
    /// Snaps one coordinate: of an edge, a segment or a point.
    double snapCoordinate(Axis axis, double value);
    QPointF snapPoint(QPointF point);

    [[nodiscard]] const QList<Guide>& guides() const { return guides_; }

private:
    [[nodiscard]] double gridShift(double value) const;
    [[nodiscard]] std::optional<double> alignmentShift(const QRectF& box, Axis axis) const;
    [[nodiscard]] std::optional<double> equalGapShift(const QRectF& box, Axis axis) const;
    void showAlignments(const QRectF& box, Axis axis);
    void showEqualGaps(const QRectF& box, Axis axis);

    QRectF around_;
    QList<QRectF> neighbours_;
    double pull_;
    bool grid_;
    QList<Guide> guides_;
};

} // namespace elbowroom
