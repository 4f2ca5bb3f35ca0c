#pragma once

#include "base/axis.h"
#include "base/polyline.h"
#include "editor/document.h"

namespace elbowroom {

inline constexpr double smallestShapeSize = 10;

/// Shapes carry their members. A connector moves rigidly if both its ends move, where a loose end
/// moves only if its connector is among the items.
void moveItems(Document& document, const Selection& items, QPointF offset);
/// Moves, and lets the shapes enter and leave containers.
void moveAndRehome(Document& document, const Selection& items, QPointF offset);
/// Maps the shapes and their members from one box to another, together with what was placed by hand on the
/// connectors that reach no other shape.
void scaleShapes(Document& document, const QSet<QString>& shapes, const QRectF& from, const QRectF& to);
/// A group scales its members.
/// A container's members stay where they are.
void resizeShape(Document& document, const QString& shape, const QRectF& box);

/// These act on the selection's outermost shapes. `share` is 0 for the left or top edges, 0.5 for
/// the centres and 1 for the right or bottom edges.
void alignSelection(Document& document, Axis axis, double share);
/// Makes the gaps equal, keeping the first and the last shape in place.
void distributeSelection(Document& document, Axis axis);
/// Grows each shape about its centre to the size of the largest.
void matchSelectionSize(Document& document, Qt::Orientations axes);

/// Containers and groups stay upright, as do their members' places.
bool canPose(const Document& document, const Shape& shape);
/// The selected shapes, and the members of selected groups, that can be turned and flipped.
QStringList posableSelection(const Document& document);

void setRotation(Document& document, const QString& shape, double degrees);
/// A quarter turn clockwise about the centre. The label stays level.
void turnShape(Document& document, const QString& shape);
/// Mirrors it along the axis: Horizontal swaps left and right. The label stays readable.
void flipShape(Document& document, const QString& shape, Qt::Orientation axis);

} // namespace elbowroom
