#pragma once

#include "layout/text/text_block.h"

class QPainter;

namespace elbowroom {

/// Paints the lines from `topLeft` down, aligned within the block's own width.
void paintText(QPainter& painter, const TextBlock& text, QPointF topLeft, const Look& look);

} // namespace elbowroom
