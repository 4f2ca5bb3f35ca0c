#pragma once

#include "model/diagram.h"

// Short ways to write the shapes and connectors of a test.
namespace elbowroom::pages {

inline Shape box(const QString& id, const QRectF& place, Kind kind = Kind::Process,
                 const QString& label = {}) {
    return {.id = id, .kind = kind, .box = place, .label = label};
}

inline Connector link(const QString& id, const QString& from, const QString& to, const QString& label = {}) {
    Connector connector{.id = id, .from = {.shape = from}, .to = {.shape = to}};
    if (!label.isEmpty())
        connector.labels.append({.text = label});
    return connector;
}

/// A straight connector with loose ends, whose route is known without asking the router.
inline Connector line(const QString& id, QPointF from, QPointF to, const QString& label = {}) {
    Connector connector = link(id, {}, {}, label);
    connector.from = {.point = from};
    connector.to = {.point = to};
    connector.route = RouteStyle::Straight;
    return connector;
}

/// Rows of boxes, each linked to its right and lower neighbours.
inline Page lattice(int columns, int rows) {
    const auto name = [](int column, int row) { return QStringLiteral("%1,%2").arg(column).arg(row); };
    Page page{.name = QStringLiteral("Lattice")};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QString id = name(column, row);
            page.shapes.append(box(id, {column * 200.0, row * 140.0, 120, 60}, Kind::Process, id));
            if (column > 0)
                page.connectors.append(link(id + u'<', name(column - 1, row), id));
            if (row > 0)
                page.connectors.append(link(id + u'^', name(column, row - 1), id));
        }
    }
    return page;
}

} // namespace elbowroom::pages
