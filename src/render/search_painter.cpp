#include "render/search_painter.h"

#include "base/polyline.h"
#include "render/overlay_painter.h"

#include <QPainter>

namespace elbowroom {
namespace {

QPen markPen(SearchMark mark) {
    const auto pen = [](const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
        QPen made(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
        made.setCosmetic(true);
        return made;
    };
    const QColor red(0xd92d20);
    switch (mark) {
    case SearchMark::Open: return pen(QColor(0x0b84f3), 9);
    case SearchMark::Closed: return pen(overlayColour(Overlay::Explored), 5);
    case SearchMark::Current: return pen(red, 12);
    case SearchMark::BestPath: return pen(overlayColour(Overlay::Raw), 3);
    case SearchMark::Window: return pen(QColor(0x6b7685), 1, Qt::DashLine);
    case SearchMark::Before: return pen(overlayColour(Overlay::Raw), 2, Qt::DotLine);
    case SearchMark::After: return pen(overlayColour(Overlay::Straightened), 3);
    case SearchMark::Place: return pen(red, 9);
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

/// Open nodes are rings, so that they differ from closed ones by more than colour.
void paintMarks(QPainter& painter, SearchMark mark, const QPolygonF& points) {
    QPen pen = markPen(mark);
    if (mark == SearchMark::BestPath || mark == SearchMark::Window || mark == SearchMark::Before ||
        mark == SearchMark::After) {
        painter.setPen(pen);
        painter.drawPolyline(points);
        if (mark != SearchMark::After)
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

QRectF windowOf(const SearchMoment& moment) {
    const routing::Box& window = moment.run->window;
    return {window.x, window.y, window.width, window.height};
}

void paintSearch(QPainter& painter, const SearchMoment& moment, const QRectF& visible) {
    QPolygonF open;
    QPolygonF closed;
    for (std::size_t node = 0; node < moment.run->nodes.size(); ++node) {
        const QPointF point = toQPoint(moment.run->nodes[node].point);
        if (const auto state = moment.stateOf(node);
            state == SearchMoment::State::Open && visible.contains(point))
            open.append(point);
        else if (state == SearchMoment::State::Closed && visible.contains(point))
            closed.append(point);
    }
    paintMarks(painter, SearchMark::Window, windowOf(moment));
    paintMarks(painter, SearchMark::BestPath, moment.bestPath());
    paintMarks(painter, SearchMark::Open, open);
    paintMarks(painter, SearchMark::Closed, closed);
    if (const routing::SearchNode* current = moment.current())
        paintMarks(painter, SearchMark::Current, QList{toQPoint(current->point)});
}

void paintRevision(QPainter& painter, const RevisionMoment& moment) {
    if (moment.before)
        paintMarks(painter, SearchMark::Before, toPolygon(moment.before->path));
    paintMarks(painter, SearchMark::After, toPolygon(moment.revision->path));
    if (const auto& at = moment.revision->at)
        paintMarks(painter, SearchMark::Place, QList{toQPoint(*at)});
}

} // namespace

void paintSearchMark(QPainter& painter, SearchMark mark, const QRectF& box) {
    const QRectF inner = grownBy(box, -3.5);
    const double y = inner.center().y();
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark == SearchMark::Window)
        paintMarks(painter, mark, inner);
    else if (mark == SearchMark::BestPath || mark == SearchMark::Before || mark == SearchMark::After)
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
