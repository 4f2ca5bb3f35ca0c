#include "app/command_table.h"
#include "app/input.h"
#include "app/output.h"

namespace elbowroom {
namespace {

double chosenScale(const QCommandLineParser& arguments) {
    const double scale = arguments.isSet("scale") ? arguments.value("scale").toDouble() : 1;
    if (scale >= 0.01 && scale <= 100)
        return scale;
    refuseValue(arguments, "scale", "a number from 0.01 to 100");
}

PictureContent chosenOverlays(const QCommandLineParser& arguments) {
    PictureContent content;
    for (const QString& name : arguments.values("overlays").join(u',').split(u',', Qt::SkipEmptyParts)) {
        if (name == u"zones")
            content.zones = true;
        else if (name == u"raw")
            content.raw = true;
        else if (name == u"straightened")
            content.straightened = true;
        else
            throw UsageError(
                QStringLiteral("--overlays takes zones, raw and straightened, not %1.").arg(cited(name)));
    }
    if (arguments.isSet("explored"))
        content.explored = arguments.value("explored");
    return content;
}

void checkExplored(const ExportOptions& options, const Diagram& diagram) {
    const QList<Connector>& connectors = diagram.pages.at(options.page.value_or(0)).connectors;
    const auto& id = options.content.explored;
    if (id && std::ranges::find(connectors, *id, &Connector::id) == connectors.end())
        throw UsageError(QStringLiteral("The page has no connector %1.").arg(cited(*id)));
}

Outcome convertFile(const QCommandLineParser& arguments) {
    const Output output(arguments, arguments.positionalArguments().at(1));
    ExportOptions options{.content = chosenOverlays(arguments),
                          .scale = chosenScale(arguments),
                          .transparent = arguments.isSet("transparent"),
                          .embed = !arguments.isSet("no-embed")};
    const Diagram diagram = openInput(arguments, arguments.positionalArguments().at(0));
    options.page = chosenPage(arguments, diagram);
    checkExplored(options, diagram);
    output.write(diagram, options);
    return Outcome::Done;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .operands = {"IN", "OUT"},
            .summary = "Reads any format, and writes the one that OUT's extension names.",
            .details = "OUT ends in .elbow, .drawio or .xml, .mmd or .mermaid, .md, .svg, .png or .pdf.",
            .options = {toOption(),
                        pageOption("Only this page, counted from 1. Default: all; for SVG, PNG and .mmd, 1."),
                        {"scale", "Pixels of a PNG to a pixel of the diagram. Default: 1.", "FACTOR"},
                        {"transparent", "No white background in an SVG or PNG."},
                        {"overlays", "Draw these in a picture: zones, raw, straightened.", "NAME,..."},
                        {"explored", "Draw the nodes that this connector's search expanded.", "ID"},
                        {"no-embed", "Leave the editable diagram out of an SVG or PNG."}},
            .run = convertFile};
}

} // namespace elbowroom
