#pragma once

#include "editor/workspace.h"
#include "ui/file_menu.h"
#include "ui/main_window.h"
#include "ui/messages/notice_bar.h"

#include <QTemporaryDir>
#include <QTimer>

namespace elbowroom {

/// Plays the user in the modal dialogs that come up while it lives. Each answer is a button's text,
/// a file dialog's path, or for the export dialog its choices joined by '|'. A dialog with no
/// answer left is cancelled.
class Answers {
public:
    explicit Answers(QStringList answers = {});

    /// Every answer was used and no other dialog came up.
    [[nodiscard]] bool wentAsPlanned() const { return answers_.isEmpty() && !surprised_; }
    /// The text of all the message boxes so far.
    [[nodiscard]] const QString& messages() const { return messages_; }

private:
    void answer(QDialog& dialog);

    QStringList answers_;
    QString messages_;
    bool surprised_ = false;
    QTimer poll_;
};

/// A real window and a folder for its files.
struct Desk {
    Desk();

    [[nodiscard]] QString path(const QString& name) const { return folder.filePath(name); }
    /// Returns the path.
    [[nodiscard]] QString write(const QString& name, const QByteArray& content) const;
    void run(const char* command) const;
    void addShape(const QString& id) const;
    void clickNotice(const QString& button) const;
    [[nodiscard]] QString notice(Notice::Topic topic) const { return window.files().notices().text(topic); }

    QTemporaryDir folder;
    MainWindow window;
    Document& document = window.workspace().document;
    DocumentFile& file = window.files().file();
};

/// An .elbow file with a shape for each id.
QByteArray elbowWith(const QStringList& ids);
QStringList shapeIds(const Diagram& diagram);
QStringList shapeIdsInFile(const QString& path);

} // namespace elbowroom
