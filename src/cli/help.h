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

/// The command that `word` is a problem of the fingers away from, if any.
std::optional<QString> commandLike(const QString& word, const QList<Command>& commands);

} // namespace elbowroom
