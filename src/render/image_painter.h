#pragma once

#include "model/artwork.h"

#include <QRectF>

class QPainter;

namespace elbowroom {

// An image is drawn from its own bytes alone: whatever an SVG names outside itself is left out.
// Decoded images are cached, and any thread may call these.

/// In pixels. Empty if the image cannot be decoded.
QSizeF naturalSize(const Image& image);

/// Fills `area` if `stretched`, else keeps its proportions in the middle. An icon that leaves its colour
/// open gets `ink`. Returns false, having painted nothing, if the image cannot be decoded.
bool paintImage(QPainter& painter, const Image& image, const QRectF& area, bool stretched, Colour ink);

} // namespace elbowroom
