#pragma once

#include "app/command.h"

namespace elbowroom {

// Each is defined in the file of its name.
Command convertCommand();
Command routeCommand();
Command replayCommand();

/// Every command, in the order of the help.
inline QList<Command> commandTable() {
    return {
        convertCommand(),
        routeCommand(),
        replayCommand(),
    };
}

} // namespace elbowroom
