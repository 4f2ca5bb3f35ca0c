#pragma once

#include "cli/command.h"

namespace elbowroom {

Command convertCommand();
Command layoutCommand();
Command tidyCommand();
Command rerouteCommand();
Command syncCommand();
Command checkCommand();
Command diffCommand();
Command gitDiffCommand();
Command gitTextCommand();
Command gitSetupCommand();
Command mergeCommand();
Command resolveCommand();
Command routeCommand();
Command replayCommand();
Command schemaCommand();
Command completionCommand();
Command manualCommand();

/// Every command, in the order of the help.
inline QList<Command> commandTable() {
    return {
        convertCommand(),    syncCommand(),    layoutCommand(), tidyCommand(),    rerouteCommand(),
        checkCommand(),      diffCommand(),    mergeCommand(),  resolveCommand(), gitSetupCommand(),
        gitDiffCommand(),    gitTextCommand(), routeCommand(),  replayCommand(),  schemaCommand(),
        completionCommand(), manualCommand(),
    };
}

} // namespace elbowroom
