#pragma once

#include "io/formats/write_context.h"

namespace elbowroom {

class WriteContext;

/// A .vsdx file whose shapes can be edited and whose connectors are glued. Throws FileError.
QByteArray writeVisio(const QList<DrawnPage>& pages);
/// The same, with a warning for what is left out.
QByteArray exportVisio(WriteContext& out);

} // namespace elbowroom
