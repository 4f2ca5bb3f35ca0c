#include "render/pdf_document.h"

#include "render/links.h"

#include <QDateTime>
#include <QHash>
#include <QMap>
#include <QPainter>
#include <QRegularExpression>
#include <QStringEncoder>

namespace elbowroom {
namespace {

constexpr auto dateVariable = "SOURCE_DATE_EPOCH";

QByteArray pdfText(const QString& text) {
    return "<feff" + QByteArray(QStringEncoder(QStringEncoder::Utf16BE).encode(text)).toHex() + '>';
}

/// The first group of each match. Qt writes a PDF's structure as plain text, and compresses all else.
QList<QByteArray> capturedIn(QByteArrayView pdf, const QString& pattern) {
    QList<QByteArray> found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString::fromLatin1(pdf)))
        found.append(match.captured(1).toLatin1());
    return found;
}

/// In place, so that no offset changes.
void dateAsAsked(QByteArray& pdf) {
    constexpr QByteArrayView key = "/CreationDate (D:";
    bool asked = false;
    const qint64 seconds = qgetenv(dateVariable).toLongLong(&asked);
    const qsizetype start = pdf.indexOf(key) + key.size();
    const qsizetype length = pdf.indexOf(')', start) + 1 - start;
    const QByteArray date =
        QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC).toString(u"yyyyMMddhhmmss'Z)'").toLatin1();
    if (asked && start >= key.size() && !date.isEmpty() && date.size() <= length)
        pdf.replace(start, length, date.leftJustified(length));
}

/// Appends objects, by number, as the PDF standard's incremental update: they replace any of that number.
void appendObjects(QByteArray& pdf, const QMap<int, QByteArray>& objects) {
    const QByteArray trailer = pdf.sliced(pdf.lastIndexOf("trailer"));
    const auto value = [&](const QString& key) { return capturedIn(trailer, key + R"(\s+(\d+))").value(0); };
    QByteArray table = "xref\n0 1\n0000000000 65535 f \n";
    for (const auto& [number, content] : objects.asKeyValueRange()) {
        table += QByteArray::number(number) + " 1\n" +
                 QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(number) + " 0 obj\n" + content + "\nendobj\n";
    }
    const QByteArray tableStart = QByteArray::number(pdf.size());
    pdf += table + "trailer\n<< /Size " + QByteArray::number(objects.lastKey() + 1) + " /Info " +
           value("/Info") + " 0 R /Root " + value("/Root") + " 0 R /Prev " + value("startxref") +
           " >>\nstartxref\n" + tableStart + "\n%%EOF\n";
}

} // namespace

PdfMemory::PdfMemory() {
    written.open(QIODevice::WriteOnly);
    if (qEnvironmentVariableIsSet(dateVariable)) // Qt writes the fonts in the order of a hash table.
        QHashSeed::setDeterministicGlobalSeed();
}

bool PdfDocument::newPage() {
    ++sheet_;
    return QPdfWriter::newPage();
}

void PdfDocument::beginPage(const Page& page) {
    pages_.append({.name = page.name, .id = page.id});
    sheetOfPage_.append(sheet_);
}

void PdfDocument::beginItem(const QPainter& painter, const Annotation& item) {
    if (item.link.isEmpty() && item.tooltip.isEmpty())
        return;
    const QPageLayout layout = pageLayout();
    const QMarginsF margins =
        layout.mode() == QPageLayout::FullPageMode ? QMarginsF() : layout.margins(QPageLayout::Point);
    const double points = 72.0 / resolution();
    const QTransform toSheet(points, 0, 0, -points, margins.left(),
                             layout.fullRectPoints().height() - margins.top());
    const QRectF shown = painter.hasClipping() ? painter.clipBoundingRect() : QRectF();
    for (const QRectF& area : item.areas) {
        const QRectF onSheet =
            (painter.combinedTransform() * toSheet).mapRect(shown.isNull() ? area : area & shown);
        if (onSheet.intersects(layout.fullRectPoints()))
            hotspots_.append({sheet_, onSheet, item.link, item.tooltip});
    }
}

/// Empty if there is nothing to follow or to show.
QByteArray PdfDocument::annotation(const Hotspot& spot, const QList<QByteArray>& sheets) const {
    QByteArray kind;
    if (const auto address = webAddress(spot.link))
        kind = "/Link /A << /S /URI /URI <" + address->toEncoded().toHex() + "> >>";
    else if (const auto page = linkedPage(spot.link, pages_))
        kind = "/Link /Dest [" + sheets.value(sheetOfPage_[*page]) + " 0 R /Fit]";
    else if (!spot.tooltip.isEmpty())
        kind = "/Square /CA 0"; // Viewers show the text of a comment under the pointer.
    else
        return {};
    QByteArray corners;
    for (const double value : {spot.area.left(), spot.area.top(), spot.area.right(), spot.area.bottom()})
        corners += QByteArray::number(value, 'f', 2) + ' ';
    const QByteArray contents = spot.tooltip.isEmpty() ? QByteArray() : " /Contents " + pdfText(spot.tooltip);
    return "<< /Type /Annot /Subtype " + kind + " /Border [0 0 0] /Rect [" + corners + ']' + contents + " >>";
}

/// Qt has no call for annotations, but leaves an empty list of them for each sheet.
QByteArray PdfDocument::bytes() const {
    QByteArray pdf = written.data();
    dateAsAsked(pdf);
    if (hotspots_.isEmpty())
        return pdf;
    const QList<QByteArray> sheets = capturedIn(pdf, R"((\d+) 0 obj\s*<<\s*/Type /Page\s)");
    const QList<QByteArray> lists = capturedIn(pdf, R"(/Annots (\d+) 0 R)");
    int next = capturedIn(pdf.sliced(pdf.lastIndexOf("trailer")), R"(/Size (\d+))").value(0).toInt();
    QMap<int, QByteArray> objects;
    for (const Hotspot& spot : hotspots_) {
        const QByteArray object = annotation(spot, sheets);
        if (object.isEmpty() || spot.sheet >= lists.size())
            continue;
        QByteArray& list = objects[lists[spot.sheet].toInt()];
        list = (list.isEmpty() ? QByteArray("[") : list.chopped(1)) + QByteArray::number(next) + " 0 R ]";
        objects.insert(next++, object);
    }
    if (!objects.isEmpty())
        appendObjects(pdf, objects);
    return pdf;
}

} // namespace elbowroom
