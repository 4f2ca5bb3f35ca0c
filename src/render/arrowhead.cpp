#include "render/arrowhead.h"

#include "base/polyline.h"
#include "model/names.h"
#include "model/resolved_style.h"
#include "render/paint_style.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace elbowroom {
namespace {

/// Measured in the mark's length: x back from the tip, y aside from the line.
struct ArrowMark {
    std::string_view path;
    double lineEnd = 0;
    bool solid = false;
};

constexpr std::string_view wedgeMark = "M1,.42 0,0 1,-.42 Z";
constexpr std::string_view notchedMark = "M1,.5 0,0 1,-.5 .75,0 Z";
constexpr std::string_view diamondMark = "M0,0 .65,.42 1.3,0 .65,-.42 Z";
constexpr std::string_view circleMark = "O0,-.38 .76,.38";
constexpr std::string_view squareMark = "R0,-.38 .76,.38";

/// In the order of Arrow.
constexpr std::array<ArrowMark, namesOf<Arrow>.size()> arrowMarks{{
    {""},
    {wedgeMark, 1, true},
    {"M1,.42 0,0 1,-.42"},
    {wedgeMark, 1},
    {diamondMark, 1.3, true},
    {diamondMark, 1.3},
    {circleMark, 0.76, true},
    {circleMark, 0.76},
    {"M.25,.42 1.09,-.42 M.25,-.42 1.09,.42"},
    {notchedMark, 0.75, true},
    {notchedMark, 0.75},
    {"M1,0 0,0 1,.5 Z", 1, true},
    {"M1,.42 0,0 1,-.42 Z M2,.42 1,0 2,-.42 Z", 2, true},
    {"M.5,.5 1.5,-.5"},
    {squareMark, 0.76, true},
    {squareMark, 0.76},
    {"M.7,.6 .7,-.6"},
    {"M.7,.6 .7,-.6 M1.25,.6 1.25,-.6"},
    {"M0,.6 1.25,0 0,-.6"},
    {"M0,.6 1.25,0 0,-.6 M1.25,.6 1.25,-.6"},
    {"M0,0 1.25,0 M.7,.6 .7,-.6 O1.25,-.4 2.05,.4", 2.05},
    {"M0,0 1.25,0 M0,.6 1.25,0 0,-.6 O1.25,-.4 2.05,.4", 2.05},
}};
/// Beyond the route, which the longer marks lie along.
constexpr double markReach = 1.3;

const ArrowMark& markFor(Arrow arrow) {
    return arrowMarks.at(static_cast<std::size_t>(arrow));
}

const Path& pathOfMark(Arrow arrow) {
    static const auto paths = [] {
        std::array<Path, arrowMarks.size()> all;
        std::ranges::transform(arrowMarks, all.begin(),
                               [](const ArrowMark& mark) { return parsePath(mark.path).value_or(Path()); });
        return all;
    }();
    return paths.at(static_cast<std::size_t>(arrow));
}

} // namespace

Arrowhead::Arrowhead(Arrow arrow, const QLineF& run, double strokeWidth, std::optional<double> size)
    : arrow_(arrow),
      direction_(directionOf(run)),
      tip_(run.p2()),
      length_(std::clamp(run.length() * 0.8, arrowLength(strokeWidth, size) * 0.6,
                         arrowLength(strokeWidth, size))),
      penWidth_(strokeWidth) {
    // The mark's own stroke, and the shape's, lie between the two. A crow's foot stands on the shape.
    if (arrow != Arrow::None && arrow != Arrow::Slash && arrow < Arrow::One)
        tip_ -= direction_ * std::min(strokeWidth / 2 + 0.5, run.length() / 4);
}

QPointF Arrowhead::at(QPointF place) const {
    return tip_ + (rightOf(direction_) * place.y() - direction_ * place.x()) * length_;
}

QPointF Arrowhead::lineEnd() const {
    return at({markFor(arrow_).lineEnd, 0});
}

void Arrowhead::paint(QPainter& painter) const {
    if (arrow_ == Arrow::None)
        return;
    const QColor colour = painter.pen().color();
    painter.setPen(QPen(colour, penWidth_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(markFor(arrow_).solid ? QBrush(colour) : QBrush());
    painter.drawPath(toPainterPath(pathOfMark(arrow_).mapped([this](QPointF place) { return at(place); })));
}

double Arrowhead::reach(double strokeWidth, std::optional<double> size) {
    return arrowLength(strokeWidth, size) * markReach + strokeWidth + 1;
}

} // namespace elbowroom
