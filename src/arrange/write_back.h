#pragma once

#include "arrange/as_drawn_arranging.h"

namespace elbowroom {

/// What a command did to the shapes.
enum class Movement {
    None,     ///< No shape moved, and junctions are placed anew.
    Adjusted, ///< Shapes moved a little, so titles and junctions keep their places relative to them.
    Placed,   ///< Shapes were placed anew, and so are titles and junctions.
};

/// The page with a command's changes. `arranged` is what the command made of withEndsOnShapes(drawn.page).
/// What was inferred is stored only for the items that changed, and for the connectors in `touched`.
Arranged writeBack(const Page& page, const AsDrawn& drawn, Page arranged, Movement movement,
                   const QSet<QString>& touched = {});

} // namespace elbowroom
