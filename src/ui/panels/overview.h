#pragma once

#include "ui/widgets/throttle.h"

#include <QPixmap>
#include <QWidget>

namespace elbowroom {

class PageView;

/// A map of the whole page with a frame round the part in view. Click or drag to go there.
class Overview : public QWidget {
    Q_OBJECT
public:
    explicit Overview(PageView& view);

    [[nodiscard]] QSize sizeHint() const override { return {200, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void redraw();

    PageView& view_;
    QPixmap map_;
    QTransform toMap_;
    Throttle throttle_;
};

} // namespace elbowroom
