#include "render/sheets.h"

#include "model/resolved_style.h"
#include "scene/text/shape_label.h"

#include <algorithm>
#include <cmath>

namespace elbowroom {

QRectF Sheets::areaOf(int sheet) const {
    const QSizeF size(area.width() / columns, area.height() / rows);
    const int row = sheet / columns;
    return {area.topLeft() + QPointF(sheet % columns * size.width(), row * size.height()), size};
}

Sheets sheetsFor(const QRectF& drawing, const Paper& paper) {
    const QSizeF printable = paper.printable() * pixelsPerMillimetre;
    const double across = drawing.width() / printable.width();
    const double down = drawing.height() / printable.height();
    double scale = paper.tiled ? paper.scale : 1 / std::max({1.0, across, down});
    const auto needed = [&](double sheets) { return std::max(1.0, std::ceil(sheets * scale - 1e-9)); };
    while (needed(across) * needed(down) > Sheets::most)
        scale *= 0.95;

    Sheets sheets{scale, static_cast<int>(needed(across)), static_cast<int>(needed(down))};
    sheets.area.setSize(QSizeF(printable.width() * sheets.columns, printable.height() * sheets.rows) / scale);
    sheets.area.moveCenter(drawing.center());
    sheets.areaWithMargins = sheets.area + paper.margins * pixelsPerMillimetre / scale;
    return sheets;
}

std::optional<double> smallestText(const Page& page) {
    constexpr double pointsPerPixel = 0.75;
    std::optional<double> smallest;
    const auto note = [&](const StyledText& text, const ResolvedStyle& look, double scale) {
        for (const Paragraph& paragraph : text.paragraphs) {
            for (const TextRun& run : paragraph.runs) {
                const double points = run.style.size.value_or(look.fontSize) * scale * pointsPerPixel;
                if (look.textOpacity > 0 && !QStringView(run.text).trimmed().isEmpty())
                    smallest = std::min(points, smallest.value_or(points));
            }
        }
    };
    for (const Shape& shape : page.shapes)
        note(shownText(shape.label, shape.styled), resolvedStyle(shape), layOutLabel(shape).text.scale);
    for (const Connector& connector : page.connectors)
        for (const Label& label : connector.labels)
            note(shownText(label.text, label.styled), resolvedStyle(connector, label), 1);
    return smallest;
}

} // namespace elbowroom
