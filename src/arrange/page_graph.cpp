#include "arrange/page_graph.h"

#include "arrange/fitting.h"
#include "arrange/spacing.h"
#include "base/polyline.h"
#include "model/end_labels.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/shape_type.h"
#include "model/table.h"
#include "scene/page_router.h"
#include "scene/text/connector_label.h"

namespace elbowroom {
namespace {

constexpr double roomInLane = 30; ///< On either side of a lane's broadest step.

layered::Size asLayered(QSizeF size) {
    return {size.width(), size.height()};
}

layered::Margins asLayered(const QMarginsF& margins) {
    return {margins.left(), margins.top(), margins.right(), margins.bottom()};
}

/// The layout knows only boxes, so the end of a route is carried on to the shape's outline.
QPointF onOutline(const Shape& shape, QPointF end, QPointF next) {
    const QPointF within = end - shape.box.topLeft();
    if (end.x() == next.x())
        return {end.x(), portPosition(shape, next.y() < end.y() ? Side::Top : Side::Bottom,
                                      within.x() / shape.box.width())
                             .y()};
    return {
        portPosition(shape, next.x() < end.x() ? Side::Left : Side::Right, within.y() / shape.box.height())
            .x(),
        end.y()};
}

void keepRoute(Connector& connector, QPolygonF route, const Shape& source, const Shape& target) {
    route.first() = onOutline(source, route.first(), route[1]);
    route.last() = onOutline(target, route.last(), route[route.size() - 2]);
    for (const QPointF point : std::as_const(route))
        connector.keptRoute.append(quantized(point));
}

QSizeF roomForLabels(const Connector& connector) {
    constexpr double roomAtEnds = 40;
    QSizeF room(0, 0);
    for (const Label& label : connector.labels) {
        const QSizeF size = isAtAnEnd(label) ? QSizeF(0, 0) : connectorLabelSize(connector, label);
        room = {std::max(room.width(), size.width()), room.height() + size.height()};
    }
    return std::ranges::any_of(connector.labels, isAtAnEnd) ? room + QSizeF(roomAtEnds, roomAtEnds) : room;
}

} // namespace

PageGraph::PageGraph(const FloorPlan& plan, const std::vector<int>& outermost, const QList<LaneSet>& lanes,
                     Flow flow, const QSet<int>& fitted)
    : plan_(plan), fitted_(fitted), graph_{.flow = flow, .trunks = plan.page().trunks} {
    for (const LaneSet& set : lanes)
        for (const qsizetype lane : set.lanes)
            laneSets_.insert(static_cast<int>(lane), &set);
    addMembers(outermost, layered::none, flow);
    for (const int shape : outermost)
        bounds_ |= plan.box(shape);
}

/// Whether a shape's members are placed one by one. The rows of a table or a class have to stay as they are.
bool PageGraph::isOpen(int shape) const {
    const auto isRow = [&](int member) {
        return !laneSets_.contains(member) && plan_.box(member).width() == plan_.box(shape).width() &&
               plan_.box(member).left() == plan_.box(shape).left() &&
               plan_.box(member).top() > plan_.box(shape).top();
    };
    return plan_.isFrame(shape) &&
           (laneSets_.contains(shape) || !std::ranges::all_of(plan_.members(shape), isRow));
}

/// The room that a shape takes with its members and its outside label, centred on the shape.
QRectF PageGraph::roomOf(int shape) const {
    const Shape& own = plan_.shape(shape);
    QRectF room = plan_.footprint(shape);
    for (const int event : boundaryEvents_.values(shape))
        room |= plan_.footprint(event);
    return room | room.translated(2 * (own.box.center() - room.center()));
}

layered::Node PageGraph::frameNode(int shape) const {
    const Shape& frame = plan_.shape(shape);
    const ResolvedStyle look = resolvedStyle(frame);
    const double title = titleTextSize(frame).width();
    const QSizeF least(title + spacing::padding, 0);
    const bool sideways = look.titleBand == TitleBand::Left;
    const bool titleMayMove = frame.style->align.value_or(Align::Left) == Align::Left;
    const bool isPool =
        std::ranges::all_of(plan_.members(shape), [&](int member) { return laneSets_.contains(member); });
    return {.size = asLayered(sideways ? least.transposed() : least),
            .padding = asLayered(paddingOf(frame) - (isPool ? spacing::padding : 0)),
            .titleWidth = !sideways && titleMayMove && !isPool && !laneSets_.contains(shape) ? title : 0,
            .flow = frame.flow};
}

/// A boundary event is a small round shape whose centre lies on the border of a task. It moves with that
/// task.
void PageGraph::findBoundaryEvents(const std::vector<int>& siblings) {
    for (const int event : siblings) {
        const QRectF& box = plan_.box(event);
        if (typeOf(plan_.shape(event)).form != Form::Round || fitted_.contains(event))
            continue;
        const QMarginsF reach = QMarginsF() + box.width() / 3;
        const auto task = std::ranges::find_if(siblings, [&](int other) {
            const QRectF& host = plan_.box(other);
            return host.width() > 2 * box.width() && (host + reach).contains(box.center()) &&
                   !(host - reach).contains(box.center()) && typeOf(plan_.shape(other)).form == Form::Box &&
                   !plan_.isFrame(other);
        });
        if (task != siblings.end()) {
            boundaryEvents_.insert(*task, event);
            nodes_.insert(event, layered::none); // Until its task has a node.
        }
    }
}

void PageGraph::addMembers(const std::vector<int>& shapes, int parent, Flow flow) {
    findBoundaryEvents(shapes);
    for (const int shape : shapes) {
        if (nodes_.contains(shape))
            continue;
        if (const LaneSet* set = laneSets_.value(shape))
            addLanes(*set, parent, flow);
        else
            addShape(shape, parent, flow);
    }
}

void PageGraph::addShape(int shape, int parent, Flow flow) {
    const int index = static_cast<int>(shapes_.size());
    const bool open = isOpen(shape);
    layered::Node node = open ? frameNode(shape) : layered::Node{asLayered(roomOf(shape).size())};
    node.parent = parent;
    node.decision = typeOf(plan_.shape(shape)).form == Form::Diamond;
    node.lane = laneSets_.contains(shape);
    node.stretches = fitted_.contains(shape) && !node.decision && sizeFollowsLabel(plan_.shape(shape)) &&
                     roomOf(shape) == plan_.box(shape);
    if (node.lane)
        node.flow.reset();
    graph_.nodes.push_back(node);
    shapes_.push_back(shape);
    nodes_.insert(shape, index);
    if (open)
        return addMembers(plan_.members(shape), index, node.flow.value_or(flow));
    addCarried(shape, index);
    for (const int event : boundaryEvents_.values(shape))
        addCarried(event, index);
}

void PageGraph::addCarried(int shape, int node) {
    nodes_.insert(shape, node);
    for (const int member : plan_.members(shape))
        addCarried(member, node);
}

/// Lanes are equally broad, unless one needs room for steps side by side.
void PageGraph::addLanes(const LaneSet& set, int parent, Flow flow) {
    const int pool = static_cast<int>(shapes_.size());
    graph_.nodes.push_back({.parent = parent});
    shapes_.push_back(FloorPlan::none);
    const auto breadthOf = [&](layered::Node& node) -> double& {
        return plane::isHorizontal(flow) ? node.size.height : node.size.width;
    };
    double breadth = 0;
    for (const qsizetype lane : set.lanes) {
        addShape(static_cast<int>(lane), pool, flow);
        for (const int member : plan_.members(static_cast<int>(lane)))
            if (!isOpen(member))
                breadth = std::max(breadth, breadthOf(graph_.nodes[nodes_[member]]));
    }
    for (const qsizetype lane : set.lanes) {
        double& own = breadthOf(graph_.nodes[nodes_[static_cast<int>(lane)]]);
        own = 2 * spacing::upToGrid(std::max(own / 2, breadth / 2 + roomInLane));
    }
}

int PageGraph::nodeOf(const std::optional<QString>& id) const {
    return nodes_.value(plan_.find(id), layered::none);
}

/// A note is an annotation with one connector. A plain text with an arrow is more likely a step.
bool PageGraph::isNote(int node, const Connector& connector) const {
    const int shape = shapes_[node];
    const Shape& own = plan_.shape(shape);
    return typeOf(own).purpose == Purpose::Annotation &&
           plan_.sources(shape).size() + plan_.targets(shape).size() == 1 &&
           (own.kind != Kind::Text || connector.style->endArrow == Arrow::None);
}

/// How far the middle of an end's row is below the top of its node.
std::optional<double> PageGraph::rowOf(const End& end, int node) const {
    const Shape& table = plan_.shape(shapes_[node]);
    const std::optional<QRectF> area =
        end.row && table.id == end.shape ? rowArea(table, *end.row) : std::nullopt;
    return area ? std::optional(area->center().y() - roomOf(shapes_[node]).top()) : std::nullopt;
}

void PageGraph::addLink(const Connector& connector, int span) {
    int from = nodeOf(connector.from.shape);
    int to = nodeOf(connector.to.shape);
    if (from == layered::none || to == layered::none ||
        (from == to && connector.from.shape != connector.to.shape))
        return;
    if (span == 0)
        levelLinks_.emplaceBack(from, to);
    const QSizeF label = roomForLabels(connector);
    for (const auto& [outer, inner] : {std::pair(from, to), {to, from}}) {
        if (!label.isEmpty() && plan_.holds(shapes_[outer], shapes_[inner]) && !graph_.nodes[outer].lane) {
            // The router may meet any border of the member's own container, so each leaves room for the
            // label.
            const QMarginsF room = paddingOf(plan_.shape(shapes_[outer])) +
                                   QMarginsF(label.width(), label.height(), label.width(), label.height()) +
                                   spacing::padding;
            layered::Margins& padding = graph_.nodes[outer].padding;
            padding = {std::max(padding.left, room.left()), std::max(padding.top, room.top()),
                       std::max(padding.right, room.right()), std::max(padding.bottom, room.bottom())};
        }
    }
    if (graph_.nodes[from].parent == graph_.nodes[to].parent && !isOpen(shapes_[from]) &&
        !isOpen(shapes_[to]) && isNote(from, connector) != isNote(to, connector)) {
        span = 0;
        if (isNote(from, connector))
            std::swap(from, to);
    }
    const auto isPlainEnd = [&](const End& end, int node) {
        const int shape = shapes_[node];
        return end.shape == plan_.shape(shape).id && (isOpen(shape) || roomOf(shape) == plan_.box(shape));
    };
    connectors_.push_back(connector.id);
    graph_.guidesLinks &= connector.route == RouteStyle::Orthogonal && connector.style->curved != true &&
                          isPlainEnd(connector.from, from) && isPlainEnd(connector.to, to) &&
                          std::ranges::none_of(connector.labels, isAtAnEnd);
    graph_.spacing.arrowhead =
        std::max(graph_.spacing.arrowhead, std::ranges::max(runsUnderMarks(resolvedStyle(connector))));
    graph_.links.push_back({from, to, asLayered(label), span, rowOf(connector.from, from),
                            rowOf(connector.to, to), trunkGroupOf(connector)});
}

void PageGraph::addLink(const QString& from, const QString& to) {
    addLink({.from = {.shape = from}, .to = {.shape = to}}, 1);
}

/// What was placed by hand suited the old positions, unless both ends moved as one.
void PageGraph::release(Connector& connector, const layered::Placement& placement) const {
    const int from = nodeOf(connector.from.shape);
    const int to = nodeOf(connector.to.shape);
    if (from == layered::none && to == layered::none)
        return;
    connector.keptRoute.clear();
    if ((from == to && !isOpen(shapes_[from])) || !connector.from.shape || !connector.to.shape)
        return;
    freeEnds(connector);
    connector.via.clear();
    if (to != layered::none && placement[to].stacked)
        connector.to.side = layered::sideOfStack(graph_.flow);
    releaseLabels(connector);
}

layered::Arrangement PageGraph::facingAsDrawn(layered::Arrangement arrangement) const {
    layered::Placement& placement = arrangement.nodes;
    const bool level = plane::isHorizontal(graph_.flow);
    const Axis axis = level ? Qt::Vertical : Qt::Horizontal;
    int agreement = 0;
    for (const auto& [from, to] : levelLinks_) {
        const QPointF drawn = plan_.box(shapes_[to]).center() - plan_.box(shapes_[from]).center();
        const QPointF placed = toQt(placement[to].box).center() - toQt(placement[from].box).center();
        agreement += coordinate(drawn, axis) * coordinate(placed, axis) < 0 ? -1 : 1;
    }
    const auto hasHandedness = [&](const layered::Node& node) {
        return node.lane || node.flow.value_or(graph_.flow) != graph_.flow ||
               (level ? node.padding.top != node.padding.bottom : node.padding.left != node.padding.right);
    };
    if (agreement >= 0 || std::ranges::any_of(graph_.nodes, hasHandedness) ||
        std::ranges::any_of(placement, &layered::Placed::stacked) || !arrangement.routes.empty())
        return arrangement;
    for (layered::Placed& each : placement)
        (level ? each.box.y : each.box.x) = -extentOf(toQt(each.box), axis).end;
    return arrangement;
}

Page PageGraph::placed(const layered::Arrangement& arrangement) const {
    const layered::Placement& placement = arrangement.nodes;
    FloorPlan moved = plan_;
    QList<QRectF> boxes;
    QRectF bounds;
    for (const layered::Placed& each : placement)
        bounds |= boxes.emplaceBack(each.box.x, each.box.y, each.box.width, each.box.height);
    const QPointF corner = spacing::ontoGrid(bounds_.topLeft() - bounds.topLeft());
    // Titles look best alike, so if one has to move aside, all do.
    const bool titlesAside = std::ranges::any_of(placement, &layered::Placed::titleAside);
    for (int node = static_cast<int>(shapes_.size()) - 1; node >= 0; --node) {
        const int shape = shapes_[node];
        const layered::Node& given = graph_.nodes[node];
        if (shape == FloorPlan::none) {
            // A pool's title band meets its lanes exactly.
            const int pool = given.parent;
            if (pool != layered::none && !graph_.nodes[pool].lane && graph_.nodes[pool].padding.right == 0)
                boxes[pool] = boxes[node] + QMarginsF(graph_.nodes[pool].padding.left,
                                                      graph_.nodes[pool].padding.top, 0, 0);
        } else if (isOpen(shape) || given.stretches) {
            moved.setBox(shape, boxes[node].translated(corner));
        } else {
            const QPointF offset = boxes[node].center() + corner - plan_.box(shape).center();
            moved.shift(shape, offset);
            for (const int event : boundaryEvents_.values(shape))
                moved.shift(event, offset);
        }
    }
    Page page = withChange(plan_.page(), moved.change());
    for (std::size_t node = 0; node < shapes_.size(); ++node)
        if (titlesAside && graph_.nodes[node].titleWidth > 0)
            page.shapes[shapes_[node]].style.edit().align = Align::Left;
    QHash<QString, std::size_t> routed;
    for (const auto& [link, route] : arrangement.routes)
        routed.insert(connectors_[link], link);
    for (Connector& connector : page.connectors) {
        release(connector, placement);
        if (const auto link = routed.constFind(connector.id); link != routed.cend()) {
            QPolygonF route;
            for (const routing::Point point : arrangement.routes.at(*link))
                route.append(toQt(point) + corner);
            keepRoute(connector, route, page.shapes[plan_.find(connector.from.shape)],
                      page.shapes[plan_.find(connector.to.shape)]);
        }
    }
    return page;
}

} // namespace elbowroom
