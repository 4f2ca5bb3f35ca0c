#include "cli/arranging.h"

#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"

namespace elbowroom {
namespace {

template <auto Arrange>
Outcome arrangeFile(const QCommandLineParser& arguments) {
    const Output output(arguments, arguments.positionalArguments().at(1));
    Diagram diagram = openInput(arguments, arguments.positionalArguments().at(0));
    startHeadlessGui();
    for (const qsizetype index : chosenPages(arguments, diagram))
        diagram.pages[index] =
            reportedPage(arguments, Arrange(diagram.pages[index], diagram.routing, {}, {}));
    output.write(diagram);
    return Outcome::Done;
}

} // namespace

Page reportedPage(const QCommandLineParser& arguments, const Arranged& arranged) {
    const QString input = inputName(arguments.positionalArguments().at(0));
    if (!arranged.inferred.isEmpty())
        printError(input + ": note: " + arranged.inferred);
    warn(arguments, input, arranged.leftAlone);
    return arranged.page;
}

Command tidyCommand() {
    return {
        .name = "tidy",
        .operands = {"IN", "OUT"},
        .summary = "Keeps the arrangement, and straightens it.",
        .details = "Lines up what is nearly in line, evens out nearly equal gaps, parts overlaps and fits "
                   "containers.\n"
                   "Tidying twice changes nothing more.",
        .options = {toOption(),
                    pageOption("Tidy only this page, counted from 1, and keep the others. Default: all.")},
        .run = arrangeFile<tidyAsDrawn>};
}

Command rerouteCommand() {
    return {.name = "reroute",
            .operands = {"IN", "OUT"},
            .summary = "Hands every route to the router, and moves no shape.",
            .details = "Connectors become orthogonal, and lose kept routes, waypoints and pinned ends.\n"
                       "A connector keeps its sides where the page reads better with them.\n"
                       "An end that touches a shape or a line is glued to it first.",
            .options = {toOption(),
                        pageOption(
                            "Re-route only this page, counted from 1, and keep the others. Default: all.")},
            .run = arrangeFile<rerouteAsDrawn>};
}

} // namespace elbowroom
