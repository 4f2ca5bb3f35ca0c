#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace elbowroom {

class Canvas;
class PaletteShelf;

/// The stencils, in sections and with a search. A click adds one in view, and a drag carries it onto
/// the canvas.
class ShapePalette : public QWidget {
    Q_OBJECT
public:
    explicit ShapePalette(Canvas& canvas);

private:
    void loadOwnStencils();
    void filter();
    void addFirstMatch();

    Canvas& canvas_;
    QLineEdit* search_;
    QLabel* nothingFound_;
    QLabel* ownTrouble_;
    QList<PaletteShelf*> shelves_;
    PaletteShelf* own_ = nullptr;
};

} // namespace elbowroom
