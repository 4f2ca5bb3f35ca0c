#include "render/picture_formats.h"

#include "render/paint_style.h"
#include "render/svg_canvas.h"
#include "render/svg_markup.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace elbowroom {
namespace {

constexpr int pixelsPerInch = 96;
constexpr auto sourceKey = "elbowroom";

struct PictureError : std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(PictureError)
public:
    explicit PictureError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

Colour backgroundOf(const Picture& picture) {
    const Colour chosen = picture.page().background.value_or(noColour);
    return chosen.none ? paperColour : chosen;
}

/// What a screen reader says of the picture. Not translated, so that a file is the same in any language.
QString svgDescription(const Page& page) {
    const QString title = !page.accessibleTitle.isEmpty() ? page.accessibleTitle
                          : !page.title.isEmpty()         ? page.title
                                                          : page.name;
    const QString description = !page.description.isEmpty()
                                    ? page.description
                                    : QStringLiteral("A diagram. Shapes: %1. Connectors: %2.")
                                          .arg(page.shapes.size())
                                          .arg(page.connectors.size());
    return svg::element("title", {}, svg::escaped(title.isEmpty() ? QStringLiteral("Diagram") : title)) +
           u'\n' + svg::element("desc", {}, svg::escaped(description)) + u'\n';
}

} // namespace

double imageScale(const Picture& picture, double wanted) {
    constexpr double mostPixels = 64e6;
    constexpr double longestSide = 32'000; // Qt paints nothing beyond 32,767.
    const QSizeF size = picture.size();
    return std::min({wanted, std::sqrt(mostPixels / (size.width() * size.height())),
                     longestSide / std::max(size.width(), size.height())});
}

QImage toImage(const Picture& picture, const PictureOptions& options) {
    const double scale = imageScale(picture, options.scale);
    const QSize size = (picture.size() * scale).toSize().expandedTo({1, 1});
    QImage image(size, options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw PictureError(PictureError::tr("There is not enough memory for a picture of %1 by %2 pixels.")
                               .arg(size.width())
                               .arg(size.height()));
    image.fill(toQColor(options.transparent ? noColour : backgroundOf(picture)));
    {
        QPainter painter(&image);
        painter.scale(scale, scale);
        picture.paint(painter);
    }
    // So that a word processor shows a sharper picture, not a larger one.
    const int dotsPerMetre = std::max(1, qRound(scale * pixelsPerInch / 0.0254));
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray toPng(const Picture& picture, const PictureOptions& options) {
    QImage image = toImage(picture, options);
    if (!options.source.isEmpty())
        image.setText(QString::fromLatin1(sourceKey), QString::fromLatin1(options.source.toBase64()));
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw PictureError(PictureError::tr("The picture could not be encoded as PNG."));
    return buffer.data();
}

QByteArray toSvg(const Picture& picture, const PictureOptions& options) {
    const QSize size = picture.size().toSize();
    QByteArray markup = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    markup +=
        QStringLiteral(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
                       R"( width="%1" height="%2" viewBox="0 0 %1 %2">)")
            .arg(size.width())
            .arg(size.height())
            .toUtf8();
    markup += '\n' + svgDescription(picture.page()).toUtf8();
    if (!options.source.isEmpty())
        markup += "<metadata" + svg::attribute("id", sourceKey).toUtf8() + '>' + options.source.toBase64() +
                  "</metadata>\n";
    markup += paintedAsSvg(size, {sourceKey}, [&](QPainter& painter) {
        if (!options.transparent)
            painter.fillRect(QRectF({}, size), toQColor(backgroundOf(picture)));
        picture.paint(painter);
    });
    markup += "</svg>\n";
    return markup;
}

} // namespace elbowroom
