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

enum class OnUnreadable { Explain, Decline };
/// The same for content of any format. False if it was declined, and may be pasted as something else.
bool pasteDiagram(Canvas& canvas, const Input& input, std::optional<QPointF> at, OnUnreadable unreadable);

} // namespace elbowroom
