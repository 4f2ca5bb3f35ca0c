#pragma once

#include <QString>

namespace elbowroom {

/// What the user calls the thing that a key of the file format holds, such as "arrowheads" for `endArrow`.
/// A key that has no wording yet is quoted as it is.
QString wordingOfLoss(const QString& key);

} // namespace elbowroom
