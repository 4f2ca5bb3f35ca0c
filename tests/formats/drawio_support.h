#pragma once

#include "fixtures/fixtures.h"
#include "io/formats/drawio/drawio_writer.h"

// What the tests of draw.io files share.
namespace elbowroom::fixtures {

inline QByteArray vertexXml(const QByteArray& id, const QByteArray& style,
                            const QByteArray& geometry = "width='120' height='60'",
                            const QByteArray& label = {}, const QByteArray& parent = "1") {
    return "<mxCell id='" + id + "' value='" + label + "' style='" + style + "' vertex='1' parent='" +
           parent + "'><mxGeometry " + geometry + " as='geometry'/></mxCell>";
}

inline Shape importedShape(const QByteArray& style, const QByteArray& label = {}) {
    return firstPage(graphModel(vertexXml("a", style, "width='120' height='60'", label))).shapes.at(0);
}

/// Writes each connector along its kept route, or else along `points`.
inline QByteArray asDrawio(const Diagram& diagram, const QList<QPointF>& points = {{0, 0}, {10, 0}}) {
    QList<DrawnPage> pages;
    for (const Page& page : diagram.pages) {
        pages.append({page});
        for (const Connector& connector : page.connectors)
            pages.last().connectors.insert(
                connector.id,
                {connector.keptRoute.isEmpty() ? points : connector.keptRoute, connector.labels});
    }
    return writeDrawio(pages, diagram.drawioSource);
}

inline Page throughDrawio(const Page& page, const QList<QPointF>& points = {{0, 0}, {10, 0}}) {
    const Loaded loaded = readDiagram(asDrawio({.pages = {page}}, points));
    EXPECT_EQ(loaded.warnings, QStringList());
    return loaded.diagram.pages.first();
}

} // namespace elbowroom::fixtures
