#include "render/paint_style.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

/// Of even length, and with no dash or gap so short that a line would fall into millions of them.
QList<double> drawablePattern(const QList<double>& wanted, double unit) {
    constexpr qsizetype longest = 32;
    QList<double> pattern = wanted.first(std::min(wanted.size(), longest));
    for (double& length : pattern)
        length = std::clamp(length, unit / 3, 1000.0);
    return pattern.size() % 2 == 0 ? pattern : pattern + pattern;
}

} // namespace

Detail detailAt(double zoom) {
    if (zoom < 0.2)
        return Detail::Sketch;
    return zoom < 0.35 ? Detail::Plain : Detail::Full;
}

double deviceScale(const QPainter& painter) {
    return std::sqrt(std::abs(painter.deviceTransform().determinant()));
}

bool isLegible(const QPainter& painter, double fontSize, Detail detail) {
    constexpr double leastDevicePixels = 4.2; // The default font where full detail begins.
    return detail == Detail::Full || fontSize * deviceScale(painter) >= leastDevicePixels;
}

QColor toQColor(Colour colour, double opacity) {
    if (colour.none)
        return Qt::transparent;
    QColor result = QColor::fromRgb(colour.rgb);
    result.setAlpha(qRound(255 * std::clamp(opacity, 0.0, 1.0)));
    return result;
}

Colour toColour(const QColor& colour) {
    return colour.alpha() == 0 ? noColour : Colour{colour.rgb() & 0xffffff};
}

QPainterPath toPainterPath(const Path& path) {
    QPainterPath result;
    for (const Path::Step& step : path.steps) {
        switch (step.verb) {
        case Path::Verb::Move: result.moveTo(step.to); break;
        case Path::Verb::Line: result.lineTo(step.to); break;
        case Path::Verb::Curve: result.cubicTo(step.first, step.second, step.to); break;
        case Path::Verb::Close: result.closeSubpath();
        }
    }
    return result;
}

QPen strokePen(const ResolvedStyle& look, Detail detail) {
    if (look.stroke.none || look.strokeWidth <= 0)
        return Qt::NoPen;
    const QColor colour = toQColor(look.stroke, look.strokeOpacity);
    if (detail == Detail::Sketch)
        return {colour, 0};
    // This join is the one that screens, SVG and PDF draw alike.
    QPen pen(colour, look.strokeWidth, Qt::SolidLine, Qt::FlatCap, Qt::SvgMiterJoin);
    pen.setMiterLimit(4);
    // Patterns count in stroke widths; on a thin line they would blur into grey.
    const double unit = std::max(1.0, 1.5 / look.strokeWidth);
    if (look.dash != Dash::Solid && !look.dashPattern.isEmpty())
        pen.setDashPattern(drawablePattern(look.dashPattern, unit));
    else if (look.dash == Dash::Dashed)
        pen.setDashPattern({4 * unit, 3 * unit});
    else if (look.dash == Dash::Dotted)
        pen.setDashPattern({unit, 2 * unit});
    return pen;
}

} // namespace elbowroom
