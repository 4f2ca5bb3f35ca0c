#pragma once

#include "io/formats/drawio/edge_path.h"

namespace elbowroom::drawio {

struct Sides {
    bool left = true;
    bool right = true;
    bool top = true;
    bool bottom = true;
};

/// Those at which the edge may meet the terminal. `role` is "source" or "target".
Sides allowedSides(const Terminal& terminal, const CellStyle& edge, const QString& role);

/// The corners that draw.io chooses for an orthogonal edge without waypoints. It looks at the two ends
/// alone. Nothing if they are fixed too near each other for that.
std::optional<QList<QPointF>> orthogonalCorners(const Edge& edge);

} // namespace elbowroom::drawio
