#include "editor/edits/posing.h"

#include "editor/edits/nesting.h"
#include "editor/geometry.h"
#include "editor/queries/family.h"
#include "model/quantize.h"

namespace elbowroom {

bool canPose(const Document& document, const Shape& shape) {
    return shape.kind != Kind::Container && document.membersOf(shape.id).isEmpty();
}

QStringList posableSelection(const Document& document) {
    QStringList ids = withoutGroups(document, document.selection().shapes);
    ids.removeIf([&](const QString& id) { return !canPose(document, *document.shape(id)); });
    return ids;
}

void setRotation(Document& document, const QString& shape, double degrees) {
    Shape rotated = *document.shape(shape);
    rotated.pose.rotation = quantizedAngle(degrees);
    document.put(rotated);
}

void turnShape(Document& document, const QString& shape) {
    Shape turned = *document.shape(shape);
    turned.box = centredAt(turned.box.center(), turned.box.size().transposed());
    turned.pose.turns = (turned.pose.turns + 1) % 4;
    std::swap(turned.pose.flipH, turned.pose.flipV); // They apply after the turn.
    document.put(turned);
    refitGroupsAbove(document, {shape});
}

void flipShape(Document& document, const QString& shape, Qt::Orientation axis) {
    Shape flipped = *document.shape(shape);
    bool& flip = axis == Qt::Horizontal ? flipped.pose.flipH : flipped.pose.flipV;
    flip = !flip;
    flipped.pose.rotation = quantizedAngle(-flipped.pose.rotation);
    document.put(flipped);
}

} // namespace elbowroom
