#include "formats/load.h"

#include "formats/elbow/elbow_reader.h"
#include "formats/file_io.h"
#include "formats/mend.h"
#include "formats/reading.h"
#include "formats/text_encoding.h"

namespace elbowroom {
namespace {

Loaded readText(const QByteArray& text, Reading& reading) {
    const QByteArrayView content = QByteArrayView(text).trimmed();
    if (content.isEmpty())
        throw FileError(FileText::tr("the file is empty"));
    if (content.startsWith('{'))
        return {.diagram = readElbow(text, reading)};
    throw FileError(FileText::tr("this is not an Elbowroom diagram"));
}

} // namespace

Loaded readDiagram(const QByteArray& bytes, const routing::Progress& progress) {
    Reading reading(progress);
    checkSize(bytes.size());
    Loaded loaded = readText(asUtf8(bytes, reading), reading);
    mend(loaded.diagram, reading);
    loaded.warnings = reading.warnings();
    loaded.summary = reading.summary();
    return loaded;
}

Loaded loadDiagram(const QString& path, const routing::Progress& progress) {
    try {
        return readDiagram(readFile(path), progress);
    } catch (const FileError& error) {
        throw error.inFile(path);
    }
}

} // namespace elbowroom
