#include "arrange/close_gap.h"

#include "arrange/floor_plan.h"
#include "arrange/phases.h"
#include "arrange/spacing.h"
#include "base/polyline.h"

namespace elbowroom {
namespace {

/// The strip between where a removed shape began and where the next one begins.
class Gap {
public:
    Gap(const FloorPlan& plan, const QRectF& box, int next)
        : plan_(plan),
          next_(next),
          side_(sideToward({box.center(), plan.box(next).center()})),
          strip_{extentToward(box, outward(side_)).start, extent(next).start},
          offset_(spacing::ontoGrid(outward(side_) * -strip_.length())) {}

    /// Takes the strip out of the whole chart, if nothing of the chart begins or ends in it.
    [[nodiscard]] std::optional<FloorPlan> withoutStrip() const {
        FloorPlan closed = plan_;
        for (const int unit : plan_.chartOf(next_)) {
            const Extent taken = extent(unit);
            if (taken.at(0.5) >= strip_.end && (!plan_.isFrame(unit) || taken.start >= strip_.end))
                move(closed, unit);
            else if (plan_.isFrame(unit) && taken.start < strip_.start && taken.end > strip_.end)
                closed.setBox(unit, withEdgeMoved(plan_.box(unit), side_, -offset_.manhattanLength()));
            else if (taken.overlaps(strip_))
                return std::nullopt;
        }
        return closed;
    }

    /// Moves only what is connected onward from the next shape.
    [[nodiscard]] FloorPlan withTailMoved() const {
        FloorPlan closed = plan_;
        std::vector<int> open{next_};
        while (!open.empty()) {
            const int unit = open.back();
            open.pop_back();
            if (hasMoved(closed, unit) || extent(unit).at(0.5) < strip_.end)
                continue;
            closed.shift(unit, offset_);
            open.insert(open.end(), plan_.targets(unit).begin(), plan_.targets(unit).end());
            open.insert(open.end(), plan_.sources(unit).begin(), plan_.sources(unit).end());
        }
        return closed;
    }

    [[nodiscard]] bool crowds(const FloorPlan& closed) const {
        for (int unit = 0; unit < plan_.size(); ++unit)
            if (hasMoved(closed, unit) && (plan_.isLocked(unit) || isCrowded(closed, unit)))
                return true;
        return false;
    }

private:
    [[nodiscard]] Extent extent(int unit) const { return extentToward(plan_.box(unit), outward(side_)); }

    [[nodiscard]] bool hasMoved(const FloorPlan& closed, int unit) const {
        return closed.box(unit) != plan_.box(unit);
    }

    void move(FloorPlan& closed, int unit) const {
        if (plan_.isFrame(unit))
            closed.setBox(unit, plan_.box(unit).translated(offset_));
        else
            closed.shift(unit, offset_);
    }

    [[nodiscard]] bool isCrowded(const FloorPlan& closed, int unit) const {
        const int parent = plan_.parent(unit);
        if (parent != FloorPlan::none && plan_.body(parent).contains(plan_.box(unit)) &&
            !closed.body(parent).contains(closed.box(unit)))
            return true;
        const auto isNear = [&](const FloorPlan& at, int other) {
            return at.box(other).intersects(grownBy(at.box(unit), spacing::least - 1));
        };
        const auto precedes = [&](const FloorPlan& at, int other) {
            return extentToward(at.box(other), outward(side_)).end + spacing::least <=
                   extentToward(at.box(unit), outward(side_)).start;
        };
        return std::ranges::any_of(plan_.members(parent),
                                   [&](int other) {
                                       return plan_.isPresent(other) && isNear(closed, other) &&
                                              !isNear(plan_, other);
                                   }) ||
               std::ranges::any_of(plan_.sources(unit), [&](int other) {
                   return precedes(plan_, other) && !precedes(closed, other);
               });
    }

    const FloorPlan& plan_;
    int next_;
    Side side_;
    Extent strip_;
    QPointF offset_;
};

} // namespace

PageChange closeGap(const Page& page, const QRectF& gap, const QString& next) {
    const FloorPlan plan(page);
    const int unit = plan.unitOf(plan.find(next));
    if (plan.box(unit).intersects(gap))
        return {};
    const Gap strip(plan, gap, unit);
    std::optional<FloorPlan> closed = strip.withoutStrip();
    if (!closed || strip.crowds(*closed))
        closed = strip.withTailMoved();
    if (strip.crowds(*closed))
        return {};
    keepPhases(*closed);
    return closed->change();
}

} // namespace elbowroom
