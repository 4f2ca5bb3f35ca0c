#pragma once

#include "scene/text/text_block.h"

namespace elbowroom {

// These use standard metrics, so they need no fonts and give the same on every machine.

TextBlock connectorLabelText(const Connector& connector, const Label& label);

/// The box that the label takes, with its backing; empty if there is no text.
QSizeF connectorLabelSize(const Connector& connector, const Label& label);

} // namespace elbowroom
