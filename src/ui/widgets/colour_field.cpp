#include "ui/widgets/colour_field.h"

#include "base/polyline.h"
#include "io/formats/colour_text.h"
#include "render/paint_style.h"
#include "ui/icons.h"
#include "ui/language.h"
#include "ui/widgets/controls.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace elbowroom {

namespace {

QIcon outlineIcon(Colour colour) {
    return paintedIcon([colour](QPainter& painter, const QRectF& box, const QColor&) {
        const double width = box.height() / 6;
        painter.setPen(QPen(toQColor(colour), width));
        painter.drawRoundedRect(grownBy(box, -0.8 * width), width, width);
    });
}

QIcon letterIcon(Colour colour) {
    return paintedIcon([colour](QPainter& painter, const QRectF& box, const QColor& ink) {
        painter.translate(box.center());
        painter.scale(box.height() / 18, box.height() / 18);
        painter.setPen(QPen(ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawLines(QList<QLineF>{{-4, 3, 0, -7.5}, {0, -7.5, 4, 3}, {-2.6, -0.4, 2.6, -0.4}});
        painter.fillRect(QRectF(-8, 5.5, 16, 3.5), toQColor(colour));
    });
}

} // namespace

QList<ColourPreset> colourPresets() {
    return {{ColourField::tr("White"), {0xffffff}, {0x52606d}},
            {ColourField::tr("Grey"), {0xe6ebf1}, {0x94a1b2}},
            {ColourField::tr("Blue"), {0xe5effc}, {0x5585c4}},
            {ColourField::tr("Green"), {0xe2f4e6}, {0x4c9a68}},
            {ColourField::tr("Yellow"), {0xfff3d6}, {0xcf9a2c}},
            {ColourField::tr("Red"), {0xfde4e4}, {0xcf5c5c}},
            {ColourField::tr("Purple"), {0xefe9fb}, {0x8670c2}},
            {ColourField::tr("Dark"), {0x35465c}, {0x1f2933}}};
}

QIcon swatchIcon(std::optional<Colour> fill, std::optional<Colour> stroke) {
    return paintedIcon([fill, stroke](QPainter& painter, const QRectF& box, QColor ink) {
        const QRectF swatch = grownBy(box, -box.height() / 16);
        ink.setAlpha(110);
        painter.setPen(QPen(stroke ? toQColor(*stroke) : ink, box.height() / (stroke ? 13 : 18)));
        painter.setBrush(fill ? QBrush(toQColor(*fill)) : QBrush(ink, Qt::BDiagPattern));
        painter.drawRoundedRect(swatch, box.height() / 6, box.height() / 6);
        if (fill == noColour) {
            painter.setPen(QPen(QColor(0xd64545), box.height() / 12));
            painter.drawLine(QLineF(swatch.bottomLeft(), swatch.topRight()));
        }
    });
}

ColourField::ColourField(const QString& name, bool offersNone, Use use) : use_(use) {
    setAccessibleName(name);
    setToolTip(name);
    setFocusPolicy(Qt::TabFocus);
    setAutoRaise(true);
    setIconSize({22, 18});
    setPopupMode(InstantPopup);
    auto* choices = new QMenu(this);
    setMenu(choices);
    auto* swatches = new QWidgetAction(choices);
    swatches->setDefaultWidget(makeSwatches());
    choices->addAction(swatches);
    choices->addAction(tr("&Default"), this, [this] { emit picked(std::nullopt); });
    if (offersNone)
        choices->addAction(tr("&None"), this, [this] { emit picked(noColour); });
    choices->addAction(tr("&Other…"), this, &ColourField::askForColour);
}

void ColourField::display(std::optional<Colour> colour) {
    shown_ = colour;
    if (!colour || colour->none || use_ == Use::Fill)
        setIcon(swatchIcon(colour));
    else
        setIcon(use_ == Use::Line ? outlineIcon(*colour) : letterIcon(*colour));
    if (!colour)
        setAccessibleDescription(NumberField::tr("Mixed"));
    else
        setAccessibleDescription(colour->none ? withoutMnemonic(tr("&None")) : colourText(*colour));
}

QWidget* ColourField::makeSwatches() {
    auto* swatches = new QWidget;
    auto* grid = new QGridLayout(swatches);
    grid->setSpacing(0);
    grid->setContentsMargins(6, 6, 6, 6);
    int column = 0;
    for (const ColourPreset& preset : colourPresets()) {
        int row = 0;
        for (const Colour colour : {preset.fill, overWhite(preset.stroke, 0.45), preset.stroke,
                                    toColour(toQColor(preset.stroke).darker(150))}) {
            QToolButton* button = iconButton(swatchIcon(colour), colourText(colour), [this, colour] {
                menu()->close();
                emit picked(colour);
            });
            grid->addWidget(button, row++, column);
        }
        ++column;
    }
    return swatches;
}

void ColourField::askForColour() {
    auto* dialog = new QColorDialog(shown_ && !shown_->none ? toQColor(*shown_) : QColor(Qt::white), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(accessibleName());
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& colour) { emit picked(toColour(colour)); });
    dialog->open();
}

} // namespace elbowroom
