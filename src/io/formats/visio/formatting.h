#pragma once

#include "io/formats/visio/instance.h"

namespace elbowroom::visio {

struct FillPaint {
    QColor colour;     ///< Transparent for none.
    QColor fadesTo;    ///< Valid for a gradient.
    double angle = 90; ///< Of the gradient, in degrees clockwise from rightward.
    bool operator==(const FillPaint&) const = default;
};

struct LinePaint {
    QColor colour;    ///< Transparent for none.
    double width = 1; ///< In pixels.
    int pattern = 1;
    bool operator==(const LinePaint&) const = default;
};

/// A shape's colours, lines and fonts, with the cells that say "Themed" looked up in its theme.
class Formatting {
public:
    explicit Formatting(const Instance& shape);

    [[nodiscard]] FillPaint fill() const;
    [[nodiscard]] LinePaint line() const;
    /// A line cell such as Rounding or EndArrow.
    [[nodiscard]] double lineNumber(const QString& cell, double fallback = 0) const;
    [[nodiscard]] bool hasShadow() const;

    // These take a row of the Character section.
    [[nodiscard]] QColor textColour(int row) const;
    [[nodiscard]] QString typeface(int row) const;
    /// Bit 0 is bold, 1 italic and 2 underlined.
    [[nodiscard]] int textStyle(int row) const;
    /// Invalid for none.
    [[nodiscard]] QColor textBackground() const;

private:
    /// Invalid if the value is no colour.
    [[nodiscard]] QColor literal(const QString& value) const;
    [[nodiscard]] QColor quickColour(Aspect aspect) const;
    /// The theme's style for this aspect. Null if there is none.
    template <class Style>
    [[nodiscard]] const Style* themed(QList<Style> ThemeStyles::*list, Aspect aspect) const;
    [[nodiscard]] QList<QColor> themedStops(const ThemeFill& paint, Aspect aspect) const;
    [[nodiscard]] QColor themedLineColour() const;
    [[nodiscard]] FillPaint themedFill() const;
    [[nodiscard]] std::optional<FillPaint> ownGradient() const;
    [[nodiscard]] QColor setOffFromPage(const QColor& colour, int variationBit) const;

    const Instance& shape_;
    const Theme* colours_;
    const Theme* effects_;
};

} // namespace elbowroom::visio
