#pragma once

#include <QPixmap>
#include <QWidget>

namespace elbowroom {

class Canvas;

/// Names the overlays that are on, in a corner of the canvas.
class Legend : public QWidget {
    Q_OBJECT
public:
    explicit Legend(Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
    void drawPicture();
    [[nodiscard]] QList<const QAction*> entries() const;

    Canvas& canvas_;
    QPixmap picture_;
};

} // namespace elbowroom
