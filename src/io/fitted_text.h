#pragma once

#include "io/formats/write_context.h"

namespace elbowroom {

/// Notes how the page's labels are wrapped and shrunk, where a plain box of text would look different.
/// It measures by standard metrics, so the result is the same on every machine.
void fitTexts(DrawnPage& drawn);

} // namespace elbowroom
