// The commands that arrange a page: `layout`, `tidy` and `reroute`.

#include "arrange/as_drawn_arranging.h"
#include "arrange/lay_out.h"
#include "arrange/place_missing.h"
#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"

#include <limits>

namespace elbowroom {
namespace {

/// Prints what a command inferred as a note, and what it left alone as warnings, and returns its page.
Page reportedPage(const QCommandLineParser& arguments, const Arranged& arranged) {
    const QString input = inputName(arguments.positionalArguments().at(0));
    if (!arranged.inferred.isEmpty())
        printError(input + ": note: " + arranged.inferred);
    warn(arguments, input, arranged.leftAlone);
    return arranged.page;
}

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

/// A sheet of that width and of any height, if the option is given.
std::optional<QSizeF> sheetOfWidth(const QCommandLineParser& arguments) {
    if (!arguments.isSet("width"))
        return std::nullopt;
    const int width = arguments.value("width").toInt();
    if (width < 100)
        refuseValue(arguments, "width", "a whole number of pixels, at least 100");
    if (arguments.isSet("paper") || arguments.isSet("landscape"))
        throw UsageError(QStringLiteral("Give either --width or a paper, not both."));
    return QSizeF(width, std::numeric_limits<double>::infinity());
}

Outcome layOutFile(const QCommandLineParser& arguments) {
    const std::optional<Flow> flow = chosen<Flow>(arguments, "flow");
    const std::optional<QSizeF> width = sheetOfWidth(arguments);
    const PaperSize* paper = paperSizeNamed(arguments.value("paper"));
    if (arguments.isSet("paper") && !paper)
        refuseValue(arguments, "paper", "a paper size, such as A4 or Letter");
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
        if (!pages.contains(i))
            continue;
        const bool toPaper = paper || arguments.isSet("landscape");
        if (toPaper) {
            Paper sheet = page.paper.value_or(Paper());
            sheet.size = oriented(paper ? paper->upright : sheet.size, arguments.isSet("landscape"));
            page.paper = quantized(sheet);
        }
        if (!isNew || toPaper || width)
            page = reportedPage(arguments, layOutAsDrawn(page, loaded.diagram.routing,
                                                         {.flow = flow,
                                                          .hints = hints,
                                                          .sheet = toPaper ? sheetOf(*page.paper) : width}));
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
            "Swimlanes stay lanes. Connectors lose the sides and segments that were set by hand.\n"
            "For a paper or a width, boxes may close round their labels, and the chart may fold.",
        .options = {toOption(),
                    {"flow", "The way to read. Default: the page's own, or the way that it reads now.",
                     choicesOf<Flow>()},
                    {"paper",
                     "Give the page this paper, such as A4, and lay it out to print as large as it can.",
                     "SIZE"},
                    {"landscape", "The same, with the paper on its side."},
                    {"width", "Lay the page out to be no wider than this, as far as it can be.", "PIXELS"},
                    pageOption("Lay out only this page, counted from 1, and keep the others. Default: all.")},
        .run = layOutFile};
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
