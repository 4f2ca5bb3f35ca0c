#include "arrange/handover.h"

#include "arrange/phases.h"
#include "arrange/spacing.h"
#include "base/polyline.h"

namespace elbowroom {
namespace {

class Handover {
public:
    Handover(const Page& page, const Connector& connector)
        : plan_(page),
          source_(plan_.unitOf(plan_.find(connector.from.shape))),
          target_(plan_.unitOf(plan_.find(connector.to.shape))) {
        if (laneOf(source_) != FloorPlan::none && laneOf(source_) != laneOf(target_))
            pool_ = laneSetWith(page, laneOf(source_)).value_or(LaneSet());
    }

    [[nodiscard]] bool exists() const {
        return pool_.lanes.contains(laneOf(source_)) && pool_.lanes.contains(laneOf(target_));
    }

    /// In the target's row: level with the source if that is free, or else where the target is. A target
    /// that its own lane leads to keeps its place, and the step follows the source instead.
    [[nodiscard]] HandoverPlace bestPlace(QSizeF size) const {
        const QRectF level =
            centredAt(onAxis(pool_.runs, middle(source_, pool_.runs), middle(target_, aside())), size);
        if (std::ranges::none_of(stepsIn(laneOf(target_)), [&](int step) { return crowds(step, level); }))
            return placeFrom(level);
        const auto anyInLaneOf = [&](int step, const std::vector<int>& linked) {
            return std::ranges::any_of(linked, [&](int other) { return laneOf(other) == laneOf(step); });
        };
        const bool followsSource =
            anyInLaneOf(target_, plan_.sources(target_)) && !anyInLaneOf(source_, plan_.targets(source_));
        return placeFrom(centredAt(plan_.box(followsSource ? source_ : target_).center(), size));
    }

    /// In the lane under the step, and in line with what is near.
    [[nodiscard]] HandoverPlace placeNear(const Shape& dropped) {
        if (const int own = plan_.find(dropped.id); own != FloorPlan::none)
            plan_.setPresent(own, false);
        const double place = coordinate(dropped.box.center(), pool_.runs);
        const int nearer = std::ranges::min(
            {target_, source_}, {}, [&](int step) { return std::abs(middle(step, pool_.runs) - place); });
        const double pitch = extentOf(dropped.box, pool_.runs).length() + spacing::forConnector(pool_.runs);
        const double column = middle(nearer, pool_.runs);
        const double along = std::abs(column - place) <= pitch / 2 + spacing::grid ? column : place;
        return placeFrom(centredAt(onAxis(pool_.runs, along, rowFor(dropped.box)), dropped.box.size()));
    }

private:
    [[nodiscard]] Axis aside() const { return across(pool_.runs); }
    [[nodiscard]] int laneOf(int step) const { return step == FloorPlan::none ? step : plan_.parent(step); }
    [[nodiscard]] double middle(int shape, Axis axis) const {
        return coordinate(plan_.box(shape).center(), axis);
    }
    [[nodiscard]] bool crowds(int step, const QRectF& box) const {
        return plan_.box(step).intersects(grownBy(box, spacing::least - 1));
    }

    [[nodiscard]] std::vector<int> stepsIn(int lane) const {
        std::vector<int> steps = plan_.members(lane);
        std::erase_if(steps, [&](int step) { return !plan_.isPresent(step) || !plan_.isLinked(step); });
        return steps;
    }

    /// The nearest row of the lane under the box, unless that lane has room for a new row there.
    [[nodiscard]] double rowFor(const QRectF& box) const {
        const double place = coordinate(box.center(), aside());
        const auto lane =
            static_cast<int>(*std::find_if(pool_.lanes.begin(), pool_.lanes.end() - 1, [&](qsizetype index) {
                return place < extentOf(plan_.box(static_cast<int>(index)), aside()).end;
            }));
        const std::vector<int> steps = stepsIn(lane);
        const auto distance = [&](int step) { return std::abs(middle(step, aside()) - place); };
        const double row = middle(steps.empty() ? lane : std::ranges::min(steps, {}, distance), aside());
        const bool isNewRow = std::abs(row - place) >= extentOf(box, aside()).length() + spacing::least &&
                              plan_.body(lane).contains(grownBy(box, spacing::grid));
        return isNewRow ? place : row;
    }

    [[nodiscard]] HandoverPlace placeFrom(const QRectF& cell) const {
        const Side downstream = downstreamSide(plan_.page().flow.value_or(Flow::Down));
        const Side side = axisThrough(downstream) == pool_.runs ? downstream : endSideOf(pool_.runs);
        const QPointF way = outward(side);
        const double lack = extentToward(plan_.box(source_), way).end + spacing::forConnector(pool_.runs) -
                            extentToward(cell, way).start;
        return {cell, crowds(source_, cell) ? cell.translated(way * spacing::upToGrid(lack)) : cell, side};
    }

    FloorPlan plan_;
    int source_;
    int target_;
    LaneSet pool_;
};

} // namespace

std::optional<HandoverPlace> placeOnHandover(const Page& page, const Connector& connector,
                                             const Shape& dropped) {
    Handover handover(page, connector);
    return handover.exists() ? std::optional(handover.placeNear(dropped)) : std::nullopt;
}

std::optional<HandoverPlace> placeOnHandover(const Page& page, const Connector& connector, QSizeF size) {
    const Handover handover(page, connector);
    return handover.exists() ? std::optional(handover.bestPlace(size)) : std::nullopt;
}

} // namespace elbowroom
