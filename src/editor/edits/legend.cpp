#include "editor/edits/legend.h"

#include "editor/edits/nesting.h"
#include "editor/queries/snapping.h"
#include "model/resolved_style.h"
#include "model/shape_type.h"
#include "scene/text/text_block.h"

#include <algorithm>

namespace elbowroom {

namespace {

/// One unplaced shape for each combination of kind and colours, in the order of their first use.
QList<Shape> legendSamples(const Document& document) {
    constexpr qsizetype mostSamples = 30;
    QList<Shape> samples;
    for (const Shape& shape : document.page().shapes) {
        if (shape.kind == Kind::Container || shape.kind == Kind::Text || shape.kind == Kind::Image ||
            !document.visibility().shows(shape))
            continue;
        const ResolvedStyle look = resolvedStyle(shape);
        Shape sample{.kind = shape.kind,
                     .style = Style{.fill = look.fill,
                                    .stroke = look.stroke,
                                    .dash = shape.style->dash,
                                    .labelPlace = LabelPlace::Right}};
        const auto isSame = [&](const Shape& other) {
            return other.kind == sample.kind && other.style == sample.style;
        };
        if (samples.size() == mostSamples || std::ranges::any_of(samples, isSame))
            continue;
        // A second colour of one kind is named after the first shape that has it.
        const bool kindIsListed = std::ranges::find(samples, shape.kind, &Shape::kind) != samples.end();
        sample.label =
            kindIsListed && !shape.label.isEmpty()
                ? Document::tr("%1, such as “%2”").arg(titleOf(shape.kind), shape.label.simplified().left(30))
                : titleOf(shape.kind);
        samples.append(sample);
    }
    return samples;
}

} // namespace

void insertLegend(Document& document, const QRectF& chart) {
    constexpr double margin = 20;
    constexpr double rowHeight = 40;
    constexpr double titleHeight = 30;
    constexpr QSizeF sampleRoom(40, 26);

    const QList<Shape> samples = legendSamples(document);
    if (samples.isEmpty())
        return;
    double textWidth = 0;
    for (const Shape& sample : samples)
        textWidth = std::max(textWidth, wrapText(sample.label, resolvedStyle(sample), 1000).size.width());
    Shape frame{.id = document.unusedShapeId(), .kind = Kind::Container, .label = Document::tr("Legend")};
    frame.box = {nearestGridLine(chart.right() + 3 * margin), nearestGridLine(chart.top()),
                 nearestGridLine(sampleRoom.width() + textWidth + 2.5 * margin),
                 titleHeight + margin + rowHeight * double(samples.size())};
    document.put(frame);

    Selection parts = Selection::ofShape(frame.id);
    QPointF centre = frame.box.topLeft() +
                     QPointF(margin + sampleRoom.width() / 2, titleHeight + (margin + rowHeight) / 2);
    for (Shape sample : samples) {
        sample.id = document.unusedShapeId();
        sample.box = centredAt(centre, defaultSize(sample.kind).scaled(sampleRoom, Qt::KeepAspectRatio));
        sample.style.edit().labelDx = float(sampleRoom.width() - sample.box.width() + margin / 2) / 2;
        document.put(sample);
        parts.shapes.insert(sample.id);
        centre.ry() += rowHeight;
    }
    document.select(parts);
    groupSelection(document);
}

} // namespace elbowroom
