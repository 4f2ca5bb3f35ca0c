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

/// Counted from 0.
QList<int> pagesToPrint(const QPrinter& printer, const Document& document) {
    if (printer.printRange() == QPrinter::Selection || printer.printRange() == QPrinter::CurrentPage)
        return {document.pageIndex()};
    QList<int> pages;
    for (int page = 0; page < document.diagram().pages.size(); ++page)
        if (printer.printRange() == QPrinter::AllPages || printer.pageRanges().contains(page + 1))
            pages.append(page);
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
    const QString path = chooseFileToExport(&window_, choice.format, origin_.path);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    if (origin_.own && resolvedPath(path) == resolvedPath(origin_.path)) {
        ask(&window_, {QMessageBox::Critical, tr("“%1” was not exported.").arg(name),
                       tr("That is the open diagram’s own file. Export under another name, or use Save.")});
        return;
    }

    ExportOptions options{.content = choice.overlays ? overlays : PictureContent{},
                          .exploredPage = choice.scope == ExportScope::AllPages ? document_.pageIndex() : 0,
                          .scale = choice.scale,
                          .transparent = choice.transparent,
                          .embed = choice.embed};
    if (choice.scope != ExportScope::AllPages)
        options.page = document_.pageIndex();
    if (choice.scope == ExportScope::Selection)
        options.content.only = selectedPart();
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
    const QList<int> pages = pagesToPrint(printer, document_);
    const auto work = [&, diagram = document_.diagram(),
                       current = document_.pageIndex()](const routing::Progress& progress) {
        QList<Picture> pictures;
        for (const int page : pages) {
            content.explored = page == current ? overlays.explored : std::nullopt;
            pictures.append(Picture(diagram.pages[page], diagram.routing, content, progress));
        }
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
