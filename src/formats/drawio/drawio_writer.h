#pragma once

#include "formats/drawn_page.h"

namespace elbowroom {

/// An uncompressed .drawio file, with routes as pinned ends and waypoints.
QByteArray writeDrawio(const QList<DrawnPage>& pages);

} // namespace elbowroom
