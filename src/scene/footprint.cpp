#include "scene/footprint.h"

#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/text/shape_label.h"

namespace elbowroom {

QRectF footprintOf(const Shape& shape) {
    const bool isInside = shape.style->labelPlace.value_or(typeOf(shape).labelPlace) == LabelPlace::Inside;
    const std::optional<Caption> caption = isInside || shape.group ? std::nullopt : captionOf(shape);
    return caption ? boundsOf(shape) | caption->box : boundsOf(shape);
}

} // namespace elbowroom
