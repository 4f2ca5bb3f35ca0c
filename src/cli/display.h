#pragma once

#include <QCommandLineParser>

namespace elbowroom {

/// Makes sure that the editor has a display and the plugin for it, since Qt would abort without.
/// Throws an error that says what is missing.
void chooseDisplay(const QCommandLineParser& arguments);

} // namespace elbowroom
