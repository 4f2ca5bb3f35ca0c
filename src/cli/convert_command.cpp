#include "cli/command_table.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/formats/file_io.h"
#include "io/formats/save.h"

#include <QDir>
#include <QHash>

#include <algorithm>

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
                QStringLiteral("--overlays takes zones, raw and straightened, not %1.").arg(quoted(name)));
    }
    if (arguments.isSet("explored"))
        content.explored = arguments.value("explored");
    return content;
}

Embedding chosenEmbedding(const QCommandLineParser& arguments) {
    if (arguments.isSet("no-embed") && arguments.isSet("embed-all"))
        throw UsageError("--embed-all and --no-embed exclude each other.");
    return arguments.isSet("embed-all") ? Embedding::Pages : Embedding::Shown;
}

QString paperChoices() {
    QStringList names;
    for (const PaperSize& size : paperSizes())
        names.append(QString::fromUtf8(QByteArrayView(size.name)));
    return names.join(u", ");
}

/// The input on the paper that --paper, --landscape and --tile ask for. A page keeps its margins.
Diagram openOnPaper(const QCommandLineParser& arguments, const QString& path) {
    const PaperSize* size = paperSizeNamed(arguments.value("paper"));
    const bool cropped = arguments.value("paper").compare(u"none", Qt::CaseInsensitive) == 0;
    const bool landscape = arguments.isSet("landscape");
    const bool tiled = arguments.isSet("tile");
    if (arguments.isSet("paper") && !size && !cropped)
        refuseValue(arguments, "paper", paperChoices() + " or none");
    Diagram diagram = openInput(arguments, path);
    for (Page& page : diagram.pages) {
        if (size)
            page.paper =
                quantized(Paper{.size = size->upright, .margins = page.paper.value_or(Paper()).margins});
        if (cropped)
            page.paper.reset();
        if (!landscape && !tiled)
            continue;
        if (!page.paper) {
            throw UsageError(
                QStringLiteral("--%1 needs paper, and page %2 has none. Add --paper A4 or another size.")
                    .arg(landscape ? "landscape" : "tile", quoted(page.name)));
        }
        page.paper->size = oriented(page.paper->size, landscape || page.paper->isLandscape());
        page.paper->tiled = tiled || page.paper->tiled;
        page.paper = quantized(*page.paper);
    }
    return diagram;
}

void checkExplored(const ExportOptions& options, const Diagram& diagram) {
    const QList<Connector>& connectors = diagram.pages.at(options.page.value_or(0)).connectors;
    const auto& id = options.content.explored;
    if (id && std::ranges::find(connectors, *id, &Connector::id) == connectors.end())
        throw UsageError(QStringLiteral("The page has no connector %1.").arg(quoted(*id)));
}

bool isFolder(const QString& path) {
    return path.endsWith(u'/') || (path != u"-" && QFileInfo(path).isDir() && !formatNamedBy(path));
}

/// One file, or one for each page where the format shows only one.
QList<PendingFile> filesFor(const QCommandLineParser& arguments, const QString& source, const QDir& folder,
                            ExportOptions options) {
    const QString stem = source == u"-" ? QStringLiteral("diagram") : stemOf(source);
    const Diagram diagram = openOnPaper(arguments, source);
    const FormatEntry& format = entryOf(formatOption(arguments).value());
    const auto fileNamed = [&](const QString& name, std::optional<qsizetype> page) {
        options.page = page;
        checkExplored(options, diagram);
        return Output(arguments, folder.filePath(name + u'.' + format.extensions.first()))
            .prepare(diagram, options);
    };
    if (const auto page = chosenPage(arguments, diagram);
        page || !format.showsOnePage || diagram.pages.size() == 1)
        return {fileNamed(stem, page)};
    QList<PendingFile> files;
    for (qsizetype page = 0; page < diagram.pages.size(); ++page)
        files.append(fileNamed(stem + u'-' + QString::number(page + 1), page));
    return files;
}

bool isAnotherOf(const QStringList& sources, const QString& source, const QString& path) {
    return std::ranges::any_of(
        sources, [&](const QString& other) { return other != source && isSameFile(other, path); });
}

/// Nothing is written until every input has been read and drawn.
void convertIntoFolder(const QCommandLineParser& arguments, const QStringList& sources, const QDir& folder,
                       const ExportOptions& options) {
    if (!formatOption(arguments))
        throw UsageError(folder.path() + " is a folder, so --to must name the format.");
    QList<PendingFile> files;
    QHash<QString, QString> sourceOf;
    for (const QString& source : sources) {
        for (const PendingFile& file : filesFor(arguments, source, folder, options)) {
            if (sourceOf.contains(file.path) || isAnotherOf(sources, source, file.path))
                throw UsageError(QStringLiteral("%1 would be written to %2, and so replace %3.")
                                     .arg(source, file.path,
                                          sourceOf.contains(file.path)
                                              ? "the result of " + sourceOf[file.path]
                                              : "another input"));
            sourceOf.insert(file.path, source);
            files.append(file);
        }
    }
    if (!QDir().mkpath(folder.path()))
        throw FileError("the folder cannot be made", 0, folder.path());
    for (const PendingFile& file : std::as_const(files))
        replaceFile(file.path, file.bytes);
}

Outcome convertFiles(const QCommandLineParser& arguments) {
    QStringList sources = arguments.positionalArguments();
    const QString target = sources.takeLast();
    ExportOptions options{.content = chosenOverlays(arguments),
                          .scale = chosenScale(arguments),
                          .transparent = arguments.isSet("transparent"),
                          .dark = arguments.isSet("dark"),
                          .embed = !arguments.isSet("no-embed"),
                          .embedding = chosenEmbedding(arguments)};
    if (isFolder(target)) {
        convertIntoFolder(arguments, sources, target, options);
        return Outcome::Done;
    }
    if (sources.size() > 1)
        throw UsageError(
            QStringLiteral("Several inputs go into a folder, and %1 is none. End a new one with /.")
                .arg(target));
    const Output output(arguments, target);
    const Diagram diagram = openOnPaper(arguments, sources.first());
    options.page = chosenPage(arguments, diagram);
    checkExplored(options, diagram);
    output.write(diagram, options);
    return Outcome::Done;
}

} // namespace

Command convertCommand() {
    return {
        .name = "convert",
        .operands = {"IN...", "OUT"},
        .summary = "Reads any format, and writes the one that OUT's extension names.",
        .details =
            "If OUT is a folder or ends in /, each IN becomes a file there, in the format that --to names.\n"
            "Where that shows one page, each of several pages becomes a numbered file.",
        .options = {toOption(),
                    pageOption("Only this page, counted from 1. Default: all; for SVG, PNG and .mmd, 1."),
                    {"scale", "Pixels of a PNG to a pixel of the diagram. Default: 1.", "FACTOR"},
                    {"transparent", "No white background in an SVG or PNG."},
                    {"dark", "Draw a picture in colours for a dark background."},
                    {"overlays", "Draw these in a picture: zones, raw, straightened.", "NAME,..."},
                    {"explored", "Draw the nodes that this connector's search expanded.", "ID"},
                    {"embed-all",
                     "Embed the whole diagram in an SVG or PNG, also what the picture does not show."},
                    {"no-embed", "Leave the editable diagram out of an SVG or PNG."},
                    {"paper",
                     "Fit each page on one upright sheet: " + paperChoices() +
                         ". With none, a PDF is cropped to the diagram. Default: the page's own paper.",
                     "SIZE"},
                    {"landscape", "Turn the paper on its side."},
                    {"tile", "Spread each page over as many sheets as it takes, instead of shrinking it."}},
        .run = convertFiles};
}

} // namespace elbowroom
