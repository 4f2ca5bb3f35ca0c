#include "ui/panels/palette_shelf.h"

#include "ui/canvas/canvas.h"
#include "ui/icons.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QSettings>
#include <QTextDocument>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace elbowroom {

StencilButton::StencilButton(Canvas& canvas, Offer offer) : canvas_(canvas), offer_(std::move(offer)) {
    setAccessibleName(offer_.name);
    setToolTip(Qt::convertFromPlainText(offer_.name));
    setStatusTip(Canvas::tr(
        "Click to add it, or drag it to its place. Dropped on a connector, a step is spliced in."));
    setIcon(offer_.icon);
    setAutoRaise(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
    connect(this, &QToolButton::clicked, this, offer_.add);
}

void StencilButton::showName(bool shown) {
    const int room = fontMetrics().horizontalAdvance(QStringLiteral("Preparation"));
    setText(fontMetrics().elidedText(offer_.name, Qt::ElideMiddle, room + 1).replace(u'&', "&&"));
    setIconSize(shown ? QSize(40, 40) : QSize(34, 34));
    setToolButtonStyle(shown ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
    setMinimumWidth(shown ? room + 10 : 0);
}

void StencilButton::mouseMoveEvent(QMouseEvent* event) {
    if (!carrying_ && isDown() && !rect().contains(event->pos())) {
        carrying_ = true;
        setDown(false);
        offer_.beginCarrying();
    }
    if (carrying_)
        canvas_.carry(*event);
}

void StencilButton::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(carrying_, false))
        canvas_.carry(*event);
    QToolButton::mouseReleaseEvent(event);
}

PaletteShelf::PaletteShelf(const QString& key, const QString& title, bool named)
    : heading_(new QToolButton), grid_(new QGridLayout), named_(named) {
    const QString setting = "palette/" + key;
    heading_->setText(title);
    heading_->setAccessibleName(tr("%1 section").arg(title));
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setAutoRaise(true);
    heading_->setFocusPolicy(Qt::TabFocus);
    heading_->setIconSize({12, 12});
    heading_->setProperty("open", QSettings().value(setting, true));
    connect(heading_, &QToolButton::clicked, this, [this, setting] {
        heading_->setProperty("open", !heading_->property("open").toBool());
        QSettings().setValue(setting, heading_->property("open"));
        filter(search_);
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading_);
    column->addLayout(grid_);
    grid_->setSpacing(0);
}

void PaletteShelf::setButtons(const QList<StencilButton*>& buttons) {
    for (StencilButton* old : std::exchange(buttons_, buttons)) {
        grid_->removeWidget(old);
        old->hide();
        old->deleteLater(); // Its own menu may have led here.
    }
    for (StencilButton* button : buttons)
        button->setParent(this);
    filter(search_);
}

void PaletteShelf::filter(const QString& search) {
    constexpr int mostColumns = 5;
    search_ = search;
    const bool open = heading_->property("open").toBool() || !search.isEmpty();
    const bool withNames = named_ || !search.isEmpty();
    const int columns = withNames ? 3 : mostColumns;
    int shown = 0;
    for (StencilButton* button : std::as_const(buttons_)) {
        const bool wanted = open && button->matches(search);
        grid_->removeWidget(button);
        button->showName(withNames);
        if (wanted) {
            grid_->addWidget(button, shown / columns, shown % columns);
            ++shown;
        }
        button->setVisible(wanted);
    }
    for (int column = 0; column < mostColumns; ++column)
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    heading_->setIcon(themedIcon(open ? "section-open" : "section-closed"));
    if (parentWidget())
        setVisible(firstMatch() != nullptr);
}

StencilButton* PaletteShelf::firstMatch() const {
    const auto found =
        std::ranges::find_if(buttons_, [&](const StencilButton* button) { return button->matches(search_); });
    return found == buttons_.end() ? nullptr : *found;
}

} // namespace elbowroom
