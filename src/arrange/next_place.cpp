#include "arrange/next_place.h"

#include "arrange/spacing.h"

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

} // namespace

NextPlace placeAfter(const FloorPlan& plan, int origin, Side side, QSizeF size) {
    const Axis axis = axisThrough(side);
    const Side aside = axis == Qt::Vertical ? Side::Right : Side::Bottom;
    if (const int sibling = lastChild(plan, origin, side); sibling != FloorPlan::none)
        return {boxBeyond(plan.box(sibling), aside, spacing::siblings, size), aside};
    const QRectF box = inNearestRow(
        plan, origin, boxBeyond(plan.box(origin), side, spacing::forConnector(axis), size), side);
    return {box, side};
}

NextPlace placeBetween(const FloorPlan& plan, int origin, int target, QSizeF size) {
    const QRectF& from = plan.box(origin);
    const QRectF& to = plan.box(target);
    Side side = sideToward({from.center(), to.center()});
    const Side downstream = downstreamSide(plan.page().flow.value_or(Flow::Down));
    if (extentToward(to, outward(downstream)).start > extentToward(from, outward(downstream)).end)
        side = downstream;
    const Axis axis = axisThrough(side);
    const QRectF box = boxBeyond(from, side, spacing::forConnector(axis), size);
    // On a branch it joins the branch's column, and before a join it stays in its own.
    const bool onBranch = plan.targets(origin).size() > 1;
    const double aside = onBranch ? coordinate(to.center() - from.center(), across(axis)) : 0;
    return {box.translated(onAxis(across(axis), aside)), side};
}

} // namespace elbowroom
