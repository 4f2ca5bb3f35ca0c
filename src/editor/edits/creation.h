#pragma once

#include "editor/workspace.h"

namespace elbowroom {

/// A shape of the kind at its usual size, with no id yet.
Shape blankShape(Kind kind);
/// What a double-click makes: a start on an empty page, and otherwise a step.
Shape nextBlankShape(const Document& document);

/// Each of these selects the new shape and returns its id.

/// Adds the shape where its box says, in the container that it lies in.
QString addShape(Document& document, Shape shape);
/// Adds a step in free space on that side, and a connector to it. Beside a lane it adds a lane.
QString addConnectedShape(Document& document, const QString& source, Side side);
/// Adds the shape in the middle of a connector, at the point of its route nearest to the shape, and
/// moves what follows along if there is no room.
QString spliceShape(Workspace& workspace, Shape shape, const QString& connector);
/// Whether the shape is a step in a flow, rather than an annotation or a frame.
bool canSplice(const Shape& shape);

} // namespace elbowroom
