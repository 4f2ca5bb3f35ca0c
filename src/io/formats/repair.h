#pragma once

#include "model/layout_hints.h"

#include <limits>

namespace elbowroom {

class ReadContext;

/// What a reader leaves in a position or size that the file lacks, for repair() to fill in.
inline constexpr double missingNumber = std::numeric_limits<double>::quiet_NaN();

/// Makes what any reader produced sound, with a warning for each change, and rounds it as a file
/// would. A null id counts as missing. Throws FileError for containers nested past the limit.
void repair(Diagram& diagram, ReadContext& context);

/// For each page, the shapes that the file gave no position or no size. Empty if no page has any.
QList<LayoutHints> takeUnplaced(Diagram& diagram);

} // namespace elbowroom
