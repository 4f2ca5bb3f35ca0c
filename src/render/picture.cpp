#include "render/picture.h"

#include "layout/page_layout.h"
#include "layout/polyline.h"
#include "render/connector_painter.h"
#include "render/overlay_painter.h"
#include "render/shape_painter.h"

#include <QPainter>

namespace elbowroom {

Picture::Picture(const Page& page, const routing::Settings& settings, const PictureContent& content,
                 const routing::Progress& progress)
    : page_(page), content_(content) {
    PageLayout layout(page, settings);
    if (!layout.update(progress).finished)
        throw PictureCancelled();
    if (const auto& part = content.only) {
        page_.shapes.removeIf([&](const Shape& shape) { return !part->shapes.contains(shape.id); });
        page_.connectors.removeIf([&](const Connector& line) { return !part->connectors.contains(line.id); });
    }
    for (const Connector& connector : std::as_const(page_.connectors)) {
        layouts_.append(layout.connector(connector.id));
        if (content.raw || content.straightened)
            stages_.insert(connector.id, layout.stages(connector.id));
    }
    if (content.zones)
        for (const Shape& shape : std::as_const(page_.shapes))
            if (const auto zone = layout.keepOutZone(shape.id))
                zones_.append(*zone);
    if (content.explored && layout.hasConnector(*content.explored))
        explored_ = layout.explored(*content.explored);
    bounds_ = measure();
    translate(-bounds_.topLeft());
}

/// SVG and PDF are written with few digits, which must not be spent on a faraway origin.
void Picture::translate(QPointF offset) {
    for (Shape& shape : page_.shapes)
        shape.box.translate(offset);
    for (ConnectorLayout& layout : layouts_) {
        layout.points.translate(offset);
        for (QRectF& label : layout.labels)
            label.translate(offset);
    }
    for (RouteStages& stages : stages_) {
        stages.raw.translate(offset);
        stages.straightened.translate(offset);
    }
    for (QRectF& zone : zones_)
        zone.translate(offset);
    explored_.translate(offset);
    bounds_.translate(offset);
}

QRectF Picture::measure() const {
    constexpr double margin = 12;
    QRectF bounds;
    for (const Shape& shape : page_.shapes)
        bounds |= paintedBounds(shape);
    for (qsizetype index = 0; index < layouts_.size(); ++index)
        bounds |= lineBounds(page_.connectors[index], layouts_[index]) | labelBounds(layouts_[index]);
    for (const QRectF& zone : zones_)
        bounds |= zone;
    for (const RouteStages& stages : stages_)
        bounds |= stages.raw.boundingRect() | stages.straightened.boundingRect();
    bounds |= explored_.boundingRect();
    return grownBy(bounds, margin).toAlignedRect();
}

void Picture::paint(QPainter& painter) const {
    for (const Shape& shape : page_.shapes)
        paintShape(painter, shape);
    for (qsizetype index = 0; index < layouts_.size(); ++index)
        paintConnectorLine(painter, page_.connectors[index], layouts_[index]);
    paintOverlays(painter);
    for (qsizetype index = 0; index < layouts_.size(); ++index)
        paintConnectorLabels(painter, page_.connectors[index], layouts_[index]);
}

void Picture::paintOverlays(QPainter& painter) const {
    if (!zones_.isEmpty())
        paintZones(painter, zones_, bounds_, OverlayUnits::Page);
    if (!explored_.isEmpty())
        paintExplored(painter, explored_, bounds_, OverlayUnits::Page);
    if (content_.raw)
        paintStages(painter, Overlay::Raw, stages_, bounds_, OverlayUnits::Page);
    if (content_.straightened)
        paintStages(painter, Overlay::Straightened, stages_, bounds_, OverlayUnits::Page);
}

} // namespace elbowroom
