#include "render/image_painter.h"

#include "render/paint_style.h"
#include "render/sealed_svg.h"

#include <QBuffer>
#include <QCache>
#include <QCoreApplication>
#include <QImageReader>
#include <QLoggingCategory>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace elbowroom {
namespace {

class DecodedImage {
public:
    DecodedImage(const Image& image, Colour ink) {
        if (image.isSvg())
            decodeVectors(image.bytes(), ink);
        else
            decodePixels(image);
    }

    [[nodiscard]] QSizeF size() const {
        return vectors_.isValid() ? QSizeF(vectors_.defaultSize()) : QSizeF(halvings_.value(0).size());
    }

    /// Roughly, in bytes.
    [[nodiscard]] qsizetype cost() const { return 20'000 + halvings_.value(0).sizeInBytes() * 4 / 3; }

    void paint(QPainter& painter, const QRectF& area) {
        painter.save();
        if (vectors_.isValid()) {
            painter.setClipRect(area, Qt::IntersectClip);
            vectors_.render(&painter, area);
        } else {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(area, pixelsFor(painter, area));
        }
        painter.restore();
    }

private:
    void decodeVectors(const QByteArray& bytes, Colour ink) {
        QByteArray svg = sealedSvg(bytes);
        if (!svg.contains(" color="))
            svg.replace("currentColor", toQColor(ink).name().toLatin1());
        QXmlStreamReader reader(svg);
        reader.setNamespaceProcessing(false);
        if (!svg.isEmpty())
            vectors_.load(&reader);
        vectors_.moveToThread(nullptr); // So that any thread may delete it.
    }

    void decodePixels(const Image& image) {
        QBuffer buffer;
        buffer.setData(image.bytes());
        QImageReader reader(&buffer, image.mediaType().mid(qstrlen("image/")));
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        if (const QImage pixels = reader.read(); !pixels.isNull())
            halvings_.append(pixels);
    }

    /// The painter samples too few pixels to shrink an image to less than half without grain.
    const QImage& pixelsFor(const QPainter& painter, const QRectF& area) {
        if (painter.paintEngine()->type() != QPaintEngine::Raster)
            return halvings_.constFirst();
        const QSizeF shown = area.size() * std::sqrt(std::abs(painter.deviceTransform().determinant()));
        for (qsizetype level = 0;; ++level) {
            const QSize half = halvings_[level].size() / 2;
            if (half.width() < std::max(shown.width(), 2.0) || half.height() < std::max(shown.height(), 2.0))
                return halvings_[level];
            if (level + 1 == halvings_.size())
                halvings_.append(
                    halvings_[level].scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    }

    QSvgRenderer vectors_;
    QList<QImage> halvings_;
};

class DecodedImages {
public:
    static DecodedImages& shared() {
        static DecodedImages images;
        return images;
    }

    /// Calls `use` with the decoded image, which no other thread touches meanwhile.
    template <class Use>
    auto with(const Image& image, Colour ink, Use use) {
        const std::scoped_lock lock(mutex_);
        const std::pair key(image.key(), image.isSvg() ? ink.rgb : 0);
        if (!cache_.contains(key)) {
            auto* decoded = new DecodedImage(image, ink);
            cache_.insert(key, decoded, std::min(decoded->cost() + image.bytes().size(), cache_.maxCost()));
        }
        return use(*cache_.object(key));
    }

private:
    DecodedImages() {
        QLoggingCategory::setFilterRules("qt.svg*=false\nqt.gui.imageio*=false");
        qAddPostRoutine([] { shared().cache_.clear(); }); // While the fonts of SVG text still exist.
    }

    std::mutex mutex_;
    QCache<std::pair<QString, std::uint32_t>, DecodedImage> cache_{512'000'000};
};

} // namespace

QSizeF naturalSize(const Image& image) {
    return DecodedImages::shared().with(image, {},
                                        [](const DecodedImage& decoded) { return decoded.size(); });
}

bool paintImage(QPainter& painter, const Image& image, const QRectF& area, bool stretched, Colour ink) {
    return DecodedImages::shared().with(image, ink, [&](DecodedImage& decoded) {
        if (decoded.size().isEmpty())
            return false;
        QRectF fitted({}, stretched ? area.size() : decoded.size().scaled(area.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(area.center());
        decoded.paint(painter, fitted);
        return true;
    });
}

} // namespace elbowroom
