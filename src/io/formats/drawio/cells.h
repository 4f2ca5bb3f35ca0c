#pragma once

// A draw.io page as plain values. Each remembers the XML that it was read from, and writing changes that
// only where it no longer says what the value does. So what is not understood comes back as it was.

#include <QList>
#include <QMap>
#include <QRectF>
#include <QString>

#include <optional>

namespace elbowroom {
class ReadContext;
class XmlInput;
} // namespace elbowroom

namespace elbowroom::drawio {

/// Positions are relative to the cell's parent.
struct Geometry {
    QRectF box;
    /// A port then lies at fractions of its parent's size, and a label at x from -1 to 1 along its
    /// edge and y pixels to the left of it.
    bool relative = false;
    QPointF offset; ///< Of the cell if it is relative, else of its label.
    std::optional<QPointF> sourcePoint;
    std::optional<QPointF> targetPoint;
    QList<QPointF> waypoints;
    std::optional<QRectF> alternate; ///< The box that it takes when it is collapsed or expanded.
    bool operator==(const Geometry&) const = default;
};

/// A string that the file lacks is null.
struct Cell {
    /// A slot holds the place of a cell whose XML a shape, connector or label carries.
    enum class Type { Layer, Vertex, Edge, Slot };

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
    QMap<QString, QString> data; ///< The other attributes of the element that wraps the cell.
    QString xml;                 ///< With the white space before it.
    bool operator==(const Cell&) const = default;
};

struct Sheet {
    QMap<QString, QString> diagram; ///< The attributes of <diagram>, such as "id" and "name".
    QMap<QString, QString> model;   ///< Those of <mxGraphModel>, such as "background".
    bool packed = false;            ///< The file holds the model compressed.
    QList<Cell> cells;
    QString xml; ///< Unpacked, without the cells, and with the white space before it.

    /// Sets an attribute of <diagram>, or removes it for an empty value.
    void setOwn(const QString& attribute, const QString& value) {
        if (value.isEmpty())
            diagram.remove(attribute);
        else
            diagram.insert(attribute, value);
    }
};

/// Reads the <diagram> or <mxGraphModel> at which `xml` stands; the text since `start` leads up to it.
Sheet readGraphModel(XmlInput& xml, qsizetype start, ReadContext& context);

/// These read what the writers below gave. Nothing if it is damaged.
std::optional<Cell> parseCell(const QString& xml);
std::optional<Sheet> parseSheet(const QString& xml);

QString cellXml(const Cell& cell);
Cell slotFor(const QString& id);
/// Unpacked, but marked so that parseSheet() knows whether it was packed.
QString sheetXml(const Sheet& sheet);
/// As a file holds it.
QString sheetInFile(const Sheet& sheet);

/// Text as draw.io compresses pages and stencils: percent-encoded, deflated and then in base64.
QString packed(const QString& text);
/// Also takes XML that is plain or only percent-encoded. Throws FileError.
QByteArray unpacked(const QString& text, ReadContext& context);

} // namespace elbowroom::drawio
