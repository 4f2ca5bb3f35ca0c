#pragma once

// The ShapeSheet: the cells that describe a shape, a master, a style or a page, as the file lists them.

#include "io/formats/visio/zip_archive.h"
#include "io/formats/xml_input.h"

#include <QColor>
#include <QMap>

#include <array>
#include <functional>
#include <map>
#include <vector>

namespace elbowroom::visio {

/// Where a part's relationships lead.
struct Relationships {
    QHash<QString, QString> byId;
    QMultiMap<QString, QString> byType; ///< By the last word of the type, such as "pages".
};

/// The parts of an Office file, which are found through relationships and never by name.
class Package {
public:
    Package(const QByteArray& bytes, ReadContext& context) : archive_(bytes, context), context_(context) {}

    /// Those of the package itself if `part` is empty.
    [[nodiscard]] Relationships relationships(const QString& part) const;
    /// Empty if the part is missing. A part is inflated once, however often it is asked for.
    QByteArray media(const QString& part);
    /// Calls `read` at the part's root element. Errors name the part, and a missing part is one.
    void readXml(const QString& part, const std::function<void(XmlInput&)>& read) const;

private:
    ZipArchive archive_;
    ReadContext& context_;
    QHash<QString, QByteArray> media_;
};

// Writers choose their own namespace prefixes, so these leave them out.

QStringView elementName(const XmlInput& xml);
/// Null if the element has none.
QString attribute(const XmlInput& xml, QStringView name);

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

inline constexpr double pixelsPerInch = 96;

struct Cell {
    /// Of a formula that makes the value a share of the shape's size. No other is evaluated.
    enum class Of : std::uint8_t { Nothing, Width, Height };

    QString value; ///< Lengths are in inches and angles in radians.
    double share = 0;
    Of of = Of::Nothing;
    bool followsText = false; ///< Its formula uses the width of the text.
};
/// A file has a dozen of these for each shape, and the smallest QHash takes three kilobytes.
using Cells = QMap<QString, Cell>;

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
    std::optional<QString> foreign; ///< The part that holds its picture or embedded object.
    std::vector<Sheet> shapes;
};

/// Nothing for a word such as "Themed", or for a number that no drawing has a use for.
std::optional<double> toNumber(QStringView value);

/// A shape of a stencil, which its instances inherit from.
struct Master {
    QString name; ///< The universal name, without a suffix such as ".12".
    /// With several shapes at its top, an unnamed group of them.
    std::unique_ptr<Sheet> top;
    QHash<QString, const Sheet*> pieces; ///< By id.
};

/// What a connector's ends are glued to, by id. Null for a loose end.
struct Glue {
    struct Target {
        QString shape;
        bool pinned = false; ///< To a point of the shape, rather than to the whole.
    };
    Target begin;
    Target end;
};

struct FilePage {
    QString id;
    QString name;
    bool isBackground = false;
    QString background; ///< The id of the page that is drawn behind it.
    Sheet sheet;
    std::vector<Sheet> shapes;
    QHash<QString, Glue> glue; ///< By connector.
};

/// All that a .vsdx file says, before anything is inherited.
struct VisioFile {
    QHash<int, QColor> colours;        ///< Those that cells give by number.
    QHash<QString, QString> typefaces; ///< The same for fonts.
    std::map<QString, Sheet> styles;
    std::map<QString, Master> masters;
    QList<Theme> themes;
    std::vector<FilePage> pages;
};

/// Throws FileError, also if the package is another kind of Office file.
VisioFile readVisioFile(const Package& package, ReadContext& context);

} // namespace elbowroom::visio
