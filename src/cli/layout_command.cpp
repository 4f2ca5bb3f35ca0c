#include "arrange/lay_out.h"
#include "arrange/place_missing.h"
#include "cli/command_table.h"
#include "cli/input.h"
#include "cli/output.h"

namespace elbowroom {
namespace {

Outcome layOutFile(const QCommandLineParser& arguments) {
    const std::optional<Flow> flow = chosen<Flow>(arguments, "flow");
    const Output output(arguments, arguments.positionalArguments().at(1));
    Loaded loaded = loadInput(arguments, arguments.positionalArguments().at(0));
    const QList<qsizetype> pages = chosenPages(arguments, loaded.diagram);
    startHeadlessGui();
    for (qsizetype i = 0; i < loaded.diagram.pages.size(); ++i) {
        Page& page = loaded.diagram.pages[i];
        const LayoutHints hints = loaded.unplaced.value(i);
        const bool isNew = i < loaded.unplaced.size() && isWhollyUnplaced(page, hints);
        if (isNew && flow && pages.contains(i))
            page.flow = flow;
        if (i < loaded.unplaced.size())
            placeMissing(page, hints);
        if (!isNew && pages.contains(i))
            page = layOut(page, {.flow = flow, .hints = hints});
    }
    output.write(loaded.diagram);
    return Outcome::Done;
}

} // namespace

Command layoutCommand() {
    return {
        .name = "layout",
        .operands = {"IN", "OUT"},
        .summary = "Places every shape anew, in rows along the flow.",
        .details =
            "Ids, parents and the sizes of shapes without members stay, and the page stores its flow.\n"
            "Swimlanes stay lanes. Connectors lose the sides and segments that were set by hand.",
        .options = {toOption(),
                    {"flow", "The way to read. Default: the page's own, or the way that it reads now.",
                     choicesOf<Flow>()},
                    pageOption("Lay out only this page, counted from 1, and keep the others. Default: all.")},
        .run = layOutFile};
}

} // namespace elbowroom
