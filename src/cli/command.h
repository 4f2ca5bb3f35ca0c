#pragma once

#include <QCommandLineParser>

#include <stdexcept>

namespace elbowroom {

/// The command line was wrong, which ends the program with status 2.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// How a command that did its work ends. The values are the exit statuses.
enum class Outcome {
    Done = 0,
    Found = 3, ///< A change, a conflict or a problem.
};

/// One entry of the command table, from which parsing, help, completion and the manual page all follow.
struct Command {
    QString name;
    /// Their names in the help. One in brackets may be left out, and one that ends in "..." may repeat.
    QStringList operands;
    QString summary;
    QString details;
    /// A value named "a|b" is completed with those words, and one named FILE with file names.
    QList<QCommandLineOption> options;
    bool readsFiles = true;
    /// Throws FileError or UsageError if it cannot do its work.
    Outcome (*run)(const QCommandLineParser& arguments) = nullptr;
};

/// Its own, and --strict if it reads files.
QList<QCommandLineOption> optionsOf(const Command& command);

/// Parses `words`, the first of which is the program's or the command's name. False if they asked for
/// the help or the version, which has then been printed. Throws UsageError.
bool parseOrAnswer(QCommandLineParser& parser, const QStringList& words, const QString& help);

/// `words` start with the command's name.
Outcome runCommand(const Command& command, const QStringList& words);

} // namespace elbowroom
