#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/sync/source_file.h"
#include "io/sync/sync.h"
#include "review/diff.h"

#include <QFileInfo>

namespace elbowroom {
namespace {

QString storedSourceOf(const Diagram& diagram, const QString& name) {
    const QString& path = diagram.source.path;
    if (path.isEmpty())
        throw UsageError(name + " does not remember a source, so give SOURCE.");
    // A diagram from elsewhere may name any path, such as a device's.
    if (!isSourceName(path) || !QFileInfo(path).isFile())
        throw FileError(QStringLiteral("its source %1 is missing, or is not a file of charts").arg(path), 0,
                        name);
    return path;
}

Outcome syncFiles(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    const QString out = paths.value(2, paths[0]);
    const Output output(arguments, out, paths.size() > 2 ? std::nullopt : std::optional(Format::Elbow));
    const Diagram arranged = openInput(arguments, paths[0]);
    const QString sourcePath = paths.size() > 1 ? paths[1] : storedSourceOf(arranged, inputName(paths[0]));
    const Loaded source = loadInput(arguments, sourcePath, readSource);
    startHeadlessGui();
    Diagram diagram = synced(arranged, source);
    if (const Source file = sourceAt(sourcePath, source); !file.path.isEmpty())
        diagram.source = file;
    const Diff changes = compare(arranged, diagram);
    const bool onlyChecks = arguments.isSet("check");
    if (!onlyChecks)
        output.write(diagram);
    if (onlyChecks || out != u"-")
        printResult(diffText(changes).toUtf8());
    if (!onlyChecks || changes.isEmpty())
        return Outcome::Done;
    printError(QStringLiteral("%1 is behind %2.").arg(inputName(paths[0]), inputName(sourcePath)));
    return Outcome::Found;
}

} // namespace

Command syncCommand() {
    return {
        .name = "sync",
        .operands = {"DIAGRAM", "[SOURCE]", "[OUT]"},
        .summary = "Brings the changes in a Mermaid text into a diagram, and keeps the work on the canvas.",
        .details =
            "SOURCE is Mermaid, Markdown or any other format, and by default the file that DIAGRAM was made "
            "from. OUT is DIAGRAM by default. Only what SOURCE has changed since it was last read is "
            "applied, and is printed. Where both changed a value, SOURCE wins. A new shape goes by its "
            "neighbours.",
        .options = {toOption(),
                    {"check", "Write nothing, and end with status 3 if DIAGRAM is behind SOURCE."}},
        .run = syncFiles};
}

} // namespace elbowroom
