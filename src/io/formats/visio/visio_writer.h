#pragma once

#include "io/formats/write_context.h"

namespace elbowroom {

class WriteContext;

/// A .vsdx file whose shapes can be edited and whose connectors are glued. Throws FileError.
QByteArray exportVisio(WriteContext& out);

} // namespace elbowroom
