#pragma once

#include <QString>

#include <optional>

namespace elbowroom {

enum class Format { Elbow, Drawio, Mermaid, Markdown, Svg, Png, Pdf };

/// The format that a file name's extension asks for, in any case. Reading goes by content instead.
std::optional<Format> formatNamedBy(const QString& path);

} // namespace elbowroom
