#include "render/paint_style.h"

#include <algorithm>

namespace elbowroom {

Detail detailAt(double zoom) {
    if (zoom < 0.2)
        return Detail::Sketch;
    return zoom < 0.35 ? Detail::Plain : Detail::Full;
}

QColor toQColor(Colour colour) {
    return colour.none ? QColor(Qt::transparent) : QColor::fromRgb(colour.rgb);
}

Colour toColour(const QColor& colour) {
    return colour.alpha() == 0 ? noColour : Colour{colour.rgb() & 0xffffff};
}

QPen strokePen(const Look& look, Detail detail) {
    if (look.stroke.none || look.strokeWidth <= 0)
        return Qt::NoPen;
    if (detail == Detail::Sketch)
        return {toQColor(look.stroke), 0};
    QPen pen(toQColor(look.stroke), look.strokeWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    // Patterns count in stroke widths; on a thin line they would blur into grey.
    const double unit = std::max(1.0, 1.5 / look.strokeWidth);
    if (look.dash == Dash::Dashed)
        pen.setDashPattern({4 * unit, 3 * unit});
    else if (look.dash == Dash::Dotted)
        pen.setDashPattern({unit, 2 * unit});
    return pen;
}

} // namespace elbowroom
