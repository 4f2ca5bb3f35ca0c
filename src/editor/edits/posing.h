#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Containers and groups stay upright, as do their members' places.
bool canPose(const Document& document, const Shape& shape);
/// Those of the selected shapes, and of the members of selected groups, that can.
QStringList posableSelection(const Document& document);

void setRotation(Document& document, const QString& shape, double degrees);
/// A quarter turn clockwise about the centre. The label stays level.
void turnShape(Document& document, const QString& shape);
/// Mirrors it along the axis: Horizontal swaps left and right. The label stays readable.
void flipShape(Document& document, const QString& shape, Qt::Orientation axis);

} // namespace elbowroom
