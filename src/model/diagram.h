#pragma once

#include "model/style.h"

#include <QList>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <elbowroom/routing.h>

#include <optional>

namespace elbowroom {

using routing::Flow;
using routing::Side;
using RouteStyle = routing::Style;

enum class Kind {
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
};

struct Shape {
    QString id;
    Kind kind = Kind::Process;
    QRectF box; ///< Absolute, also inside a container.
    QString label;
    std::optional<QString> parent;
    bool group = false; ///< A container that only ties its members together: unseen, and ignored by routes.
    std::optional<Flow> flow; ///< Of a container whose members read another way than the page.
    Style style;
    QString drawioStyle; ///< The style that an imported shape had, for export.
    UnknownKeys unknown;
    bool operator==(const Shape&) const = default;
};

/// Free on a shape, kept to its `side`, or pinned `at` a share of that side; without a shape, loose.
struct End {
    std::optional<QString> shape;
    std::optional<Side> side;
    std::optional<double> at;
    QPointF point; ///< Of a loose end.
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
    UnknownKeys unknown;
    bool operator==(const Label&) const = default;
};

struct Connector {
    QString id;
    End from;
    End to;
    RouteStyle route = RouteStyle::Orthogonal;
    QList<Via> via;
    QList<QPointF> keptRoute; ///< An imported route as its author drew it. Empty: the router draws it.
    QList<Label> labels;
    Style style;
    QString drawioStyle; ///< The style that an imported connector had, for export.
    UnknownKeys unknown;
    bool operator==(const Connector&) const = default;
};

/// Lists are in drawing order. Shapes and connectors have separate ids: one of each may share a name.
struct Page {
    QString name;
    QList<Shape> shapes;
    QList<Connector> connectors;
    std::optional<Flow> flow;
    bool trunks = false; ///< Connectors that leave one shape, or reach one, may run as one line.
    UnknownKeys unknown;
    bool operator==(const Page&) const = default;
};

/// What the user asked for, never computed routes.
struct Diagram {
    routing::Settings routing;
    UnknownKeys unknownRouting;
    QList<Page> pages;
    UnknownKeys unknown;
    bool operator==(const Diagram&) const = default;
};

} // namespace elbowroom
