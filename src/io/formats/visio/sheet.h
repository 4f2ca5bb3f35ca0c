#pragma once

// The ShapeSheet: the cells that describe a shape, a master, a style or a page, as the file lists them.

#include "io/formats/visio/package.h"

#include <array>
#include <map>
#include <vector>

namespace elbowroom::visio {

inline constexpr double pixelsPerInch = 96;

struct Cell {
    /// Of a formula that makes the value a share of the shape's size. No other is evaluated.
    enum class Of : std::uint8_t { Nothing, Width, Height };

    QString value; ///< Lengths are in inches and angles in radians.
    double share = 0;
    Of of = Of::Nothing;
    bool followsText = false; ///< Its formula uses the width of the text.
};
using Cells = QHash<QString, Cell>;

struct Row {
    QString type;
    bool deleted = false; ///< The master's row of this number does not apply.
    Cells cells;
};

struct SheetSection {
    bool deleted = false;
    Cells cells;
    std::map<int, Row> rows;
    std::map<QString, Row> namedRows;
};

/// Text, with the rows of the Character and Paragraph sections that apply to it.
struct TextSpan {
    QString text;
    int character = 0;
    int paragraph = 0;
};

/// A picture or an embedded object.
struct Foreign {
    QString part;
};

/// Which of a sheet's three styles a cell comes from, if the sheet does not set it.
enum class Aspect { Line, Fill, Text };

struct Sheet {
    QString id;
    QString type;
    QString master;                ///< Of an instance.
    QString masterShape;           ///< Of a piece of an instance.
    std::array<QString, 3> styles; ///< By Aspect.
    bool deleted = false;

    Cells cells;
    std::map<QString, SheetSection> sections;
    std::map<int, SheetSection> geometry;
    std::optional<QList<TextSpan>> text;
    std::optional<Foreign> foreign;
    std::vector<Sheet> shapes;
};

/// Reads the element that `xml` stands at. `related` are the relationships of the part that holds it.
Sheet readSheet(XmlInput& xml, const Relationships& related, ReadContext& context);
/// Reads the children of a Shapes element.
std::vector<Sheet> readShapes(XmlInput& xml, const Relationships& related, ReadContext& context);

/// Nothing for a word such as "Themed", or for a number that no drawing has a use for.
std::optional<double> toNumber(QStringView value);

} // namespace elbowroom::visio
