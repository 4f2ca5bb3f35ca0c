#pragma once

#include "render/picture.h"

#include <QByteArray>
#include <QImage>

namespace elbowroom {

// Pictures are rendered to memory, because Qt's writers do not report a failed write.
// Each function throws std::runtime_error, with a message for the user, if it cannot do its work.

struct PictureOptions {
    double scale = 1;         ///< Of a PNG or an image: pixels to a diagram pixel.
    bool transparent = false; ///< No paper behind an SVG, a PNG or an image.
    /// The .elbow file to embed; empty for none. Its base64 goes into `<metadata id="elbowroom">`
    /// under an SVG's root, or into a PNG's text chunk `elbowroom` (tEXt, or zTXt when long).
    QByteArray source;
};

/// The scale that an image really gets: `wanted`, or less to stay within 64 megapixels.
double imageScale(const Picture& picture, double wanted);

QImage toImage(const Picture& picture, const PictureOptions& options = {});
QByteArray toPng(const Picture& picture, const PictureOptions& options = {});
QByteArray toSvg(const Picture& picture, const PictureOptions& options = {});

} // namespace elbowroom
