#pragma once

#include "io/formats/visio/export_shape.h"
#include "io/formats/write_context.h"

namespace elbowroom::visio {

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
    void writeRest(int& lastId);

private:
    void writeEnd(const char* x, const char* y, const char* trigger, QPointF at, const GluedEnd& glue);
    [[nodiscard]] QRectF blockOf(const Label& label) const;
    void writeLabelPiece(const Label& label, int id);

    XmlOutput& xml_;
    const Connector& connector_;
    const DrawnConnector& drawn_;
    QPointF begin_;
    QPointF end_;
    QTransform fromPage_; ///< To its own coordinates, which start at its beginning.
};

/// The row of a page's Connects for one glued end.
void writeConnect(XmlOutput& xml, int connector, bool atBegin, const GluedEnd& glue);

} // namespace elbowroom::visio
