#pragma once

#include "model/diagram.h"

#include <QIcon>

namespace elbowroom {

/// A shape that the palette offers.
struct Stencil {
    QString name;
    Shape shape;
};

/// One for each kind, then the swimlanes.
QList<Stencil> stencils();
QIcon stencilIcon(const Shape& shape);

} // namespace elbowroom
