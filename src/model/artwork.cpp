#include "model/artwork.h"

#include "model/limits.h"

#include <QCryptographicHash>

#include <algorithm>
#include <cmath>

namespace elbowroom {
namespace {

double quantizedShare(double share) {
    constexpr double farthest = 1000;
    return std::isnan(share) ? 0 : std::round(std::clamp(share, -farthest, farthest) * 1e5) / 1e5 + 0.0;
}

} // namespace

Image::Image(const QByteArray& bytes)
    : bytes_(bytes), key_(bytes.isEmpty() ? QString() : contentKey(bytes)) {}

Image Image::fromDataUri(QStringView uri) {
    const qsizetype comma = uri.indexOf(u',');
    if (!uri.startsWith(u"data:", Qt::CaseInsensitive) || comma < 0)
        return {};
    const QByteArray content = QByteArray::fromPercentEncoding(uri.sliced(comma + 1).toUtf8());
    const bool base64 = uri.first(comma).endsWith(u";base64", Qt::CaseInsensitive);
    return Image(base64 ? QByteArray::fromBase64(content) : content);
}

QByteArray Image::dataUri() const {
    return "data:" + mediaType() + ";base64," + bytes_.toBase64();
}

QByteArray Image::mediaType() const {
    if (bytes_.startsWith("\x89PNG"))
        return "image/png";
    if (bytes_.startsWith("\xff\xd8"))
        return "image/jpeg";
    if (bytes_.startsWith("GIF8"))
        return "image/gif";
    if (bytes_.startsWith("BM"))
        return "image/bmp";
    return bytes_.contains("<svg") ? "image/svg+xml" : "application/octet-stream";
}

QString contentKey(QByteArrayView content) {
    constexpr qsizetype length = 12;
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).first(length).toHex());
}

Drawing quantized(Drawing drawing) {
    for (Figure& figure : drawing.figures) {
        figure.path = figure.path.mapped(
            [](QPointF at) { return QPointF(quantizedShare(at.x()), quantizedShare(at.y())); });
        if (figure.strokeWidth)
            figure.strokeWidth = std::min(std::abs(quantizedShare(*figure.strokeWidth)), limits::strokeWidth);
    }
    if (auto& area = drawing.textArea) {
        area = QRectF(quantizedShare(area->x()), quantizedShare(area->y()), quantizedShare(area->width()),
                      quantizedShare(area->height()));
    }
    return drawing;
}

} // namespace elbowroom
