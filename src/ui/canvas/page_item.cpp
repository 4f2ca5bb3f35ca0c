#include "ui/canvas/page_item.h"

#include "render/connector_painter.h"
#include "render/shape_painter.h"
#include "ui/canvas/page_scene.h"

namespace elbowroom {

PageItem::PageItem(Layer layer, QString id) : layer_(layer), id_(std::move(id)) {
    setAcceptedMouseButtons(Qt::NoButton);
}

void PageItem::setBounds(const QRectF& bounds) {
    if (bounds != bounds_) {
        prepareGeometryChange();
        bounds_ = bounds;
    }
    update();
}

void PageItem::setRank(qsizetype rank) {
    constexpr double ranksInALayer = 1e12;
    setZValue(double(layer_) * ranksInALayer + double(rank));
}

void PageItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const auto& page = *static_cast<const PageScene*>(scene());
    const Workspace& workspace = page.workspace();
    const Detail detail = detailAt(workspace.zoom);
    if (layer_ == Layer::Shape) {
        const auto paintIt = page.isLabelHidden(id_) ? paintShapeBody : paintShape;
        paintIt(*painter, *workspace.document.shape(id_), detail);
    } else if (const ConnectorLayout* route = workspace.layout.connector(id_)) {
        const auto paintIt = layer_ == Layer::Line ? paintConnectorLine : paintConnectorLabels;
        paintIt(*painter, *workspace.document.connector(id_), *route, detail);
    }
}

} // namespace elbowroom
