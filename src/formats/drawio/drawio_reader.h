#pragma once

#include "model/diagram.h"

namespace elbowroom {

class Reading;
class XmlInput;

/// Reads an <mxfile> or an <mxGraphModel>; mend() makes the result sound. Throws FileError.
Diagram readDrawio(XmlInput& xml, Reading& reading);

} // namespace elbowroom
