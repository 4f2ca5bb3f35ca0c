#pragma once

#include "editor/document.h"

namespace elbowroom {

/// The page's layers. One that lists none has a single layer all the same.
QList<Layer> layersOf(const Page& page);

/// Its name, or something to call it by.
QString titleOf(const Layer& layer);

/// Returns the new layer's id.
QString addLayer(Document& document);
void changeLayer(Document& document, const QString& layer, const std::function<void(Layer&)>& change);
/// Its items move to the first layer that is left. The last layer cannot be removed.
void removeLayer(Document& document, const QString& layer);

/// Moves a layer to another place in the list, and stacks the items by their layers, the first at the back.
void moveLayer(Document& document, const QString& layer, qsizetype to);
/// Shapes take their members along, and the connectors between all of those.
void moveToLayer(Document& document, const Selection& items, const QString& layer);
Selection itemsOnLayer(const Page& page, const QString& layer);

/// Changes the link, tooltip or the like of just these items.
void changeExtras(Document& document, const Selection& items, const std::function<void(Extras&)>& change);

} // namespace elbowroom
