#pragma once

#include "model/diagram.h"
#include "scene/labels/label_search.h"

namespace elbowroom {

/// As much of a shape as matters to the labels of connectors.
class Landmark {
public:
    explicit Landmark(const Shape& shape);

    [[nodiscard]] const QRectF& box() const { return box_; }
    /// A decision: the labels of its branches belong near it.
    [[nodiscard]] bool branches() const { return branches_; }
    [[nodiscard]] std::vector<LabelObstacle> obstacles(bool solid) const;

private:
    QRectF box_;
    QRectF band_;
    std::optional<QRectF> text_;
    bool textIsCaption_ = false;
    bool group_;
    bool branches_;
};

} // namespace elbowroom
