#include "ui/publishing/publisher.h"

#include "editor/queries/family.h"
#include "io/export.h"
#include "io/formats/file_io.h"
#include "io/formats/save.h"
#include "render/picture_formats.h"
#include "ui/files/document_file.h"
#include "ui/files/file_places.h"
#include "ui/messages/notice_bar.h"
#include "ui/messages/prompt.h"
#include "ui/paper/page_setup.h"
#include "ui/paper/print_dialog.h"
#include "ui/paper/print_job.h"
#include "ui/publishing/export_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QStatusBar>

#include <numeric>

namespace elbowroom {
namespace {

bool showsOverlays(const PictureContent& content) {
    return content.zones || content.raw || content.straightened || content.explored;
}

void showStatus(const QMainWindow& window, const QString& text) {
    constexpr int shownMs = 5000;
    window.statusBar()->showMessage(text, shownMs);
}

} // namespace

Publisher::Publisher(QMainWindow& window, Document& document, NoticeBar& notices, const Origin& origin)
    : window_(window), document_(document), notices_(notices), origin_(origin) {}

std::optional<ExportChoice> Publisher::askHowToExport(const PictureContent& overlays) {
    while (true) {
        const QList<int> current{document_.pageIndex()};
        QList<Printout> previews = printouts(current, {});
        const std::optional<PictureContent::Part> part = selectedPart();
        if (part && !previews.isEmpty())
            previews += printouts(current, {.only = part});
        if (previews.size() < (part ? 2 : 1))
            return std::nullopt;
        ExportDialog dialog(&window_, {.page = previews.first(),
                                       .selection = part ? std::optional(previews.last()) : std::nullopt,
                                       .severalPages = document_.diagram().pages.size() > 1,
                                       .overlays = showsOverlays(overlays)});
        if (const int answer = dialog.exec(); answer != ExportDialog::setUpPage)
            return answer == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
        setUpPage();
    }
}

void Publisher::exportFile(const PictureContent& overlays) {
    document_.endOpenStep();
    const std::optional<ExportChoice> chosen = askHowToExport(overlays);
    if (!chosen)
        return;
    const ExportChoice& choice = *chosen;
    const QString path = chooseFileToExport(&window_, choice.format, origin_.path);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    if (isSameFile(path, origin_.path)) {
        ask(&window_, {QMessageBox::Critical, tr("“%1” was not exported.").arg(name),
                       tr("That is the open diagram’s own file. Export under another name.")});
        return;
    }

    ExportOptions options{.content = choice.overlays ? overlays : PictureContent{},
                          .exploredPage = choice.scope == ExportScope::AllPages ? document_.pageIndex() : 0,
                          .scale = choice.scale,
                          .transparent = choice.transparent,
                          .embed = choice.embed,
                          .embedding = choice.embedding};
    if (choice.scope != ExportScope::AllPages)
        options.page = document_.pageIndex();
    if (choice.scope == ExportScope::Selection)
        options.content.only = selectedPart();
    QStringList warnings;
    const auto work = [&, diagram = document_.diagram()](const Task& task) {
        const Exported exported = exportFor(path, choice.format, diagram, options, task);
        task.advance(1);
        replaceFile(path, exported.bytes);
        warnings = textsOf(exported.warnings);
    };
    notices_.withdraw(Notice::Topic::Result);
    if (!attempt(tr("Exporting “%1”…").arg(name), tr("“%1” was not exported.").arg(name), work))
        return;
    showStatus(window_, tr("Exported “%1”.").arg(name));
    if (!warnings.isEmpty())
        notices_.report(Notice::Topic::Result, tr("Exported “%1”, but:").arg(name), warnings);
}

void Publisher::setUpPage() {
    document_.endOpenStep();
    const QList<Printout> page = printouts({document_.pageIndex()}, {});
    if (page.isEmpty())
        return;
    PageSetupDialog dialog(&window_, page.first(), document_.diagram().pages.size() > 1);
    if (dialog.exec() == QDialog::Accepted)
        setPaper(document_, dialog.paper(), dialog.isForAllPages());
}

void Publisher::print(const PictureContent& overlays) {
    document_.endOpenStep();
    while (preview(overlays) == PrintPreviewDialog::SetUpPage)
        setUpPage();
}

int Publisher::preview(const PictureContent& overlays) {
    QList<int> numbers(document_.diagram().pages.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    QList<Printout> pages = printouts(numbers, overlays);
    PictureContent part = overlays;
    part.only = selectedPart();
    if (part.only && !pages.isEmpty())
        pages += printouts({document_.pageIndex()}, part);
    if (pages.size() < numbers.size() + (part.only ? 1 : 0))
        return PrintPreviewDialog::Cancel;
    for (Printout& page : pages)
        page.paper = page.paper.value_or(usualPaper(page));

    const auto selection = part.only ? std::optional(pages.takeLast()) : std::nullopt;
    PrintPreviewDialog dialog(&window_, pages, document_.pageIndex(), selection);
    const int answer = dialog.exec();
    if (answer == PrintPreviewDialog::Print)
        choosePrinter(dialog.chosen());
    else if (answer == PrintPreviewDialog::SavePdf)
        savePdf(dialog.chosen());
    return answer;
}

QList<Printout> Publisher::printouts(const QList<int>& numbers, PictureContent content) {
    QList<Printout> pages;
    const auto work = [&, diagram = document_.diagram(), current = document_.pageIndex(),
                       explored = content.explored](const Task& task) {
        for (const int page : numbers) {
            content.explored = page == current ? explored : std::nullopt;
            pages.emplaceBack(Picture(diagram.pages[page], diagram.routing, content, task));
        }
    };
    return attempt(tr("Preparing the preview…"), tr("There is no preview."), work) ? pages
                                                                                   : QList<Printout>();
}

void Publisher::choosePrinter(const QList<Printout>& pages) {
    if (QPrinterInfo::availablePrinterNames().isEmpty()) {
        const Prompt none{QMessageBox::Warning,
                          tr("No printer was found."),
                          tr("Either none is set up, or the print server (CUPS) is not running."),
                          {{tr("Save as P&DF…")}, {tr("Cancel"), QMessageBox::RejectRole}}};
        if (ask(&window_, none) == QMessageBox::AcceptRole)
            savePdf(pages);
        return;
    }
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(displayName(origin_));
    presetPrinter(printer, pages.first());
    QPrintDialog dialog(&printer, &window_);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false); // The preview has asked.
    const auto work = [&](const Task&) { printPages(printer, pages); };
    if (dialog.exec() == QDialog::Accepted &&
        attempt(tr("Printing…"), tr("The diagram was not printed."), work, Cancelling::Refused))
        showStatus(window_, printer.outputFileName().isEmpty() ? tr("Sent to the printer.")
                                                               : tr("Printed to a file."));
}

void Publisher::savePdf(const QList<Printout>& pages) {
    const QString path = chooseFileToExport(&window_, Format::Pdf, origin_.path);
    const QString name = QFileInfo(path).fileName();
    const auto work = [&](const Task& task) {
        const QByteArray pdf = toPdf(sheetsOf(pages), pages.first().picture.page().name);
        task.advance(1);
        writeFile(path, pdf);
    };
    if (!path.isEmpty() &&
        attempt(tr("Exporting “%1”…").arg(name), tr("“%1” was not exported.").arg(name), work))
        showStatus(window_, tr("Exported “%1”.").arg(name));
}

void Publisher::copyAsImage(const PictureContent& overlays) {
    document_.endOpenStep();
    QImage image;
    PictureContent content = overlays;
    content.only = selectedPart();
    const auto work = [&, page = document_.page(), settings = document_.diagram().routing](const Task& task) {
        image = toImage(Picture(page, settings, content, task), {.scale = 2});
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
                        const std::function<void(const Task&)>& work, Cancelling cancelling) try {
    return runLongTask(&window_, label, work, cancelling);
} catch (const std::runtime_error& error) {
    ask(&window_, {QMessageBox::Critical, failure, QString::fromUtf8(error.what())});
    return false;
}

} // namespace elbowroom
