#pragma once

#include <QIcon>
#include <QPixmap>
#include <QWidget>

class QLabel;

namespace elbowroom {

class Canvas;

/// Names the overlays that are on, in a corner of the canvas. Where the raw and straightened paths coincide,
/// a note beneath it says why.
class Legend : public QWidget {
    Q_OBJECT
public:
    explicit Legend(Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
    void drawPicture();
    void placeNote();
    [[nodiscard]] QList<std::pair<QIcon, QString>> entries() const;

    Canvas& canvas_;
    QLabel* note_; ///< A child of the canvas, since the legend itself lets the mouse through.
    QPixmap picture_;
};

} // namespace elbowroom
