#include "cli/versions.h"

#include "cli/console.h"
#include "cli/input.h"
#include "io/sync/source_file.h"
#include "model/default_look.h"

namespace elbowroom {
namespace {

/// Without reading the large formats twice.
bool holdsChartText(const Input& input) try {
    const QByteArray start = input.bytes.left(100).trimmed();
    return !start.startsWith('{') && !start.startsWith("<mx") && isChartText(readDiagram(input.bytes).format);
} catch (const FileError&) {
    return false;
}

Loaded unplacedText(const Input& input) {
    Loaded loaded = readDiagram(input.bytes);
    locateSource(loaded, input.name);
    for (Page& page : loaded.diagram.pages)
        for (Shape& shape :
             page.shapes) { // A lane's box and a subgraph's tint depend on how many precede it.
            shape.box.moveTo(0, 0);
            shape = withoutDefaultLook(shape);
        }
    return loaded;
}

} // namespace

OpenedVersions openVersions(const QCommandLineParser& arguments, const QList<VersionFile>& files,
                            bool needsPlaces) {
    QList<std::optional<Input>> inputs;
    OpenedVersions opened{.unplaced = !needsPlaces};
    for (const VersionFile& file : files) {
        const Input input = file.path == u"/dev/null" ? Input{.name = file.path} : inputAt(file.path);
        const bool absent = file.mayBeAbsent && input.bytes.isEmpty();
        inputs.append(absent ? std::nullopt : std::optional(input));
        opened.unplaced = opened.unplaced && (absent || holdsChartText(input));
    }
    for (qsizetype i = 0; i < files.size(); ++i) {
        const QString name = files[i].name.isEmpty() ? inputName(files[i].path) : files[i].name;
        Loaded& loaded = opened.files.emplaceBack();
        try {
            if (const std::optional<Input>& input = inputs.at(i))
                loaded = opened.unplaced ? unplacedText(*input)
                                         : openDiagram(*input, {.beforeMeasuring = startHeadlessGui});
        } catch (const FileError& error) {
            throw error.inFile(name);
        }
        warn(arguments, name, loaded.warningsAndSummary());
    }
    return opened;
}

} // namespace elbowroom
