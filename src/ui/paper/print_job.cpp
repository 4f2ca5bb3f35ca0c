#include "ui/paper/print_job.h"

#include "io/formats/file_io.h"

#include <QCoreApplication>
#include <QPrinter>
#include <QPrinterInfo>

#include <algorithm>

namespace elbowroom {
namespace {

struct JobText {
    Q_DECLARE_TR_FUNCTIONS(JobText)
};

Paper onPaperOf(const QPrinter& printer, Paper paper) {
    QPageLayout layout = printer.pageLayout();
    layout.setUnits(QPageLayout::Millimeter);
    const QMarginsF edge = layout.minimumMargins();
    const double unreachable = std::max({edge.left(), edge.top(), edge.right(), edge.bottom()});
    paper.size = oriented(layout.pageSize().size(QPageSize::Millimeter), paper.isLandscape());
    paper.margins = paper.margins | (QMarginsF() + unreachable);
    return quantized(paper);
}

/// A print server makes the copies itself, and a file does not.
QList<PrintedSheet> inPrintingOrder(const QPrinter& printer, QList<PrintedSheet> sheets) {
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(sheets);
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    QList<PrintedSheet> all;
    for (qsizetype index = 0; index < sheets.size() * copies; ++index)
        all.append(sheets.at(printer.collateCopies() ? index % sheets.size() : index / copies));
    return all;
}

/// Qt does not say whether a job was taken, so the server is asked for the printer.
void requirePrinter(const QString& name) {
    if (!QPrinterInfo::availablePrinterNames().contains(name)) {
        throw std::runtime_error(
            JobText::tr(
                "The print server does not answer for “%1”. Check that it is running, or save a PDF instead.")
                .arg(name)
                .toStdString());
    }
}

} // namespace

void presetPrinter(QPrinter& printer, const Printout& first) {
    if (paperSizeNear(first.paper->size))
        printer.setPageSize(QPageSize(oriented(first.paper->size, false), QPageSize::Millimeter));
    printer.setPageOrientation(first.paper->isLandscape() ? QPageLayout::Landscape : QPageLayout::Portrait);
    // Qt 6.4 refuses any range that is typed in its dialog unless the printer has one already.
    printer.setFromTo(1, 1);
}

void printPages(QPrinter& printer, QList<Printout> pages) {
    for (Printout& page : pages)
        page.paper = onPaperOf(printer, *page.paper);
    const QList<PrintedSheet> sheets = inPrintingOrder(printer, sheetsOf(pages));
    if (!printer.outputFileName().isEmpty()) {
        writeFile(printer.outputFileName(), toPdf(sheets, printer.docName()));
        return;
    }
    requirePrinter(printer.printerName());
    printer.setFullPage(true);
    printSheets(printer, sheets);
    requirePrinter(printer.printerName());
}

} // namespace elbowroom
