#pragma once

#include <QByteArray>

namespace elbowroom {

/// The SVG without what would make Qt read other files or start timers. Empty if it is not well-formed,
/// or too deep or too full of entities to be read safely.
QByteArray sealedSvg(const QByteArray& svg);

} // namespace elbowroom
