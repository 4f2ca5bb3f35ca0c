#pragma once

#include "io/formats/format.h"

#include <QStringList>

class QWidget;

namespace elbowroom {

/// Newest first, shared by all windows and kept between runs.
QStringList recentFiles();
void rememberFile(const QString& path);
void forgetFile(const QString& path);
void forgetAllFiles();

/// These show a file dialog, which starts beside the file `near` if that is on a disk, and return
/// nothing if it is cancelled.
QString chooseFileToOpen(QWidget* window, const QString& near);
/// These results have an extension that suits the format, and the user has agreed to replace any file there.
/// For a save, that is any lossless one, and `usual` is offered first.
QString chooseFileToSave(QWidget* window, const QString& near, Format usual);
QString chooseFileToExport(QWidget* window, Format format, const QString& source);

} // namespace elbowroom
