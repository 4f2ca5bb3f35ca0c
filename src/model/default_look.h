#pragma once

#include "model/diagram.h"

// The look of new diagrams, and of imports that have no style of their own. It is stored in each item's
// style, so a file that was saved without it keeps the look that it had.
namespace elbowroom {

inline constexpr double defaultLookFontSize = 14;

/// These set what the item's style leaves unset, and never a colour. A shape needs its kind and role first.
void applyDefaultLook(Shape& shape);
void applyDefaultLook(Connector& connector);

/// Gives a tint of its own to each container that has the default look and no colour.
void tintContainers(Page& page);
void removeTint(Shape& shape);

/// Styles and tints the items of an imported page. Boxes that have their kind's usual size also shrink, so
/// that placeMissing() can fit them closely to their labels.
void applyDefaultLook(Page& page);

/// The item without the settings that applyDefaultLook() would put back, which a writer need not spell out.
Shape withoutDefaultLook(Shape shape);
Connector withoutDefaultLook(Connector connector);

/// An empty diagram whose shapes and connectors will start with the default look.
Diagram newDiagram();

/// Entries of Diagram::defaults. The one for shapes serves the kinds that have no entry of their own.
inline const QString anyShapeDefault = QStringLiteral("shape");
inline const QString connectorDefault = QStringLiteral("connector");

} // namespace elbowroom
