#include "ui/files/recovery_offer.h"

#include "editor/workspace.h"
#include "io/recovery/recovery_file.h"
#include "model/wording.h"
#include "ui/file_menu.h"
#include "ui/main_window.h"
#include "ui/messages/long_task.h"
#include "ui/messages/prompt.h"

#include <QApplication>
#include <QLocale>

namespace elbowroom {
namespace {

Prompt recoveryPrompt(const RecoveryFile& file) {
    const Origin origin = file.origin();
    QString explanation = DocumentFile::tr("Elbowroom did not close properly. It kept your work as of %1.")
                              .arg(QLocale().toString(file.time(), QLocale::ShortFormat));
    if (origin.own)
        explanation = wording::paragraph(
            {explanation, DocumentFile::tr("%1 stays as it is until you save.").arg(origin.path)});
    return {QMessageBox::Question,
            DocumentFile::tr("Recover the unsaved changes to “%1”?").arg(displayName(origin)),
            explanation,
            {{DocumentFile::tr("&Recover"), QMessageBox::AcceptRole},
             {DocumentFile::tr("&Discard"), QMessageBox::DestructiveRole},
             {DocumentFile::tr("Ask &Later"), QMessageBox::RejectRole}}};
}

/// The file of a window that shows `path` as it is on the disk, or null.
DocumentFile* unmodifiedFileAt(const QString& path) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (window && !path.isEmpty() && window->files().file().origin().path == path &&
            !window->workspace().document.isModified())
            return &window->files().file();
    }
    return nullptr;
}

} // namespace

void offerRecovery(QWidget& window, const std::function<DocumentFile&()>& spareFile) {
    for (const std::shared_ptr<RecoveryFile>& file : RecoveryFile::abandoned()) {
        bool differs = true;
        if (!runLongTask(&window, DocumentFile::tr("Looking for unsaved work…"),
                         [&](const Task&) { differs = file->differsFromSaved(); }))
            return;
        const auto choice = differs ? ask(&window, recoveryPrompt(*file)) : QMessageBox::DestructiveRole;
        DocumentFile* open = unmodifiedFileAt(file->origin().path);
        if (choice == QMessageBox::AcceptRole)
            (open ? *open : spareFile()).recover(file);
        else if (choice == QMessageBox::DestructiveRole)
            file->remove();
    }
}

} // namespace elbowroom
