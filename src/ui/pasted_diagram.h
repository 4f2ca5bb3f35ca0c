#pragma once

#include <QPointF>
#include <QString>

#include <optional>

namespace elbowroom {

class Canvas;
struct Input;

/// Whether the text is the source of a diagram, rows of a sheet or a numbered list, rather than words for a
/// label.
bool isDiagramText(const QString& text);

/// Reads and lays out such text and adds it to the page, or tells the user what is wrong with it.
void pasteDiagramText(Canvas& canvas, const QString& text, std::optional<QPointF> at);

/// The same for content of any format.
void pasteDiagram(Canvas& canvas, const Input& input, std::optional<QPointF> at);

} // namespace elbowroom
