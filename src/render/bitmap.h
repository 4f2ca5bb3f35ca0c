#pragma once

#include "model/artwork.h"

#include <QImage>

namespace elbowroom {

/// The size of a PNG, JPEG or GIF image as it stands upright, from its header. Empty if it has none.
QSize bitmapSize(const Image& image);

/// Whether the image has more pixels than can be decoded.
bool isTooLarge(const Image& image);

/// For a message about an image that cannot be decoded.
QString whyUnreadable(const Image& image);

/// The pixels within `crop` and nothing else of the file, such as comments or a camera's notes. Each side is
/// divided by `reduction` while decoding, which saves time and memory. Null if the image cannot be decoded.
QImage decodeBitmap(const Image& image, const std::optional<QRectF>& crop, int reduction = 1);

/// As a JPEG if `original` is one, and otherwise as a PNG.
Image encodeLike(const Image& original, const QImage& pixels);

} // namespace elbowroom
