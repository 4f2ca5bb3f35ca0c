#include "app/command.h"

#include "app/console.h"

namespace elbowroom {
namespace {

using HelpRows = QList<std::pair<QString, QString>>;

QString helpTable(const HelpRows& rows) {
    qsizetype width = 0;
    for (const auto& row : rows)
        width = std::max(width, row.first.size());
    QString table;
    for (const auto& [term, meaning] : rows)
        table += "  " + term.leftJustified(width + 2) + meaning + u'\n';
    return table;
}

QList<QCommandLineOption> universalOptions() {
    return {{{"h", "help"}, "Show this help."}, {"version", "Show the version."}};
}

QList<QCommandLineOption> optionsOf(const Command& command) {
    return command.options + QList{QCommandLineOption("strict", "Fail on a warning, and write nothing.")};
}

QString optionsHelp(const QList<QCommandLineOption>& options) {
    HelpRows rows;
    for (const QCommandLineOption& option : options + universalOptions())
        rows.append({"--" + (option.names().constLast() + u' ' + option.valueName()).trimmed(),
                     option.description()});
    return "Options:\n" + helpTable(rows);
}

bool takesOperands(const Command& command, qsizetype count) {
    const bool repeats = !command.operands.filter("...").isEmpty();
    return repeats ? count >= command.operands.size() : count == command.operands.size();
}

QString synopsis(const Command& command) {
    return command.name + u' ' + command.operands.join(u' ');
}

QString commandHelp(const Command& command) {
    return QStringLiteral("Usage: elbowroom %1 [OPTION...]\n\n%2\n%3\n\n%4")
        .arg(synopsis(command), command.summary, command.details, optionsHelp(optionsOf(command)));
}

} // namespace

bool parseOrAnswer(QCommandLineParser& parser, const QStringList& words, const QString& help) {
    parser.addOptions(universalOptions());
    if (!parser.parse(words))
        throw UsageError(parser.errorText());
    if (!parser.isSet("help") && !parser.isSet("version"))
        return true;
    printResult(parser.isSet("help") ? help.toUtf8() : "elbowroom " ELBOWROOM_VERSION "\n");
    return false;
}

Outcome runCommand(const Command& command, const QStringList& words) {
    QCommandLineParser parser;
    parser.addOptions(optionsOf(command));
    if (!parseOrAnswer(parser, words, commandHelp(command)))
        return Outcome::Done;
    if (!takesOperands(command, parser.positionalArguments().size()))
        throw UsageError(QStringLiteral("Usage: elbowroom %1 [OPTION...]").arg(synopsis(command)));
    if (command.run.index() == 0)
        return std::get<0>(command.run)(parser);
    std::get<1>(command.run)(parser);
    return Outcome::Done;
}

QString programHelp(const QList<Command>& commands) {
    HelpRows rows;
    for (const Command& command : commands)
        rows.append({synopsis(command), command.summary});
    return QStringLiteral(
               "Usage: elbowroom [FILE...]\n"
               "       elbowroom COMMAND ...\n\n"
               "A flowchart editor whose connectors find their own way. With no command it opens the\n"
               "editor on each FILE: .elbow, draw.io, Mermaid, or a picture with a diagram embedded.\n\n"
               "Commands, which need no display and each take --help:\n%1\n%2\n"
               "A file named - is standard input or output.\n"
               "Exit status: 0 done, 1 a file could not be read or written, 2 wrong usage,\n"
               "3 a change, a conflict or a slip was found.\n")
        .arg(helpTable(rows), optionsHelp({}));
}

} // namespace elbowroom
