#pragma once

#include <QString>

namespace elbowroom {

/// What can be told of a font from its name alone.
enum class FontClass { Sans, WideSans, Serif, Monospace };

FontClass fontClassOf(QStringView family);

/// The width of `text` in ems, from a table and so the same on every machine. It is exact for ASCII in
/// Helvetica or Arial without kerning, and an estimate for the rest.
double standardWidth(QStringView text, FontClass font, bool bold);

} // namespace elbowroom
