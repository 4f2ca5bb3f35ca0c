#include "arrange/tree_balance.h"

#include "arrange/spacing.h"
#include "base/polyline.h"
#include "model/shape_type.h"

namespace elbowroom {
namespace {

/// Beyond this a tree is treated like any other chart, which bounds the time and the recursion.
constexpr std::size_t largestDrawnTree = 500;

std::vector<int> childrenInOrder(const FloorPlan& plan, int parent, Axis aside) {
    std::vector<int> children = plan.targets(parent);
    // A new sibling starts where the next one does, and goes before it.
    std::ranges::sort(children, {},
                      [&](int child) { return std::pair(extentOf(plan.box(child), aside).start, -child); });
    return children;
}

/// How far the parent is from the middle of its children.
double offCentre(const FloorPlan& plan, int parent, Axis aside) {
    const std::vector<int> children = childrenInOrder(plan, parent, aside);
    if (children.empty())
        return 0;
    const QPointF middle = (plan.box(children.front()).center() + plan.box(children.back()).center()) / 2;
    return coordinate(middle - plan.box(parent).center(), aside);
}

/// The way to that middle, or to a child so near it that the line to the child would jog.
double wayToItsPlace(const FloorPlan& plan, int parent, Axis aside) {
    const double middle = offCentre(plan, parent, aside);
    for (const int child : plan.targets(parent)) {
        const double way = coordinate(plan.box(child).center() - plan.box(parent).center(), aside);
        if (std::abs(way - middle) < extentOf(plan.box(child), aside).length() / 2)
            return way;
    }
    return middle;
}

bool isOverItsChildren(const FloorPlan& plan, int parent, Axis aside) {
    return std::abs(offCentre(plan, parent, aside)) <= spacing::grid ||
           std::abs(wayToItsPlace(plan, parent, aside)) <= spacing::grid;
}

/// Returns the shapes of the branch.
std::vector<int> balanceBranch(FloorPlan& plan, int parent, Axis aside) {
    std::vector<int> placed;
    for (const int child : childrenInOrder(plan, parent, aside)) {
        const std::vector<int> branch = balanceBranch(plan, child, aside);
        double lack = 0;
        for (const int unit : branch)
            for (const int before : placed)
                if (extentOf(plan.box(unit), across(aside))
                        .overlaps(extentOf(plan.box(before), across(aside))))
                    lack = std::max(lack, extentOf(plan.box(before), aside).end + spacing::siblings -
                                              extentOf(plan.box(unit), aside).start);
        for (const int unit : branch)
            plan.shift(unit, onAxis(aside, spacing::upToGrid(lack)));
        placed.insert(placed.end(), branch.begin(), branch.end());
    }
    plan.shift(parent, onAxis(aside, wayToItsPlace(plan, parent, aside)));
    placed.push_back(parent);
    return placed;
}

} // namespace

std::optional<DrawnTree> DrawnTree::around(const FloorPlan& plan, int unit, Side side) {
    const Axis aside = across(axisThrough(side));
    const auto extent = [&](int of) { return extentToward(plan.box(of), outward(side)); };
    const auto fits = [&](int node) {
        const std::vector<int>& children = plan.targets(node);
        return !plan.isFrame(node) && typeOf(plan.shape(node)).purpose != Purpose::Branch &&
               plan.sources(node).size() <= 1 && isOverItsChildren(plan, node, aside) &&
               std::ranges::all_of(children, [&](int child) {
                   return extent(child).start > extent(node).end &&
                          extent(child).overlaps(extent(children.front()));
               });
    };
    const std::vector<int> chart = plan.chartOf(unit);
    if (chart.size() > largestDrawnTree || !std::ranges::all_of(chart, fits))
        return std::nullopt;
    while (!plan.sources(unit).empty())
        unit = plan.sources(unit).front();
    return DrawnTree(unit, aside);
}

bool DrawnTree::balance(FloorPlan& plan) const {
    FloorPlan balanced = plan;
    std::vector<int> tree = balanceBranch(balanced, root_, aside_);
    const QPointF back = plan.box(root_).center() - balanced.box(root_).center();
    for (const int unit : tree)
        balanced.shift(unit, back);
    std::ranges::sort(tree);
    for (const int other : plan.members(FloorPlan::none)) {
        const auto runsInto = [&](int unit) {
            const QRectF& box = balanced.box(unit);
            return grownBy(box, spacing::grid).intersects(plan.box(other)) &&
                   !plan.box(other).contains(grownBy(box, spacing::grid));
        };
        if (!std::ranges::binary_search(tree, other) && std::ranges::any_of(tree, runsInto))
            return false;
    }
    plan = std::move(balanced);
    return true;
}

} // namespace elbowroom
