#include "ui/panels/shape_palette.h"

#include "ui/canvas/canvas.h"
#include "ui/stencils.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace elbowroom {
namespace {

/// Keeps the mouse for the whole drag, unlike QDrag, so the canvas shows the real shape and its guides.
class StencilButton : public QToolButton {
public:
    StencilButton(Canvas& canvas, const Stencil& stencil) : canvas_(canvas), shape_(stencil.shape) {
        setText(stencil.name);
        setAccessibleName(stencil.name);
        setStatusTip(ShapePalette::tr(
            "Click to add it, or drag it to its place. Dropped on a connector, a step is spliced in."));
        setIcon(stencilIcon(shape_));
        setIconSize({40, 40});
        setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        setAutoRaise(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.88);
        setFont(small);
        setMinimumWidth(fontMetrics().horizontalAdvance(stencil.name) + 10);
        connect(this, &QToolButton::clicked, this, [this] { canvas_.addInView(shape_); });
    }

protected:
    void mouseMoveEvent(QMouseEvent* event) override {
        if (!carrying_ && isDown() && !rect().contains(event->pos())) {
            carrying_ = true;
            setDown(false);
            canvas_.beginCarrying(shape_);
        }
        if (carrying_)
            canvas_.carry(*event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && std::exchange(carrying_, false))
            canvas_.carry(*event);
        QToolButton::mouseReleaseEvent(event);
    }

private:
    Canvas& canvas_;
    Shape shape_;
    bool carrying_ = false;
};

} // namespace

ShapePalette::ShapePalette(Canvas& canvas) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 6, 6);
    grid->setSpacing(0);
    int index = 0;
    for (const Stencil& stencil : stencils()) {
        grid->addWidget(new StencilButton(canvas, stencil), index / columns, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

} // namespace elbowroom
