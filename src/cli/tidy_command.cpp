#include "arrange/tidy.h"
#include "cli/command_table.h"
#include "cli/input.h"
#include "cli/output.h"

namespace elbowroom {
namespace {

Outcome tidyFile(const QCommandLineParser& arguments) {
    const Output output(arguments, arguments.positionalArguments().at(1));
    Diagram diagram = openInput(arguments, arguments.positionalArguments().at(0));
    startHeadlessGui();
    for (const qsizetype index : chosenPages(arguments, diagram))
        diagram.pages[index] = tidied(diagram.pages[index]);
    output.write(diagram);
    return Outcome::Done;
}

} // namespace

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
        .run = tidyFile};
}

} // namespace elbowroom
