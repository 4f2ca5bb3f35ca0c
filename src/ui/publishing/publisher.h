#pragma once

#include "base/task.h"
#include "render/printout.h"
#include "ui/messages/long_task.h"

#include <QCoreApplication>

class QMainWindow;

namespace elbowroom {

class Document;
class NoticeBar;
struct ExportChoice;
struct Origin;

/// The commands that send a diagram elsewhere, and the one that chooses its paper.
class Publisher {
    Q_DECLARE_TR_FUNCTIONS(Publisher)
public:
    /// All must outlive this.
    Publisher(QMainWindow& window, Document& document, NoticeBar& notices, const Origin& origin);

    void setUpPage();

    // `overlays` are those that the canvas shows.

    void exportFile(const PictureContent& overlays);
    /// Shows a preview, and goes on to a printer or a PDF.
    void print(const PictureContent& overlays);
    /// The selection, or without one the page.
    void copyAsImage(const PictureContent& overlays);

private:
    /// Shows the export dialog. Nothing if the user cancels.
    std::optional<ExportChoice> askHowToExport(const PictureContent& overlays);
    /// Returns the preview's answer, having acted on any but Page Setup.
    int preview(const PictureContent& overlays);
    /// Of the pages with those numbers, from 0. Empty if the user cancels.
    QList<Printout> printouts(const QList<int>& numbers, PictureContent content);
    void choosePrinter(const QList<Printout>& pages);
    void savePdf(const QList<Printout>& pages);
    /// With members, and the connectors between the shapes. Nothing if nothing is selected.
    [[nodiscard]] std::optional<PictureContent::Part> selectedPart() const;
    /// Runs the work as a long task, and shows `failure` with the cause if it throws.
    bool attempt(const QString& label, const QString& failure, const std::function<void(const Task&)>& work,
                 Cancelling cancelling = Cancelling::Allowed);

    QMainWindow& window_;
    Document& document_;
    NoticeBar& notices_;
    const Origin& origin_;
};

} // namespace elbowroom
