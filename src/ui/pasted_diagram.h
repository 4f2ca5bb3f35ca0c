#pragma once

#include <QPointF>
#include <QString>

#include <optional>

namespace elbowroom {

class Canvas;

/// Whether the text is Mermaid or draw.io source, rather than words for a label.
bool isDiagramText(const QString& text);

/// Reads and lays out such text and adds it to the page, or tells the user what is wrong with it.
void pasteDiagramText(Canvas& canvas, const QString& text, std::optional<QPointF> at);

} // namespace elbowroom
