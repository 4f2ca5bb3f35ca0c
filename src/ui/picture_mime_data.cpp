#include "ui/picture_mime_data.h"

#include "render/picture_formats.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace elbowroom {
namespace {

constexpr auto pixelsType = "application/x-qt-image"; // Qt offers it as PNG and as other formats.
constexpr auto vectorsType = "image/svg+xml";

} // namespace

PictureMimeData::PictureMimeData(Page page, const routing::Settings& settings, PictureContent::Part part,
                                 Page whole)
    : page_(std::move(page)),
      whole_(std::move(whole)),
      settings_(settings),
      content_{.only = std::move(part)} {
    // A clipboard manager asks as the program ends, when the fonts are gone.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &PictureMimeData::draw);
}

const Page* PictureMimeData::wholeIn(const QMimeData& data) {
    const auto* own = dynamic_cast<const PictureMimeData*>(&data);
    return own ? &own->whole_ : nullptr;
}

QStringList PictureMimeData::formats() const {
    return QMimeData::formats() << pixelsType << vectorsType;
}

QVariant PictureMimeData::retrieveData(const QString& type, QMetaType preferred) const {
    if (type != pixelsType && type != vectorsType)
        return QMimeData::retrieveData(type, preferred);
    draw();
    return pictures_.value_or(QVariantHash()).value(type);
}

/// The window waits for this, and so does the program that asked, so a page too slow to route gives nothing.
void PictureMimeData::draw() const {
    if (pictures_)
        return;
    const QDeadlineTimer deadline(4'000);
    std::stop_source patience;
    const Task task(patience.get_token(), [&](double) {
        if (deadline.hasExpired())
            patience.request_stop();
    });
    try {
        const Picture picture(page_, settings_, content_, task);
        pictures_ = {{pixelsType, toImage(picture, {.scale = 2})}, {vectorsType, toSvg(picture)}};
    } catch (...) {
        pictures_ = QVariantHash();
    }
}

} // namespace elbowroom
