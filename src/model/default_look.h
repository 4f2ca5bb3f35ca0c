#pragma once

#include "model/diagram.h"

// The look of new diagrams, and of imports that have no style of their own. It is stored in each item's
// style, so a file that was saved without it keeps the look that it had.
namespace elbowroom {

inline constexpr double defaultLookFontSize = 14;

/// The size from which a box is fitted to its label. Icons and markers keep their usual one.
QSizeF smallestSize(Kind kind);

bool hasDefaultLook(const Shape& shape);

/// These set what the item's style leaves unset, and never a colour. A shape needs its kind and role first.
void applyDefaultLook(Shape& shape);
void applyDefaultLook(Connector& connector);

/// Gives a container without colours the tint whose turn it is. Returns whether it did.
bool applyTint(Shape& shape, qsizetype turn);

/// Styles and tints the items of an imported page. Boxes that have their kind's usual size also shrink, so
/// that placeMissing() can fit them closely to their labels.
void applyDefaultLook(Page& page);
/// Styles the connectors alone. They get colours only on a page with a dark container.
void applyDefaultLookToLines(Page& page);
/// Gives each shape that several connectors leave a colour, and them the same, as on a map of a metro.
/// Returns false, and changes nothing, if lines have colours already, as those may mean something.
bool colourBySource(Page& page);

/// The item without the settings that applyDefaultLook() would put back, which a writer need not spell out.
Shape withoutDefaultLook(Shape shape);
Connector withoutDefaultLook(Connector connector);
Page withoutDefaultLook(Page page);

/// An empty diagram whose shapes and connectors will start with the default look.
Diagram newDiagram();

/// The entry of Diagram::defaults for the kinds that have none. A diagram with it uses the default look.
inline const QString anyShapeDefault = QStringLiteral("shape");

} // namespace elbowroom
