#pragma once

#include "ui/files/document_file.h"
#include "ui/publishing/publisher.h"

class QMenu;

namespace elbowroom {

class Commands;
class MainWindow;

/// All that a window does with files: its commands, dropped files, and the question on closing.
class FileMenu : public QObject {
    Q_OBJECT
public:
    FileMenu(MainWindow& window, Commands& commands);

    void addFileCommands(QMenu& menu);
    /// Opens the sample flowchart, with a notice that leads to a new diagram or to the last one.
    void offerSample();

    /// For the window to place above its canvas.
    [[nodiscard]] NoticeBar& notices() const { return *notices_; }
    [[nodiscard]] DocumentFile& file() { return file_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addOpeningCommands(QMenu& menu);
    void listRecentFiles(QMenu& menu);
    void listPreviousVersions(QMenu& menu);
    void listSamples(QMenu& menu);
    void chooseAndOpen();
    void openDropped(const QStringList& paths);

    MainWindow& window_;
    Commands& commands_;
    NoticeBar* notices_;
    DocumentFile file_;
    Publisher publisher_;
};

/// Shows another window, with an empty diagram. It deletes itself when it is closed.
MainWindow& openWindow();

/// What the editor does on starting: a window for each file or one with a sample, and then the offer
/// to recover what a crash left.
void openFirstWindows(const QStringList& files);

} // namespace elbowroom
