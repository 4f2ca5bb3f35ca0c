#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"
#include "review/merge.h"

namespace elbowroom {
namespace {

Outcome mergeFiles(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    const Output output(arguments, paths.at(3), Format::Elbow); // git's temporary files have no extension.
    const Diagram base = openInput(arguments, paths.at(0));
    const Diagram ours = openInput(arguments, paths.at(1));
    const Diagram theirs = openInput(arguments, paths.at(2));
    const Merged merged = merge(base, ours, theirs);
    output.write(merged.diagram);
    const QString name = arguments.isSet("name") ? arguments.value("name") : output.name();
    for (const Conflict& conflict : merged.conflicts)
        printError(name + ": conflict: " + conflictText(conflict));
    return merged.conflicts.isEmpty() ? Outcome::Done : Outcome::Found;
}

} // namespace

Command mergeCommand() {
    return {.name = "merge",
            .operands = {"BASE", "OURS", "THEIRS", "OUT"},
            .summary = "Merges two sets of changes to one diagram, key by key.",
            .details = "OUT may be OURS, and is always a sound diagram. In a conflict ours wins, but an edit "
                       "wins over a removal; each is reported, and the exit status is 3.",
            .options = {toOption(), {"name", "What to call OUT when reporting a conflict.", "NAME"}},
            .run = mergeFiles};
}

} // namespace elbowroom
