#pragma once

#include "render/picture.h"

class QPagedPaintDevice;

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

/// A page, routed and ready for paper.
struct Printout {
    explicit Printout(Picture drawn);

    /// Needs paper.
    [[nodiscard]] Sheets sheets() const { return sheetsFor({{}, picture.size()}, *paper); }
    /// Says so if text would be too small to read. Otherwise empty.
    [[nodiscard]] QString warning() const;
    [[nodiscard]] bool isShrunk() const { return paper && sheets().scale < 1; }
    [[nodiscard]] bool isWide() const { return picture.size().width() > picture.size().height(); }

    Picture picture;
    std::optional<Paper> paper;           ///< Without it, there is one sheet, cut to the picture.
    std::optional<double> smallestPoints; ///< Of its text, at full size.
};

struct PrintedSheet {
    const Printout* page;
    int number; ///< Among the page's, from 0.
};

/// Every sheet of each, in order. They point into `pages`.
QList<PrintedSheet> sheetsOf(const QList<Printout>& pages);

// These throw std::runtime_error, with a message for the user.

/// The device's origin must be the corner of its paper, not of its margins.
void printSheets(QPagedPaintDevice& device, const QList<PrintedSheet>& sheets);
QByteArray toPdf(const QList<PrintedSheet>& sheets, const QString& title = {});

} // namespace elbowroom
