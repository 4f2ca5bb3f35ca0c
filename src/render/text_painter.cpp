#include "render/text_painter.h"

#include "render/paint_style.h"

#include <QPainter>

namespace elbowroom {

void paintText(QPainter& painter, const TextBlock& text, QPointF topLeft, const Look& look) {
    if (look.fontColor.none)
        return;
    const QTransform before = painter.worldTransform();
    const bool scaled = text.scale != 1;
    if (scaled)
        painter.scale(text.scale, text.scale);
    painter.setFont(text.font);
    painter.setPen(toQColor(look.fontColor));
    const double share = static_cast<int>(look.align) / 2.0;
    double baseline = topLeft.y() + text.baseline;
    for (const TextLine& line : text.lines) {
        const double left = topLeft.x() + (text.size.width() - line.width) * share;
        painter.drawText(QPointF(left, baseline) / text.scale, line.text);
        baseline += text.lineHeight;
    }
    if (scaled)
        painter.setWorldTransform(before);
}

} // namespace elbowroom
