#pragma once

#include "model/artwork.h"
#include "model/copy_on_write.h"
#include "model/paper.h"
#include "model/style.h"
#include "model/styled_text.h"

#include <QList>
#include <QMap>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <elbowroom/types.h>

#include <concepts>
#include <optional>

namespace elbowroom {

using routing::Side;
using RouteStyle = routing::Style;

/// A place in the table of shape types. Only those that the code speaks of are named here.
enum class Kind : std::uint16_t {
    Process,
    Rounded,
    Terminator,
    Decision,
    Data,
    Document,
    Subroutine,
    Database,
    Preparation,
    Ellipse,
    Note,
    Text,
    Container,
    Image,
    Junction,
    Table,
};

/// The user's own properties of an item, by name, such as an owner or a cost. No picture shows them.
using ItemData = QMap<QString, QString>;

/// What any item may have, and few do.
struct Extras {
    QString link;
    QString tooltip;
    QString layer; ///< The id of one of the page's layers. Empty, or any other, means the first.
    bool hidden = false;
    ItemData data;
    /// The colours that were picked by hand before a theme replaced them, by style key, such as "#ff0000".
    QMap<QString, QString> ownColors;
    bool operator==(const Extras&) const = default;
};

/// How a shape lies. Its outline is turned within the box, then flipped, then rotated with the box.
struct Pose {
    int turns = 0; ///< Quarter turns clockwise, 0 to 3. The label stays as it is.
    bool flipH = false;
    bool flipV = false;
    double rotation = 0; ///< Degrees clockwise about the centre, label and all.
    bool operator==(const Pose&) const = default;
};

/// What a container stands for. Lanes with one parent, or none, form a pool, and its phases run across them.
/// Only files have `Plain`, for a container that loading would otherwise take for a lane.
enum class ContainerRole : std::uint8_t { Lane, Phase, Plain };

/// One line of a table, under its title.
struct TableRow {
    QString id; ///< Unique within its table.
    QStringList cells;
    bool ruled = false; ///< A line above it starts a new compartment, as before a class's methods.
    UnknownKeys unknown;
    bool operator==(const TableRow&) const = default;
};

struct Shape {
    QString id;
    Kind kind = Kind::Process;
    QRectF box; ///< Absolute, also inside a container, and before any rotation.
    QString label;
    StyledText styled; ///< See shownText().
    std::optional<QString> parent;
    std::optional<ContainerRole> role;
    bool group = false; ///< A container that only ties its members together: unseen, and ignored by routes.
    /// Its members are hidden, and their connectors end at it. They keep their places and move with it.
    bool collapsed = false;
    /// The file gave no position, or no size, and `box` holds a stand-in. Only until takeUnplaced().
    bool unplaced = false;
    bool unsized = false;
    std::optional<Flow> flow;           ///< Of a container whose members read another way than the page.
    std::optional<QSizeF> expandedSize; ///< Of a collapsed shape.
    QList<TableRow> rows;               ///< Of a table.
    Pose pose;
    CopyOnWrite<Style> style;
    CopyOnWrite<Artwork> art;
    CopyOnWrite<Extras> extras;
    QString drawioStyle;  ///< The style that an imported shape had, for export.
    QString drawioSource; ///< What the draw.io reader leaves for its writer, here and below.
    UnknownKeys unknown;
    bool operator==(const Shape&) const = default;
};

/// An end is free on a shape, kept to its `side`, pinned `at` a share of that side, or level with a `row`.
/// Without a shape it lies on another `connector`, or else loose at its `point`.
struct End {
    std::optional<QString> shape;
    std::optional<Side> side;
    std::optional<double> at;
    QPointF point; ///< Of a loose end. An end on a connector meets the route nearest to it.
    std::optional<QString> row;
    std::optional<QString> connector;
    UnknownKeys unknown;
    bool operator==(const End&) const = default;
};

/// A vertical line to run on (`x`), a horizontal one (`y`), or a point to pass through (both).
struct Via {
    std::optional<double> x;
    std::optional<double> y;
    UnknownKeys unknown;
    bool operator==(const Via&) const = default;
};

struct Label {
    QString text;
    std::optional<double> along; ///< 0 to 1 of the route's length. Unset: placed automatically.
    /// With `along`, and preferred to it: pixels from the route's start or, if negative, from its end.
    std::optional<double> distance;
    double beside = 0; ///< With `along`: pixels to the right of the direction of travel.
    QPointF offset;    ///< With `along`: a further shift, in the page's directions.
    StyledText styled; ///< See shownText().
    /// Overrides the connector's text settings and fill. Its alignments say which edge is at the place.
    CopyOnWrite<Style> style;
    QString drawioSource;
    UnknownKeys unknown;
    bool operator==(const Label&) const = default;
};

struct Connector {
    QString id;
    End from;
    End to;
    RouteStyle route = RouteStyle::Orthogonal;
    QList<Via> via;
    QList<QPointF> keptRoute; ///< As its author or Layout drew it. Empty: the router draws it.
    QList<Label> labels;
    std::optional<QString> under; ///< The shape that it is drawn just beneath. Unset: it is over them all.
    CopyOnWrite<Style> style;
    CopyOnWrite<Extras> extras;
    QString drawioStyle; ///< The style that an imported connector had, for export.
    QString drawioSource;
    UnknownKeys unknown;
    bool operator==(const Connector&) const = default;
};

/// What shapes and connectors both have. A base class would take designated initialisers from them.
template <class Item>
concept PageItem = requires(const Item& item) {
    { item.id } -> std::same_as<const QString&>;
    { item.style } -> std::same_as<const CopyOnWrite<Style>&>;
    { item.extras } -> std::same_as<const CopyOnWrite<Extras>&>;
    { item.drawioStyle } -> std::same_as<const QString&>;
    { item.drawioSource } -> std::same_as<const QString&>;
    { item.unknown } -> std::same_as<const UnknownKeys&>;
};

/// Items that are hidden or locked together. Layers have no say in the drawing order.
struct Layer {
    QString id;
    QString name;
    bool visible = true;
    bool locked = false;
    UnknownKeys unknown;
    bool operator==(const Layer&) const = default;
};

/// Each list is in drawing order, and drawingOrder() joins the two.
/// Shapes and connectors have separate ids: one of each may share a name.
struct Page {
    QString name;
    QList<Shape> shapes;
    QList<Connector> connectors;
    std::optional<Flow> flow;
    bool trunks = false; ///< Connectors that leave one shape, or reach one, may run as one line.
    std::optional<routing::Search> search; ///< Unset: the diagram's.
    QList<Layer> layers;                   ///< Empty is as good as one, shown and unlocked.
    std::optional<Colour> background;
    std::optional<Paper> paper;
    QString id;              ///< What links to the page call it, if not by its name.
    QString title;           ///< A heading, drawn above the page's content.
    QString accessibleTitle; ///< With the description, what a screen reader says of its picture.
    QString description;
    QString mermaid; ///< Its Mermaid text as the author wrote it, which follows edits on the canvas.
    QString origin;  ///< Its chart in the diagram's source, as last read. Empty: the page was drawn by hand.
    QString drawioSource;
    UnknownKeys unknown;
    bool operator==(const Page&) const = default;
};

/// Leaves the sides and the places of both ends to the router.
inline void freeEnds(Connector& connector) {
    connector.from.side = connector.to.side = std::nullopt;
    connector.from.at = connector.to.at = std::nullopt;
}

/// The Mermaid or Markdown file that a diagram is kept in step with.
struct Source {
    QString path;
    QString digest; ///< Of the file's content when it was last read.
    UnknownKeys unknown;
    bool operator==(const Source&) const = default;
};

/// The style that new items of one kind start with.
struct DefaultStyle {
    QString id; ///< The kind's name, or "connector".
    Style style;
    UnknownKeys unknown;
    bool operator==(const DefaultStyle&) const = default;
};

/// What the user asked for. Routes are computed from it, except for those that are kept.
struct Diagram {
    routing::Settings routing;
    UnknownKeys unknownRouting;
    QList<Page> pages;
    Source source;
    QList<DefaultStyle> defaults;
    QString drawioSource;
    UnknownKeys unknown;
    bool operator==(const Diagram&) const = default;
};

inline bool isContainer(const Shape& shape) {
    return shape.kind == Kind::Container && !shape.group;
}

/// Whether its only arrowhead is at its start.
inline bool pointsBackward(const Connector& connector) {
    return connector.style->startArrow.value_or(Arrow::None) != Arrow::None &&
           connector.style->endArrow == Arrow::None;
}

} // namespace elbowroom
