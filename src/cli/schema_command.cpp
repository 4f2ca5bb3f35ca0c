#include "cli/command_table.h"
#include "cli/console.h"
#include "io/formats/elbow/elbow_schema.h"

namespace elbowroom {

Command schemaCommand() {
    return {.name = "schema",
            .summary = "Prints a JSON Schema of the .elbow format.",
            .details =
                "It is for editors that complete JSON, and for scripts and assistants that write diagrams.",
            .readsFiles = false,
            .run = [](const QCommandLineParser& /*arguments*/) {
                printResult(elbowSchema());
                return Outcome::Done;
            }};
}

} // namespace elbowroom
