#pragma once

#include "model/shape_type.h"

#include <QIcon>

#include <array>

namespace elbowroom {

/// A shape that the palette offers.
struct Stencil {
    QString name;
    Shape shape;

    /// Whether every word is part of its name, or of a name that another program has for it.
    [[nodiscard]] bool matches(const QString& search) const;
};

inline constexpr std::array allShelves{Shelf::Common, Shelf::Flowchart, Shelf::Basic, Shelf::Bpmn,
                                       Shelf::Software};
QString titleOf(Shelf shelf);

/// One for each of the shelf's kinds, then the useful variants of those: lanes, symbols, directions.
QList<Stencil> stencils(Shelf shelf = Shelf::Common);

QIcon stencilIcon(const Shape& shape);
QIcon fragmentIcon(const Page& fragment);

} // namespace elbowroom
