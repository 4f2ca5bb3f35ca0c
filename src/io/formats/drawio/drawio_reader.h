#pragma once

#include "model/diagram.h"

namespace elbowroom {

class ReadContext;
class XmlInput;

/// Reads an <mxfile> or an <mxGraphModel>; repair() makes the result sound. Throws FileError.
Diagram readDrawio(XmlInput& xml, ReadContext& context);

/// The name of the page at `index`, whose <diagram> has the name `given`.
QString drawioPageName(const QString& given, qsizetype index);

} // namespace elbowroom
