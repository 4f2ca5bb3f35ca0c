#pragma once

#include "editor/document.h"

namespace elbowroom {

/// Adds a legend beside `chart`, with a sample of each kind and colour of shape that the page shows, and
/// selects it. It is a group of ordinary shapes, so its words can be edited.
void insertLegend(Document& document, const QRectF& chart);

} // namespace elbowroom
