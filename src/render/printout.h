#pragma once

#include "render/picture.h"
#include "render/tiling.h"

class QPagedPaintDevice;

namespace elbowroom {

/// A page, routed and ready for paper.
struct Printout {
    explicit Printout(Picture drawn);

    /// Needs paper.
    [[nodiscard]] Sheets sheets() const { return sheetsFor({{}, picture.size()}, *paper, keptWhole); }
    /// Says so if text would be too small to read. Otherwise empty.
    [[nodiscard]] QString warning() const;
    [[nodiscard]] bool isShrunk() const { return paper && sheets().scale < 1; }
    [[nodiscard]] bool isWide() const { return picture.size().width() > picture.size().height(); }

    Picture picture;
    std::optional<Paper> paper;           ///< Without it, there is one sheet, cut to the picture.
    std::optional<double> smallestPoints; ///< Of its text, at full size.
    QList<QRectF> keptWhole;              ///< What the edge of a tile should not cut.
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
/// The document takes the first page's title, or else `title`.
QByteArray toPdf(const QList<PrintedSheet>& sheets, const QString& title = {});

} // namespace elbowroom
