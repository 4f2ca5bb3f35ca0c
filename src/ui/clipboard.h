#pragma once

#include "model/diagram.h"

namespace elbowroom {

class Canvas;

/// The selection travels as a small .elbow file, so it can be pasted in any window. draw.io gets
/// shapes, and other programs a picture or the labels as text. None of them gets what is hidden.
void copySelection(Canvas& canvas);

/// Pastes copied items, a file or picture that holds a diagram, images, or text as a text shape: centred on
/// `at`, or else in free space within view.
void paste(Canvas& canvas, std::optional<QPointF> at = {});

/// Adds the fragment as one undo step, where paste() would.
void placeFragment(Canvas& canvas, const Page& fragment, const QString& stepName,
                   std::optional<QPointF> at = {});

/// The same for a fragment that has no place of its own, and so goes near the middle of the view.
void placeNewFragment(Canvas& canvas, Page fragment, const QString& stepName, std::optional<QPointF> at = {});

} // namespace elbowroom
