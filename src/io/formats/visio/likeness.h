#pragma once

#include "model/diagram.h"

namespace elbowroom::visio {

/// Where a shape's kind comes from so far.
enum class Naming { None, ByMaster, ByOurWriter };

/// Makes a shape that has its own figures one of our kinds, if it looks like one. The kind that it
/// has from its master's name need only look roughly alike; any other must be the same to a pixel.
void adoptKind(Shape& shape, Naming naming);

/// Gives a container that has its own figures and text area our title band, if it looks like that.
void adoptTitleBand(Shape& container);

} // namespace elbowroom::visio
