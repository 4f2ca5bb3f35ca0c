#pragma once

#include "io/formats/load.h"

namespace elbowroom {

class ReadContext;

// The shapes come at their kinds' usual sizes, all at the origin, with hints for laying them out.
// These throw FileError.

/// Reads one flowchart. Any other kind of diagram is refused by name.
Loaded readMermaid(const QByteArray& utf8, ReadContext& context);

bool hasMermaidBlock(const QByteArray& markdown);
/// Reads each fenced flowchart as a page.
Loaded readMarkdown(const QByteArray& utf8, ReadContext& context);

} // namespace elbowroom
