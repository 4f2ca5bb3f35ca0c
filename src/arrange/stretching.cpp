#include "arrange/make_room.h"
#include "arrange/phases.h"
#include "arrange/spacing.h"
#include "base/box_index.h"

#include <QSet>

#include <map>

namespace elbowroom {
namespace {

/// Stretches a page along one axis by a step function of the old coordinate. As equal coordinates move
/// alike, rows stay in line, lanes stay edge to edge and steps stay in their phases.
class AxisStretch {
public:
    explicit AxisStretch(Axis axis) : axis_(axis) {}

    /// Asks that what lies at `later` moves at least `distance` farther than what lies at `earlier`.
    void require(double earlier, double later, double distance) {
        if (distance > 0.01 && later > earlier)
            constraints_.emplace(later, std::pair(earlier, spacing::upToGrid(distance)));
    }

    /// Longest paths in one sweep, since every constraint points along the axis.
    void solve() {
        for (const auto& [later, constraint] : constraints_) {
            const double offset = std::max(offsetAt(later), offsetAt(constraint.first) + constraint.second);
            offsets_[later] = offset;
        }
    }

    [[nodiscard]] QPointF shiftOf(QPointF point) const {
        return onAxis(axis_, offsetAt(coordinate(point, axis_)));
    }

private:
    [[nodiscard]] double offsetAt(double place) const {
        const auto next = offsets_.upper_bound(place + 0.01);
        return next == offsets_.begin() ? 0 : std::prev(next)->second;
    }

    Axis axis_;
    std::multimap<double, std::pair<double, double>> constraints_;
    std::map<double, double> offsets_;
};

/// Keeps a unit that has grown clear of its neighbours and within its container and phase.
void requireRoom(const FloorPlan& old, const FloorPlan& grown, const BoxIndex<int>& index, int unit,
                 int phase, Axis axis, AxisStretch& stretch) {
    const Extent was = extentOf(old.footprint(unit), axis);
    const Extent is = extentOf(grown.footprint(unit), axis);
    const double middle = coordinate(old.box(unit).center(), axis);
    for (const int frame : {old.parent(unit), phase}) {
        if (frame == FloorPlan::none)
            continue;
        const Extent body = extentOf(old.body(frame), axis);
        const Extent border = extentOf(old.box(frame), axis);
        stretch.require(border.start, middle,
                        std::min(spacing::padding, was.start - body.start) - (is.start - body.start));
        stretch.require(middle, border.end,
                        std::min(spacing::padding, body.end - was.end) - (body.end - is.end));
    }
    index.visit(grownBy(grown.footprint(unit), spacing::forConnector(axis)), [&](int other) {
        const auto gapOn = [&](const FloorPlan& plan, Axis way) {
            const Extent first = extentOf(plan.footprint(unit), way);
            const Extent second = extentOf(plan.footprint(other), way);
            return std::max(second.start - first.end, first.start - second.end);
        };
        const double gap = gapOn(old, axis);
        if (old.parent(other) != old.parent(unit) || gap < 0 || gap < gapOn(old, across(axis)) ||
            gapOn(grown, across(axis)) >= spacing::grid)
            return;
        const bool isLinked =
            std::ranges::count(old.targets(unit), other) + std::ranges::count(old.sources(unit), other) > 0;
        const double lack =
            std::min(gap, isLinked ? spacing::forConnector(axis) : spacing::least) - gapOn(grown, axis);
        const Extent box = extentOf(old.box(other), axis);
        const double place = old.isFrame(other) ? std::clamp(middle, box.start, box.end) : box.at(0.5);
        stretch.require(std::min(middle, place), std::max(middle, place), lack);
    });
}

} // namespace

void stretchForAll(FloorPlan& plan, const QList<std::pair<int, QRectF>>& boxes) {
    const FloorPlan old = plan;
    QSet<int> units;
    for (const auto& [shape, box] : boxes) {
        const int unit = plan.unitOf(shape);
        plan.setBox(shape, box);
        if (plan.shape(unit).group)
            plan.setBox(unit, plan.box(unit) | box);
        units.insert(unit);
    }
    const std::vector<int> phases = phaseOfEach(old);
    BoxIndex<int> index;
    for (int unit = 0; unit < plan.size(); ++unit)
        if (plan.unitOf(unit) == unit && plan.isPresent(unit))
            index.insert(plan.footprint(unit), unit);
    std::array stretches{AxisStretch(bothAxes[0]), AxisStretch(bothAxes[1])};
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        for (const int unit : std::as_const(units))
            requireRoom(old, plan, index, unit, phases[unit], bothAxes.at(i), stretches.at(i));
        stretches.at(i).solve();
    }
    const auto shiftOf = [&](QPointF point) {
        return stretches[0].shiftOf(point) + stretches[1].shiftOf(point);
    };
    for (int unit = 0; unit < plan.size(); ++unit) {
        const QRectF& was = old.box(unit);
        if (plan.unitOf(unit) != unit || plan.isLocked(unit))
            continue;
        if (plan.isFrame(unit))
            plan.setBox(unit, {plan.box(unit).topLeft() + shiftOf(was.topLeft()),
                               plan.box(unit).bottomRight() + shiftOf(was.bottomRight())});
        else
            plan.shift(unit, shiftOf(was.center()));
    }
}

} // namespace elbowroom
