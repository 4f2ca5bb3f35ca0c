#include "render/image_painter.h"

#include "render/bitmap.h"
#include "render/paint_style.h"
#include "render/svg_image.h"

#include <QCache>
#include <QCoreApplication>
#include <QLoggingCategory>
#include <QPaintEngine>
#include <QPainter>
#include <QScopeGuard>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace elbowroom {
namespace {

/// An image file in the form that it is painted from: vectors, or pixels.
struct DecodedImage {
    std::optional<SvgImage> vectors;
    QImage pixels;
};

/// Any thread may use the cache while it holds the mutex.
struct ImageCache {
    static ImageCache& shared() {
        static ImageCache cache;
        return cache;
    }

    /// Takes ownership. The reference lasts until the next insertion.
    DecodedImage& insert(const QString& key, DecodedImage* image, qsizetype bytes) {
        images.insert(key, image, std::min(20'000 + bytes, images.maxCost()));
        return *image;
    }

    std::mutex mutex;
    QCache<QString, DecodedImage> images{512'000'000};

private:
    ImageCache() {
        QLoggingCategory::setFilterRules("qt.svg*=false\nqt.gui.imageio*=false");
        qAddPostRoutine([] { shared().images.clear(); }); // While the fonts of SVG text still exist.
    }
};

/// Calls `use` with the decoded form of an SVG image, which no other thread touches meanwhile.
template <class Use>
auto withVectors(const Image& image, Colour ink, Use use) {
    ImageCache& cache = ImageCache::shared();
    const std::scoped_lock lock(cache.mutex);
    const QString key = image.key() + toQColor(ink).name();
    DecodedImage* decoded = cache.images.object(key);
    if (!decoded) {
        decoded = &cache.insert(key, new DecodedImage, image.bytes().size());
        decoded->vectors.emplace(image.bytes(), ink);
    }
    return use(*decoded->vectors);
}

QRectF cropOf(const Artwork& art) {
    return art.crop.value_or(QRectF(0, 0, 1, 1)) & QRectF(0, 0, 1, 1);
}

QSizeF croppedSize(const Artwork& art) {
    const QSizeF whole = naturalSize(art.image);
    return {whole.width() * cropOf(art).width(), whole.height() * cropOf(art).height()};
}

/// The cropped bitmap, halved as often as leaves it no smaller than `wanted`. These halvings are mipmaps: a
/// painter samples too few pixels to shrink an image to less than half without grain.
QImage mipmapOf(const Artwork& art, QSizeF wanted) {
    const QSizeF size = croppedSize(art);
    int reduction = 1;
    while (size.width() / reduction / 2 >= std::max(wanted.width(), 2.0) &&
           size.height() / reduction / 2 >= std::max(wanted.height(), 2.0))
        reduction *= 2;
    const QRectF crop = cropOf(art);
    const auto keyAt = [&](int divisor) {
        return QString::asprintf("%s %g %g %g %g %d", qPrintable(art.image.key()), crop.x(), crop.y(),
                                 crop.width(), crop.height(), divisor);
    };
    ImageCache& cache = ImageCache::shared();
    const std::scoped_lock lock(cache.mutex);
    if (const DecodedImage* known = cache.images.object(keyAt(reduction)))
        return known->pixels;
    const QImage pixels = decodeBitmap(art.image, art.crop, reduction);
    return cache.insert(keyAt(reduction), new DecodedImage{.pixels = pixels}, pixels.sizeInBytes()).pixels;
}

void paintVectors(QPainter& painter, const Artwork& art, const QRectF& area, Colour ink) {
    const QRectF crop = cropOf(art);
    const QSizeF whole(area.width() / crop.width(), area.height() / crop.height());
    const QPointF corner = area.topLeft() - QPointF(crop.x() * whole.width(), crop.y() * whole.height());
    painter.setClipRect(area, Qt::IntersectClip);
    withVectors(art.image, ink, [&](SvgImage& vectors) { vectors.paint(painter, {corner, whole}); });
}

} // namespace

QSizeF naturalSize(const Image& image) {
    if (!image.isSvg())
        return bitmapSize(image);
    return withVectors(image, {}, [](const SvgImage& vectors) { return vectors.size(); });
}

QImage printablePixels(const Artwork& art, QSizeF size, Colour ink) {
    const QSizeF natural = croppedSize(art);
    if (natural.isEmpty())
        return {};
    // Four pixels to one of the diagram are 384 to the inch. A small shape may be zoomed into.
    const QSizeF wanted = size * 4;
    if (!art.image.isSvg())
        return mipmapOf(art, wanted.expandedTo(natural.scaled(1024, 1024, Qt::KeepAspectRatio)));
    const double side = std::clamp(std::max(wanted.width(), wanted.height()), 64.0, 4096.0);
    QImage pixels(natural.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                  QImage::Format_ARGB32);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    paintVectors(painter, art, pixels.rect(), ink);
    return pixels;
}

bool paintImage(QPainter& painter, const Artwork& art, const QRectF& area, Colour ink) {
    const QSizeF natural = croppedSize(art);
    if (natural.isEmpty())
        return false;
    QRectF fitted({}, art.stretched ? area.size() : natural.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); });

    // A vector file would hold what a clip hides, so a cropped SVG goes there as pixels.
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (art.image.isSvg() && (onPixels || !art.crop)) {
        paintVectors(painter, art, fitted, ink);
        return true;
    }
    const QImage pixels = onPixels ? mipmapOf(art, fitted.size() * deviceScale(painter))
                                   : printablePixels(art, fitted.size(), ink);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(fitted, pixels);
    return !pixels.isNull();
}

} // namespace elbowroom
