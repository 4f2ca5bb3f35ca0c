#include "ui/files/file_places.h"

#include "ui/files/prompt.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace elbowroom {
namespace {

struct FilePlaces {
    Q_DECLARE_TR_FUNCTIONS(FilePlaces)
};

constexpr auto recentFilesKey = "files/recent";
constexpr qsizetype mostRecentFiles = 10;

QString patternsOf(const FormatEntry& entry) {
    return "*." + entry.extensions.join(" *.");
}

QString filterOf(const FormatEntry& entry) {
    return formatTitle(entry.format) + " (" + patternsOf(entry) + u')';
}

/// Empty for the working folder.
QString folderNear(const QString& file) {
    for (const QString& path : QStringList(file) + recentFiles())
        if (path.startsWith(u'/') && QFileInfo(path).dir().exists())
            return QFileInfo(path).path();
    return {};
}

/// Without its extension, or both of them as in "plan.drawio.svg".
QString stemOf(const QString& path) {
    QString stem = QFileInfo(path).completeBaseName();
    if (formatNamedBy(stem))
        stem = QFileInfo(stem).completeBaseName();
    return stem.isEmpty() ? FilePlaces::tr("Untitled") : stem;
}

bool mayReplace(QWidget* window, const QString& path) {
    return !QFileInfo::exists(path) ||
           ask(window,
               {.headline =
                    FilePlaces::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()),
                .choices = {{FilePlaces::tr("Cancel"), QMessageBox::RejectRole},
                            {FilePlaces::tr("&Replace"), QMessageBox::AcceptRole}}}) ==
               QMessageBox::AcceptRole;
}

QString chooseFileToWrite(QWidget* window, const QString& title, Format format, const QString& folder,
                          const QString& stem) {
    const QString suffix = entryOf(format).extensions.first();
    QFileDialog dialog(window, title, folder, formatTitle(format) + " (*." + suffix + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(stem + u'.' + suffix);
    while (dialog.exec() == QDialog::Accepted) {
        const QString typed = dialog.selectedFiles().value(0);
        if (formatNamedBy(typed) == format)
            return typed;
        // A name such as "plan v1.2" or "plan.drawio" would hide or misstate what the file holds.
        if (const QString path = typed + u'.' + suffix; mayReplace(window, path))
            return path;
    }
    return {};
}

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void rememberFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

void forgetFile(const QString& path) {
    if (QStringList files = recentFiles(); files.removeAll(path) > 0)
        QSettings().setValue(recentFilesKey, files);
}

void forgetAllFiles() {
    QSettings().remove(recentFilesKey);
}

QString chooseFileToOpen(QWidget* window, const QString& near) {
    QFileDialog dialog(window, FilePlaces::tr("Open or Import"), folderNear(near));
    dialog.setFileMode(QFileDialog::ExistingFile);
    QStringList patterns;
    QStringList filters;
    for (const FormatEntry& entry : allFormats()) {
        if (entry.read) {
            patterns.append(patternsOf(entry));
            filters.append(filterOf(entry));
        }
    }
    filters.sort(Qt::CaseInsensitive);
    filters.prepend(FilePlaces::tr("All diagrams") + " (" + patterns.join(u' ') + u')');
    dialog.setNameFilters(filters << FilePlaces::tr("All files") + " (*)");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString chooseFileToSave(QWidget* window, const QString& near) {
    return chooseFileToWrite(window, FilePlaces::tr("Save As"), Format::Elbow, folderNear(near),
                             stemOf(near));
}

QString chooseFileToExport(QWidget* window, Format format, const QString& source) {
    // An export may hold only a part of its source, so the source's own name is never proposed.
    const QString stem =
        formatNamedBy(source) == format ? FilePlaces::tr("%1 export").arg(stemOf(source)) : stemOf(source);
    return chooseFileToWrite(window, FilePlaces::tr("Export"), format, folderNear(source), stem);
}

} // namespace elbowroom
