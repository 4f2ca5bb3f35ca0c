#include "io/formats/drawio/drawio_reader.h"

#include "io/formats/drawio/page_import.h"
#include "io/formats/read_context.h"
#include "io/formats/xml_input.h"

#include <QRegularExpression>

namespace elbowroom {
namespace {

bool standsAtSheet(const XmlInput& xml) {
    return xml.name() == u"diagram" || xml.name() == u"mxGraphModel";
}

/// Whatever it was read in, it will be written in UTF-8.
QString declaredAsUtf8(QString text) {
    static const QRegularExpression encoding(R"(\A(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*)",
                                             QRegularExpression::CaseInsensitiveOption);
    return text.replace(encoding, "\\1UTF-8");
}

} // namespace

QString drawioPageName(const QString& given, qsizetype index) {
    return given.isEmpty() ? FileText::tr("Page %1").arg(index + 1) : given;
}

Diagram readDrawio(XmlInput& xml, ReadContext& context) {
    if (xml.name() != u"mxfile" && !standsAtSheet(xml)) {
        throw FileError(FileText::tr("this is not a diagram: its XML starts with %1, not with \"mxfile\"")
                            .arg(quoted(xml.name())));
    }
    QList<drawio::Sheet> sheets;
    qsizetype done = standsAtSheet(xml) ? xml.tagStart() : xml.tagEnd();
    QString envelope = xml.source().first(done) + "<pages/>";
    const auto readChild = [&] {
        if (standsAtSheet(xml)) {
            context.countPage();
            sheets.append(drawio::readSheet(xml, done, context));
        } else {
            xml.forEachChild([] {});
            envelope += xml.sourceSince(done);
        }
        done = xml.tagEnd();
    };
    if (standsAtSheet(xml))
        readChild();
    else
        xml.forEachChild(readChild);

    Diagram diagram{.drawioSource = declaredAsUtf8(envelope + xml.source().mid(done))};
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        const drawio::Sheet sheet = std::move(sheets[i]);
        const drawio::PageFacts facts{drawioPageName(sheet.diagram.value("name"), i), i + 1, sheets.size()};
        diagram.pages.append(drawio::importPage(sheet, facts, context));
    }
    return diagram;
}

} // namespace elbowroom
