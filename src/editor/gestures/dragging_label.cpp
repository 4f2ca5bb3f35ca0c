#include "editor/gestures/dragging_label.h"

#include "scene/labels/label_anchor.h"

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
    return Gesture::tr("Move Label");
}

void DraggingLabel::apply(const Pointer& pointer, bool /*last*/) {
    const double pull = pointer.modifiers.testFlag(Qt::AltModifier) ? 0 : workspace().pixels(linePullPixels);
    Connector connector = *document().connector(connector_);
    placeLabel(connector, label_, route_, pointer.position + grip_, pull);
    document().put(connector);
}

} // namespace elbowroom
