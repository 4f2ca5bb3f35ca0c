#include "editor/edits/room.h"

#include "editor/queries/family.h"
#include "model/quantize.h"

namespace elbowroom {

void putChange(Document& document, const PageChange& change) {
    for (const Shape& shape : change.shapes)
        document.put(shape);
    for (const Connector& connector : change.connectors)
        document.put(connector);
}

void putWithRoom(Document& document, const QList<Shape>& shapes) {
    constexpr qsizetype mostPushes = 16; // Each push takes time in proportion to the page.
    QList<std::pair<int, QRectF>> grown;
    for (const Shape& shape : shapes)
        if (!document.shape(shape.id)->box.contains(shape.box))
            grown.emplaceBack(static_cast<int>(document.shapeZIndex(shape.id)), shape.box);
    if (grown.isEmpty()) {
        std::ranges::for_each(shapes, [&](const Shape& shape) { document.put(shape); });
        return;
    }
    const Page page = document.page();
    FloorPlan plan(page);
    const auto travelOf = [&](int shape) {
        return plan.box(shape).topLeft() - plan.shape(shape).box.topLeft();
    };
    if (grown.size() > mostPushes)
        stretchForAll(plan, grown);
    else
        for (const auto& [shape, box] : std::as_const(grown))
            makeRoom(plan, shape, box.translated(travelOf(shape)));
    putChange(document, plan.change());
    for (Shape shape : shapes) {
        const int index = plan.find(shape.id);
        shape.box =
            quantized(plan.shape(index).box.contains(shape.box) ? shape.box.translated(travelOf(index))
                                                                : plan.box(index));
        document.put(shape);
    }
}

} // namespace elbowroom
