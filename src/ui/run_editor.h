#pragma once

#include <QStringList>

namespace elbowroom {

/// Gives the QApplication its names, icon, theme and language.
void setUpApplication();

/// Opens a window for each file, or one with a sample if there is none, and runs until the last is
/// closed. It makes its own QApplication, and returns the exit status.
int runEditor(int& argc, char** argv, const QStringList& files);

} // namespace elbowroom
