#pragma once

// Pages in few words, for tests of readers.

#include "fixtures/fixtures.h"

namespace elbowroom::fixtures {

/// Each connector as "from>to" or "from>to:label".
inline QString linksOf(const Page& page) {
    QStringList links;
    for (const Connector& link : page.connectors)
        links.append(*link.from.shape + u'>' + *link.to.shape +
                     (link.labels.isEmpty() ? QString() : u':' + link.labels[0].text));
    return links.join(u' ');
}

/// Each shape as "id" or "id<parent".
inline QString nestingOf(const Page& page) {
    QStringList shapes;
    for (const Shape& shape : page.shapes)
        shapes.append(shape.id + (shape.parent ? u'<' + *shape.parent : QString()));
    return shapes.join(u' ');
}

/// A table as "title; cell,cell; cell", with "--" before a row that starts a compartment.
inline QString tableOf(const Shape& table) {
    QStringList rows{table.label};
    for (const TableRow& row : table.rows)
        rows.append((row.ruled ? "--" : "") + row.cells.join(u','));
    return rows.join("; ");
}

inline Shape& editableShape(Page& page, const QString& id) {
    return *std::ranges::find(page.shapes, id, &Shape::id);
}

} // namespace elbowroom::fixtures
