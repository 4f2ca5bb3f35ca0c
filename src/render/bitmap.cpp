#include "render/bitmap.h"

#include "model/limits.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QImageReader>

#include <cmath>

namespace elbowroom {
namespace {

/// A reader of the image's bytes in the format that they have, and in no other.
struct BitmapReader : QImageReader {
    explicit BitmapReader(const Image& image) {
        setAllocationLimit(limits::imagePixels * 8 / 1'000'000); // In megabytes. A pixel takes up to 8 bytes.
        buffer.setData(image.bytes());
        setDevice(&buffer);
        setFormat(image.mediaType().mid(qstrlen("image/")));
        setAutoDetectImageFormat(false);
        setAutoTransform(true);
    }
    ~BitmapReader() { setDevice(nullptr); }

    QBuffer buffer;
};

/// The whole pixels within a crop, and at least one.
QRect pixelsWithin(const QRectF& crop, QSize size) {
    constexpr double slack = 1e-3;
    const int left = std::clamp(qCeil(crop.left() * size.width() - slack), 0, size.width() - 1);
    const int top = std::clamp(qCeil(crop.top() * size.height() - slack), 0, size.height() - 1);
    const int right = std::clamp(qFloor(crop.right() * size.width() + slack), left + 1, size.width());
    const int bottom = std::clamp(qFloor(crop.bottom() * size.height() + slack), top + 1, size.height());
    return {left, top, right - left, bottom - top};
}

} // namespace

QSize bitmapSize(const Image& image) {
    const BitmapReader reader(image);
    const QSize stored = reader.size().expandedTo({0, 0});
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? stored.transposed()
                                                                                     : stored;
}

bool isTooLarge(const Image& image) {
    const QSize size = image.isSvg() ? QSize() : bitmapSize(image);
    return qint64{size.width()} * size.height() > limits::imagePixels;
}

QString whyUnreadable(const Image& image) {
    if (!isTooLarge(image))
        return QCoreApplication::translate("Bitmap",
                                           "it is damaged, or is not a PNG, JPEG, GIF or SVG image");
    return QCoreApplication::translate("Bitmap", "it has %1 by %2 pixels, and the limit is %3 megapixels")
        .arg(bitmapSize(image).width())
        .arg(bitmapSize(image).height())
        .arg(limits::imagePixels / 1'000'000);
}

QImage decodeBitmap(const Image& image, const std::optional<QRectF>& crop, int reduction) {
    BitmapReader reader(image);
    if (reduction > 1)
        reader.setScaledSize((reader.size() / reduction).expandedTo({1, 1}));
    QImage pixels = isTooLarge(image) ? QImage() : reader.read();
    if (pixels.isNull())
        return {};
    if (crop)
        pixels = pixels.copy(pixelsWithin(*crop & QRectF(0, 0, 1, 1), pixels.size()));
    pixels.convertTo(pixels.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (pixels.colorSpace().isValid())
        pixels.convertToColorSpace(QColorSpace::SRgb);
    // An image that is made from bare bits has none of the file's texts or profiles.
    return QImage(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), pixels.format())
        .copy();
}

Image encodeLike(const Image& original, const QImage& pixels) {
    QBuffer file;
    if (original.mediaType() == "image/jpeg")
        pixels.save(&file, "JPEG", 92);
    else
        pixels.save(&file, "PNG");
    return Image(file.data());
}

} // namespace elbowroom
