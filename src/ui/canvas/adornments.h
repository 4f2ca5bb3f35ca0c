#pragma once

#include "editor/interaction.h"

#include <QRegion>
#include <QTransform>

class QPainter;

namespace elbowroom {

inline constexpr unsigned accentRgb = 0x2f6fe4;

/// The title bands of the lanes and phases that run out of the view at its left or top, moved to that edge.
QList<Shape> pinnedTitles(const Document& document, const QRectF& view);

/// Paints the selection, its handles and the gesture's feedback over the part of the page that is `visible`.
/// `painter` is in the page's coordinates; handles keep their size on screen. `darkens` is for a dark canvas.
void paintAdornments(QPainter& painter, const Workspace& workspace, const Interaction& interaction,
                     const QRectF& visible, bool darkens);
/// The part of the page that paintAdornments() may touch.
QRectF adornedArea(const Workspace& workspace, const Interaction& interaction);

} // namespace elbowroom
