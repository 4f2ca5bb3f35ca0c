#include "render/text_painter.h"

#include "render/paint_style.h"
#include "scene/text/connector_label.h"
#include "scene/text/fonts.h"
#include "scene/text/text_block.h"

#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace elbowroom {
namespace {

/// A line shaped by QTextLayout, which puts its runs in their visual order.
class ShapedLine {
public:
    explicit ShapedLine(const TextLine& line) : line_(line), layout_(line.text()) {
        for (const TextSpan& span : line.spans) {
            const int start = ranges_.isEmpty() ? 0 : ranges_.constLast().start + ranges_.constLast().length;
            QTextCharFormat format = charFormatOf(span.format, fontOf(span.format, fineness));
            format.clearBackground(); // Highlights are as high as the line, and SVG needs them too.
            ranges_.append({start, static_cast<int>(span.text.size()), format});
        }
        QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
        option.setTextDirection(line.rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
        option.setUseDesignMetrics(true);
        layout_.setTextOption(option);
        layout_.setFormats(ranges_);
        layout_.setCacheEnabled(true);
        layout_.beginLayout();
        shaped_ = layout_.createLine();
        layout_.endLayout();
    }

    void paintHighlights(QPainter& painter, double left) const {
        for (qsizetype index = 0; index < ranges_.size(); ++index) {
            const Colour highlight = line_.spans[index].format.highlight;
            if (highlight.none)
                continue;
            for (const QGlyphRun& run : shaped_.glyphRuns(ranges_[index].start, ranges_[index].length)) {
                const QRectF extent = run.boundingRect();
                painter.fillRect(QRectF(left + extent.left() / fineness, line_.top, extent.width() / fineness,
                                        line_.height),
                                 toQColor(highlight));
            }
        }
    }

    void paint(QPainter& painter, double left) const {
        const QTransform before = painter.worldTransform();
        painter.translate(left, line_.baseline);
        painter.scale(1 / fineness, 1 / fineness);
        shaped_.draw(&painter, {0, -shaped_.ascent()});
        if (painter.paintEngine()->type() == QPaintEngine::Pdf)
            paintColourGlyphs(painter);
        painter.setWorldTransform(before);
    }

private:
    /// Qt's pixel sizes are whole numbers, so text is shaped this much larger than it is drawn.
    static constexpr double fineness = 4;

    /// Qt leaves emoji blank in a PDF, since they have no outlines to embed.
    void paintColourGlyphs(QPainter& painter) const {
        for (const QGlyphRun& run : shaped_.glyphRuns()) {
            const QRect area = run.boundingRect().toAlignedRect().adjusted(-8, -8, 8, 8);
            if (!hasColourGlyphs(run.rawFont()))
                continue;
            QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter(&image).drawGlyphRun(-area.topLeft(), run);
            painter.drawImage(area.topLeft() - QPointF(0, shaped_.ascent()), image);
        }
    }

    const TextLine& line_;
    QList<QTextLayout::FormatRange> ranges_;
    QTextLayout layout_;
    QTextLine shaped_;
};

double alignmentShare(Align align) {
    return static_cast<int>(align) / 2.0;
}

/// Latin, Greek, Cyrillic and East Asian letters, which neither read from the right nor come in colour.
bool isPlainLetter(QChar unit) {
    const char16_t code = unit.unicode();
    return code < 0x590 || (code >= 0x2e80 && code < 0xd800) || (code >= 0xff00 && code < 0xfff0);
}

/// Most lines are one such run, which QPainter draws in less time than it takes to shape it here.
bool isSimple(const TextLine& line) {
    const TextSpan& span = line.spans.constFirst();
    return line.spans.size() == 1 && !line.rightToLeft && span.format.script == Script::Normal &&
           span.format.highlight.none && std::ranges::all_of(span.text, isPlainLetter);
}

void paintSimple(QPainter& painter, const TextSpan& span, QPointF origin) {
    const QFont font = fontOf(span.format);
    const double scale = span.format.size / font.pixelSize();
    const QTransform before = painter.worldTransform();
    if (scale != 1)
        painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(toQColor(span.format.colour));
    painter.drawText(origin / scale, span.text);
    if (scale != 1)
        painter.setWorldTransform(before);
}

double installedWidthOf(const TextLine& line) {
    double width = 0;
    for (const TextSpan& span : line.spans)
        width += textWidth(span.text, span.format, Metrics::Installed);
    return width;
}

/// Paints the spans with the edge or middle that their alignment names at `x`.
void paintSpans(QPainter& painter, const TextLine& line, double x) {
    auto* sink = dynamic_cast<LineSink*>(painter.device());
    const double left = x - line.width * alignmentShare(line.align);
    if (!isSimple(line)) {
        const ShapedLine shaped(line);
        shaped.paintHighlights(painter, left);
        if (!sink)
            shaped.paint(painter, left);
    } else if (!sink) {
        paintSimple(painter, line.spans.constFirst(), {left, line.baseline});
    }
    if (sink)
        sink->drawTextLine(line, {x, line.baseline});
}

/// A font that is much wider than the standard metrics is condensed, so that it keeps to its box.
void paintSpansWithin(QPainter& painter, TextLine line, double x, double room) {
    constexpr double tolerated = 4;
    line.width = installedWidthOf(line);
    if (line.width <= room + tolerated || dynamic_cast<LineSink*>(painter.device())) {
        paintSpans(painter, line, x);
        return;
    }
    const QTransform before = painter.worldTransform();
    painter.translate(x, 0);
    painter.scale((room + tolerated) / line.width, 1);
    paintSpans(painter, line, 0);
    painter.setWorldTransform(before);
}

void paintMarker(QPainter& painter, const TextLine& line, double textStart) {
    const double gap = (line.rightToLeft ? -1 : 1) * markerGapInEms * line.marker.format.size;
    TextLine marker = line;
    marker.spans = {line.marker};
    marker.align = line.rightToLeft ? Align::Left : Align::Right;
    marker.width = installedWidthOf(marker);
    paintSpans(painter, marker, textStart - gap);
}

void paintTextLine(QPainter& painter, const TextBlock& block, const TextLine& line, double left) {
    const double room = block.size.width() - line.indent;
    const double x = left + (line.rightToLeft ? 0 : line.indent) + room * alignmentShare(line.align);
    if (line.ruled) {
        const TextFormat& usual = line.marker.format;
        painter.fillRect(QRectF(left, line.top - 0.35 * usual.size, block.size.width(), 1),
                         toQColor(usual.colour));
    }
    if (!line.marker.text.isEmpty())
        paintMarker(painter, line, x);
    if (line.spans.isEmpty())
        return;
    if (block.metrics == Metrics::Standard)
        paintSpansWithin(painter, line, x, room);
    else
        paintSpans(painter, line, x);
}

void paintText(QPainter& painter, const TextBlock& text, QPointF topLeft) {
    for (TextLine line : text.lines) {
        line.top += topLeft.y();
        line.baseline += topLeft.y();
        paintTextLine(painter, text, line, topLeft.x());
    }
}

void paintPlacedLabel(QPainter& painter, const ShapeLabel& label, const ResolvedStyle& look) {
    if (look.textOpacity <= 0)
        return;
    const double opacity = painter.opacity();
    if (look.textOpacity < 1)
        painter.setOpacity(opacity * look.textOpacity);
    if (!look.labelFill.none || !look.labelStroke.none) {
        painter.setPen(look.labelStroke.none ? QPen(Qt::NoPen) : QPen(toQColor(look.labelStroke), 1));
        painter.setBrush(look.labelFill.none ? QBrush() : QBrush(toQColor(look.labelFill)));
        painter.drawRect(label.box.adjusted(-1, 0, 1, 0));
    }
    if (label.turned) {
        const QTransform before = painter.worldTransform();
        painter.translate(label.box.bottomLeft());
        painter.rotate(-90);
        paintText(painter, label.text, {});
        painter.setWorldTransform(before);
    } else {
        paintText(painter, label.text, label.box.topLeft());
    }
    if (look.textOpacity < 1)
        painter.setOpacity(opacity);
}

} // namespace

QTextCharFormat charFormatOf(const TextFormat& format, const QFont& font) {
    QTextCharFormat result;
    result.setFont(font);
    result.setForeground(toQColor(format.colour));
    if (!format.highlight.none)
        result.setBackground(toQColor(format.highlight));
    if (format.script != Script::Normal) {
        result.setVerticalAlignment(format.script == Script::Super ? QTextCharFormat::AlignSuperScript
                                                                   : QTextCharFormat::AlignSubScript);
    }
    return result;
}

void paintLabel(QPainter& painter, const Shape& shape) {
    paintPlacedLabel(painter, layOutLabel(shape), resolvedStyle(shape));
}

void paintLabel(QPainter& painter, const Connector& connector, const Label& label, const QRectF& box) {
    const ResolvedStyle look = resolvedStyle(connector, label);
    ShapeLabel placed{.text = connectorLabelText(connector, label), .turned = look.verticalText};
    placed.box.setSize(placed.turned ? placed.text.size.transposed() : placed.text.size);
    placed.box.moveCenter(box.center());
    paintPlacedLabel(painter, placed, look);
}

} // namespace elbowroom
