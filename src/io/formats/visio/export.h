#pragma once

#include "io/formats/visio/visio_file.h"
#include "io/formats/write_context.h"
#include "io/formats/xml_output.h"
#include "model/resolved_style.h"
#include "model/visibility.h"

#include <QTransform>

namespace elbowroom::visio {

/// A sheet lists its cells first, then its sections, its text and its members.
[[nodiscard]] inline auto openSheet(XmlOutput& xml, int id, const char* type, const QString& name = {}) {
    return xml.open("Shape", {{"ID", id},
                              {"NameU", name.isEmpty() ? QString() : name + u'.' + QString::number(id)},
                              {"Type", type},
                              {"LineStyle", 0},
                              {"FillStyle", 0},
                              {"TextStyle", 0}});
}

/// A cell whose formula keeps it at its share of `side`, such as "Width", which is now `whole`.
void writeShare(XmlOutput& xml, const char* name, double length, const QString& side, double whole);

void writeLineCells(XmlOutput& xml, const ResolvedStyle& resolved);
void writeFillCells(XmlOutput& xml, const ResolvedStyle& resolved);

/// `block` is in the shape's inches, upright whichever way the text reads. If it `followsText`, Visio
/// sizes the block itself; otherwise it keeps its share of `shape`. A connector gives an empty
/// `shape`, and its text follows a control handle.
void writeTextCells(XmlOutput& xml, const ResolvedStyle& resolved, const QRectF& block, QSizeF shape,
                    bool followsText);

/// The Character and Paragraph sections.
void writeTextSections(XmlOutput& xml, const StyledText& text, const ResolvedStyle& resolved);
void writeText(XmlOutput& xml, const StyledText& text);

/// The room that unwrapped text takes, roughly and in pixels. Visio measures it anew on an edit.
QSizeF roughSize(const StyledText& text, const ResolvedStyle& resolved);

/// `points` are in the coordinates of a sheet of that size.
void writeConnectionPoints(XmlOutput& xml, const QList<QPointF>& points, QSizeF size);
/// The Hyperlink and Property sections.
void writeLinkAndData(XmlOutput& xml, const QString& link, const ItemData& data);

void writeUserSection(XmlOutput& xml, XmlOutput::Attributes rows);

/// The coordinates of a page, a group or a shape: inches, with y up.
struct Frame {
    QTransform fromPage;
    double rotation = 0; ///< Degrees clockwise on the page.
};

/// Where the text block of a shape that is not rotated lies on the page.
QRectF textBlockArea(const Shape& shape);
/// Where the part of its image that shows lies, in shares of the shape's box.
QRectF pictureArea(const Shape& shape);

/// Writes the parts of one shape's sheet. The page adds its own between them.
class ShapeExport {
public:
    /// A shape that `carries` others is not flipped as a sheet, since that would flip them too.
    /// Nor is one whose text reads upward, which would then read downward.
    ShapeExport(XmlOutput& xml, const Shape& shape, bool carries);

    /// What its members and connection points are given in.
    [[nodiscard]] Frame frame() const;
    /// Whether it takes further sheets, inside it, to draw it.
    [[nodiscard]] bool hasPieces() const { return !pieces_.isEmpty(); }

    void writeCells(const Frame& parent);
    /// `connectionPoints` are on the page.
    void writeSections(const QList<QPointF>& connectionPoints);
    void writeLabel();
    /// Each piece takes the id after `lastId`.
    void writePieces(int ownId, const QString& layer, int& lastId);
    /// The cells and data of a sheet of the type Foreign: the shape's own, or that of a piece.
    void writePictureCells(const QRectF& frame = {0, 0, 1, 1});
    void writePictureData(const QString& relationship);
    /// The place and the layer of a piece that covers `frame`, in shares of the sheet `ownId`.
    void writePieceCells(int ownId, const QString& layer, const QRectF& frame = {0, 0, 1, 1});

private:
    [[nodiscard]] QSizeF inches() const;
    [[nodiscard]] QRectF inInches(const QRectF& area) const;

    void writeGeometry(const Figure& figure, int index);
    void writeTableCell(const TableRow& row, qsizetype column, QSizeF size);

    XmlOutput& xml_;
    const Shape& shape_;
    Shape upright_; ///< Without what the sheet's angle and flips say.
    ResolvedStyle resolved_;
    StyledText text_;
    QList<Figure> figures_;
    QList<Figure> pieces_;
};

/// What an end is glued to.
struct GluedEnd {
    int sheet = 0;            ///< 0 for a loose end.
    std::optional<int> point; ///< Its connection point, from 0. Unset: Visio picks the side.
};

/// Writes the parts of one connector's sheet. The page adds its own between them.
class ConnectorExport {
public:
    ConnectorExport(XmlOutput& xml, const Connector& connector, const DrawnConnector& drawn,
                    const Frame& page);

    /// A sheet has one text, so further labels are pieces.
    [[nodiscard]] bool hasPieces() const { return drawn_.labels.size() > 1; }

    void writeCells(const GluedEnd& begin, const GluedEnd& end);
    /// Its sections, text and pieces. Each piece takes the id after `lastId`.
    void writeRest(const QList<QPointF>& connectionPoints, const QString& layer, int& lastId);

private:
    void writeEnd(const char* x, const char* y, const char* trigger, QPointF at, const GluedEnd& glue);
    [[nodiscard]] QRectF blockOf(const Label& label) const;
    void writeTextHandle(QPointF at, bool hidden);
    void writeLabelPiece(const Label& label, const QString& layer, int id);

    XmlOutput& xml_;
    const Connector& connector_;
    const DrawnConnector& drawn_;
    QPointF begin_;
    QPointF end_;
    QPointF size_;        ///< Negative where it runs left or down.
    QTransform fromPage_; ///< To its own coordinates.
};

/// The row of a page's Connects for one glued end.
void writeConnect(XmlOutput& xml, int connector, bool atBegin, const GluedEnd& glue);

/// Starts one of Visio's own XML parts.
inline XmlOutput visioPart(const char* root) {
    return {root,
            {{"xmlns", "http://schemas.microsoft.com/office/visio/2012/main"},
             {"xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"},
             {"xml:space", "preserve"}}};
}

/// Whether Visio takes this picture as it is.
bool isBitmap(const Image& image);

class PageExport {
public:
    /// `pageLinks` has Visio's form of each link that leads to a page by its id.
    PageExport(const DrawnPage& drawn, const QHash<QString, QString>& pageLinks);

    /// The page's entry in the list of pages holds this: its size, paper and layers.
    void writePageSheet(XmlOutput& xml, const routing::Settings& settings) const;
    /// The page's own part. It refers to a picture by "r" and the picture's key.
    QByteArray contents();

private:
    /// Visio keeps a pool's lanes edge to edge and in order by a list shape, and its phases by another.
    struct LaneList {
        int id = 0;
        bool downward = false;
        QList<const Shape*> members;
    };

    void numberSheets();
    void findLists();
    void findPlace();
    [[nodiscard]] const Shape* carrierOf(const Shape& shape) const;
    [[nodiscard]] bool needsHiddenLayer(const Extras& extras, bool shown) const;
    [[nodiscard]] QString layerOfSheet(const Extras& extras, bool shown) const;
    GluedEnd glued(const End& end, QPointF tip);
    void writeLayers(XmlOutput& xml) const;
    void writeShape(const Shape& shape, const Frame& parent);
    void writeShapeUserSection(const Shape& shape);
    void writeInside(const Shape& shape, ShapeExport& parts, bool picturePiece);
    void writeList(const LaneList& list);
    [[nodiscard]] QList<int> sheetsOf(const QList<const Shape*>& shapes) const;
    void writeMembership(const Shape& shape);
    void writeConnector(qsizetype rank);
    void writeExtrasCells(const Extras& extras, bool shown);

    const Page& page_;
    const QHash<QString, DrawnConnector>& routes_;
    const QHash<QString, QString>& pageLinks_;
    XmlOutput xml_ = visioPart("PageContents");
    QRectF area_; ///< Of our page, that Visio's covers.
    Frame frame_;
    int lastId_ = 0;
    QHash<QString, const Shape*> shapes_;
    QHash<QString, int> shapeIds_;
    QList<int> connectorIds_;
    QHash<QString, int> hostIds_; ///< The same by the connectors' ids.
    Visibility visibility_{page_, [this](const QString& id) { return shapes_.value(id); }};
    QList<LaneList> lists_;
    QHash<QString, qsizetype> listOf_; ///< By lane or phase.
    QHash<QString, int> layerNumbers_;
    QHash<QString, QList<const Shape*>> carried_; ///< What lies inside each shape's sheet.
    QHash<QString, QList<const Shape*>> held_;    ///< What lies on each container.
    QHash<int, QList<QPointF>> connectionPoints_; ///< By sheet.
    QList<std::pair<GluedEnd, GluedEnd>> glue_;   ///< For each connector.
};

} // namespace elbowroom::visio
