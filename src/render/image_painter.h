#pragma once

#include "model/artwork.h"

#include <QImage>
#include <QRectF>

class QPainter;

namespace elbowroom {

// An image is drawn from its own bytes alone: whatever an SVG names outside itself is left out.
// Decoded images are cached, and any thread may call these.

/// In pixels, before any crop. Empty if it is no image that can be read.
QSizeF naturalSize(const Image& image);

/// Paints the part of the artwork's image that its crop leaves. That fills `area` if it is stretched, and
/// else keeps its proportions in the middle. An icon that leaves its colour open gets `ink`. Returns false,
/// having painted nothing, if the image cannot be decoded.
bool paintImage(QPainter& painter, const Artwork& art, const QRectF& area, Colour ink);

/// The pixels of the cropped image, as many as it needs to look sharp in print at that size in the diagram.
/// Null if it cannot be decoded.
QImage printablePixels(const Artwork& art, QSizeF size, Colour ink);

} // namespace elbowroom
