#include "formats/drawio/drawio_reader.h"

#include "formats/compression.h"
#include "formats/drawio/page_import.h"
#include "formats/reading.h"
#include "formats/xml_input.h"

namespace elbowroom {
namespace {

/// A page held as text: XML that is percent-encoded, deflated and then in base64, or just XML.
drawio::Sheet readPackedSheet(const QString& packed, Reading& reading, double startShare, double endShare) {
    std::optional<QByteArray> text = packed.trimmed().toUtf8();
    if (!text->startsWith('<') && !text->startsWith('%'))
        text = inflated(QByteArray::fromBase64(*text), reading);
    if (!text)
        throw FileError(FileText::tr("the compressed content is damaged or cut short"));
    XmlInput xml(text->startsWith('<') ? *text : QByteArray::fromPercentEncoding(*text));
    if (xml.name() != u"mxGraphModel")
        throw FileError(FileText::tr("the content is not a draw.io diagram"));
    return drawio::readSheet(xml, reading, startShare, endShare);
}

/// Reads a <diagram> element.
drawio::Sheet readNamedSheet(XmlInput& xml, Reading& reading) {
    const QString name = xml.attributes().value("name").toString();
    const qint64 line = xml.line();
    const double startShare = xml.share();
    std::optional<drawio::Sheet> sheet;
    const QString packed = xml.forEachChild([&] {
        if (xml.name() == u"mxGraphModel")
            sheet = drawio::readSheet(xml, reading, 0, 1);
    });
    try {
        if (!sheet)
            sheet = packed.isEmpty() ? drawio::Sheet()
                                     : readPackedSheet(packed, reading, startShare, xml.share());
    } catch (const FileError& error) {
        throw FileError(FileText::tr("page %1: %2").arg(cited(name), error.cause()), line);
    }
    sheet->name = name;
    return *std::move(sheet);
}

} // namespace

Diagram readDrawio(XmlInput& xml, Reading& reading) {
    Diagram diagram;
    const auto readPage = [&] {
        if (xml.name() != u"diagram" && xml.name() != u"mxGraphModel")
            return;
        reading.countPage();
        drawio::Sheet sheet =
            xml.name() == u"diagram" ? readNamedSheet(xml, reading) : drawio::readSheet(xml, reading, 0, 1);
        if (sheet.name.isEmpty())
            sheet.name = FileText::tr("Page %1").arg(diagram.pages.size() + 1);
        diagram.pages.append(drawio::importPage(sheet, reading));
    };
    if (xml.name() == u"mxfile")
        xml.forEachChild(readPage);
    else if (xml.name() == u"mxGraphModel" || xml.name() == u"diagram")
        readPage();
    else
        throw FileError(FileText::tr("this is not a diagram: its XML starts with %1, not with \"mxfile\"")
                            .arg(cited(xml.name())));
    return diagram;
}

} // namespace elbowroom
