#pragma once

#include <QCommandLineParser>

#include <stdexcept>

namespace elbowroom {

/// The command line was wrong, which ends the program with status 2.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Command {
    QString name;
    QStringList operands; ///< Their names in the help. Each must be given.
    QString summary;
    QString details;
    QList<QCommandLineOption> options;
    /// Throws FileError or UsageError if it cannot do its work.
    void (*run)(const QCommandLineParser& arguments);
};

Command routeCommand();
Command replayCommand();
Command convertCommand();

/// Parses `words`, the first of which is the program's or the command's name. False if they asked for
/// the help or the version, which has then been printed. Throws UsageError.
bool parseOrAnswer(QCommandLineParser& parser, const QStringList& words, const QString& help);

/// `words` start with the command's name.
void runCommand(const Command& command, const QStringList& words);

QString programHelp(const QList<Command>& commands);

} // namespace elbowroom
