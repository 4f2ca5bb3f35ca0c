#include "ui/files/file_places.h"

#include "ui/messages/prompt.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

#include <algorithm>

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

QString suggestedStem(const QString& path) {
    const QString stem = stemOf(path);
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

bool hasExtensionOf(const QString& path, const FormatEntry& entry) {
    return std::ranges::any_of(entry.extensions, [&](const QString& extension) {
        return path.endsWith(u'.' + extension, Qt::CaseInsensitive);
    });
}

/// The first of `formats` is offered, and a name may ask for any of them.
QString chooseFileToWrite(QWidget* window, const QString& title, const QList<const FormatEntry*>& formats,
                          const QString& folder, const QString& stem) {
    QStringList filters;
    for (const FormatEntry* entry : formats)
        filters.append(filterOf(*entry));
    QFileDialog dialog(window, title, folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto suffix = [&] {
        return formats.value(filters.indexOf(dialog.selectedNameFilter()), formats.first())
            ->extensions.first();
    };
    dialog.setDefaultSuffix(suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&] { dialog.setDefaultSuffix(suffix()); });
    dialog.selectFile(stem + u'.' + suffix());
    while (dialog.exec() == QDialog::Accepted) {
        const QString typed = dialog.selectedFiles().value(0);
        if (std::ranges::any_of(formats,
                                [&](const FormatEntry* entry) { return hasExtensionOf(typed, *entry); }))
            return typed;
        if (const auto other = formatNamedBy(typed)) {
            ask(window, {.headline = FilePlaces::tr("The name “%1” stands for another format: %2.")
                                         .arg(QFileInfo(typed).fileName(), formatTitle(*other)),
                         .explanation =
                             FilePlaces::tr("End the name in .%1, or choose that format under File > Export.")
                                 .arg(suffix())});
        } else if (const QString path = typed + u'.' + suffix(); mayReplace(window, path)) {
            return path; // A name such as "plan v1.2" would hide what the file holds.
        }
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

QString chooseFileToSave(QWidget* window, const QString& near, Format usual) {
    QList<const FormatEntry*> formats;
    for (const FormatEntry& entry : allFormats()) {
        if (entry.lossless)
            formats.append(&entry);
    }
    std::ranges::sort(formats, {}, [&](const FormatEntry* entry) {
        return std::pair(entry->format != usual, entry->format);
    });
    return chooseFileToWrite(window, FilePlaces::tr("Save As"), formats, folderNear(near),
                             suggestedStem(near));
}

QString chooseFileToExport(QWidget* window, Format format, const QString& source) {
    // An export may hold only a part of its source, so the source's own name is never proposed.
    const QString stem = formatNamedBy(source) == format
                             ? FilePlaces::tr("%1 export").arg(suggestedStem(source))
                             : suggestedStem(source);
    return chooseFileToWrite(window, FilePlaces::tr("Export"), {&entryOf(format)}, folderNear(source), stem);
}

} // namespace elbowroom
