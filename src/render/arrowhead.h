#pragma once

#include "model/style.h"

#include <QLineF>

class QPainter;

namespace elbowroom {

/// The mark at one end of a connector.
class Arrowhead {
public:
    /// `run` is the route's segment at that end, pointing at the tip. On a short one the mark shrinks.
    /// `size` is its length, which otherwise suits the stroke.
    Arrowhead(Arrow arrow, const QLineF& run, double strokeWidth, std::optional<double> size = {});

    /// Where the line must stop, so that it neither blunts the tip nor shows through a hollow mark.
    [[nodiscard]] QPointF lineEnd() const;
    /// Paints in the colour of the painter's pen.
    void paint(QPainter& painter) const;

    /// No mark reaches further than this from the route.
    static double reach(double strokeWidth, std::optional<double> size = {});

private:
    /// x back from the tip and y aside from the line, both as shares of the mark's length.
    [[nodiscard]] QPointF at(QPointF place) const;

    Arrow arrow_;
    QPointF direction_;
    QPointF tip_;
    double length_;
    double penWidth_;
};

} // namespace elbowroom
