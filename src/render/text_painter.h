#pragma once

#include "scene/text/shape_label.h"

class QGlyphRun;
class QPainter;
class QTextCharFormat;

namespace elbowroom {

/// A paint device with this interface is handed whole lines, for the viewer to shape, in place of glyphs.
class LineSink {
public:
    virtual ~LineSink() = default;
    /// `anchor` is the point of the baseline where the line's left end, middle or right end lies.
    virtual void drawTextLine(const TextLine& line, QPointF anchor) = 0;
};

/// A paint device with this interface is a document whose reader must find the text behind the glyphs.
class GlyphSink {
public:
    virtual ~GlyphSink() = default;
    /// Is called for each line that is not plain ASCII.
    virtual void noteGlyphs(const QString& text, const QList<QGlyphRun>& glyphs) = 0;
};

/// For QTextLayout. `font` is that of the format, at the size to lay out with.
QTextCharFormat charFormatOf(const TextFormat& format, const QFont& font);

void paintLabel(QPainter& painter, const ShapeLabel& label, const ResolvedStyle& style);
/// With its backing. The caller applies the shape's rotation.
void paintLabel(QPainter& painter, const Shape& shape);
/// In the middle of `box`, over the backing that `labelFill` and `labelStroke` ask for.
void paintLabel(QPainter& painter, const Connector& connector, const Label& label, const QRectF& box);

} // namespace elbowroom
