#pragma once

#include "io/formats/visio/instance.h"
#include "model/diagram.h"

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

/// None if it is wholly transparent.
Colour colourOf(const QColor& colour);

void takeFill(const FillPaint& fill, Style& style);
void takeLine(const LinePaint& line, Style& style);

/// Whether the shape shows more than white space.
bool hasText(const Instance& shape);
/// The shape's text. The settings of its first letter go into `style`, and its runs say how the rest differ.
StyledText importText(const Instance& shape, Style& style);

/// Where a shape's text lies.
struct TextBlock {
    QRectF area;
    QTransform toPage;
    double angle = 0; ///< Of its lines on the page, in degrees clockwise.
};
TextBlock textBlockOf(const Instance& shape);

/// The link, the tooltip and the shape data.
Extras importExtras(const Instance& shape);

/// One shape from `owner` and the sheets that draw it, from the bottom up, of which it is one itself.
/// `captioned` gives the label.
Shape importShape(const Instance& owner, const std::vector<Instance>& drawnWith, const Instance& captioned,
                  Package& package);

/// The text alone of one of a shape's further pieces.
Shape importCaption(const Instance& piece);

/// Whether the sheet is a line between two ends. Braces and block arrows have ends too, but are shapes.
bool isConnector(const Instance& sheet, const Glue& glue);

/// With its author's route, and both ends loose. `captions` are the sheets that give its labels.
Connector importConnector(const Instance& line, const std::vector<Instance>& captions);

enum class Tip { Start, End };

/// Joins one end of an imported connector to a shape, and takes its route up to the outline.
void attach(Connector& connector, Tip tip, const Shape& shape, bool pinned);

/// Keeps each label where its sheet has it. Call it once the route is final.
void placeLabels(Connector& connector);

} // namespace elbowroom::visio
