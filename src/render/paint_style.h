#pragma once

#include "model/resolved_style.h"

#include <QColor>
#include <QPainterPath>
#include <QPen>

class QPainter;

namespace elbowroom {

/// How much is worth drawing. The painters set antialiasing to match; they leave the pen, brush and
/// font changed, and everything else as it was.
enum class Detail {
    Sketch, ///< Hairlines without antialiasing: no text, arrowheads, dashes or jumps.
    Plain,  ///< Everything but text too small to read.
    Full,
};

/// `zoom` is device pixels to a diagram pixel.
Detail detailAt(double zoom);

/// The device pixels to one unit of the painter's coordinates, which counts a screen's scale factor.
double deviceScale(const QPainter& painter);

/// Whether text of this size is drawn: always in full detail, and otherwise if it is large enough to read.
bool isLegible(const QPainter& painter, double fontSize, Detail detail);

/// Transparent for noColour.
QColor toQColor(Colour colour, double opacity = 1);
Colour toColour(const QColor& colour);

QPainterPath toPainterPath(const Path& path);

/// The pen for a shape's border or a connector's line.
QPen strokePen(const ResolvedStyle& look, Detail detail);

} // namespace elbowroom
