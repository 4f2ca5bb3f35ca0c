#pragma once

#include "base/axis.h"
#include "model/diagram.h"
#include "scene/connector_geometry.h"

#include <functional>

namespace elbowroom {

/// How a drawing is divided over sheets of paper. Lengths are in the drawing's pixels.
struct Sheets {
    /// A tiled drawing that would take more is shrunk.
    static constexpr int most = 400;

    double scale = 1;      ///< On paper. It is never enlarged to fit.
    QList<Extent> columns; ///< What each column of sheets prints. Neighbours meet, or overlap a little.
    QList<Extent> rows;
    QSizeF printable;  ///< The room on one sheet. What the sheet prints lies in its top-left corner.
    QMarginsF margins; ///< Round that room.

    [[nodiscard]] int count() const { return static_cast<int>(columns.size() * rows.size()); }
    /// What one sheet prints. They count from 0, row by row.
    [[nodiscard]] QRectF areaOf(int sheet) const;
    /// What they all print.
    [[nodiscard]] QRectF area() const { return areaOf(0) | areaOf(count() - 1); }
    bool operator==(const Sheets&) const = default;
};

/// Centres the drawing on as few sheets as hold it. If that would cut one of `keptWhole`, the cuts move to
/// the gaps between those areas; where there is no gap, sheets overlap so that one has the whole of each
/// area.
Sheets sheetsFor(const QRectF& drawing, const Paper& paper, const QList<QRectF>& keptWhole = {});

/// The shapes other than containers, and the labels. `layoutOf` takes a connector's index, and may give null.
QList<QRectF> areasToKeepWhole(const Page& page,
                               const std::function<const ConnectorGeometry*(qsizetype)>& layoutOf);

} // namespace elbowroom
