#pragma once

#include "cli/command.h"

#include <optional>

namespace elbowroom {

/// --help and --version.
QList<QCommandLineOption> universalOptions();

/// "--page N"
QString optionSynopsis(const QCommandLineOption& option);
/// "convert IN... OUT"
QString synopsis(const Command& command);

QString commandHelp(const Command& command);
QString programHelp(const QList<Command>& commands);

/// The command of which `word` is a likely misspelling, if there is one.
std::optional<QString> commandLike(const QString& word, const QList<Command>& commands);

} // namespace elbowroom
