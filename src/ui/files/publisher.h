#pragma once

#include "render/picture.h"

#include <QCoreApplication>

class QPrinter;
class QMainWindow;

namespace elbowroom {

class Document;
class NoticeBar;
struct Origin;

/// The commands that send a diagram elsewhere and leave the document as it is.
class Publisher {
    Q_DECLARE_TR_FUNCTIONS(Publisher)
public:
    /// All must outlive this.
    Publisher(QMainWindow& window, Document& document, NoticeBar& notices, const Origin& origin);

    // `overlays` are those that the canvas shows.

    void exportFile(const PictureContent& overlays);
    void print(const PictureContent& overlays);
    /// Prints the pages, the current page or the selection, as the printer's range says.
    void printOn(QPrinter& printer, const PictureContent& overlays);
    /// The selection, or without one the page.
    void copyAsImage(const PictureContent& overlays);

private:
    /// With members, and the connectors between the shapes. Nothing if nothing is selected.
    [[nodiscard]] std::optional<PictureContent::Part> selectedPart() const;
    /// Runs the work as a long task, and shows `failure` with the cause if it throws.
    bool attempt(const QString& label, const QString& failure,
                 const std::function<void(const routing::Progress&)>& work);

    QMainWindow& window_;
    Document& document_;
    NoticeBar& notices_;
    const Origin& origin_;
};

} // namespace elbowroom
