#pragma once

#include "io/formats/drawio/cell_style.h"

#include <QRectF>

namespace elbowroom::drawio {

/// The cell at one end of an edge. Edges meet the perimeter that its style names, which need not be the
/// outline that it draws.
struct Terminal {
    QRectF box; ///< Absolute, before rotation.
    CellStyle style;

    [[nodiscard]] double rotation() const;
    /// Of the rotated box.
    [[nodiscard]] QRectF bounds() const;
    /// Where an orthogonal edge aims.
    [[nodiscard]] QPointF routingCentre() const;

    /// Where the edge is pinned, if it is. `prefix` is "exit" or "entry".
    [[nodiscard]] std::optional<QPointF> pin(const CellStyle& edge, const QString& prefix) const;
    /// Sets the keys that make pin() give `point`.
    void setPin(CellStyle& edge, const QString& prefix, QPointF point) const;

    /// Where an edge that is not pinned and comes from `next` ends, `gap` short of the perimeter.
    [[nodiscard]] QPointF meet(QPointF next, bool orthogonal, double gap) const;
};

void removePin(CellStyle& edge, const QString& prefix);

} // namespace elbowroom::drawio
