#pragma once

#include <QHash>
#include <QList>
#include <QRectF>
#include <QString>

#include <optional>

namespace elbowroom {
class Reading;
class XmlInput;
} // namespace elbowroom

namespace elbowroom::drawio {

/// Positions are relative to the cell's parent.
struct Geometry {
    QRectF box;
    /// A port then lies at fractions of its parent's size, and a label at x from -1 to 1 along its
    /// edge and y pixels to the left of it.
    bool relative = false;
    QPointF offset;
    std::optional<QPointF> sourcePoint;
    std::optional<QPointF> targetPoint;
    QList<QPointF> waypoints;
};

/// One cell as the file has it. A string that the file lacks is null.
struct Cell {
    enum class Type { Layer, Vertex, Edge };

    Type type = Type::Layer;
    QString id;
    QString parent;
    QString source;
    QString target;
    QString label;
    QString style;
    bool visible = true;
    bool collapsed = false;
    Geometry geometry;
    QHash<QString, QString> data; ///< The attributes of the element that wraps the cell.
};

struct Sheet {
    QString name;
    QString background;
    QList<Cell> cells;
};

/// Reads an <mxGraphModel> element. Progress runs from `startShare` up to at most `endShare`.
Sheet readSheet(XmlInput& xml, Reading& reading, double startShare, double endShare);

} // namespace elbowroom::drawio
