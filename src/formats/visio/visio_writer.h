#pragma once

#include "formats/drawn_page.h"

namespace elbowroom {

class Writing;

/// A .vsdx file whose shapes can be edited and whose connectors are glued. Throws FileError.
QByteArray writeVisio(const QList<DrawnPage>& pages);
/// The same, with a warning for what is left out.
QByteArray exportVisio(Writing& out);

} // namespace elbowroom
