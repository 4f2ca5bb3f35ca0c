#include "scene/labels/landmark.h"

#include "model/outline.h"
#include "model/shape_type.h"
#include "scene/text/shape_label.h"

namespace elbowroom {
namespace {

/// Roughly where a backdrop's own label lies. Measuring it would make other labels depend on fonts.
QRectF likelyLabelBox(const Shape& shape) {
    const ResolvedStyle look = resolvedStyle(shape);
    const QRectF area = labelArea(shape);
    const QSizeF size = wrapText(shape.label, look, area.width()).size;
    return {area.topLeft() +
                QPointF(static_cast<int>(look.align) * (area.width() - size.width()) / 2,
                        static_cast<int>(look.verticalAlign) * (area.height() - size.height()) / 2),
            size};
}

} // namespace

Landmark::Landmark(const Shape& shape)
    : box_(boundsOf(shape)),
      band_(titleBandArea(shape)),
      group_(shape.group),
      branches_(typeOf(shape).purpose == Purpose::Branch) {
    if (const std::optional<Caption> caption = captionOf(shape)) {
        text_ = caption->box;
        textIsCaption_ = true;
    } else if (!shape.group && !shape.label.isEmpty()) {
        text_ = likelyLabelBox(shape);
    }
}

std::vector<LabelObstacle> Landmark::obstacles(bool solid) const {
    std::vector<LabelObstacle> found;
    if (solid) {
        found.push_back({Clutter::Shape, box_});
    } else if (!group_) {
        for (const QLineF edge : {QLineF(box_.topLeft(), box_.topRight()),
                                  {box_.topLeft(), box_.bottomLeft()},
                                  {box_.bottomLeft(), box_.bottomRight()},
                                  {box_.topRight(), box_.bottomRight()}})
            found.push_back({Clutter::Border, boundsOf(edge)});
        if (!band_.isEmpty())
            found.push_back({Clutter::Border, band_});
    }
    if (text_ && (textIsCaption_ || !solid))
        found.push_back({Clutter::Label, *text_});
    return found;
}

} // namespace elbowroom
