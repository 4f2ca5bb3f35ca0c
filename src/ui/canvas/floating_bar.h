#pragma once

#include "ui/canvas/page_view.h"

#include <QFrame>
#include <QHBoxLayout>

namespace elbowroom {

/// A small row of buttons that floats over the canvas, beside what it acts on.
class FloatingBar : public QFrame {
public:
    FloatingBar(PageView& view, const QString& name);

    void add(QWidget* control);
    /// Shows the bar beside an area of the page, clear of its handles. It goes above the area unless another
    /// place nearby would hide less.
    void showBeside(const QRectF& area);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PageView& view_;
    QHBoxLayout* row_ = new QHBoxLayout(this);
};

} // namespace elbowroom
