#include "ui/paper/sheet_preview.h"

#include "model/wording.h"
#include "render/paint_style.h"
#include "render/picture_formats.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace elbowroom {
namespace {

/// Such as "A4, landscape".
QString paperTitle(const Paper& paper) {
    const PaperSize* named = paperSizeNear(paper.size);
    if (!named)
        return SheetPreview::tr("%1 × %2 mm")
            .arg(qRound(paper.size.width()))
            .arg(qRound(paper.size.height()));
    return (paper.isLandscape() ? SheetPreview::tr("%1, landscape") : SheetPreview::tr("%1, portrait"))
        .arg(QString::fromUtf8(QByteArrayView(named->name)));
}

} // namespace

SheetPreview::SheetPreview() : stage_(new QWidget), summary_(new QLabel), warning_(new QLabel) {
    setMinimumSize(440, 440);
    summary_->setObjectName("summary");
    summary_->setAlignment(Qt::AlignCenter);
    warning_->setObjectName("warning");
    warning_->setWordWrap(true);
    warning_->setStyleSheet("background: #fff3d6; color: #1f2933; border: 1px solid #cf9a2c; padding: 6px");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(stage_, 1);
    column->addWidget(summary_);
    column->addWidget(warning_);
}

void SheetPreview::display(const Printout& page) {
    page_ = page;
    image_ = {};
    setPaper(page.paper);
}

void SheetPreview::setPaper(const std::optional<Paper>& paper) {
    page_->paper = paper;
    if (paper) {
        const Sheets sheets = page_->sheets();
        const QString count = sheets.count() == 1 ? tr("one sheet")
                                                  : tr("%1 sheets, %2 across and %3 down")
                                                        .arg(sheets.count())
                                                        .arg(sheets.columns.size())
                                                        .arg(sheets.rows.size());
        summary_->setText(
            tr("%1: %2, at %3%").arg(paperTitle(*paper), count).arg(sheets.scale * 100, 0, 'f', 0));
    } else {
        summary_->setText(tr("A PDF is cropped to the diagram. A printer fits it on one sheet."));
    }
    const QString warning = page_->warning();
    warning_->setText(wording::sentence(warning));
    warning_->setVisible(!warning.isEmpty());
    update();
}

const QImage& SheetPreview::image(double scale) {
    if (image_.isNull() || image_.width() < page_->picture.size().width() * scale - 1)
        image_ = toImage(page_->picture, {.scale = scale * 2, .transparent = true});
    return image_;
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr double border = 16;
    constexpr double gapShare = 0.03; // Of a sheet.
    if (!page_)
        return;
    const QRectF whole({}, page_->picture.size());
    const Sheets sheets =
        page_->paper ? page_->sheets() : Sheets{1, {{0, whole.width()}}, {{0, whole.height()}}, whole.size()};
    const QPointF lead = {sheets.margins.left(), sheets.margins.top()};
    const QSizeF sheet = sheets.printable.grownBy(sheets.margins);
    const double gap = sheet.width() * gapShare;
    const QSizeF all((sheet.width() + gap) * sheets.columns.size() - gap,
                     (sheet.height() + gap) * sheets.rows.size() - gap);
    const QRectF stage = stage_->geometry();
    const double zoom = std::min(
        {(stage.width() - 2 * border) / all.width(), (stage.height() - 2 * border) / all.height(), 1.0});

    QPainter painter(this);
    painter.fillRect(stage, palette().mid());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(stage.center());
    painter.scale(zoom, zoom);
    painter.translate(-all.width() / 2, -all.height() / 2);
    const QImage& picture = image(zoom * devicePixelRatioF());
    for (int number = 0; number < sheets.count(); ++number) {
        const qsizetype row = number / sheets.columns.size();
        const QPointF corner(number % sheets.columns.size() * (sheet.width() + gap),
                             row * (sheet.height() + gap));
        const QRectF area = sheets.areaOf(number);
        painter.setClipping(false);
        painter.fillRect(QRectF(corner, sheet),
                         toQColor(page_->picture.page().background.value_or(paperColour)));
        painter.setClipRect(QRectF(corner + lead, area.size()));
        painter.drawImage(whole.translated(corner + lead - area.topLeft()), picture);
    }
}

} // namespace elbowroom
