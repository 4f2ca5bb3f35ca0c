#pragma once

#include "model/diagram.h"

#include <limits>

namespace elbowroom {

class Reading;

/// What a reader leaves in a position or size that the file lacks, for mend() to fill in.
inline constexpr double missingNumber = std::numeric_limits<double>::quiet_NaN();

/// Makes what any reader produced sound, with a warning for each change, and rounds it as a file
/// would. A null id counts as missing. Throws FileError for containers nested past the limit.
void mend(Diagram& diagram, Reading& reading);

} // namespace elbowroom
