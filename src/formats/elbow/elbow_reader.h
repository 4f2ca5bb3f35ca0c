#pragma once

#include "model/diagram.h"

namespace elbowroom {

class Reading;

/// Reads .elbow text as it stands; mend() makes the result sound. Throws FileError.
Diagram readElbow(const QByteArray& utf8, Reading& reading);

} // namespace elbowroom
