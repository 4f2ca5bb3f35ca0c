#pragma once

#include "model/diagram.h"

#include <functional>

class QPagedPaintDevice;

namespace elbowroom {

struct PdfContents {
    QString title;
    QList<Page> pages;              ///< For bookmarks and links, which need only their names and ids.
    QList<std::size_t> firstSheets; ///< For each page.
};

/// A PDF of what `print` paints on the device, with searchable text, bookmarks, links and tooltips. With
/// SOURCE_DATE_EPOCH set it has that date, and the same painting gives the same bytes.
QByteArray printedAsPdf(const PdfContents& contents, const std::function<void(QPagedPaintDevice&)>& print);

} // namespace elbowroom
