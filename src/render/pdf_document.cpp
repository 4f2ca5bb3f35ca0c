// Qt paints the sheets, and libqpdf then adds what Qt has no call for.

#include "render/pdf_document.h"

#include "render/libqpdf.h"
#include "render/links.h"
#include "render/page_painter.h"
#include "render/pdf_text.h"

#include <QBuffer>
#include <QDateTime>
#include <QHash>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>

#include <stdexcept>

namespace elbowroom {
namespace {

void setText(qpdf_data pdf, qpdf_oh dictionary, const char* key, const QString& text) {
    qpdf_oh_replace_key(pdf, dictionary, key, qpdf_oh_new_unicode_string(pdf, qUtf8Printable(text)));
}

qpdf_oh destinationOf(qpdf_data pdf, std::size_t sheet) {
    const qpdf_oh destination = qpdf_oh_parse(pdf, "[/Fit]");
    qpdf_oh_insert_item(pdf, destination, 0, qpdf_get_page_n(pdf, sheet));
    return destination;
}

/// The document outline is a doubly linked list, with an entry for each page.
void addBookmarks(qpdf_data pdf, const PdfContents& contents) {
    const qpdf_oh outline = qpdf_make_indirect_object(pdf, qpdf_oh_parse(pdf, "<< /Type /Outlines >>"));
    for (qsizetype page = 0; page < contents.pages.size(); ++page) {
        const QString& name = contents.pages[page].name;
        const qpdf_oh previous = qpdf_oh_get_key(pdf, outline, "/Last");
        const qpdf_oh mark = qpdf_make_indirect_object(pdf, qpdf_oh_new_dictionary(pdf));
        setText(pdf, mark, "/Title", name.isEmpty() ? QString::number(page + 1) : name);
        qpdf_oh_replace_key(pdf, mark, "/Dest", destinationOf(pdf, contents.firstSheets[page]));
        qpdf_oh_replace_key(pdf, mark, "/Parent", outline);
        qpdf_oh_replace_key(pdf, mark, "/Prev", previous);
        qpdf_oh_replace_key(pdf, page == 0 ? outline : previous, page == 0 ? "/First" : "/Next", mark);
        qpdf_oh_replace_key(pdf, outline, "/Last", mark);
    }
    qpdf_oh_replace_key(pdf, outline, "/Count", qpdf_oh_new_integer(pdf, contents.pages.size()));
    qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/Outlines", outline);
    if (contents.pages.size() > 1)
        qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/PageMode", qpdf_oh_new_name(pdf, "/UseOutlines"));
}

/// Notes where the links and tooltips of the painted items lie.
class AnnotatingWriter : public QPdfWriter, public AnnotationSink, public PdfTextMapper {
public:
    using QPdfWriter::QPdfWriter;

    bool newPage() override {
        ++sheet_;
        return QPdfWriter::newPage();
    }

    void beginItem(const QPainter& painter, const Annotation& item) override {
        if (item.areas.isEmpty())
            return;
        const QRect sheet = pageLayout().fullRectPoints();
        const double points = 72.0 / resolution();
        const QTransform toSheet =
            painter.combinedTransform() * QTransform(points, 0, 0, -points, 0, sheet.height());
        for (const QRectF& area : item.areas) {
            const QRectF shown =
                toSheet.mapRect(painter.hasClipping() ? area & painter.clipBoundingRect() : area);
            if (shown.intersects(sheet))
                hotspots_.append({sheet_, shown, item.link, item.tooltip});
        }
    }

    /// A tooltip with no link is an invisible comment, whose text viewers show under the pointer.
    void annotate(qpdf_data pdf, const PdfContents& contents) const {
        for (const auto& [sheet, area, link, tooltip] : hotspots_) {
            const std::optional<QUrl> address = webAddress(link);
            const std::optional<int> page = linkedPage(link, contents.pages);
            if (!address && !page && tooltip.isEmpty())
                continue;
            const QByteArray subtype =
                address ? "/Link /A << /S /URI /URI <" + address->toEncoded().toHex() + "> >>"
                        : QByteArray(page ? "/Link" : "/Square /CA 0");
            QByteArray text = "<< /Type /Annot /Subtype " + subtype + " /Border [0 0 0] /Rect [";
            for (const double edge : {area.left(), area.top(), area.right(), area.bottom()})
                text += QByteArray::number(edge, 'f', 2) + ' ';
            const qpdf_oh annotation = qpdf_oh_parse(pdf, text.append("] >>").constData());
            if (page && !address)
                qpdf_oh_replace_key(pdf, annotation, "/Dest",
                                    destinationOf(pdf, contents.firstSheets[*page]));
            if (!tooltip.isEmpty())
                setText(pdf, annotation, "/Contents", tooltip);
            qpdf_oh_append_item(pdf, qpdf_oh_get_key(pdf, qpdf_get_page_n(pdf, sheet), "/Annots"),
                                qpdf_make_indirect_object(pdf, annotation));
        }
    }

private:
    struct Hotspot {
        std::size_t sheet;
        QRectF area; ///< In points from the sheet's bottom-left corner.
        QString link;
        QString tooltip;
    };

    std::size_t sheet_ = 0;
    QList<Hotspot> hotspots_;
};

/// Later releases of Qt add more dates and a random identifier, which would make each run's file differ.
void makeReproducible(qpdf_data pdf) {
    qpdf_set_info_key(pdf, "/ModDate", nullptr);
    qpdf_oh_remove_key(pdf, qpdf_get_root(pdf), "/Metadata");
    qpdf_oh_remove_key(pdf, qpdf_get_trailer(pdf), "/ID");
    bool isSet = false;
    const auto date = QDateTime::fromSecsSinceEpoch(qgetenv("SOURCE_DATE_EPOCH").toLongLong(&isSet)).toUTC();
    if (isSet && date.isValid())
        qpdf_set_info_key(pdf, "/CreationDate", qPrintable(date.toString(u"'D:'yyyyMMddhhmmss'Z'")));
}

} // namespace

QByteArray printedAsPdf(const PdfContents& contents, const std::function<void(QPagedPaintDevice&)>& print) {
    if (qEnvironmentVariableIsSet("SOURCE_DATE_EPOCH")) // Qt names fonts in the order of a hash table.
        QHashSeed::setDeterministicGlobalSeed();
    QBuffer painted;
    painted.open(QIODevice::WriteOnly);
    AnnotatingWriter device(&painted);
    device.setTitle(contents.title);
    device.setCreator(QStringLiteral("Elbowroom"));
    device.setResolution(96);
    device.setPageMargins({});
    print(device);

    qpdf_data pdf = qpdf_init();
    const auto cleanup = qScopeGuard([&] { qpdf_cleanup(&pdf); });
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_read_memory(pdf, "PDF", painted.data().constData(), static_cast<std::size_t>(painted.size()), "");
    device.correctFonts(pdf);
    device.annotate(pdf, contents);
    addBookmarks(pdf, contents);
    makeReproducible(pdf);
    qpdf_init_write_memory(pdf);
    qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    qpdf_write(pdf);
    if (qpdf_has_error(pdf))
        throw std::runtime_error(qpdf_get_error_full_text(pdf, qpdf_get_error(pdf)));
    return QByteArrayView(qpdf_get_buffer(pdf), static_cast<qsizetype>(qpdf_get_buffer_length(pdf)))
        .toByteArray();
}

} // namespace elbowroom
