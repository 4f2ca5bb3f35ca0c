#pragma once

#include "model/diagram.h"

namespace elbowroom {

/// The bytes of a .elbow file. Equal diagrams give equal bytes.
QByteArray writeElbow(const Diagram& diagram);

} // namespace elbowroom
