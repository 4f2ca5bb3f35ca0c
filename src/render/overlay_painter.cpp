#include "render/overlay_painter.h"

#include "base/polyline.h"
#include "render/paint_style.h"
#include "render/pixel_boxes.h"
#include "render/route_path.h"

#include <QPainter>

#include <algorithm>

namespace elbowroom {
namespace {

constexpr int zoneInsideAlpha = 14;
constexpr int zoneBorderAlpha = 150;
constexpr double leastCellOnScreen = 5;
constexpr int cellAlpha = 34;
constexpr double dotWidth = 5;

QColor overlayTint(Overlay overlay, int alpha) {
    QColor colour = overlayColour(overlay);
    colour.setAlpha(alpha);
    return colour;
}

QPen overlayPen(const QColor& colour, double width, OverlayUnits units = OverlayUnits::Screen,
                Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(units == OverlayUnits::Screen);
    return pen;
}

/// The stages often coincide with each other and with the final route, so one is a broad
/// highlight and the other a thin dashed line, and all three show.
QPen stagePen(Overlay overlay, OverlayUnits units) {
    const bool broad = overlay == Overlay::Straightened;
    QPen pen = overlayPen(overlayTint(overlay, broad ? 95 : 255), broad ? 5 : 1.5, units);
    if (!broad)
        pen.setDashPattern({2.5, 2.5});
    if (units == OverlayUnits::Screen)
        pen.setCapStyle(Qt::SquareCap);
    return pen;
}

void paintZonesOnScreen(QPainter& painter, const QList<QRectF>& zones) {
    PixelBoxes insides(painter);
    PixelBoxes borders(painter);
    for (const QRectF& zone : zones) {
        if (const std::optional<QRect> box = insides.inView(zone)) {
            const QRect inside = box->adjusted(1, 1, -1, -1);
            insides.add(inside);
            for (const QRect& side : QRegion(*box) - inside)
                borders.add(side);
        }
    }
    insides.fill(overlayTint(Overlay::Zones, zoneInsideAlpha));
    borders.fill(overlayTint(Overlay::Zones, zoneBorderAlpha));
}

void paintStageOnScreen(QPainter& painter, Overlay overlay, const QList<QPolygonF>& lines) {
    PixelBoxes boxes(painter);
    for (const QPolygonF& line : lines) {
        for (qsizetype index = 1; index < line.size(); ++index) {
            const QLineF segment(line[index - 1], line[index]);
            const std::optional<QRect> box = boxes.inView(boundsOf(segment));
            if (box && segment.dx() != 0 && segment.dy() != 0)
                painter.drawLine(segment);
            else if (box && overlay == Overlay::Raw)
                boxes.addDashes(box->adjusted(-1, -1, 0, 0));
            else if (box)
                boxes.add(box->adjusted(-3, -3, 2, 2));
        }
    }
    boxes.fill(painter.pen().color());
}

/// A dot is copied far faster than it is stroked.
void stampDots(QPainter& painter, const QPolygonF& points, const QColor& colour) {
    constexpr int size = 6;
    const double ratio = painter.device()->devicePixelRatio();
    QImage dot(QSize(size, size) * ratio, QImage::Format_ARGB32_Premultiplied);
    dot.setDevicePixelRatio(ratio);
    dot.fill(Qt::transparent);
    QPainter dotPainter(&dot);
    dotPainter.setRenderHint(QPainter::Antialiasing);
    dotPainter.setPen(overlayPen(colour, dotWidth, OverlayUnits::Page));
    dotPainter.drawPoint(QPointF(size, size) / 2);
    dotPainter.end();
    const QTransform toView = painter.worldTransform();
    painter.setWorldTransform({});
    for (const QPointF point : points)
        painter.drawImage(toView.map(point).toPoint() - QPoint(size, size) / 2, dot);
    painter.setWorldTransform(toView);
}

/// Fine work on many thousands of marks would cost more than the rest of the frame.
bool worthSmoothing(qsizetype marks) {
    return marks < 1500;
}

/// Each cell is a tile, with a seam between it and the next.
void paintCells(QPainter& painter, const QList<QPointF>& centres, double size, const QColor& colour) {

    if (size * painter.worldTransform().m11() < leastCellOnScreen)
        return;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF centre : centres)
        painter.fillRect(grownBy({centre, centre}, size * 0.45), colour);
}

/// Keeps the painter off the boxes, in whole pixels.
void clipOut(QPainter& painter, const QList<QRectF>& boxes) {
    const QTransform toView = painter.worldTransform();
    QRegion open(painter.viewport());
    for (const QRectF& box : boxes)
        open -= toView.mapRect(box).toAlignedRect();
    painter.setWorldTransform({});
    painter.setClipRegion(open, Qt::IntersectClip);
    painter.setWorldTransform(toView);
}

/// For pictures, as clipping does not survive in every format.
void paintLinesWithGaps(QPainter& painter, const QList<QPolygonF>& lines, const QList<QRectF>& labels) {
    BoxIndex<qsizetype> index;
    for (qsizetype label = 0; label < labels.size(); ++label)
        index.insert(labels[label], label);
    for (const QPolygonF& line : lines) {
        QPainterPath path;
        path.addPolygon(line);
        index.visit(grownBy(line.boundingRect(), overlayReach),
                    [&](qsizetype label) { path = withGap(path, grownBy(labels[label], 2)); });
        painter.drawPath(path);
    }
}

QPen markPen(SearchMark mark) {
    const QColor red(0xd92d20);
    switch (mark) {
    case SearchMark::Open: return overlayPen(QColor(0x0b84f3), 9);
    case SearchMark::Closed: return overlayPen(overlayColour(Overlay::Explored), 5);
    case SearchMark::Current: return overlayPen(red, 12);
    case SearchMark::BestPath: return overlayPen(overlayColour(Overlay::Raw), 3);
    case SearchMark::Window: return overlayPen(QColor(0x6b7685), 1, OverlayUnits::Screen, Qt::DashLine);
    case SearchMark::Before: return overlayPen(QColor(0x98a2b3), 2, OverlayUnits::Screen, Qt::DotLine);
    case SearchMark::Raw: return overlayPen(overlayColour(Overlay::Raw), 3);
    case SearchMark::Straightened: return overlayPen(overlayColour(Overlay::Straightened), 3);
    case SearchMark::Final: return overlayPen(QColor(0x475467), 2);
    case SearchMark::Place: return overlayPen(red, 9);
    }
    return {};
}

void paintDots(QPainter& painter, QPen pen, const QPolygonF& points) {
    constexpr qsizetype mostRound = 5000; // Round ones take ten times as long.
    pen.setCapStyle(points.size() > mostRound ? Qt::SquareCap : Qt::RoundCap);
    painter.setRenderHint(QPainter::Antialiasing, points.size() <= mostRound);
    painter.setPen(pen);
    painter.drawPoints(points);
    painter.setRenderHint(QPainter::Antialiasing);
}

bool isLine(SearchMark mark) {
    return mark >= SearchMark::BestPath && mark <= SearchMark::Final;
}

/// Open nodes are rings, so that they differ from closed ones by more than colour.
void paintMarks(QPainter& painter, SearchMark mark, const QPolygonF& points) {
    QPen pen = markPen(mark);
    if (isLine(mark)) {
        painter.setPen(pen);
        painter.drawPolyline(points);
        if (mark != SearchMark::Raw && mark != SearchMark::Straightened)
            return;
        pen.setWidth(7);
    }
    paintDots(painter, pen, points);
    if (mark == SearchMark::Open) {
        pen.setColor(Qt::white);
        pen.setWidth(5);
        paintDots(painter, pen, points);
    }
}

/// The edges of the cells, whose centres lie at multiples of `step`.
void paintLattice(QPainter& painter, const QRectF& area, double step) {
    if (step * painter.worldTransform().m11() < leastCellOnScreen)
        return;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(overlayPen(overlayTint(Overlay::Explored, cellAlpha), 1));
    const auto edgeAt = [step](qint64 cell) { return (static_cast<double>(cell) + 0.5) * step; };
    for (qint64 column = std::llround(area.left() / step); edgeAt(column) < area.right(); ++column)
        painter.drawLine(QLineF(edgeAt(column), area.top(), edgeAt(column), area.bottom()));
    for (qint64 row = std::llround(area.top() / step); edgeAt(row) < area.bottom(); ++row)
        painter.drawLine(QLineF(area.left(), edgeAt(row), area.right(), edgeAt(row)));
}

void paintSearch(QPainter& painter, const SearchMoment& moment, const QRectF& visible) {
    QPolygonF open;
    QPolygonF closed;
    for (std::size_t node = 0; node < moment.run->nodes.size(); ++node) {
        const QPointF point = toQt(moment.run->nodes[node].point);
        if (const auto state = moment.stateOf(node);
            state == SearchMoment::State::Open && visible.contains(point))
            open.append(point);
        else if (state == SearchMoment::State::Closed && grownBy(visible, moment.run->step).contains(point))
            closed.append(point);
    }
    const auto [x, y, width, height] = moment.run->window;
    if (const double step = moment.run->step; step > 0) {
        paintLattice(painter, grownBy({x, y, width, height}, step / 2) & grownBy(visible, step), step);
        paintCells(painter, closed, step, overlayTint(Overlay::Explored, 2 * cellAlpha));
        painter.setRenderHint(QPainter::Antialiasing);
    }
    paintMarks(painter, SearchMark::Window, grownBy({x, y, width, height}, moment.run->step / 2));
    paintMarks(painter, SearchMark::BestPath, moment.bestPath());
    paintMarks(painter, SearchMark::Open, open);
    paintMarks(painter, SearchMark::Closed, closed);
    if (const routing::SearchNode* current = moment.current())
        paintMarks(painter, SearchMark::Current, QList{toQt(current->point)});
}

void paintRevision(QPainter& painter, const RevisionMoment& moment) {
    if (moment.before)
        paintMarks(painter, SearchMark::Before, toQt(moment.before->path));
    paintMarks(painter, stageOf(moment.revision->reason), toQt(moment.revision->path));
    if (const auto& at = moment.revision->at)
        paintMarks(painter, SearchMark::Place, QList{toQt(*at)});
}

} // namespace

QColor overlayColour(Overlay overlay) {
    switch (overlay) {
    case Overlay::Zones: return {0xe0, 0x55, 0x7a};
    case Overlay::Explored: return {0x7c, 0x4d, 0xdb};
    case Overlay::Raw: return {0xf0, 0x78, 0x00};
    case Overlay::Straightened: return {0x00, 0xa8, 0x84};
    }
    return {};
}

void paintOverlaySwatch(QPainter& painter, Overlay overlay, const QRectF& box) {
    const QRectF inner = grownBy(box, -2.5);
    const QPointF middle = inner.center();
    if (overlay == Overlay::Zones) {
        paintZones(painter, {inner}, OverlayUnits::Page);
    } else if (overlay == Overlay::Explored) {
        const QPointF step(inner.width() / 3, -inner.height() / 4);
        paintExplored(painter, {middle - step, middle, middle + step}, box, OverlayUnits::Page);
    } else {
        const QPolygonF step(
            {inner.bottomLeft(), {middle.x(), inner.bottom()}, {middle.x(), inner.top()}, inner.topRight()});
        paintStages(painter, overlay, {{QString(), RouteStages{step, step}}}, OverlayUnits::Page);
    }
}

void paintZones(QPainter& painter, const QList<QRectF>& zones, OverlayUnits units) {
    if (units == OverlayUnits::Screen)
        return paintZonesOnScreen(painter, zones);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(overlayPen(overlayTint(Overlay::Zones, zoneBorderAlpha), 1, units));
    painter.setBrush(overlayTint(Overlay::Zones, zoneInsideAlpha));
    painter.drawRects(zones);
}

void paintExplored(QPainter& painter, const QList<QPointF>& nodes, const QRectF& visible,
                   OverlayUnits units) {
    constexpr int shades = 8;
    const bool smooth = worthSmoothing(nodes.size());
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    for (int shade = 0; shade < shades; ++shade) {
        QPolygonF shown;
        for (qsizetype index = nodes.size() * shade / shades; index < nodes.size() * (shade + 1) / shades;
             ++index)
            if (visible.contains(nodes[index]))
                shown.append(nodes[index]);
        QPen pen = overlayPen(overlayTint(Overlay::Explored, 220 - 17 * shade), smooth ? dotWidth : 3, units);
        pen.setCapStyle(smooth ? Qt::RoundCap : Qt::SquareCap);
        painter.setPen(pen);
        if (units == OverlayUnits::Screen && smooth && !shown.isEmpty())
            stampDots(painter, shown, pen.color());
        else
            painter.drawPoints(shown);
    }
}

void paintStages(QPainter& painter, Overlay overlay, const QHash<QString, RouteStages>& stages,
                 OverlayUnits units, const QList<QRectF>& labels) {
    QStringList ids = stages.keys();
    ids.sort(); // A picture must not depend on the order of a hash.
    const bool onScreen = units == OverlayUnits::Screen;
    const bool smooth = !onScreen || detailAt(painter.worldTransform().m11()) != Detail::Sketch;
    painter.save();
    if (onScreen && smooth && !labels.isEmpty())
        clipOut(painter, labels);
    QList<QPolygonF> lines;
    for (const QString& id : std::as_const(ids)) {
        const RouteStages& route = *stages.constFind(id);
        lines.append(overlay == Overlay::Raw ? route.raw : route.straightened);
        if (overlay == Overlay::Raw && smooth && route.cell > 0) // The ends' own cells lie in their shapes.
            paintCells(painter, route.raw.mid(1, route.raw.size() - 2), route.cell,
                       overlayTint(overlay, cellAlpha));
    }
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    painter.setPen(smooth ? stagePen(overlay, units) : overlayPen(overlayColour(overlay), 1, units));
    painter.setBrush(Qt::NoBrush);
    if (onScreen && smooth)
        paintStageOnScreen(painter, overlay, lines);
    else
        paintLinesWithGaps(painter, lines, onScreen ? QList<QRectF>() : labels);
    painter.restore();
}

SearchMark stageOf(routing::Revision::Reason reason) {
    using Reason = routing::Revision::Reason;
    if (reason == Reason::Found || reason == Reason::Unsearched)
        return SearchMark::Raw;
    return reason >= Reason::Centred ? SearchMark::Final : SearchMark::Straightened;
}

void paintSearchMark(QPainter& painter, SearchMark mark, const QRectF& box) {
    const QRectF inner = grownBy(box, -3.5);
    const double y = inner.center().y();
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark == SearchMark::Window)
        paintMarks(painter, mark, inner);
    else if (isLine(mark))
        paintMarks(painter, mark, QList<QPointF>{{inner.left(), y}, {inner.right(), y}});
    else
        paintMarks(painter, mark, QList{inner.center()});
}

void paintMoment(QPainter& painter, const SearchPlayback::Moment& moment, const QRectF& visible) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* search = std::get_if<SearchMoment>(&moment))
        paintSearch(painter, *search, visible);
    else
        paintRevision(painter, std::get<RevisionMoment>(moment));
}

} // namespace elbowroom
