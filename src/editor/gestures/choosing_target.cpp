#include "editor/gestures/choosing_target.h"

#include "editor/edits/creation.h"
#include "editor/queries/hit_test.h"
#include "editor/queries/surroundings.h"

namespace elbowroom {

ChoosingTarget::ChoosingTarget(Workspace& workspace, const QString& source)
    : Gesture(workspace), source_(source), target_(source) {}

QString ChoosingTarget::name() const {
    return Gesture::tr("Connect");
}

void ChoosingTarget::step(Side side) {
    target_ = neighbourOf(document(), target_, side).value_or(target_);
    update({}, false);
}

void ChoosingTarget::pick(QPointF point) {
    const Hit hit = shapeHitAt(workspace(), point);
    target_ = hit.part == Hit::Part::Shape ? hit.id : source_;
}

void ChoosingTarget::apply(const Pointer& /*pointer*/, bool /*last*/) {
    show().targets = Selection::ofShape(target_);
    if (target_ == source_) {
        document().select(Selection::ofShape(source_));
        return;
    }
    const Connector connector = branchFrom(document(), {.shape = source_}, {.shape = target_});
    document().put(connector);
    document().select(Selection::ofConnector(connector.id));
}

} // namespace elbowroom
