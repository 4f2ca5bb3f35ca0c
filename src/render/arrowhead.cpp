#include "render/arrowhead.h"

#include "layout/polyline.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace elbowroom {
namespace {

constexpr double arrowHalfWidth = 0.42;
constexpr double diamondLength = 1.3;
constexpr double circleRadius = 0.38;

double arrowLength(double strokeWidth) {
    return 5 + 2 * strokeWidth;
}

} // namespace

Arrowhead::Arrowhead(Arrow arrow, const QLineF& run, double strokeWidth)
    : arrow_(arrow),
      direction_(directionOf(run)),
      tip_(run.p2()),
      length_(std::clamp(run.length() * 0.8, arrowLength(strokeWidth) * 0.6, arrowLength(strokeWidth))),
      penWidth_(strokeWidth) {
    if (arrow != Arrow::None) // The mark's own stroke, and the shape's, lie between the two.
        tip_ -= direction_ * std::min(strokeWidth / 2 + 0.5, run.length() / 4);
}

QPointF Arrowhead::at(double back, double aside) const {
    return tip_ + (rightOf(direction_) * aside - direction_ * back) * length_;
}

QPointF Arrowhead::lineEnd() const {
    switch (arrow_) {
    case Arrow::Filled:
    case Arrow::Hollow: return at(1);
    case Arrow::Diamond:
    case Arrow::HollowDiamond: return at(diamondLength);
    case Arrow::Circle:
    case Arrow::HollowCircle: return at(2 * circleRadius);
    default: return tip_;
    }
}

void Arrowhead::paint(QPainter& painter) const {
    if (arrow_ == Arrow::None)
        return;
    const QColor colour = painter.pen().color();
    const bool solid = arrow_ == Arrow::Filled || arrow_ == Arrow::Diamond || arrow_ == Arrow::Circle;
    painter.setPen(QPen(colour, penWidth_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(solid ? QBrush(colour) : QBrush());
    const std::array wedge{at(1, arrowHalfWidth), at(0), at(1, -arrowHalfWidth)};
    switch (arrow_) {
    case Arrow::Open: painter.drawPolyline(wedge.data(), wedge.size()); break;
    case Arrow::Diamond:
    case Arrow::HollowDiamond:
        painter.drawPolygon(QPolygonF({at(0), at(diamondLength / 2, arrowHalfWidth), at(diamondLength),
                                       at(diamondLength / 2, -arrowHalfWidth)}));
        break;
    case Arrow::Circle:
    case Arrow::HollowCircle:
        painter.drawEllipse(at(circleRadius), circleRadius * length_, circleRadius * length_);
        break;
    case Arrow::Cross:
        for (const double aside : {arrowHalfWidth, -arrowHalfWidth})
            painter.drawLine(at(0.25, aside), at(0.25 + 2 * arrowHalfWidth, -aside));
        break;
    default: painter.drawPolygon(wedge.data(), wedge.size());
    }
}

double Arrowhead::reach(double strokeWidth) {
    return arrowLength(strokeWidth) * diamondLength + strokeWidth + 1;
}

} // namespace elbowroom
