#pragma once

#include "model/style.h"

#include <QToolButton>

namespace elbowroom {

/// Colours that go together, for a shape or a connector.
struct ColourPreset {
    QString name;
    Colour fill;
    Colour stroke;
};
QList<ColourPreset> colourPresets();

/// Without a fill it is struck through; `fill` unset means that the selected things differ.
QIcon swatchIcon(std::optional<Colour> fill, std::optional<Colour> stroke = {});

/// Shows a colour, and drops down swatches to pick another.
class ColourField : public QToolButton {
    Q_OBJECT
public:
    /// What the colour is for, which decides how it is shown.
    enum class Use { Fill, Line, Text };

    ColourField(const QString& name, bool offersNone, Use use = Use::Fill);
    void display(std::optional<Colour> colour);

signals:
    /// Unset means the default for the kind.
    void picked(std::optional<elbowroom::Colour> colour);

private:
    QWidget* makeSwatches();
    void askForColour();

    Use use_;
    std::optional<Colour> shown_;
};

} // namespace elbowroom
