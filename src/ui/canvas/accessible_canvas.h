#pragma once

namespace elbowroom {

class Canvas;

/// Gives screen readers the page's shapes and connectors as the canvas's children, each with its label,
/// kind and links, and tells them which one is selected.
void makeAccessible(Canvas& canvas);

} // namespace elbowroom
