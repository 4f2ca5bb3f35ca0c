#include "io/open.h"

#include "arrange/fitting.h"
#include "arrange/place_missing.h"
#include "io/formats/file_io.h"
#include "io/sync/source_file.h"

namespace elbowroom {
namespace {

void giveEqualSizes(QList<Shape>& shapes) {
    QSizeF largest;
    for (Shape& shape : shapes) {
        fitToLabel(shape);
        largest = largest.expandedTo(shape.box.size());
    }
    for (Shape& shape : shapes)
        shape.box.setSize(largest);
}

} // namespace

Input Input::file(const QString& path) {
    return {readFile(path), path};
}

Input Input::standard() {
    const QString name = FileText::tr("standard input");
    try {
        return {readStandardInput(), name};
    } catch (const FileError& error) {
        throw error.inFile(name);
    }
}

Loaded openDiagram(const Input& input, const OpenOptions& options) try {
    Loaded loaded = readDiagram(input.bytes, options.task);
    locateSource(loaded, input.name);
    if (!loaded.unplaced.isEmpty() && options.beforeMeasuring)
        options.beforeMeasuring();
    if (loaded.equalBoxes) {
        giveEqualSizes(loaded.diagram.pages[0].shapes);
        loaded.unplaced[0].unsized.emplace();
    }
    for (qsizetype i = 0; i < loaded.unplaced.size(); ++i)
        placeMissing(loaded.diagram.pages[i], loaded.unplaced[i], options.task);
    loaded.unplaced.clear();
    return loaded;
} catch (const FileError& error) {
    throw error.inFile(input.name);
}

} // namespace elbowroom
