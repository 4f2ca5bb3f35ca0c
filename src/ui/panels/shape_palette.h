#pragma once

#include <QWidget>

namespace elbowroom {

class Canvas;

/// A button for each stencil. A click adds the shape in view, and a drag carries it onto the canvas.
class ShapePalette : public QWidget {
    Q_OBJECT
public:
    explicit ShapePalette(Canvas& canvas);
};

} // namespace elbowroom
