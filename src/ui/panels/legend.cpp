#include "ui/panels/legend.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/overlays.h"
#include "ui/icons.h"

#include <QAction>
#include <QLabel>
#include <QPainter>

namespace elbowroom {
namespace {

constexpr int legendPadding = 10;

} // namespace

Legend::Legend(Canvas& canvas) : QWidget(&canvas), canvas_(canvas), note_(new QLabel(&canvas)) {
    note_->setObjectName("legend-note");
    note_->setWordWrap(true);
    note_->setTextFormat(Qt::RichText);
    note_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    note_->setFocusPolicy(Qt::TabFocus);
    note_->setStyleSheet("QLabel { color: #2b333e; background: white; border: 1px solid #d0d5dd; "
                         "border-radius: 6px; padding: 6px; }");
    connect(note_, &QLabel::linkActivated, &canvas.overlays(), &Overlays::useGridSearch);
    connect(&canvas.overlays(), &Overlays::stagesChanged, this, &Legend::placeNote);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Overlay legend"));
    connect(&canvas.overlays(), &Overlays::toggled, this, &Legend::place);
    connect(&canvas, &PageView::viewChanged, this, &Legend::place);
    place();
}

QList<std::pair<QIcon, QString>> Legend::entries() const {
    const Overlays& overlays = canvas_.overlays();
    QList<std::pair<QIcon, QString>> shown;
    for (const Overlay overlay : Overlays::all)
        if (overlays.isOn(overlay))
            shown.append({overlays.toggle(overlay)->icon(), overlays.toggle(overlay)->text()});
    if (overlays.isOn(Overlay::Raw) || overlays.isOn(Overlay::Straightened))
        shown.append({paintedIcon([](QPainter& painter, const QRectF& box, const QColor&) {
                          paintSearchMark(painter, SearchMark::Final, box);
                      }),
                      tr("Final Routes")});
    return shown;
}

void Legend::placeNote() {
    const Overlays& overlays = canvas_.overlays();
    note_->setVisible(overlays.pathsCoincide());
    if (note_->isHidden())
        return;
    if (overlays.search() == routing::Search::Grid)
        note_->setText(tr("No raw path has a needless bend. Drag a shape into a connector's way."));
    else
        note_->setText(tr("The sparse search finds the fewest bends by itself, so the raw and straightened "
                          "paths coincide.") +
                       QStringLiteral(R"(<br><a href="grid" style="color: #175cd3">%1</a>)")
                           .arg(tr("Use the grid search")));
    note_->setGeometry(x(), geometry().bottom() + legendPadding / 2, width(), note_->heightForWidth(width()));
}

void Legend::place() {
    const int line = fontMetrics().height() + 6;
    QStringList names;
    int widest = 0;
    for (const auto& [icon, name] : entries())
        widest = std::max(widest, fontMetrics().horizontalAdvance(names.emplaceBack(name)));
    setAccessibleDescription(names.join(u", "));
    resize(widest + line + 3 * legendPadding, int(names.size()) * line + legendPadding);
    move(canvas_.width() - width() - legendPadding, legendPadding);
    setVisible(!names.isEmpty());
    placeNote();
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
    for (const auto& [icon, name] : entries()) {
        icon.paint(&painter, {row.topLeft(), QSize(line, line)});
        painter.drawText(row.translated(line + 6, 0), Qt::AlignVCenter, name);
        row.translate(0, line);
    }
}

} // namespace elbowroom
