#include "formats/load.h"

#include "formats/drawio/drawio_reader.h"
#include "formats/elbow/elbow_reader.h"
#include "formats/embedded.h"
#include "formats/file_io.h"
#include "formats/mend.h"
#include "formats/mermaid/mermaid_reader.h"
#include "formats/reading.h"
#include "formats/text_encoding.h"
#include "formats/xml_input.h"

namespace elbowroom {
namespace {

Loaded readEmbedded(Format picture, const QByteArray& bytes, Reading& reading) try {
    const QByteArray text = asUtf8(bytes, reading);
    if (text.startsWith('{'))
        return {readElbow(text, reading), picture};
    XmlInput xml(text);
    return {readDrawio(xml, reading), picture};
} catch (const FileError& error) {
    throw FileError(FileText::tr("in the embedded diagram: %1").arg(error.message()));
}

Loaded readAnyFormat(const QByteArray& bytes, Reading& reading) {
    if (isPng(bytes))
        return readEmbedded(Format::Png, diagramInPng(bytes, reading), reading);
    if (bytes.startsWith("%PDF"))
        throw FileError(FileText::tr("a PDF can be written but not opened"));

    const QByteArray text = asUtf8(bytes, reading);
    const QByteArrayView content = QByteArrayView(text).trimmed();
    if (content.isEmpty())
        throw FileError(FileText::tr("the file is empty"));
    if (content.startsWith('{'))
        return {readElbow(text, reading), Format::Elbow};
    // Before XML, because Markdown may start with HTML.
    if (hasMermaidBlock(text))
        return readMarkdown(text, reading);
    if (!content.startsWith('<'))
        return readMermaid(text, reading);
    XmlInput xml(text);
    if (xml.name() == u"svg")
        return readEmbedded(Format::Svg, diagramInSvg(xml), reading);
    return {readDrawio(xml, reading), Format::Drawio};
}

} // namespace

Loaded readDiagram(const QByteArray& bytes, const routing::Progress& progress) {
    Reading reading(progress);
    checkSize(bytes.size());
    Loaded loaded = readAnyFormat(bytes, reading);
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
