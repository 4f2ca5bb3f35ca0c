#include "editor/gestures/dragging_label.h"

#include "layout/polyline.h"

#include <cmath>

namespace elbowroom {
namespace {

constexpr double linePullPixels = 5;

} // namespace

DraggingLabel::DraggingLabel(Workspace& workspace, const QString& connector, qsizetype label, QPointF start)
    : Gesture(workspace),
      connector_(connector),
      label_(label),
      route_(workspace.route(connector)->points),
      grip_(workspace.route(connector)->labels.value(label).center() - start) {}

QString DraggingLabel::name() const {
    return tr("Move Label");
}

void DraggingLabel::apply(const Pointer& pointer, bool /*last*/) {
    const RoutePlace place = placeNearest(route_, pointer.position + grip_);
    const bool onLine = !pointer.modifiers.testFlag(Qt::AltModifier) &&
                        std::abs(place.beside) <= workspace().pixels(linePullPixels);
    Connector connector = *document().connector(connector_);
    connector.labels[label_].along = place.along;
    connector.labels[label_].beside = onLine ? 0 : place.beside;
    document().put(connector);
}

} // namespace elbowroom
