#include "base/librsvg.h"

#include <QLibrary>

#pragma push_macro("signals") // GLib has a member of that name.
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

namespace elbowroom {
namespace {

/// The library is loaded at its first use. Linking it would add a fifth to the time of a small command.
QLibrary& librsvg() {
    static QLibrary library(QStringLiteral("rsvg-2"), 2);
    return library;
}

} // namespace

/// A function of librsvg, or of a library that it links.
#define RSVG_CALL(function) reinterpret_cast<decltype(&(function))>(librsvg().resolve(#function))

QImage drawnByLibrsvg(const QByteArray& svg, QSizeF natural, QSize size, const QByteArray& styleSheet) {
    static const bool isLoaded = librsvg().load();
    if (!isLoaded) {
        qWarning("%s", qPrintable(librsvg().errorString()));
        return {};
    }
    const auto bytesOf = [](const QByteArray& text) {
        return reinterpret_cast<const guint8*>(text.constData());
    };
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    RsvgHandle* handle =
        image.isNull() ? nullptr : RSVG_CALL(rsvg_handle_new_from_data)(bytesOf(svg), svg.size(), nullptr);
    if (!handle)
        return {};
    image.fill(Qt::transparent);
    RSVG_CALL(rsvg_handle_set_dpi)(handle, 90); // As Qt assumes for the natural size.
    RSVG_CALL(rsvg_handle_set_stylesheet)(handle, bytesOf(styleSheet), styleSheet.size(), nullptr);
    cairo_surface_t* surface =
        RSVG_CALL(cairo_image_surface_create_for_data)(image.bits(), CAIRO_FORMAT_ARGB32, size.width(),
                                                       size.height(), static_cast<int>(image.bytesPerLine()));
    cairo_t* context = RSVG_CALL(cairo_create)(surface);
    RSVG_CALL(cairo_scale)(context, size.width() / natural.width(), size.height() / natural.height());
    const RsvgRectangle viewport{0, 0, natural.width(), natural.height()};
    const bool drawn = RSVG_CALL(rsvg_handle_render_document)(handle, context, &viewport, nullptr) != 0;
    RSVG_CALL(cairo_destroy)(context);
    RSVG_CALL(cairo_surface_destroy)(surface);
    RSVG_CALL(g_object_unref)(handle);
    return drawn ? image : QImage();
}

} // namespace elbowroom
