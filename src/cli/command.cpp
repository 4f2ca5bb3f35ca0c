#include "cli/command.h"

#include "cli/console.h"
#include "cli/help.h"

namespace elbowroom {
namespace {

bool takesOperands(const Command& command, qsizetype count) {
    const bool repeats = !command.operands.filter("...").isEmpty();
    const qsizetype required = command.operands.size() - command.operands.filter("[").size();
    return count >= required && (repeats || count <= command.operands.size());
}

} // namespace

QList<QCommandLineOption> optionsOf(const Command& command) {
    QList<QCommandLineOption> options = command.options;
    if (command.readsFiles)
        options.append(QCommandLineOption("strict", "Fail on a warning, and write nothing."));
    return options;
}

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
    const bool writesToPipe =
        command.operands.join(u' ').contains("OUT") && parser.positionalArguments().endsWith("-");
    if (parser.positionalArguments().count("-") > (writesToPipe ? 2 : 1))
        throw UsageError("Standard input can be read only once.");
    return command.run(parser);
}

} // namespace elbowroom
