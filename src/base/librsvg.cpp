#include "base/librsvg.h"

#include "base/delay_load.h"

#pragma push_macro("signals") // GLib has a member of that name.
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

namespace elbowroom {
namespace {

ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, cairo_create);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, cairo_destroy);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, cairo_image_surface_create_for_data);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, cairo_scale);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, cairo_surface_destroy);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, g_object_unref);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, rsvg_handle_new_from_data);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, rsvg_handle_render_document);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, rsvg_handle_set_dpi);
ELBOWROOM_DELAY_LOAD(ELBOWROOM_RSVG_LIBRARY, rsvg_handle_set_stylesheet);

} // namespace

QImage drawnByLibrsvg(const QByteArray& svg, QSizeF natural, QSize size, const QByteArray& styleSheet) try {
    const auto bytesOf = [](const QByteArray& text) {
        return reinterpret_cast<const guint8*>(text.constData());
    };
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    RsvgHandle* handle =
        image.isNull() ? nullptr : rsvg_handle_new_from_data(bytesOf(svg), svg.size(), nullptr);
    if (!handle)
        return {};
    image.fill(Qt::transparent);
    rsvg_handle_set_dpi(handle, 90); // As Qt assumes for the natural size.
    rsvg_handle_set_stylesheet(handle, bytesOf(styleSheet), styleSheet.size(), nullptr);
    cairo_surface_t* surface =
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, size.width(), size.height(),
                                            static_cast<int>(image.bytesPerLine()));
    cairo_t* context = cairo_create(surface);
    cairo_scale(context, size.width() / natural.width(), size.height() / natural.height());
    const RsvgRectangle viewport{0, 0, natural.width(), natural.height()};
    const bool drawn = rsvg_handle_render_document(handle, context, &viewport, nullptr) != 0;
    cairo_destroy(context);
    cairo_surface_destroy(surface);
    g_object_unref(handle);
    return drawn ? image : QImage();
} catch (const LibraryError& error) {
    qWarning("%s", error.what());
    return {};
}

} // namespace elbowroom
