#include "model/as_drawn_reader.h"
#include "model/drawing_order.h"
#include "model/limits.h"
#include "model/outline.h"
#include "model/proximity.h"
#include "model/visibility.h"

namespace elbowroom {
namespace drawn {
namespace {

QList<qsizetype> sortedAt(const BoxIndex<qsizetype>& index, const QRectF& area) {
    QList<qsizetype> found;
    index.visit(area, [&](qsizetype item) { found.append(item); });
    std::ranges::sort(found);
    return found;
}

/// The shapes that have a connector or a member.
QSet<QString> shapesInUse(const Page& page) {
    QSet<QString> used;
    for (const Connector& connector : page.connectors)
        used << connector.from.shape.value_or(QString()) << connector.to.shape.value_or(QString());
    for (const Shape& shape : page.shapes)
        used << shape.parent.value_or(QString());
    return used;
}

} // namespace

Reader::Reader(const Page& page, const Routes& known) : result{.page = page} {
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        indices.insert(page.shapes[i].id, i);
    const auto named = [&](const std::optional<QString>& id) {
        return find(id) == none ? nullptr : &page.shapes[find(id)];
    };
    const Visibility visibility(page, named);
    const QSet<QString> used = shapesInUse(page);
    for (const Shape& each : page.shapes) {
        const bool isFreeText = isBareText(each) && !used.contains(each.id);
        if (each.group || !visibility.shows(each)) {
            parts.push_back(Part::Unseen);
        } else if (isFreeText) {
            parts.push_back(Part::Text);
        } else {
            shapeIndex.insert(boundsOf(each), std::ssize(parts));
            parts.push_back(Part::Step);
        }
    }
    for (const Connector& each : page.connectors) {
        QPolygonF& route = routes.emplace_back();
        if (!visibility.shown(each))
            continue;
        route = known.value(each.id);
        if (route.size() < 2)
            route = sketchedRoute(each, named(each.from.shape), named(each.to.shape));
        lineIndex.insert(route.boundingRect(), std::ssize(routes) - 1);
    }
}

bool Reader::isAncestor(qsizetype outer, qsizetype inner) const {
    while (inner != none && parentOf(inner) != outer)
        inner = parentOf(inner);
    return inner != none;
}

QList<qsizetype> Reader::shapesAt(const QRectF& area) const {
    return sortedAt(shapeIndex, area);
}

QList<qsizetype> Reader::linesAt(const QRectF& area) const {
    return sortedAt(lineIndex, area);
}

void Reader::adopt(qsizetype member, qsizetype parent) {
    int depth = 0;
    for (qsizetype above = parent; above != none; above = parentOf(above))
        if (above == member || ++depth >= limits::depth / 2)
            return;
    if (parentOf(member) == parent)
        return;
    result.page.shapes[member].parent = shape(parent).id;
    result.members.insert(shape(member).id, shape(parent).id);
}

} // namespace drawn

AsDrawn readAsDrawn(const Page& page, const Routes& routes) {
    drawn::Reader reader(page, routes);
    findFrames(reader);
    glueEnds(reader);
    assignMembers(reader);
    assignTexts(reader);
    const QStringList texts = reader.result.labels.keys() + reader.result.titles.keys();
    removeLoneShapes(reader.result.page, {texts.begin(), texts.end()});
    return std::move(reader.result);
}

bool needsRoutesToRead(const Page& page) {
    return std::ranges::any_of(page.shapes, isBareText) ||
           std::ranges::any_of(page.connectors,
                               [](const Connector& line) { return !line.from.shape || !line.to.shape; });
}

QPolygonF sketchedRoute(const Connector& connector, const Shape* from, const Shape* to) {
    if (connector.keptRoute.size() > 1)
        return connector.keptRoute;
    const auto placeOf = [](const End& end, const Shape* shape) {
        if (!shape)
            return end.point;
        return end.side ? portPosition(*shape, *end.side, end.at.value_or(0.5)) : shape->box.center();
    };
    QPolygonF points{placeOf(connector.from, from)};
    for (const Via& via : connector.via)
        points.append({via.x.value_or(points.constLast().x()), via.y.value_or(points.constLast().y())});
    points.append(placeOf(connector.to, to));
    return points;
}

Page withEndsOnShapes(Page page) {
    QHash<QString, qsizetype> indices;
    for (qsizetype i = 0; i < page.connectors.size(); ++i)
        indices.insert(page.connectors.at(i).id, i);
    const auto endOf = [&](qsizetype connector, bool head) -> End& {
        Connector& line = page.connectors[connector];
        return head != pointsBackward(line) ? line.to : line.from;
    };
    for (qsizetype i = 0; i < page.connectors.size(); ++i) {
        for (const bool head : {false, true}) {
            // Every end of a chain is resolved at once. Clearing each on the way also stops at a cycle.
            QList<End*> chain;
            End* end = &endOf(i, head);
            while (end->connector && indices.contains(*end->connector)) {
                chain.append(end);
                end = &endOf(indices[*std::exchange(end->connector, std::nullopt)], head);
            }
            for (End* link : std::as_const(chain))
                link->shape = end->shape;
        }
    }
    return page;
}

void removeLoneShapes(Page& page, QSet<QString> ids) {
    while (!ids.isEmpty()) {
        QSet<QString> parents;
        QList<ZIndex> order = drawingOrder(page);
        order.removeIf([&](ZIndex item) {
            if (item.isConnector || !ids.contains(page.shapes.at(item.position).id))
                return false;
            parents.insert(page.shapes.at(item.position).parent.value_or(QString()));
            return true;
        });
        setDrawingOrder(page, order);
        parents -= drawn::shapesInUse(page);
        ids.clear();
        for (const Shape& shape : std::as_const(page.shapes))
            if (shape.group && parents.contains(shape.id))
                ids.insert(shape.id);
    }
}

} // namespace elbowroom
