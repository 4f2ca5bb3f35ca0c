#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// How a drawing is divided over sheets of paper. Areas are in the drawing's pixels.
struct Sheets {
    /// A tiled drawing that would take more is shrunk.
    static constexpr int most = 400;

    double scale = 1; ///< On paper. It is never enlarged to fit.
    int columns = 1;
    int rows = 1;
    QRectF area;            ///< What the sheets print, side by side, with the drawing in the middle.
    QRectF areaWithMargins; ///< The same out to the edges of the outer sheets.

    [[nodiscard]] int count() const { return columns * rows; }
    /// What one sheet prints. They count from 0, row by row.
    [[nodiscard]] QRectF areaOf(int sheet) const;
    bool operator==(const Sheets&) const = default;
};

Sheets sheetsFor(const QRectF& drawing, const Paper& paper);

/// Text below this many points is hard to read on paper.
inline constexpr double leastLegiblePoints = 7;

/// The size in points of the page's smallest text, as it is drawn. Nothing if it has no text.
std::optional<double> smallestText(const Page& page);

} // namespace elbowroom
