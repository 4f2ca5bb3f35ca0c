#include "ui/files/publisher.h"

#include "editor/queries/family.h"
#include "exchange/export.h"
#include "formats/file_io.h"
#include "render/picture_formats.h"
#include "ui/files/document_file.h"
#include "ui/files/export_dialog.h"
#include "ui/files/file_places.h"
#include "ui/files/long_task.h"
#include "ui/files/notice_bar.h"
#include "ui/files/prompt.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPrintDialog>
#include <QPrinter>
#include <QStatusBar>

namespace elbowroom {
namespace {

bool showsOverlays(const PictureContent& content) {
    return content.zones || content.raw || content.straightened || content.explored;
}

void showStatus(const QMainWindow& window, const QString& text) {
    constexpr int shownMs = 5000;
    window.statusBar()->showMessage(text, shownMs);
}

QList<Page> pagesToPrint(const QPrinter& printer, const Document& document) {
    if (printer.printRange() == QPrinter::Selection || printer.printRange() == QPrinter::CurrentPage)
        return {document.page()};
    QList<Page> pages;
    for (int number = 1; number <= document.diagram().pages.size(); ++number)
        if (printer.printRange() == QPrinter::AllPages || printer.pageRanges().contains(number))
            pages.append(document.diagram().pages[number - 1]);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

bool isWide(const Page& page) {
    QRectF bounds;
    for (const Shape& shape : page.shapes)
        bounds |= shape.box;
    return bounds.width() > bounds.height();
}

} // namespace

Publisher::Publisher(QMainWindow& window, Document& document, NoticeBar& notices, const Origin& origin)
    : window_(window), document_(document), notices_(notices), origin_(origin) {}

void Publisher::exportFile(const PictureContent& overlays) {
    document_.settle();
    ExportDialog dialog(&window_, {.selection = !document_.selection().isEmpty(),
                                   .severalPages = document_.diagram().pages.size() > 1,
                                   .overlays = showsOverlays(overlays)});
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ExportChoice choice = dialog.choice();
    const QString path = chooseFileToWrite(&window_, tr("Export"), choice.format, origin_.path);
    if (path.isEmpty())
        return;

    ExportOptions options{.content = choice.overlays ? overlays : PictureContent{},
                          .scale = choice.scale,
                          .transparent = choice.transparent,
                          .embed = choice.embed};
    if (choice.scope != ExportScope::AllPages)
        options.page = document_.pageIndex();
    if (choice.scope == ExportScope::Selection)
        options.content.only = selectedPart();
    const QString name = QFileInfo(path).fileName();
    QStringList warnings;
    const auto work = [&, diagram = document_.diagram()](const routing::Progress& progress) {
        const Exported exported = exportAs(choice.format, diagram, options, progress);
        if (!progress(1))
            throw Cancelled();
        writeFile(path, exported.bytes);
        warnings = exported.warnings;
    };
    notices_.withdraw(Notice::Topic::Result);
    if (!attempt(tr("Exporting “%1”…").arg(name), tr("“%1” was not exported.").arg(name), work))
        return;
    showStatus(window_, tr("Exported “%1”.").arg(name));
    if (!warnings.isEmpty())
        notices_.report(Notice::Topic::Result, tr("Exported “%1”, but:").arg(name), warnings);
}

void Publisher::print(const PictureContent& overlays) {
    document_.settle();
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(displayName(origin_));
    printer.setPageOrientation(isWide(document_.page()) ? QPageLayout::Landscape : QPageLayout::Portrait);
    QPrintDialog dialog(&printer, &window_);
    dialog.setMinMax(1, static_cast<int>(document_.diagram().pages.size()));
    dialog.setOption(QAbstractPrintDialog::PrintCurrentPage);
    dialog.setOption(QAbstractPrintDialog::PrintSelection, !document_.selection().isEmpty());
    if (dialog.exec() == QDialog::Accepted)
        printOn(printer, overlays);
}

void Publisher::printOn(QPrinter& printer, const PictureContent& overlays) {
    PictureContent content = overlays;
    if (printer.printRange() == QPrinter::Selection)
        content.only = selectedPart();
    const QList<Page> pages = pagesToPrint(printer, document_);
    const auto work = [&, settings = document_.diagram().routing](const routing::Progress& progress) {
        QList<Picture> pictures;
        for (const Page& page : pages)
            pictures.append(Picture(page, settings, content, progress));
        printPictures(printer, pictures);
    };
    attempt(tr("Printing…"), tr("The diagram was not printed."), work);
}

void Publisher::copyAsImage(const PictureContent& overlays) {
    document_.settle();
    QImage image;
    PictureContent content = overlays;
    content.only = selectedPart();
    const auto work = [&, page = document_.page(),
                       settings = document_.diagram().routing](const routing::Progress& progress) {
        image = toImage(Picture(page, settings, content, progress), {.scale = 2});
    };
    if (!attempt(tr("Drawing the image…"), tr("The image was not copied."), work))
        return;
    QGuiApplication::clipboard()->setImage(image);
    showStatus(window_,
               content.only ? tr("Copied the selection as an image.") : tr("Copied the page as an image."));
}

std::optional<PictureContent::Part> Publisher::selectedPart() const {
    const Selection& selection = document_.selection();
    if (selection.isEmpty())
        return std::nullopt;
    PictureContent::Part part{withMembers(document_, selection.shapes), selection.connectors};
    const auto isInside = [&](const End& end) { return end.shape && part.shapes.contains(*end.shape); };
    for (const QString& id : connectorsOf(document_, part.shapes))
        if (isInside(document_.connector(id)->from) && isInside(document_.connector(id)->to))
            part.connectors.insert(id);
    return part;
}

bool Publisher::attempt(const QString& label, const QString& failure,
                        const std::function<void(const routing::Progress&)>& work) try {
    return runLongTask(&window_, label, work);
} catch (const PictureCancelled&) {
    return false;
} catch (const std::runtime_error& error) {
    ask(&window_, {QMessageBox::Critical, failure, QString::fromUtf8(error.what())});
    return false;
}

} // namespace elbowroom
