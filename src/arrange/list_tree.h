#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// An indented list as a tree, laid out: a shape for each line, under the nearest line above it that
/// is indented less. Bullets and numbers are dropped. Nothing unless some line is indented under another.
std::optional<Page> treeOfList(const QString& text, Flow flow);

} // namespace elbowroom
