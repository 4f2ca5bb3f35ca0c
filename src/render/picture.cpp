#include "render/picture.h"

#include "base/polyline.h"
#include "model/visibility.h"
#include "render/connector_painter.h"
#include "render/overlay_painter.h"
#include "render/page_painter.h"
#include "render/page_title.h"
#include "render/shape_painter.h"
#include "scene/page_routes.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace elbowroom {

Picture::Picture(const Page& page, const routing::Settings& settings, const PictureContent& content,
                 const Task& task)
    : page_(shownPage(page)), content_(content) {
    route(settings, task);
    bounds_ = measure();
    if (!content.only)
        title_ = titleShapeOf(page_, bounds_);
    bounds_ = grownBy(title_ ? bounds_ | title_->box : bounds_, margin).toAlignedRect();
    translate(-bounds_.topLeft());
}

void Picture::route(const routing::Settings& settings, const Task& task) {
    PageRoutes layout(page_, settings);
    layout.update(task.forRouter());
    task.check();
    if (const auto& part = content_.only) {
        QList<ZIndex> order = drawingOrder(page_);
        order.removeIf([&](ZIndex item) {
            return item.isConnector ? !part->connectors.contains(page_.connectors.at(item.position).id)
                                    : !part->shapes.contains(page_.shapes.at(item.position).id);
        });
        setDrawingOrder(page_, order);
    }
    for (const Connector& connector : std::as_const(page_.connectors)) {
        layouts_.append(layout.connector(connector.id));
        if (content_.only) // The others on its trunk may have been left out.
            layouts_.last().paintedByOthers = {};
        if (content_.raw || content_.straightened)
            stages_.insert(connector.id, layout.stages(connector.id));
    }
    if (content_.zones)
        for (const Shape& shape : std::as_const(page_.shapes))
            if (const auto zone = layout.keepOutZone(shape.id))
                zones_.append(*zone);
    if (content_.explored && layout.hasConnector(*content_.explored))
        explored_ = layout.explored(*content_.explored);
}

/// Moves everything, because SVG and PDF have too few digits for coordinates far from the origin.
void Picture::translate(QPointF offset) {
    for (Shape& shape : page_.shapes)
        shape.box.translate(offset);
    for (ConnectorGeometry& layout : layouts_) {
        layout.points.translate(offset);
        for (QRectF& label : layout.labels)
            label.translate(offset);
    }
    for (RouteStages& stages : stages_) {
        stages.raw.translate(offset);
        stages.straightened.translate(offset);
    }
    for (QList<QRectF>* areas : {&shapeBounds_, &connectorBounds_, &zones_})
        for (QRectF& area : *areas)
            area.translate(offset);
    if (title_)
        title_->box.translate(offset);
    explored_.translate(offset);
    bounds_.translate(offset);
}

QRectF Picture::measure() {
    QRectF bounds;
    for (const Shape& shape : std::as_const(page_.shapes))
        bounds |= shapeBounds_.emplaceBack(paintedBounds(shape));
    for (qsizetype index = 0; index < layouts_.size(); ++index)
        bounds |= connectorBounds_.emplaceBack(lineBounds(page_.connectors.at(index), layouts_[index]) |
                                               labelBounds(layouts_[index]));
    for (const QRectF& zone : zones_)
        bounds |= zone;
    for (const RouteStages& stages : stages_)
        bounds |= stages.bounds();
    return bounds | explored_.boundingRect();
}

bool Picture::showsIn(ZIndex item, const QRectF& area) const {
    const auto meets = [&](const QRectF& part) { return boxesMeet(part, area); };
    if (!item.isConnector)
        return meets(shapeBounds_[item.position]);
    return meets(connectorBounds_[item.position]) &&
           std::ranges::any_of(paintedParts(page_.connectors[item.position], layouts_[item.position]), meets);
}

void Picture::paint(QPainter& painter) const {
    QList<ZIndex> items = drawingOrder(page_);
    const QRectF shown = painter.hasClipping() ? painter.clipBoundingRect() : bounds_;
    if (!shown.contains(bounds_))
        items.removeIf([&](ZIndex item) { return !showsIn(item, shown); });
    if (title_ && boxesMeet(title_->box, shown))
        paintShape(painter, *title_);
    paintPage(painter, page_, items, {.layoutOf = [&](qsizetype at) { return &layouts_[at]; }});
    if (!zones_.isEmpty())
        paintZones(painter, zones_, OverlayUnits::Page);
    if (!explored_.isEmpty())
        paintExplored(painter, explored_, bounds_, OverlayUnits::Page);
    QList<QRectF> labels;
    for (qsizetype at = 0; !stages_.isEmpty() && at < layouts_.size(); ++at)
        labels += layouts_[at].labels;
    if (content_.straightened)
        paintStages(painter, Overlay::Straightened, stages_, OverlayUnits::Page, labels);
    if (content_.raw)
        paintStages(painter, Overlay::Raw, stages_, OverlayUnits::Page, labels);
}

} // namespace elbowroom
