#pragma once

#include "io/formats/load.h"

namespace elbowroom {

class ReadContext;

// The shapes come at their kinds' usual sizes, all at the origin, with hints for laying them out.
// These throw FileError.

/// Reads a flowchart or a state, class or ER diagram. Any other type is refused by name.
Loaded readMermaid(const QByteArray& utf8, ReadContext& context);

bool startsLikeMermaid(const QByteArray& utf8);

bool hasMermaidBlock(const QByteArray& markdown);
/// Reads each fenced chart as a page.
Loaded readMarkdown(const QByteArray& utf8, ReadContext& context);

} // namespace elbowroom
