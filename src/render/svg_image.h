#pragma once

#include "model/style.h"

#include <QImage>
#include <QSvgRenderer>

namespace elbowroom {

/// An SVG file, drawn from its own bytes alone. Qt draws it as vectors, which stay vectors in a PDF. One that
/// clips, masks or filters is beyond Qt's SVG Tiny, and librsvg draws it as pixels. Use it on one thread at a
/// time.
class SvgImage {
public:
    /// An icon that leaves its colour open gets `ink`.
    SvgImage(const QByteArray& svg, Colour ink);

    /// Empty if the file cannot be read.
    [[nodiscard]] QSizeF size() const { return vectors_.isValid() ? vectors_.defaultSize() : QSizeF(0, 0); }

    /// Stretches the image over the area.
    void paint(QPainter& painter, const QRectF& area);

private:
    QSvgRenderer vectors_;
    QByteArray beyondTiny_; ///< The file, if it needs librsvg.
    QByteArray styleSheet_;
    QImage pixels_; ///< As librsvg last drew it.
};

} // namespace elbowroom
