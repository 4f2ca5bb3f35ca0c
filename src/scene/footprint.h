#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The upright rectangle that a shape takes up: its rotated box, with its label if that lies outside.
/// Layout, Tidy, making room and `check` all keep these apart.
QRectF footprintOf(const Shape& shape);

} // namespace elbowroom
