#pragma once

#include "model/diagram.h"

#include <QSizeF>

#include <span>
#include <string_view>

namespace elbowroom {

/// The part of the palette that offers a type.
enum class PaletteSection : std::uint8_t { Common, Flowchart, Basic, Bpmn, Software };

/// What a shape means in a chart.
enum class Purpose : std::uint8_t {
    Step,
    Branch,     ///< Its exits are alternatives, or run side by side: a decision or a gateway.
    Terminal,   ///< A start, an end, or a reference to where the chart goes on.
    Junction,   ///< Lines meet here.
    Container,  ///< Holds other shapes, and routes may cross it.
    Annotation, ///< No part of the flow.
};

/// The rough outline. Connectors end at a diamond's corners, and text is fitted to a diamond or an ellipse.
enum class Form : std::uint8_t { Box, Diamond, Round };

constexpr std::string_view bodyOf(Form form) {
    return form == Form::Box ? "R0,0 1,1" : form == Form::Round ? "O0,0 1,1" : "M.5,0 1,.5 .5,1 0,.5 Z";
}

/// Two corners of the largest rectangle within the form.
constexpr std::string_view textAreaOf(Form form) {
    return form == Form::Box     ? "0,0 1,1"
           : form == Form::Round ? ".1464,.1464 .8536,.8536"
                                 : ".25,.25 .75,.75";
}

/// The one length that sets a type apart from a box: a slant, a wave, a lid, a fold, an arrow's head.
struct Feature {
    enum class Lies : std::uint8_t { Across, Down, BothWays, InCorners };

    Lies lies = Lies::BothWays; ///< InCorners: it is the corner radius.
    double pixels = 0;          ///< Unless the style sets it, it is the least of these three.
    double ofWidth = 1e9;
    double ofHeight = 1e9;
};

struct Colours {
    Colour fill;
    Colour stroke;
};

/// The definition of a kind of shape. docs/shapes.md explains the notation of the paths.
struct ShapeType {
    std::string_view name; ///< In files. It never changes.
    const char* title;     ///< Untranslated; see titleOf().
    PaletteSection section = PaletteSection::Flowchart;
    Purpose purpose = Purpose::Step;
    Form form = Form::Box;
    QSizeF size{120, 60};
    Colours colours{{0xe5effc}, {0x5585c4}};
    LabelPlace labelPlace = LabelPlace::Inside;
    Feature feature;

    std::string_view body = bodyOf(form);     ///< Filled and stroked. Its first piece is the outline.
    std::string_view lines;                   ///< Stroked.
    std::string_view dashes;                  ///< Stroked with dashes.
    std::string_view solid;                   ///< Filled with the stroke's colour.
    std::string_view text = textAreaOf(form); ///< Two corners of the label's area.

    std::string_view mermaid;     ///< Its `@{shape}` names, separated by spaces; the first is written.
    std::string_view drawio;      ///< The values of `shape`, separated by spaces; ~ stands for "mxgraph.".
    std::string_view drawioStyle; ///< What to write, if more than "shape=" and the first of those.
    std::string_view visio;       ///< The names of its masters, separated by bars; the first is written.

    /// Whether a new one keeps its proportions as it grows.
    [[nodiscard]] bool isSquare() const { return size.width() == size.height(); }
};

/// In the order of Kind.
std::span<const ShapeType> shapeTypes();
QList<Kind> allKinds();

const ShapeType& typeOf(Kind kind);
inline const ShapeType& typeOf(const Shape& shape) {
    return typeOf(shape.kind);
}

/// In the user's language.
QString titleOf(Kind kind);

std::optional<Kind> kindNamed(std::string_view name);
std::optional<Kind> kindInMermaid(QStringView name);
std::optional<Kind> kindInDrawio(QStringView shape);
/// In any letter case, and with or without a suffix such as ".12".
std::optional<Kind> kindInVisio(QStringView master);

/// For a kind that Mermaid lacks, the name of its rough form.
QString mermaidNameOf(Kind kind);
/// The start of a cell's style, as in "shape=cloud". Empty for a kind that draw.io lacks.
QString drawioStyleOf(Kind kind);
/// Empty for a kind that Visio lacks.
QString visioNameOf(Kind kind);

/// Whether it is a frame whose members are shown.
inline bool isOpenContainer(const Shape& shape) {
    return typeOf(shape).purpose == Purpose::Container && !shape.group && !shape.collapsed;
}

} // namespace elbowroom
