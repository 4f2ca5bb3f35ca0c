#pragma once

#include <QImage>

namespace elbowroom {

/// Draws an SVG file of the size `natural`, stretched to `size`. Given no base address, librsvg reads no
/// other file. The image is null if it refuses the SVG.
QImage drawnByLibrsvg(const QByteArray& svg, QSizeF natural, QSize size, const QByteArray& styleSheet = " ");

} // namespace elbowroom
