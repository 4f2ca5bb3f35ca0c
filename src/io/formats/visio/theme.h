#pragma once

#include "io/formats/visio/package.h"

#include <QColor>

#include <array>

namespace elbowroom::visio {

/// A colour of a theme's style: a base, and the changes made to it in turn.
struct ThemeColour {
    QColor literal;
    QString name; ///< Of a colour of the scheme. With neither, the base is the shape's quick colour.
    QList<std::pair<QString, double>> changes;
};

struct ThemeFill {
    QList<ThemeColour> stops; ///< None for no fill, several for a gradient.
    double angle = 0;         ///< Of a gradient, in degrees clockwise from rightward.
};

struct ThemeLine {
    ThemeFill paint;
    /// LineWeight, LinePattern, Rounding, BeginArrow and EndArrow.
    QHash<QString, double> cells;
};

struct ThemeFont {
    ThemeColour colour;
    int style = 0;
};

/// The styles that a shape's quick style cells choose among.
struct ThemeStyles {
    QList<ThemeFill> fills;
    QList<ThemeLine> lines;
    QList<ThemeFont> fonts;
};

/// A DrawingML theme with Visio's extensions.
struct Theme {
    int number = 0; ///< What pages and shapes call it.
    QString typeface;
    QHash<QString, QColor> colours;
    QList<QList<QColor>> variantColours;
    QList<QList<std::array<int, 3>>> variantStyles; ///< Numbers of a line, a fill and a font style.
    ThemeStyles shapes;
    ThemeStyles connectors;

    /// The colour that a cell such as QuickStyleFillColor means.
    [[nodiscard]] QColor quickColour(int value, int variant) const;
    [[nodiscard]] QColor resolved(const ThemeColour& colour, const QColor& quick) const;
};

Theme readTheme(XmlInput& xml, ReadContext& context);

} // namespace elbowroom::visio
