#pragma once

#include "model/diagram.h"

#include <QSizeF>

namespace elbowroom {

/// A Style with every default filled in and every size within what can be drawn.
struct Look {
    Colour fill; ///< On a connector, the backing of its labels.
    Colour stroke;
    double strokeWidth = 1.5;
    Dash dash = Dash::Solid;

    Colour fontColor; ///< Unless the style sets it, dark or light to suit the fill.
    QString fontFamily = QStringLiteral("Helvetica");
    double fontSize = 12;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    Align align = Align::Center;
    VerticalAlign verticalAlign = VerticalAlign::Middle;

    LabelPlace labelPlace = LabelPlace::Inside;
    TitleBand titleBand = TitleBand::None;
    double titleSize = 28;

    Arrow startArrow = Arrow::None;
    Arrow endArrow = Arrow::Filled;
    bool rounded = false;
    bool jumps = false;
    bool trunk = true;
    bool curved = false;
    bool doubled = false;
    double bandWidth = 0;
    std::optional<double> startArrowSize; ///< Unset: to suit the stroke.
    std::optional<double> endArrowSize;

    double opacity = 1;
    double fillOpacity = 1; ///< These three include `opacity`.
    double strokeOpacity = 1;
    double textOpacity = 1;
    bool shadow = false;
    Colour gradient = noColour;
    Flow gradientDirection = Flow::Down;
    std::optional<Colour> bodyFill; ///< Unset: a wash of the fill.
    QList<double> dashPattern;

    bool strikeThrough = false;
    Wrap wrap = Wrap::Fit;
    bool verticalText = false;
    std::optional<double> paddingLeft; ///< Unset: as the room allows.
    std::optional<double> paddingTop;
    std::optional<double> paddingRight;
    std::optional<double> paddingBottom;
    double labelDx = 0;
    double labelDy = 0;
    Colour labelFill = noColour;
    Colour labelStroke = noColour;
    bool operator==(const Look&) const = default;
};

/// The colour that diagrams are drawn on, whatever the desktop's palette.
inline constexpr Colour paperColour{0xffffff};

Look lookOf(const Shape& shape);
Look lookOf(const Connector& connector);
Look lookOf(const Connector& connector, const Label& label);

/// The size of a new shape.
QSizeF defaultSize(Kind kind);

/// Whether light text reads better on this colour than dark text.
bool isDark(Colour colour);

} // namespace elbowroom
