#include "render/text_painter.h"

#include "render/page_painter.h"
#include "scene/text/connector_label.h"
#include "scene/text/fonts.h"
#include "scene/text/text_block.h"

#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace elbowroom {
namespace {

GlyphSink* glyphSinkOf(const QPainter& painter) {
    return dynamic_cast<GlyphSink*>(painter.device());
}

/// Most fonts have no character code for their ligatures, so a search of a PDF would miss words with one.
QFont fontFor(const QPainter& painter, const TextFormat& format, double scale = 1) {
    QFont font = fontOf(format, scale);
    if (glyphSinkOf(painter))
        font.setLetterSpacing(QFont::PercentageSpacing, 100); // Any spacing turns optional ligatures off.
    return font;
}

/// A line shaped by QTextLayout, which puts its runs in their visual order.
class ShapedLine {
public:
    ShapedLine(const QPainter& painter, const TextLine& line) : line_(line), layout_(line.text()) {
        for (const TextSpan& span : line.spans) {
            const int start = ranges_.isEmpty() ? 0 : ranges_.constLast().start + ranges_.constLast().length;
            QTextCharFormat format = charFormatOf(span.format, fontFor(painter, span.format, fineness));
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
        for (qsizetype index = 0; index < ranges_.size(); ++index)
            if (const Colour highlight = line_.spans[index].format.highlight; !highlight.none)
                for (const QRectF& area : areasOf(index, left))
                    painter.fillRect(area, toQColor(highlight));
    }

    void annotateLinks(const QPainter& painter, double left) const {
        auto* sink = dynamic_cast<AnnotationSink*>(painter.device());
        for (qsizetype index = 0; sink && index < ranges_.size(); ++index) {
            if (const QString& link = line_.spans[index].format.link; !link.isEmpty()) {
                sink->beginItem(painter, {.link = link, .areas = areasOf(index, left)});
                sink->endItem();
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
        if (GlyphSink* sink = glyphSinkOf(painter))
            sink->noteGlyphs(layout_.text(), shaped_.glyphRuns());
        annotateLinks(painter, left);
    }

private:
    /// Qt's pixel sizes are whole numbers, so text is shaped this much larger than it is drawn.
    static constexpr double fineness = 4;

    /// A span that mixes directions or fonts covers several areas.
    [[nodiscard]] QList<QRectF> areasOf(qsizetype span, double left) const {
        QList<QRectF> areas;
        for (const QGlyphRun& run : shaped_.glyphRuns(ranges_[span].start, ranges_[span].length)) {
            const QRectF extent = run.boundingRect();
            areas.append(
                {left + extent.left() / fineness, line_.top, extent.width() / fineness, line_.height});
        }
        return areas;
    }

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
bool isSimple(const QPainter& painter, const TextLine& line) {
    const TextSpan& span = line.spans.constFirst();
    const auto isAscii = [](QChar unit) { return unit <= u'~'; };
    if (glyphSinkOf(painter) && !std::ranges::all_of(span.text, isAscii))
        return false;
    return line.spans.size() == 1 && span.format.link.isEmpty() && !line.rightToLeft &&
           span.format.script == Script::Normal && span.format.highlight.none &&
           std::ranges::all_of(span.text, isPlainLetter);
}

void paintSimple(QPainter& painter, const TextSpan& span, QPointF origin) {
    const QFont font = fontFor(painter, span.format);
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
    if (!isSimple(painter, line)) {
        const ShapedLine shaped(painter, line);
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
    // A sink leaves the font to its viewer, and places a simple line without knowing its width.
    const bool goesToSink = dynamic_cast<LineSink*>(painter.device()) != nullptr;
    if (!goesToSink || !isSimple(painter, line))
        line.width = installedWidthOf(line);
    if (line.width <= room + tolerated || goesToSink) {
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

/// Brackets, dashes and the mark of a long vowel turn with the line.
bool standsUpright(char32_t point) {
    const QChar::Category category = QChar::category(point);
    return isFullWidth(point) && point != U'ー' && point != U'～' && category != QChar::Punctuation_Open &&
           category != QChar::Punctuation_Close && category != QChar::Punctuation_Dash;
}

/// Paints a line downward from `top`, about the vertical through it. Other scripts lie on their side.
void paintStackedLine(QPainter& painter, const TextLine& line, QPointF top) {
    const double toBaseline = line.baseline - line.top - line.height / 2;
    const QTransform before = painter.worldTransform();
    for (const TextSpan& span : line.spans) {
        const std::u32string points = span.text.toStdU32String();
        for (auto start = points.begin(); start != points.end();) {
            const bool upright = standsUpright(*start);
            const auto end = upright ? start + 1 : std::find_if(start, points.end(), standsUpright);
            TextLine piece{.spans = {{QString::fromUcs4(&*start, end - start), span.format}},
                           .top = -line.height / 2,
                           .height = line.height,
                           .baseline = toBaseline};
            const double advance = textWidth(piece.text(), span.format, Metrics::Standard);
            piece.width = installedWidthOf(piece);
            painter.translate(top + QPointF(0, advance / 2));
            painter.rotate(upright ? 0 : 90);
            paintSpans(painter, piece, 0);
            painter.setWorldTransform(before);
            top.ry() += advance;
            start = end;
        }
    }
}

/// The lines are columns, from right to left.
void paintStackedText(QPainter& painter, const TextBlock& text, const QRectF& box) {
    for (const TextLine& line : text.lines) {
        const double inset = (box.height() - line.width) * alignmentShare(line.align);
        paintStackedLine(painter, line, box.topRight() + QPointF(-line.top - line.height / 2, inset));
    }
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

void paintLabel(QPainter& painter, const ShapeLabel& label, const ResolvedStyle& style) {
    if (style.textOpacity <= 0)
        return;
    const bool changesState = style.textOpacity < 1 || label.clip || label.turned; // Saving it takes time.
    if (changesState) {
        painter.save();
        painter.setOpacity(painter.opacity() * style.textOpacity);
    }
    if (label.clip)
        painter.setClipRect(*label.clip, Qt::IntersectClip);
    if (!style.labelFill.none || !style.labelStroke.none) {
        painter.setPen(style.labelStroke.none ? QPen(Qt::NoPen) : QPen(toQColor(style.labelStroke), 1));
        painter.setBrush(style.labelFill.none ? QBrush() : QBrush(toQColor(style.labelFill)));
        painter.drawRect(label.box.adjusted(-1, 0, 1, 0));
    }
    if (label.stacked) {
        paintStackedText(painter, label.text, label.box);
    } else if (label.turned) {
        painter.translate(label.box.bottomLeft());
        painter.rotate(-90);
        paintText(painter, label.text, {});
    } else {
        paintText(painter, label.text, label.box.topLeft());
    }
    if (changesState)
        painter.restore();
}

void paintLabel(QPainter& painter, const Shape& shape) {
    paintLabel(painter, layOutLabel(shape), resolvedStyle(shape));
}

void paintLabel(QPainter& painter, const Connector& connector, const Label& label, const QRectF& box) {
    const ResolvedStyle look = resolvedStyle(connector, label);
    ShapeLabel placed{.text = connectorLabelText(connector, label), .turned = look.verticalText};
    placed.box.setSize(placed.turned ? placed.text.size.transposed() : placed.text.size);
    placed.box.moveCenter(box.center());
    paintLabel(painter, placed, look);
}

} // namespace elbowroom
