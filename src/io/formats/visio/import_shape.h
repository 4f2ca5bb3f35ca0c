#pragma once

#include "io/formats/visio/instance.h"
#include "model/diagram.h"

namespace elbowroom::visio {

/// One shape from `owner` and the sheets that draw it, from the bottom up, of which it is one itself.
/// `captioned` gives the label.
Shape importShape(const Instance& owner, const std::vector<Instance>& drawnWith, const Instance& captioned,
                  Package& package);

/// The text alone of one of a shape's further pieces.
Shape importCaption(const Instance& piece);

} // namespace elbowroom::visio
