#include "base/polyline.h"
#include "io/formats/interchange.h"
#include "io/formats/read_context.h"
#include "io/formats/visio/codes.h"
#include "io/formats/visio/import.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/quantize.h"
#include "model/table.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace elbowroom::visio {
namespace {

constexpr double axisTolerance = 0.3;

bool isAxisAligned(QPointF from, QPointF to) {
    return std::min(std::abs(from.x() - to.x()), std::abs(from.y() - to.y())) < axisTolerance;
}

bool isDynamic(const Instance& line) {
    return (static_cast<int>(line.number("ObjType")) & 2) != 0;
}

struct Route {
    QList<QPointF> points;
    bool rounded = false;
    bool jumps = false;
    bool hasCurves = false;

    /// Leaves out repeated points and those within a straight run, and makes nearly level runs level.
    void add(QPointF point) {
        if (!points.isEmpty()) {
            const QPointF last = points.last();
            point = {std::abs(point.x() - last.x()) < axisTolerance ? last.x() : point.x(),
                     std::abs(point.y() - last.y()) < axisTolerance ? last.y() : point.y()};
            if (point == last)
                return;
            if (points.size() > 1 &&
                std::abs(std::remainder(QLineF(points[points.size() - 2], last).angleTo({last, point}),
                                        360)) < 0.1)
                points.removeLast();
        }
        points.append(point);
    }

    /// Some programs draw a rounded corner as a curve of its own.
    void addCurve(QPointF from, const Path::Step& curve) {
        constexpr double widestCorner = 25;
        constexpr int piecesPerCurve = 12;
        hasCurves = true;
        const QLineF in(from, curve.first);
        const QLineF out(curve.second, curve.to);
        QPointF corner;
        if (isAxisAligned(in.p1(), in.p2()) && isAxisAligned(out.p1(), out.p2()) &&
            std::abs(std::remainder(in.angleTo(out), 180)) > 80 &&
            QLineF(from, curve.to).length() < widestCorner &&
            in.intersects(out, &corner) != QLineF::NoIntersection) {
            add(corner);
            rounded = true;
        } else {
            for (int piece = 1; piece < piecesPerCurve; ++piece)
                points.append(pointOnCurve(from, curve, static_cast<double>(piece) / piecesPerCurve));
        }
        add(curve.to);
    }
};

Route routeOf(const Instance& line) {
    Route route;
    const QList<GeometrySection> sections = line.geometry();
    const auto drawn = std::ranges::find_if(
        sections, [](const GeometrySection& section) { return section.stroked && section.rows.size() > 1; });
    if (drawn != sections.end()) {
        const GeometrySection plain = isDynamic(line) ? withoutJumps(*drawn) : *drawn;
        route.jumps =
            !std::ranges::equal(plain.rows, drawn->rows, {}, &GeometryRow::type, &GeometryRow::type);
        const Path path = pathOf(plain, line.size(), line.context()).mapped([&](QPointF at) {
            return line.toPage().map(at);
        });
        line.context().countDetails(path.steps.size());
        for (QPointF from; const Path::Step& step : path.steps) {
            if (step.verb == Path::Verb::Curve)
                route.addCurve(from, step);
            else
                route.add(step.to);
            from = step.to;
        }
        if (route.points.size() > 1 && path.steps.last().verb != Path::Verb::Close)
            return route;
    }
    const auto end = [&](const char* x, const char* y) {
        return line.parentToPage().map(QPointF(line.number(x), line.number(y)));
    };
    return {{end("BeginX", "BeginY"), end("EndX", "EndY")}};
}

RouteStyle routeStyleOf(const Instance& line, const QList<QPointF>& points) {
    constexpr std::array straightStyles{2.0, 16.0};
    const bool level = std::ranges::adjacent_find(points, std::not_fn(isAxisAligned)) == points.end();
    const bool straight =
        !isDynamic(line) || std::ranges::count(straightStyles, line.number("ShapeRouteStyle")) > 0;
    if (points.size() == 2 && (straight || !level))
        return RouteStyle::Straight;
    return level ? RouteStyle::Orthogonal : RouteStyle::Direct;
}

void takeConnectorLine(const Instance& line, const Route& route, Style& style) {
    const Formatting formatting(line);
    const auto code = [&](const char* cell, double usual = 0) {
        return static_cast<int>(formatting.lineNumber(cell, usual));
    };
    const auto ifSo = [](bool holds) { return holds ? std::optional(true) : std::nullopt; };
    LinePaint paint = formatting.line();
    style.doubled = ifSo(code("CompoundType") == 1);
    paint.width /= style.doubled ? 3 : 1;
    takeLine(paint, style);
    style.endArrow = arrowOfCode(code("EndArrow"));
    if (code("BeginArrow") != 0) {
        style.startArrow = arrowOfCode(code("BeginArrow"));
        style.startArrowSize = arrowSizeOfCode(code("BeginArrowSize", -1), style.strokeWidth.value_or(1));
    }
    if (code("EndArrow") != 0)
        style.endArrowSize = arrowSizeOfCode(code("EndArrowSize", -1), style.strokeWidth.value_or(1));
    // Visio's own curves are in the geometry already. Ours are written as their control points.
    style.curved = ifSo(line.number("ConLineRouteExt") == 2 && !route.hasCurves);
    style.rounded =
        ifSo(!style.curved && (route.rounded || formatting.lineNumber("Rounding") * pixelsPerInch > 1));
    style.jumps = ifSo(route.jumps || line.number("ConLineJumpCode") == 2);
    style.shadow = ifSo(line.number("ShdwPattern") != 0 && formatting.hasShadow());
}

/// Returns the text.
StyledText takeLabelStyle(const Instance& caption, Style& style) {
    StyledText text = importText(caption, style);
    style.align.reset(); // On a connector it would say which edge of the text is at the place.
    if (const QColor backing = Formatting(caption).textBackground(); backing.isValid())
        style.fill = colourOf(backing);
    else if (!caption.user(own::route).isEmpty())
        style.fill = noColour;
    if (const double clear = caption.number("TextBkgndTrans"); clear > 0 && clear < 1)
        style.fillOpacity = quantized(1 - clear);
    return text;
}

/// Moves `tip` along its segment to where that meets the outline, if that is near.
void reachOutline(QPointF& tip, QPointF before, const Shape& shape) {
    double nearest = 30;
    const QLineF segment(before, tip);
    const QPolygonF border = closedOutline(shape);
    for (qsizetype index = 1; index < border.size(); ++index) {
        const QLineF edge(border[index - 1], border[index]);
        QPointF meeting;
        if (segment.intersects(edge, &meeting) == QLineF::NoIntersection ||
            QLineF(edge.center(), meeting).length() > edge.length() / 2 + 0.05)
            continue;
        const double distance = QLineF(meeting, segment.p2()).length();
        if (distance < nearest && QPointF::dotProduct(meeting - before, segment.p2() - before) > 0) {
            nearest = distance;
            tip = meeting;
        }
    }
}

/// The port nearest to `tip`. An end that is glued deep within the shape stays free.
void pinEnd(End& end, QPointF tip, const Shape& shape) {
    const QRectF bounds = boundsOf(shape);
    const QPointF share((tip.x() - bounds.left()) / bounds.width(),
                        (tip.y() - bounds.top()) / bounds.height());
    const QPointF off = share - QPointF(0.5, 0.5);
    if (!(std::max(std::abs(off.x()), std::abs(off.y())) > 0.2))
        return;
    const bool upright = std::abs(off.x()) > std::abs(off.y());
    end.side = upright ? (off.x() < 0 ? Side::Left : Side::Right) : (off.y() < 0 ? Side::Top : Side::Bottom);
    end.at = std::round(std::clamp(upright ? share.y() : share.x(), 0.0, 1.0) * 1000) / 1000;
}

} // namespace

bool isConnector(const Instance& sheet, const Glue& glue) {
    if (sheet.value("BeginX").isNull() || sheet.foreign())
        return false;
    if (isDynamic(sheet) || (!glue.begin.shape.isEmpty() && !glue.end.shape.isEmpty()))
        return true;
    const QList<GeometrySection> sections = sheet.geometry();
    if (sections.size() != 1 || !sheet.children().empty())
        return false;
    const QList<Path::Step> steps = pathOf(sections.first(), sheet.size(), sheet.context()).steps;
    const auto count = [&](Path::Verb verb) { return std::ranges::count(steps, verb, &Path::Step::verb); };
    const Formatting formatting(sheet);
    const bool points = formatting.lineNumber("BeginArrow") != 0 || formatting.lineNumber("EndArrow") != 0;
    return count(Path::Verb::Move) == 1 && count(Path::Verb::Close) == 0 &&
           (points || count(Path::Verb::Curve) == 0);
}

Connector importConnector(const Instance& line, const std::vector<Instance>& captions) {
    const Route route = routeOf(line);
    Connector connector{.id = line.id(),
                        .from = {.point = route.points.first()},
                        .to = {.point = route.points.last()},
                        .route = routeStyleOf(line, route.points),
                        .keptRoute = route.points};
    Style& style = connector.style.edit();
    takeConnectorLine(line, route, style);
    const QString written = line.user(own::route);
    if (fromWord<RouteStyle>(written) == RouteStyle::Direct && line.number("ShapeRouteStyle") == 16)
        connector.route = RouteStyle::Direct;
    if (line.user(own::trunks) == u"0")
        style.trunk = false;
    if (captions.empty() && !written.isEmpty()) // Our writer says how a label would look.
        takeLabelStyle(line, style);
    for (const Instance& caption : captions) {
        const TextBlock block = textBlockOf(caption);
        Label label{.offset = block.toPage.map(block.area.center())};
        Style& settings = connector.labels.isEmpty() ? style : label.style.edit();
        storeText(takeLabelStyle(caption, settings), label.text, label.styled);
        connector.labels.append(label);
    }
    joinOpacities(style);
    return connector;
}

void attach(Connector& connector, Tip tip, const Shape& shape, bool pinned) {
    QList<QPointF>& route = connector.keptRoute;
    End& end = tip == Tip::Start ? connector.from : connector.to;
    QPointF& point = tip == Tip::Start ? route.first() : route.last();
    end.shape = shape.id;
    // Own figures may lie anywhere within the box, and their author knew where.
    if (!shape.group && (shape.art->drawing.figures.isEmpty() || !boundsOf(shape).contains(point)))
        reachOutline(point, route.at(tip == Tip::Start ? 1 : route.size() - 2), shape);
    if (pinned)
        pinEnd(end, point, shape);
    if (end.side == Side::Left || end.side == Side::Right) {
        const QList<QRectF> rows = rowAreas(shape);
        const auto row = std::ranges::find_if(
            rows, [&](const QRectF& area) { return area.top() <= point.y() && point.y() <= area.bottom(); });
        if (row != rows.end())
            end = {.shape = shape.id, .row = shape.rows[row - rows.begin()].id};
    }
}

void placeLabels(Connector& connector) {
    for (Label& label : connector.labels) { // Until now, `offset` was measured from the page's corner.
        const RoutePlace place = placeNearest(connector.keptRoute, label.offset);
        label.along = std::isfinite(place.along) ? quantizedShare(place.along) : 0.5;
        label.beside = quantized(place.beside);
        const QPointF rest = label.offset - pointAt(connector.keptRoute, {*label.along, label.beside});
        label.offset = rest.manhattanLength() > 0.5 ? quantized(rest) : QPointF();
    }
}

} // namespace elbowroom::visio
