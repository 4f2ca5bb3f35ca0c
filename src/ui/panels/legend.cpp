#include "ui/panels/legend.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/overlays.h"

#include <QAction>
#include <QPainter>

namespace elbowroom {
namespace {

constexpr int legendPadding = 10;

} // namespace

Legend::Legend(Canvas& canvas) : QWidget(&canvas), canvas_(canvas) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Overlay legend"));
    connect(&canvas.overlays(), &Overlays::toggled, this, &Legend::place);
    connect(&canvas, &PageView::viewChanged, this, &Legend::place);
    place();
}

QList<const QAction*> Legend::entries() const {
    QList<const QAction*> shown;
    for (const Overlay overlay : Overlays::all)
        if (canvas_.overlays().isOn(overlay))
            shown.append(canvas_.overlays().toggle(overlay));
    return shown;
}

void Legend::place() {
    const int line = fontMetrics().height() + 6;
    QStringList names;
    int widest = 0;
    for (const QAction* entry : entries())
        widest = std::max(widest, fontMetrics().horizontalAdvance(names.emplaceBack(entry->text())));
    setAccessibleDescription(names.join(u", "));
    resize(widest + line + 3 * legendPadding, int(names.size()) * line + legendPadding);
    move(canvas_.width() - width() - legendPadding, legendPadding);
    setVisible(!names.isEmpty());
    picture_ = {};
    update();
}

/// It is painted again whenever the canvas beneath it is, so its picture is kept.
void Legend::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio())
        drawPicture();
    QPainter(this).drawPixmap(0, 0, picture_);
}

/// It lies on the paper, so it is light in any theme.
void Legend::drawPicture() {
    picture_ = QPixmap(size() * devicePixelRatio());
    picture_.setDevicePixelRatio(devicePixelRatio());
    picture_.fill(Qt::transparent);
    QPainter painter(&picture_);
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0xd0d5dd));
    painter.setBrush(QColor(255, 255, 255, 240));
    painter.drawRoundedRect(grownBy(rect(), -0.5), 6, 6);
    painter.setPen(QColor(0x2b333e));
    const int line = fontMetrics().height() + 6;
    QRect row(legendPadding, legendPadding / 2, width(), line);
    for (const QAction* entry : entries()) {
        entry->icon().paint(&painter, {row.topLeft(), QSize(line, line)});
        painter.drawText(row.translated(line + 6, 0), Qt::AlignVCenter, entry->text());
        row.translate(0, line);
    }
}

} // namespace elbowroom
