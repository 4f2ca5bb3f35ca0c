#pragma once

// Graphviz's DOT language.

#include "io/formats/load.h"

namespace elbowroom {

bool isDot(const QByteArray& utf8);
/// The bytes in UTF-8 if they are a graph whose `charset` says Latin-1, else as they are.
QByteArray withDotCharsetApplied(const QByteArray& bytes);

/// Reads the file's first graph with Graphviz's own parser. The shapes come without places.
/// Throws FileError.
Loaded readDot(const QByteArray& utf8, ReadContext& context);

/// The shown shapes of the page, and the connectors between them, as a digraph without positions.
QByteArray writeDot(const Page& page);

} // namespace elbowroom
