#pragma once

#include <QString>

namespace elbowroom {

class ReadContext;

/// The text up to the end of its first graph. Graphviz's parser has no limits, and keeps what it has left
/// unread or unclosed for the next file, so it gets only a graph that has been measured here.
/// Throws FileError.
QString firstGraphIn(const QString& text, ReadContext& context);

} // namespace elbowroom
