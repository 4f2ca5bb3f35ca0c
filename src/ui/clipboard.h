#pragma once

#include "model/diagram.h"

namespace elbowroom {

class Canvas;

/// The selection travels as a small .elbow file, so it can be pasted in any window. Other programs
/// get a picture of it, or its labels as text.
void copySelection(Canvas& canvas);

/// Pastes copied items, images, or text as a text shape: centred on `at`, or else in free space within view.
void paste(Canvas& canvas, std::optional<QPointF> at = {});

/// Adds the fragment as one undo step, where paste() would.
void placeFragment(Canvas& canvas, const Page& fragment, const QString& stepName,
                   std::optional<QPointF> at = {});

} // namespace elbowroom
