#include "render/printout.h"

#include "render/paint_style.h"
#include "render/pdf_document.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace elbowroom {
namespace {

struct PrintText {
    Q_DECLARE_TR_FUNCTIONS(PrintText)
};

constexpr double diagramResolution = 96;

/// The scale at which a picture stays within the 200 inches that PDF readers accept.
double croppedScale(const Picture& picture) {
    return std::min(1.0, 200 * diagramResolution / std::max(picture.size().width(), picture.size().height()));
}

void choosePaper(QPagedPaintDevice& device, const Printout& page) {
    if (page.paper) {
        device.setPageSize(QPageSize(oriented(page.paper->size, false), QPageSize::Millimeter));
    } else {
        const QSizeF inches = page.picture.size() * croppedScale(page.picture) / diagramResolution;
        device.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    }
    device.setPageOrientation(page.paper && page.paper->isLandscape() ? QPageLayout::Landscape
                                                                      : QPageLayout::Portrait);
}

/// In the diagram's pixels, from the corner of the paper.
void paintSheet(QPainter& painter, const Printout& page, int number) {
    const QSizeF size = page.paper ? page.paper->size * pixelsPerMillimetre : page.picture.size();
    if (const auto& background = page.picture.page().background)
        painter.fillRect(QRectF({}, size).adjusted(-2, -2, 2, 2), toQColor(*background));
    if (page.paper) {
        const Sheets sheets = page.sheets();
        painter.translate(QPointF(page.paper->margins.left(), page.paper->margins.top()) *
                          pixelsPerMillimetre);
        painter.scale(sheets.scale, sheets.scale);
        painter.translate(-sheets.areaOf(number).topLeft());
        painter.setClipRect(sheets.areaOf(number));
    } else {
        painter.scale(croppedScale(page.picture), croppedScale(page.picture));
    }
    page.picture.paint(painter);
}

} // namespace

Printout::Printout(Picture drawn)
    : picture(std::move(drawn)), paper(picture.page().paper), smallestPoints(smallestText(picture.page())) {}

QString Printout::warning() const {
    const double scale = paper ? sheets().scale : croppedScale(picture);
    if (!smallestPoints || *smallestPoints * scale >= leastLegiblePoints)
        return {};
    return PrintText::tr("text would be as small as %1 pt, and is hard to read below %2 pt; use larger "
                         "paper, or tile the page at a larger scale")
        .arg(std::floor(*smallestPoints * scale * 10) / 10)
        .arg(leastLegiblePoints);
}

QList<PrintedSheet> sheetsOf(const QList<Printout>& pages) {
    QList<PrintedSheet> sheets;
    for (const Printout& page : pages) {
        const int count = page.paper ? page.sheets().count() : 1;
        for (int number = 0; number < count; ++number)
            sheets.append({&page, number});
    }
    return sheets;
}

void printSheets(QPagedPaintDevice& device, const QList<PrintedSheet>& sheets) {
    QPainter painter;
    for (const auto& [page, number] : sheets) {
        choosePaper(device, *page);
        if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
            throw std::runtime_error(PrintText::tr("A sheet could not be started.").toStdString());
        painter.save();
        painter.scale(device.logicalDpiX() / diagramResolution, device.logicalDpiY() / diagramResolution);
        paintSheet(painter, *page, number);
        painter.restore();
    }
}

QByteArray toPdf(const QList<PrintedSheet>& sheets, const QString& title) {
    PdfDocument document;
    document.setTitle(title);
    document.setCreator(QStringLiteral("Elbowroom"));
    document.setResolution(static_cast<int>(diagramResolution));
    document.setPageMargins({});
    printSheets(document, sheets);
    return document.bytes();
}

} // namespace elbowroom
