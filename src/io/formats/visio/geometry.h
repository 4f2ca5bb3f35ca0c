#pragma once

#include "io/formats/visio/instance.h"
#include "model/path.h"

namespace elbowroom::visio {

/// The section's path in the coordinates of its shape, which has that size.
Path pathOf(const GeometrySection& section, QSizeF size, ReadContext& context);

/// `t` runs from 0 to 1.
QPointF pointOnCurve(QPointF from, const Path::Step& curve, double t);

/// The section without the small arcs or gaps with which a connector hops over others.
GeometrySection withoutJumps(GeometrySection section);

} // namespace elbowroom::visio
