#pragma once

#include "io/formats/visio/xml_output.h"
#include "model/resolved_style.h"

#include <QTransform>

namespace elbowroom::visio {

/// The coordinates of a page, a group or a shape: inches, with y up.
struct Frame {
    QTransform fromPage;
    double rotation = 0; ///< Degrees clockwise on the page.
};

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
    void writePieces(int ownId, int& lastId);
    /// The cells and data of a sheet of the type Foreign: the shape's own, or that of a piece.
    void writePictureCells();
    void writePictureData(const QString& relationship);
    /// The place of a piece that covers the sheet `ownId`.
    void writePieceCells(int ownId);

private:
    [[nodiscard]] QSizeF inches() const;
    [[nodiscard]] QRectF inInches(const QRectF& area) const;
    [[nodiscard]] QRectF textArea() const;
    void writeGeometry(const Figure& figure, int index);

    XmlOutput& xml_;
    const Shape& shape_;
    Shape upright_; ///< Without what the sheet's angle and flips say.
    ResolvedStyle look_;
    StyledText text_;
    QList<Figure> figures_;
    QList<Figure> pieces_;
};

} // namespace elbowroom::visio
