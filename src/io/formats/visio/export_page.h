#pragma once

#include "io/formats/visio/export_connector.h"
#include "io/formats/write_context.h"

namespace elbowroom::visio {

/// Opens the root element of one of Visio's own parts.
[[nodiscard]] inline auto openPart(XmlOutput& xml, const char* root) {
    return xml.open(root, {{"xmlns", "http://schemas.microsoft.com/office/visio/2012/main"},
                           {"xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"},
                           {"xml:space", "preserve"}});
}

/// Whether Visio takes this picture as it is.
bool isBitmap(const Image& image);

class PageExport {
public:
    explicit PageExport(const DrawnPage& drawn);

    /// The page's entry in the list of pages holds this: its size, paper and layers.
    void writePageSheet(XmlOutput& xml) const;
    /// The page's own part. It refers to a picture by "r" and the picture's key.
    QByteArray contents();

private:
    void numberSheets();
    void findPlace();
    [[nodiscard]] const Shape* carrierOf(const Shape& shape) const;
    [[nodiscard]] bool isFoldedAway(const Shape& shape) const;
    GluedEnd glued(const End& end, QPointF tip);
    void writeLayers(XmlOutput& xml) const;
    void writeShape(const Shape& shape, const Frame& parent);
    void writeInside(const Shape& shape, ShapeExport& parts, bool picturePiece);
    void writeMembership(const Shape& shape);
    void writeConnector(qsizetype rank);
    void writeExtrasCells(const Extras& extras, bool hidden);
    void writeLink(const QString& link);

    const Page& page_;
    const QHash<QString, DrawnConnector>& routes_;
    XmlOutput xml_;
    QRectF area_; ///< Of our page, that Visio's covers.
    Frame frame_;
    int lastId_ = 0;
    QHash<QString, const Shape*> shapes_;
    QHash<QString, int> shapeIds_;
    QList<int> connectorIds_;
    QHash<QString, int> layerNumbers_;
    QHash<QString, QList<const Shape*>> carried_; ///< What lies inside each shape's sheet.
    QHash<QString, QList<const Shape*>> held_;    ///< What lies on each container.
    QHash<QString, QList<QPointF>> connectionPoints_;
    QList<std::pair<GluedEnd, GluedEnd>> glue_; ///< For each connector.
};

} // namespace elbowroom::visio
