#pragma once

#include "model/drawing_order.h"
#include "render/paint_style.h"
#include "scene/connector_geometry.h"

#include <functional>

class QPainter;

namespace elbowroom {

/// What an SVG or a PDF says of an item besides showing it.
struct Annotation {
    QString id;
    QString link;
    QString tooltip;
    /// Where the pointer finds the link or the tooltip, in the painter's coordinates.
    QList<QRectF> areas;
};

/// A paint device with this interface is told which item is being painted on it.
class AnnotationSink {
public:
    virtual ~AnnotationSink() = default;
    virtual void beginItem(const QPainter& painter, const Annotation& item) = 0;
    virtual void endItem() {}
};

struct PagePaintOptions {
    std::function<const ConnectorGeometry*(qsizetype connector)> layoutOf; ///< Null leaves the connector out.
    Detail detail = Detail::Full;
    bool dark = false;                  ///< Paints the dark variant of each item.
    std::optional<QString> editedShape; ///< The shape whose label is left out, because an editor covers it.
};

/// Paints these items of the page, which are in drawing order. The canvas and every export share it.
void paintPage(QPainter& painter, const Page& page, const QList<ZIndex>& items,
               const PagePaintOptions& options);

} // namespace elbowroom
