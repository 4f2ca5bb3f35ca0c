#pragma once

// Languages that lie escaped, compressed or zipped within a file, where changing the file's bytes would
// seldom reach them. Each check returns whether the input was in its language, and throws BrokenClaim.

#include "fuzz/reader_claims.h"
#include "io/formats/drawio/cells.h"
#include "io/formats/drawio/stencil.h"
#include "io/formats/html_text.h"
#include "io/formats/visio/metafile.h"

#include <QXmlStreamReader>

namespace elbowroom::fuzz {

inline bool checkHtml(const QByteArray& input) {
    // HTML has no way to write control characters or noncharacters.
    const auto isWritable = [](const QString& text) {
        return std::ranges::none_of(text.toUcs4(), [](char32_t character) {
            return QChar::isNonCharacter(character) || (QChar::category(character) == QChar::Other_Control &&
                                                        character != '\t' && character != '\n');
        });
    };
    for (const bool typedByHand : {false, true}) {
        const StyledText text = fromHtml(QString::fromUtf8(input), {.typedByHand = typedByHand});
        const QString html = toHtml(text);
        require(!isWritable(text.plain()) || fromHtml(html).plain() == text.plain(),
                "a label keeps its text when written as " + html);
    }
    return true;
}

inline bool checkStencil(const QByteArray& input) {
    if (!input.startsWith("<shape"))
        return false;
    const QString file = R"(<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>)"
                         R"x(<mxCell id="a" parent="1" vertex="1" style="shape=stencil()x" +
                         drawio::packed(QString::fromUtf8(input)) +
                         R"();"><mxGeometry width="80" height="40" as="geometry"/></mxCell>)"
                         "</root></mxGraphModel>";
    const Diagram diagram = readDiagram(file.toUtf8()).diagram;
    checkSaving(diagram);
    const Drawing drawing = diagram.pages.first().shapes.first().art->drawing;
    ReadContext context;
    require(drawio::readStencil(drawio::stencilOf(drawing), {80, 40}, context).figures.size() ==
                drawing.figures.size(),
            "a stencil keeps its figures when it is written");
    return true;
}

inline bool checkMetafile(const QByteArray& input) {
    ReadContext context;
    const QByteArray svg = metafileAsSvg(input, context);
    QXmlStreamReader xml(svg);
    while (!xml.atEnd())
        xml.readNext();
    require(svg.isEmpty() || !xml.hasError(), "a metafile becomes well-formed SVG: " + xml.errorString());
    return true;
}

} // namespace elbowroom::fuzz
