#pragma once

// How a page's items map to a sheet's cells, topic by topic. An export starts from the cell as it is, works
// out what an import would make of it, and changes only what differs from the item.

#include "io/formats/drawio/cell_style.h"
#include "io/formats/drawio/sheet_view.h"
#include "io/formats/write_context.h"
#include "model/diagram.h"
#include "model/resolved_style.h"

#include <QSet>

#include <array>
#include <functional>
#include <span>

namespace elbowroom::drawio {

// Style keys: import_styles.cpp and export_styles.cpp.

/// Keys for what only steers our editor. draw.io keeps them and takes no notice.
inline constexpr auto kindKey = "elbowroomKind"; ///< Names a kind that draw.io's own keys do not tell.
inline constexpr auto roleKey = "elbowroomRole";
inline constexpr auto flowKey = "elbowroomFlow";
inline constexpr auto routeKey = "elbowroomRoute";
inline constexpr auto trunkKey = "elbowroomTrunk";

/// Sets all of a shape that the style and the geometry's label offset tell. The box must be set.
void importStyle(const CellStyle& style, const Geometry& geometry, Shape& shape, ReadContext& context);
void importStyle(const CellStyle& style, Connector& connector);

/// The settings of the text itself, which a label's HTML can override.
Style fontOf(const CellStyle& style);

/// How a label on an edge looks, be it the edge's own or a cell's.
Style labelStyleOf(const CellStyle& style);
/// From where the cell of such a label is placed to the edge or middle of its text that it is aligned by.
QPointF labelShiftOf(const CellStyle& style, const Cell& cell);

/// These leave the font to exportCaption().
void exportStyle(const Shape& shape, CellStyle& style, Geometry& geometry);
void exportStyle(const Connector& connector, CellStyle& style);
void exportLabelStyle(const ResolvedStyle& wanted, CellStyle& style);

/// What draw.io calls an arrowhead. Of several names for one, the first is written.
struct ArrowName {
    Arrow arrow;
    const char* name;
    std::optional<bool> filled; ///< Unset where it makes no difference.
};
std::span<const ArrowName> arrowNames();

/// Where the label's box lies against the shape's, and how the text is aligned in it, in the order of
/// LabelPlace. A label outside is aligned towards its shape.
struct PlaceKeys {
    const char* labelPosition;
    const char* verticalLabelPosition;
    Align align = Align::Center;
    VerticalAlign verticalAlign = VerticalAlign::Middle;
};
inline constexpr std::array<PlaceKeys, 5> placeKeys{{{"center", "middle"},
                                                     {"center", "top", Align::Center, VerticalAlign::Bottom},
                                                     {"center", "bottom", Align::Center, VerticalAlign::Top},
                                                     {"left", "middle", Align::Right},
                                                     {"right", "middle", Align::Left}}};

/// In the order of Flow.
inline constexpr std::array compassPoints{"south", "east", "north", "west"};

// Kinds, proportions and artwork: shape_kinds.cpp and bpmn.cpp.

/// Sets `kind`, `group`, `art` and the lengths in `style`. The box, the pose and the colours must be set.
void importForm(const CellStyle& style, Shape& shape, ReadContext& context);

/// Makes the style draw the shape's kind and artwork, where `given` shows that it does not yet.
void exportForm(const Shape& shape, const Shape& given, CellStyle& style);
/// The same for its corner radius and its feature's size, once the kind is right.
void exportProportions(const Shape& shape, const Shape& given, CellStyle& style);

/// The style's value for `image`.
QString imageValue(const Image& image);

/// Lets routes cross the shape, as they do a lane.
void openAsBackdrop(Shape& shape);

/// Sets a BPMN shape's kind, symbol and markers. False if the style is no BPMN shape's.
bool importBpmn(const CellStyle& style, Shape& shape);

/// Sets the keys for the shape's symbol and markers, if the style is one that has such keys.
void exportBpmn(const Shape& shape, CellStyle& style);

// The text of labels: captions.cpp.

struct Caption {
    QString label;
    StyledText styled;
    Style lifted; ///< The settings that the label's HTML gives all of it.
};

/// What %page%, %pagenumber% and %pagecount% stand for, and what links can lead to.
struct PageFacts {
    QString name;
    qsizetype number = 1;
    qsizetype count = 1;
    QSet<QString> namedByIds; ///< The ids of the file's pages that are also their names.
};

/// With placeholders filled in, if the cell asks for that.
Caption captionOf(SheetView& view, qsizetype cell, const PageFacts& page, ReadContext& context);

/// Gives `style` the settings that the caption has for all of its text.
void applyLifted(const Caption& caption, Style& style);

/// The font settings of `resolved` that `base` has otherwise.
Style fontOverrides(const ResolvedStyle& resolved, const ResolvedStyle& base);

/// Sets the keys for what `font` has otherwise than `given`, the font that the style has now.
void exportFont(const ResolvedStyle& font, const Style& given, CellStyle& style);

/// draw.io wraps a shape's text to its whole box, an edge's not at all, and shrinks neither. This sets the
/// width and the font size that we gave the text, and notes under `fitKey` how to undo that.
void exportFitting(const FittedText& fitted, double fontSize, CellStyle& style);

/// Makes `cell`, which is the view's cell `index`, show `text` in the font of `wanted`. Its label stays as
/// it is, with its markup and placeholders, if it already says that.
void exportCaption(const StyledText& text, const ResolvedStyle& wanted, SheetView& view, qsizetype index,
                   Cell& cell, CellStyle& style);

// Waypoints and pins: edge_route.cpp.

/// Gives the connector `route` to keep, and the ends, route style and via that stay closest to the author's
/// wishes once the router takes over. The shapes are null for an end that is not on one.
void importRoute(const Edge& edge, const QList<QPointF>& route, const Shape* source, const Shape* target,
                 Connector& connector);

/// Changes `cell`, which is the view's cell `index` and has the right ends, as little as it takes for
/// draw.io to draw it along `points`; with none, along a route of its own.
void exportRoute(const Connector& connector, const QList<QPointF>& points, SheetView& view, qsizetype index,
                 Cell& cell);

/// Sets the place of a label whose cell is `index`: an edge or a child of one.
void importLabelPlace(SheetView& view, qsizetype index, Label& label);
void exportLabelPlace(const Label& label, SheetView& view, qsizetype index, Cell& cell);

// The settings of a whole page: page_settings.cpp.

/// The first page holds the diagram's routing settings in this attribute.
inline constexpr auto routingAttribute = "elbowroomRouting";

/// Sets the id, background, paper, flow and trunks. The page must have its items.
void importSettings(const Sheet& sheet, Page& page);
/// All of those but the id.
void exportSettings(const Page& page, Sheet& sheet);

// Tables: tables.cpp. The cells within a table are no items, and stay in the page's `drawioSource`.

struct TableCells {
    QList<TableRow> rows;
    QList<qsizetype> rowCells;
    QList<qsizetype> otherCells; ///< Rules and the cells within rows.
};

/// The rows of a class box or a table. Nothing if the cell is neither, or if `table` could not show all that
/// its members do.
std::optional<TableCells> tableIn(SheetView& view, qsizetype cell, const Shape& table, ReadContext& context);
/// Changes between a table and the container that draw.io draws it as.
Shape tableFrom(Shape container);
Shape containerFrom(Shape table, const CellStyle& style);
/// Makes `cell` lay out the table's rows, and gives `add` a cell for each, then for each cell within it.
/// `add` returns the id that it chose. Returns the ids of the rows' cells.
QStringList exportRows(const Shape& table, Cell& cell, const std::function<QString(Cell)>& add);

// Custom properties: properties.cpp.

/// The attributes of the cell's wrapper that are the user's own data.
ItemData dataOf(const Cell& cell);
/// An item's `drawioSource` with a mark that its `data` was read from it. Without the mark, as in files of
/// earlier releases, a property that `data` lacks was never shown, and so was not deleted.
QString markedAsRead(const QString& xml);
void exportData(const ItemData& data, Cell& cell);

// Ids, parents and order: sheet_assembly.cpp.

/// A page's cells, each with the right id and parent and in the right order, but otherwise as it was.
struct Assembly {
    Sheet sheet;
    /// Places in the sheet, in the order of the page's lists.
    QList<qsizetype> shapeCells;
    QList<qsizetype> connectorCells;
    /// For each label of each connector. The one that is its edge's own has the edge's place, and one
    /// that is the text of a shape on the edge has that shape's.
    QList<QList<qsizetype>> labelCells;
    /// Of the cells of rows, by their shapes' and their own.
    QHash<std::pair<QString, QString>, QString> rowIds;
};

Assembly assembleSheet(const Page& page);

} // namespace elbowroom::drawio
