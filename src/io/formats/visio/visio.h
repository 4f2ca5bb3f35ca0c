#pragma once

#include "io/formats/write_context.h"

namespace elbowroom {

class ReadContext;

/// Whether this is for readVisio(), be it only to refuse it by name: any ZIP, or an older Office file.
bool isVisio(QByteArrayView bytes);

/// Reads a .vsdx file, for repair() to make sound. Throws FileError and Cancelled.
Diagram readVisio(const QByteArray& bytes, ReadContext& context);

/// A .vsdx file whose shapes can be edited and whose connectors are glued. Throws FileError.
QByteArray exportVisio(WriteContext& out);

} // namespace elbowroom
