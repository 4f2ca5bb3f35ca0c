#include "render/printout.h"

#include "model/resolved_style.h"
#include "render/paint_style.h"
#include "render/pdf_document.h"
#include "scene/text/table_text.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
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
constexpr double leastLegiblePoints = 7;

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

/// The size in points of the page's smallest text, as it is drawn. Nothing if it has no text.
std::optional<double> smallestText(const Page& page) {
    constexpr double pointsPerPixel = 0.75;
    std::optional<double> smallest;
    const auto note = [&](const StyledText& text, const ResolvedStyle& look, double scale) {
        for (const Paragraph& paragraph : text.paragraphs) {
            for (const TextRun& run : paragraph.runs) {
                const double points = run.style.size.value_or(look.fontSize) * scale * pointsPerPixel;
                if (look.textOpacity > 0 && !QStringView(run.text).trimmed().isEmpty())
                    smallest = std::min(points, smallest.value_or(points));
            }
        }
    };
    for (const Shape& shape : page.shapes) {
        note(shownText(shape.label, shape.styled), resolvedStyle(shape), layOutLabel(shape).text.scale);
        if (shape.kind == Kind::Table)
            for (const QList<ShapeLabel>& row : layOutCells(shape))
                for (const ShapeLabel& cell : row)
                    note(StyledText::fromPlain(cell.text.lines.value(0).text()), cellStyle(shape),
                         cell.text.scale);
    }
    for (const Connector& connector : page.connectors)
        for (const Label& label : connector.labels)
            note(shownText(label.text, label.styled), resolvedStyle(connector, label), 1);
    return smallest;
}

/// In the diagram's pixels, from the corner of the paper.
void paintSheet(QPainter& painter, const Printout& page, const Sheets& sheets, int number) {
    const QSizeF size = page.paper ? page.paper->size * pixelsPerMillimetre : page.picture.size();
    if (const auto& background = page.picture.page().background)
        painter.fillRect(QRectF({}, size).adjusted(-2, -2, 2, 2), toQColor(*background));
    if (page.paper) {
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
    : picture(std::move(drawn)),
      paper(picture.page().paper),
      smallestPoints(smallestText(picture.page())),
      keptWhole(areasToKeepWhole(picture.page(), [&](qsizetype at) { return &picture.layoutOf(at); })) {}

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
    QHash<const Printout*, Sheets> tilings;
    for (const auto& [page, number] : sheets) {
        if (page->paper && !tilings.contains(page))
            tilings.insert(page, page->sheets());
        choosePaper(device, *page);
        if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
            throw std::runtime_error(PrintText::tr("A sheet could not be started.").toStdString());
        painter.save();
        painter.scale(device.logicalDpiX() / diagramResolution, device.logicalDpiY() / diagramResolution);
        paintSheet(painter, *page, tilings.value(page), number);
        painter.restore();
    }
}

QByteArray toPdf(const QList<PrintedSheet>& sheets, const QString& title) {
    PdfContents contents{.title = title};
    QSet<const Printout*> listed;
    for (qsizetype sheet = 0; sheet < sheets.size(); ++sheet) {
        if (listed.contains(sheets[sheet].page))
            continue;
        listed.insert(sheets[sheet].page);
        contents.pages.append(sheets[sheet].page->picture.page());
        contents.firstSheets.append(static_cast<std::size_t>(sheet));
    }
    if (const Page first = contents.pages.value(0);
        !first.title.isEmpty() || !first.accessibleTitle.isEmpty())
        contents.title = first.title.isEmpty() ? first.accessibleTitle : first.title;
    return printedAsPdf(contents, [&](QPagedPaintDevice& device) { printSheets(device, sheets); });
}

} // namespace elbowroom
