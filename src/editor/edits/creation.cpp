#include "editor/edits/creation.h"

#include "editor/edits/connectors.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/queries/family.h"
#include "editor/queries/snapping.h"
#include "editor/queries/surroundings.h"
#include "model/look.h"

#include <algorithm>

namespace elbowroom {
namespace {

constexpr double spliceGap = 50;

/// Whether another lane belongs on that side: the title is at the lane's head, and it runs across.
bool stacksLanesOn(const Shape& shape, Side side) {
    if (!isContainer(shape))
        return false;
    const TitleBand band = lookOf(shape).titleBand;
    return axisThrough(side) == Qt::Vertical
               ? band == TitleBand::Left
               : band == TitleBand::Top && shape.box.height() > shape.box.width();
}

QString addLaneBeside(Document& document, const Shape& source, Side side) {
    Shape lane{.kind = Kind::Container, .box = source.box, .style = source.style};
    const Axis axis = axisThrough(side);
    for (bool moved = true; moved;) {
        moved = false;
        for (const Shape* other : document.shapesIn(grownBy(lane.box, -0.01))) {
            if (moved || !isContainer(*other) || other->parent != source.parent)
                continue;
            const double share = side == Side::Right || side == Side::Bottom ? 1 : 0;
            const double shift =
                extentOf(other->box, axis).at(share) - extentOf(lane.box, axis).at(1 - share);
            lane.box.translate(onAxis(axis, shift));
            moved = shift != 0;
        }
    }
    if (const Shape* pool = source.parent ? document.shape(*source.parent) : nullptr;
        pool && isContainer(*pool))
        resizeShape(document, *source.parent, pool->box | lane.box);
    return addShape(document, lane);
}

QSet<QString> shapesJoinedTo(const Document& document, const QString& shape) {
    QSet<QString> joined{shape};
    for (QStringList open{shape}; !open.isEmpty();) {
        for (const QString& id : document.connectorsAt(open.takeLast())) {
            for (const End* end : {&document.connector(id)->from, &document.connector(id)->to}) {
                if (end->shape && !joined.contains(*end->shape)) {
                    joined.insert(*end->shape);
                    open.append(*end->shape);
                }
            }
        }
    }
    return joined;
}

/// Shifts the part of the chart from `first` onward, and stretches the containers that it would leave.
void pushChartOn(Document& document, const QString& first, QPointF direction, double distance) {
    const double cut = extentToward(document.shape(first)->box, direction).start;
    QSet<QString> chart = shapesJoinedTo(document, first);
    for (const QString& id : QSet<QString>(chart))
        for (const QString& ancestor : ancestorsOf(document, id))
            chart.insert(ancestor);
    Selection pushed;
    for (const QString& id : std::as_const(chart)) {
        const Shape& shape = *document.shape(id);
        const Extent extent = extentToward(shape.box, direction);
        if (shape.kind == Kind::Container ? extent.start >= cut : extent.at(0.5) >= cut)
            pushed.shapes.insert(id);
        else if (isContainer(shape) && extent.end > cut)
            resizeShape(document, id, shape.box | shape.box.translated(direction * distance));
    }
    moveItems(document, pushed, direction * distance);
}

/// Slides the box clear of the connector's source, then the target clear of the box.
QRectF makeRoom(Document& document, const Connector& connector, QRectF box, QPointF direction) {
    const auto crowds = [&](const End& end) {
        return end.shape && document.shape(*end.shape)->box.intersects(grownBy(box, spliceGap - gridSize));
    };
    const auto extent = [&](const End& end) {
        return extentToward(document.shape(*end.shape)->box, direction);
    };
    const QPointF centre = box.center();
    const double middle = QPointF::dotProduct(centre, direction);
    if (crowds(connector.from) && extent(connector.from).end <= middle)
        box.translate(direction *
                      (extent(connector.from).end + spliceGap - extentToward(box, direction).start));
    if (crowds(connector.to) && extent(connector.to).start >= middle)
        pushChartOn(document, *connector.to.shape, direction,
                    extentToward(box, direction).end + spliceGap - extent(connector.to).start);
    return box;
}

} // namespace

Shape blankShape(Kind kind) {
    return {.kind = kind, .box = {QPointF(), defaultSize(kind)}};
}

Shape nextBlankShape(const Document& document) {
    return blankShape(document.page().shapes.isEmpty() ? Kind::Terminator : Kind::Process);
}

QString addShape(Document& document, Shape shape) {
    shape.id = document.unusedShapeId();
    document.put(shape);
    rehome(document, {shape.id});
    gatherMembers(document, shape.id);
    document.select(Selection::ofShape(shape.id));
    return shape.id;
}

QString addConnectedShape(Document& document, const QString& source, Side side) {
    const Shape from = *document.shape(source);
    if (stacksLanesOn(from, side))
        return addLaneBeside(document, from, side);

    const bool alike = from.kind == Kind::Process || from.kind == Kind::Rounded;
    Shape shape = blankShape(alike ? from.kind : Kind::Process);
    if (alike)
        shape.style = from.style;
    shape.box = freeBoxBeside(document, from.box, side, shape.box.size());
    QString id = addShape(document, shape);
    document.put(newConnector(document, {.shape = source}, {.shape = id}));
    return id;
}

QString spliceShape(Workspace& workspace, Shape shape, const QString& connector) {
    Document& document = workspace.document;
    Connector incoming = *document.connector(connector);
    const NearestSegment place = nearestSegment(workspace.route(connector)->points, shape.box.center());
    const Axis axis = mainAxis(place.line);
    const QPointF direction = onAxis(axis, coordinate(place.line.p2() - place.line.p1(), axis) < 0 ? -1 : 1);
    shape.box = makeRoom(document, incoming, centredAt(place.point, shape.box.size()), direction);
    QString id = addShape(document, shape);

    incoming.via.clear();
    Connector outgoing{.id = document.unusedConnectorId(),
                       .from = {.shape = id},
                       .to = std::exchange(incoming.to, {.shape = id}),
                       .route = incoming.route,
                       .style = incoming.style};
    document.put(incoming);
    document.put(outgoing);
    return id;
}

bool canSplice(const Shape& shape) {
    return shape.kind != Kind::Container && shape.kind != Kind::Text && shape.kind != Kind::Note;
}

} // namespace elbowroom
