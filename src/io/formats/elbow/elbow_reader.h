#pragma once

#include "model/diagram.h"

namespace elbowroom {

class ReadContext;

/// Reads .elbow text as it stands; repair() makes the result sound. Throws FileError.
Diagram readElbow(const QByteArray& utf8, ReadContext& context);

} // namespace elbowroom
