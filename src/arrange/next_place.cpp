#include "arrange/next_place.h"

#include "arrange/spacing.h"
#include "base/polyline.h"

namespace elbowroom {
namespace {

/// In line with `box`, that far beyond its side.
QRectF boxBeyond(const QRectF& box, Side side, double gap, QSizeF size) {
    const QRectF centred = centredAt(box.center(), size);
    const double distance =
        extentToward(box, outward(side)).end + gap - extentToward(centred, outward(side)).start;
    return centred.translated(outward(side) * spacing::upToGrid(distance));
}

/// Of the nearest row of shapes connected to `origin` on that side, the last one.
int lastChild(const FloorPlan& plan, int origin, Side side) {
    const auto extent = [&](int unit) { return extentToward(plan.box(unit), outward(side)); };
    std::vector<int> children = plan.targets(origin);
    children.insert(children.end(), plan.sources(origin).begin(), plan.sources(origin).end());
    const double reach = extent(origin).end + 3 * spacing::forConnector(axisThrough(side));
    std::erase_if(children, [&](int child) {
        return !plan.isPresent(child) || plan.parent(child) != plan.parent(origin) ||
               extent(child).start < extent(origin).end || extent(child).start > reach;
    });
    if (children.empty())
        return FloorPlan::none;
    const Extent row = extent(std::ranges::min(children, {}, [&](int child) { return extent(child).start; }));
    std::erase_if(children, [&](int child) { return !extent(child).overlaps(row); });
    return std::ranges::max(
        children, {}, [&](int child) { return extentOf(plan.box(child), across(axisThrough(side))).end; });
}

/// A shape of the same family whose row the box has come into gives the box its middle.
QRectF inNearestRow(const FloorPlan& plan, int origin, const QRectF& box, Side side) {
    const Extent own = extentToward(box, outward(side));
    for (const int other : plan.members(plan.parent(origin))) {
        const double lead = extentToward(plan.box(other), outward(side)).at(0.5) - own.at(0.5);
        if (plan.isPresent(other) && !plan.isFrame(other) && lead > -spacing::grid - 1 &&
            lead < spacing::siblings)
            return box.translated(outward(side) * lead);
    }
    return box;
}

/// The side on which a further shape joins a row that is reached by going toward `side`.
Side endOfRow(Side side) {
    return endSideOf(across(axisThrough(side)));
}

/// The first of the parent's shapes that the box comes too near, going toward `side`.
int occupantOf(const FloorPlan& plan, int parent, const QRectF& box, Side side) {
    std::vector<int> near = plan.members(parent);
    std::erase_if(near, [&](int other) {
        return !plan.isPresent(other) || plan.isFrame(other) ||
               plan.box(other).contains(grownBy(box, spacing::least)) ||
               !plan.box(other).intersects(grownBy(box, spacing::grid));
    });
    return near.empty() ? FloorPlan::none : std::ranges::min(near, {}, [&](int other) {
        return extentToward(plan.box(other), outward(side)).start;
    });
}

} // namespace

int laneBeyond(const FloorPlan& plan, int unit, Side side) {
    const int lane = plan.parent(unit);
    if (lane == FloorPlan::none)
        return FloorPlan::none;
    for (const int other : plan.members(plan.parent(lane)))
        if (plan.areLaneMates(lane, other, across(axisThrough(side))) &&
            QPointF::dotProduct(plan.box(other).center() - plan.box(lane).center(), outward(side)) > 0)
            return other;
    return FloorPlan::none;
}

NextPlace placeInLane(const FloorPlan& plan, int origin, int lane, Side side, QSizeF size) {
    constexpr double deepest = 100; // From the lane's edge to the middle of its first row.
    const Extent room = extentToward(plan.body(lane), outward(side));
    QRectF box = centredAt(plan.box(origin).center(), size);
    const double middle = room.start + (room.length() / 2 > deepest ? 0.7 * deepest : room.length() / 2);
    box.translate(outward(side) * (middle - extentToward(box, outward(side)).at(0.5)));
    const Side along = endOfRow(side);
    if (const int occupant = occupantOf(plan, lane, box, along); occupant != FloorPlan::none)
        box = boxBeyond(plan.box(occupant), along, spacing::forConnector(axisThrough(along)), size);
    return {box, along, lane};
}

NextPlace placeAfter(const FloorPlan& plan, int origin, Side side, QSizeF size) {
    if (const int sibling = lastChild(plan, origin, side); sibling != FloorPlan::none)
        return placeBeside(plan, sibling, side, size);
    const int parent = plan.parent(origin);
    const double gap = spacing::forConnector(axisThrough(side));
    const QRectF box = inNearestRow(plan, origin, boxBeyond(plan.box(origin), side, gap, size), side);
    if (const int lane = laneBeyond(plan, origin, side);
        lane != FloorPlan::none && !plan.body(parent).contains(box))
        return placeInLane(plan, origin, lane, side, size);
    const Side aside = endOfRow(side);
    const int occupant = occupantOf(plan, parent, box, aside);
    if (occupant == FloorPlan::none)
        return {box, side, parent};
    // A cousin that lies further along the row moves over. One that does not is a neighbour.
    const bool movesOver =
        QPointF::dotProduct(plan.box(occupant).center() - box.center(), outward(aside)) > spacing::siblings;
    return movesOver ? NextPlace{box, aside, parent} : placeBeside(plan, occupant, side, size);
}

NextPlace placeBeside(const FloorPlan& plan, int sibling, Side side, QSizeF size) {
    return {boxBeyond(plan.box(sibling), endOfRow(side), spacing::siblings, size), endOfRow(side),
            plan.parent(sibling)};
}

NextPlace placeBetween(const FloorPlan& plan, int origin, int target, QSizeF size) {
    const QRectF& from = plan.box(origin);
    const QRectF& to = plan.box(target);
    const Side side = sideAhead(plan.page(), from, to);
    const Axis axis = axisThrough(side);
    const QRectF box = boxBeyond(from, side, spacing::forConnector(axis), size);
    // On a branch it joins the branch's column, and before a join it stays in its own.
    const bool onBranch = plan.targets(origin).size() > 1;
    const double aside = onBranch ? coordinate(to.center() - from.center(), across(axis)) : 0;
    return {box.translated(onAxis(across(axis), aside)), side, plan.parent(origin)};
}

Side sideAhead(const Page& page, const QRectF& from, const QRectF& to) {
    const Side downstream = downstreamSide(page.flow.value_or(Flow::Down));
    const bool withFlow =
        extentToward(to, outward(downstream)).start > extentToward(from, outward(downstream)).end;
    return withFlow ? downstream : sideToward({from.center(), to.center()});
}

} // namespace elbowroom
