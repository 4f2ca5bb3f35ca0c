#include "cli/command_table.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/sync/source_file.h"
#include "io/sync/sync.h"

namespace elbowroom {
namespace {

Outcome syncFiles(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    const Output output(arguments, paths.at(2));
    const Diagram arranged = openInput(arguments, paths.at(0));
    const Loaded source = loadInput(arguments, paths.at(1));
    startHeadlessGui();
    Diagram diagram = synced(arranged, source);
    if (const Source file = sourceAt(paths.at(1), source); !file.path.isEmpty())
        diagram.source = file;
    output.write(diagram);
    return Outcome::Done;
}

} // namespace

Command syncCommand() {
    return {.name = "sync",
            .operands = {"DIAGRAM", "SOURCE", "OUT"},
            .summary = "Brings a changed Mermaid text into a diagram, and keeps the arrangement.",
            .details =
                "SOURCE, in Mermaid, Markdown or any other format, gives the shapes, labels, kinds and "
                "connectors. What DIAGRAM already has keeps its place, and the size, style, sides and "
                "waypoints that SOURCE says nothing of. Shapes are matched by id and connectors by their "
                "ends. A new shape goes by its neighbours. OUT may be DIAGRAM.",
            .options = {toOption()},
            .run = syncFiles};
}

} // namespace elbowroom
