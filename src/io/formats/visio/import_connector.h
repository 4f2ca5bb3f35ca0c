#pragma once

#include "io/formats/visio/instance.h"
#include "model/diagram.h"

namespace elbowroom::visio {

/// Whether the sheet is a line between two ends. Braces and block arrows have ends too, but are shapes.
bool isConnector(const Instance& sheet, const Glue& glue);

/// With its author's route, and both ends loose. `captions` are the sheets that give its labels.
Connector importConnector(const Instance& line, const std::vector<Instance>& captions);

enum class Tip { Start, End };

/// Joins one end of an imported connector to a shape, and takes its route up to the outline.
void attach(Connector& connector, Tip tip, const Shape& shape, bool pinned);

/// Keeps each label where its sheet has it. Call it once the route is final.
void placeLabels(Connector& connector);

} // namespace elbowroom::visio
