#pragma once

#include "render/annotations.h"

#include <QBuffer>
#include <QPdfWriter>

namespace elbowroom {

/// Opened before the writer that fills it.
struct PdfMemory {
    PdfMemory();
    QBuffer written;
};

/// A PDF made in memory, in which the links and tooltips of what is painted are live.
class PdfDocument : private PdfMemory, public QPdfWriter, public AnnotationSink {
public:
    PdfDocument() : QPdfWriter(&written) {}

    /// The file, once painting has ended. It is dated by SOURCE_DATE_EPOCH, if that is set.
    [[nodiscard]] QByteArray bytes() const;

    bool newPage() override;
    void beginPage(const Page& page) override;
    void beginItem(const QPainter& painter, const Annotation& item) override;

private:
    struct Hotspot {
        int sheet;
        QRectF area; ///< In points from the sheet's bottom-left corner.
        QString link;
        QString tooltip;
    };

    [[nodiscard]] QByteArray annotation(const Hotspot& spot, const QList<QByteArray>& sheets) const;

    int sheet_ = 0;
    QList<Hotspot> hotspots_;
    QList<Page> pages_; ///< Only their names and ids.
    QList<int> sheetOfPage_;
};

} // namespace elbowroom
