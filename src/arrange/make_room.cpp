#include "arrange/make_room.h"

#include "arrange/fitting.h"
#include "arrange/phases.h"
#include "arrange/spacing.h"
#include "base/polyline.h"

#include <queue>

#include <map>
#include <set>
#include <span>

namespace elbowroom {
namespace {

/// Whether `ground` lies under the box on purpose: it is a container, or under other shapes too.
bool isBackdrop(const FloorPlan& plan, int ground, int unit, const QRectF& box) {
    const auto liesOnIt = [&](int other) {
        return other != ground && other != unit && plan.isPresent(other) &&
               plan.box(ground).contains(plan.box(other));
    };
    return plan.box(ground).contains(grownBy(box, spacing::grid)) &&
           (plan.isFrame(ground) || std::ranges::any_of(plan.members(plan.parent(ground)), liesOnIt));
}

/// A stable sort that works out each key only once.
void sortByKey(std::vector<int>& units, const auto& keyOf) {
    std::vector<std::pair<double, int>> keyed;
    keyed.reserve(units.size());
    for (const int unit : units)
        keyed.emplace_back(keyOf(unit), unit);
    std::ranges::stable_sort(keyed, {}, &std::pair<double, int>::first);
    std::ranges::transform(keyed, units.begin(), &std::pair<double, int>::second);
}

/// Spreads a push from one side of a unit to the shapes ahead. Each shape moves only as far as it must, so
/// a wide gap absorbs the push. As in Dijkstra's algorithm, the largest displacement is settled first.
class Push {
public:
    enum class Origin { Growing, Arriving };

    Push(FloorPlan& plan, int unit, Side side, Origin origin)
        : plan_(plan),
          pusher_(unit),
          side_(side),
          origin_(origin),
          moves_(plan.size()),
          rowPlaces_(plan.size()) {}

    void grow(double distance) {
        if (arrivesAlongLane())
            keepHandoversLevel(distance);
        pushEnd(pusher_, distance);
        spread();
    }

    void shove(int other, double distance) {
        pushWhole(other, distance);
        spread();
    }

private:
    /// Between connected shapes that are both pushed, a gap up to this long is kept as it is.
    static constexpr double longestKeptGap = 120;

    [[nodiscard]] bool arrivesAlongLane() const {
        const int lane = plan_.parent(pusher_);
        return origin_ == Origin::Arriving && lane != FloorPlan::none &&
               std::ranges::any_of(plan_.members(plan_.parent(lane)), [&](int other) {
                   return plan_.areLaneMates(lane, other, axisThrough(side_));
               });
    }

    /// Steps in different lanes may stand level. So those that lead to the new step stay where they are, and
    /// one that it hands over to is only brought level with it.
    void keepHandoversLevel(double length) {
        const double level = middle(pusher_) + length / 2;
        const std::vector<int>& targets = plan_.targets(pusher_);
        for (std::vector<int> open{pusher_}; !open.empty();) {
            const int unit = open.back();
            open.pop_back();
            for (const int source : plan_.sources(unit))
                if (extent(source).start < (unit == pusher_ ? level : middle(unit)) &&
                    std::ranges::count(targets, source) == 0 && !isInTheWay(pusher_, source) &&
                    held_.insert(source).second)
                    open.push_back(source);
        }
        for (const int target : targets) {
            const auto isPastTarget = [&](int source) { return middle(source) > extent(target).end; };
            if (!plan_.isPresent(target) || plan_.parent(target) == plan_.parent(pusher_))
                continue;
            levelled_.insert(target);
            if (std::ranges::none_of(plan_.sources(pusher_), isPastTarget))
                pushWhole(target, level - middle(target));
        }
    }

    void spread() {
        while (!open_.empty()) {
            const auto [amount, unit, whole] = open_.top();
            open_.pop();
            if (whole && amount == moves_[unit].start)
                spreadFromStart(unit, amount);
            else if (!whole && amount == moves_[unit].end)
                spreadFromEnd(unit, amount);
        }
        for (int unit = 0; unit < plan_.size(); ++unit) {
            const auto [start, end] = moves_[unit];
            const QPointF offset = outward(side_) * start;
            if (plan_.isFrame(unit) || unit == pusher_)
                plan_.setBox(unit, withEdgeMoved(plan_.box(unit).translated(offset), side_, end - start));
            else if (start > 0)
                plan_.shift(unit, offset);
        }
    }

    [[nodiscard]] Extent extent(int unit) const {
        return extentToward(plan_.footprint(unit), outward(side_));
    }
    [[nodiscard]] double middle(int unit) const {
        return QPointF::dotProduct(plan_.box(unit).center(), outward(side_));
    }
    [[nodiscard]] bool isArriving(int unit) const { return unit == pusher_ && origin_ == Origin::Arriving; }

    [[nodiscard]] bool isPlainFrame(int unit) const {
        return unit != FloorPlan::none && plan_.isFrame(unit) && !plan_.shape(unit).role;
    }

    /// Whether the unit stands off to the side of the container in which room is made, either level with it
    /// or in another container. Such a unit is no part of that container's rows, so it moves only if in the
    /// way.
    [[nodiscard]] bool standsAside(int unit) const {
        const int room = plan_.isFrame(pusher_) ? pusher_ : plan_.parent(pusher_);
        const int parent = plan_.parent(unit);
        const Axis aside = across(axisThrough(side_));
        return origin_ == Origin::Growing && isPlainFrame(room) &&
               !extentOf(plan_.box(room), aside).overlaps(extentOf(plan_.box(unit), aside)) &&
               (extent(unit).start < extent(room).end ||
                (isPlainFrame(parent) && !plan_.holds(parent, room)));
    }

    [[nodiscard]] bool isInTheWay(int unit, int other) const {
        const Axis aside = across(axisThrough(side_));
        const double berth = plan_.isFrame(unit) ? -laneTolerance : spacing::grid;
        if (!extentOf(grownBy(plan_.footprint(unit), berth), aside)
                 .overlaps(extentOf(plan_.footprint(other), aside)))
            return false;
        if (!isArriving(unit))
            return extent(other).start > extent(unit).end - (plan_.isFrame(unit) ? laneTolerance : 1);
        return middle(other) > extent(unit).end - 1 && !isBackdrop(plan_, other, unit, plan_.box(unit));
    }

    /// What is left of a push after a gap has shrunk to `wanted`, in whole steps of the grid.
    [[nodiscard]] double passedOn(int unit, double amount, double gap, double wanted) const {
        const double spare = gap - wanted;
        if (spare <= 0 && !isArriving(unit))
            return amount;
        return std::min(spacing::upToGrid(amount - spare),
                        isArriving(unit) ? routing::coordinateLimit : amount);
    }

    void pushEnd(int unit, double amount) {
        if (amount > moves_[unit].end && (unit == pusher_ || !plan_.isLocked(unit))) {
            moves_[unit].end = amount;
            open_.emplace(amount, unit, false);
        }
    }

    void pushWhole(int unit, double amount) {
        if (amount > moves_[unit].start && unit != pusher_ && !plan_.holds(unit, pusher_) &&
            !plan_.isLocked(unit) && !held_.contains(unit)) {
            moves_[unit].start = amount;
            open_.emplace(amount, unit, true);
        }
    }

    /// A container that lies wholly ahead moves as one, rather than stretch.
    [[nodiscard]] int outermostAhead(int unit, int other) const {
        while (plan_.parent(other) != FloorPlan::none &&
               extent(plan_.parent(other)).start >= extent(unit).end)
            other = plan_.parent(other);
        return other;
    }

    void spreadFromStart(int unit, double amount) {
        pushEnd(unit, amount);
        if (!plan_.isFrame(unit))
            return keepInOrder(unit, amount);
        for (const int member : plan_.members(unit))
            pushWhole(member, amount);
        // The preceding lane stretches, so that the two stay edge to edge.
        for (const int other : plan_.members(plan_.parent(unit)))
            if (plan_.areLaneMates(unit, other, across(axisThrough(side_))) && middle(other) < middle(unit))
                pushEnd(other, amount);
    }

    /// Moves the shapes that are in line with the unit too, and keeps it from overtaking any in its chart.
    void keepInOrder(int unit, double amount) {
        if (standsAside(unit))
            return;
        if (!rowPlaces_[unit])
            addRows(unit);
        const auto [before, after] = *rowPlaces_[unit];
        if (before != FloorPlan::none && middle(unit) - middle(before) < 1)
            pushWhole(before, amount);
        if (after != FloorPlan::none) {
            const double lead = middle(after) - middle(unit);
            pushWhole(outermostAhead(unit, after), passedOn(unit, amount, lead, spacing::siblings));
        }
    }

    void addRows(int unit) {
        std::vector<int> chart = plan_.chartOf(unit);
        std::erase_if(chart, [&](int other) {
            return plan_.isFrame(other) || other == pusher_ || held_.contains(other) || standsAside(other);
        });
        sortByKey(chart, [&](int other) { return middle(other); });
        rowPlaces_[unit] = {FloorPlan::none, FloorPlan::none};
        for (std::size_t i = 0; i < chart.size(); ++i)
            rowPlaces_[chart[i]] = {i > 0 ? chart[i - 1] : FloorPlan::none,
                                    i + 1 < chart.size() ? chart[i + 1] : FloorPlan::none};
    }

    /// Measured from the body, which holds the title too if that has no band.
    [[nodiscard]] double paddingWithin(int parent) const {
        if (side_ != Side::Top || !plan_.isFrame(parent) || plan_.shape(parent).role)
            return spacing::padding;
        return paddingOf(plan_.shape(parent)).top() - (plan_.body(parent).top() - plan_.box(parent).top());
    }

    void spreadFromEnd(int unit, double amount) {
        pushNeighbours(unit, amount);
        const double wanted = unit == pusher_ ? spacing::forConnector(axisThrough(side_)) : longestKeptGap;
        const auto pushLinked = [&](int other) {
            const double gap = extent(other).start - extent(unit).end;
            const bool isLevelled = unit == pusher_ && levelled_.contains(other);
            if (plan_.isPresent(other) && !isLevelled &&
                ((gap >= 0 && !standsAside(other)) || isInTheWay(unit, other)))
                pushWhole(outermostAhead(unit, other), passedOn(unit, amount, gap, wanted));
        };
        std::ranges::for_each(plan_.targets(unit), pushLinked);
        if (!isArriving(unit)) // A new shape was placed by its sources, so they stay.
            std::ranges::for_each(plan_.sources(unit), pushLinked);
        if (const int parent = plan_.parent(unit); parent != FloorPlan::none) {
            const double gap = extentToward(plan_.body(parent), outward(side_)).end - extent(unit).end;
            pushEnd(parent, passedOn(unit, amount, gap, paddingWithin(parent)));
        }
        // Lanes that end at their pool's border grow with the pool.
        for (const int member : plan_.members(unit)) {
            const double gap = extentToward(plan_.body(unit), outward(side_)).end - extent(member).end;
            if (plan_.isFrame(unit) && plan_.isFrame(member) && isLane(plan_.shape(member)) &&
                std::abs(gap) <= laneTolerance)
                pushEnd(member, amount);
        }
    }

    std::span<const int> siblingsInReach(int unit, double reach) {
        const auto startOf = [&](int other) { return extent(other).start; };
        const auto [family, isNew] =
            families_.try_emplace(plan_.parent(unit), plan_.members(plan_.parent(unit)));
        std::vector<int>& siblings = family->second;
        if (isNew)
            sortByKey(siblings, startOf);
        if (plan_.isFrame(unit) || isArriving(unit))
            return siblings;
        return {std::ranges::lower_bound(siblings, extent(unit).end - 1, {}, startOf),
                std::ranges::upper_bound(siblings, extent(unit).end + reach, {}, startOf)};
    }

    void pushNeighbours(int unit, double amount) {
        const Axis axis = axisThrough(side_);
        const double wanted = unit == pusher_ && !isArriving(unit) ? spacing::least : spacing::siblings;
        for (const int other : siblingsInReach(unit, amount + wanted)) {
            if (other == unit || !plan_.isPresent(other))
                continue;
            if (plan_.areLaneMates(unit, other, axis))
                pushEnd(other, amount);
            else if (isInTheWay(unit, other))
                pushWhole(other, passedOn(unit, amount, extent(other).start - extent(unit).end, wanted));
        }
    }

    FloorPlan& plan_;
    int pusher_;
    Side side_;
    Origin origin_;
    std::vector<Extent> moves_; ///< How far each unit's two ends go.
    std::set<int> held_;        ///< The units that must not move, as they lead to the new one.
    std::set<int> levelled_;    ///< The new unit's targets in other lanes.
    std::priority_queue<std::tuple<double, int, bool>> open_;
    std::map<int, std::vector<int>> families_; ///< Each parent's members, by where they start.
    /// The units before and after each, by their middles.
    std::vector<std::optional<std::pair<int, int>>> rowPlaces_;
};

/// Slides the box on, past the shapes that it overlaps but that lie too far back to be pushed.
QRectF pastThoseBehind(const FloorPlan& plan, int unit, QRectF box, QPointF direction) {
    std::vector<int> others = plan.members(plan.parent(unit));
    // By their middles, as sliding past one may put the next too far back.
    std::ranges::stable_sort(others, {},
                             [&](int other) { return extentToward(plan.box(other), direction).at(0.5); });
    for (const int other : others) {
        const Extent taken = extentToward(plan.box(other), direction);
        const double start = extentToward(box, direction).start;
        if (other != unit && plan.isPresent(other) && !isBackdrop(plan, other, unit, box) &&
            taken.at(0.5) <= start - 1 &&
            plan.box(other).intersects(grownBy(box, plan.isFrame(unit) ? -1 : spacing::grid)))
            box.translate(direction * spacing::upToGrid(taken.end + spacing::siblings - start));
    }
    return box;
}

void growParentRound(FloorPlan& plan, int unit) {
    const int parent = plan.parent(unit);
    if (parent == FloorPlan::none)
        return;
    QRectF box = plan.box(parent);
    for (const Side side : fourSides) {
        const double spare = extentToward(plan.body(parent), outward(side)).end -
                             extentToward(plan.footprint(unit), outward(side)).end;
        if (spare < spacing::grid)
            box = withEdgeMoved(box, side, spacing::upToGrid(spacing::padding - spare));
    }
    growUnit(plan, parent, box);
}

void settleUnit(FloorPlan& plan, int unit, const QRectF& wanted, Side side) {
    const QRectF box = pastThoseBehind(plan, unit, wanted, outward(side));
    const double length = extentToward(box, outward(side)).length();
    // The unit grows from no length at its new place, while its members stay out of the push.
    plan.shift(unit, box.topLeft() - plan.box(unit).topLeft());
    plan.setPresent(unit, true);
    plan.setBox(unit, withEdgeMoved(box, side, -length));
    std::vector<std::pair<int, QRectF>> carried;
    for (int other = 0; other < plan.size(); ++other)
        if (plan.holds(unit, other))
            carried.emplace_back(other, plan.box(other));
    Push(plan, unit, side, Push::Origin::Arriving).grow(length);
    for (const auto& [member, place] : carried)
        plan.setBox(member, place);
    growParentRound(plan, unit);
}

} // namespace

void growUnit(FloorPlan& plan, int unit, const QRectF& box) {
    for (const Side side : fourSides) {
        const double distance =
            extentToward(box, outward(side)).end - extentToward(plan.box(unit), outward(side)).end;
        if (distance > 0)
            Push(plan, unit, side, Push::Origin::Growing).grow(distance);
    }
    plan.setBox(unit, box);
}

void makeRoom(FloorPlan& plan, int shape, const QRectF& box, std::optional<Side> push) {
    if (const int unit = plan.unitOf(shape); unit != shape) {
        plan.setBox(shape, box);
        int group = plan.parent(shape);
        for (; group != unit && plan.shape(group).group; group = plan.parent(group))
            plan.setBox(group, plan.box(group) | box);
        if (plan.shape(group).group)
            growUnit(plan, unit, plan.box(unit) | box);
    } else if (push) {
        settleUnit(plan, unit, box, *push);
    } else {
        growUnit(plan, unit, box);
    }
    keepPhases(plan, push ? shape : FloorPlan::none);
}

void pushApart(FloorPlan& plan, int one, int other) {
    const auto distance = [&](Side side) {
        return extentToward(plan.footprint(one), outward(side)).end + spacing::least -
               extentToward(plan.footprint(other), outward(side)).start;
    };
    // A side on which the two would leave their common row or column is the last choice.
    const auto cost = [&](Side side) {
        const double lead =
            QPointF::dotProduct(plan.box(other).center() - plan.box(one).center(), outward(side));
        return std::pair(lead < 1, distance(side));
    };
    const Side side = std::ranges::min({Side::Bottom, Side::Right, Side::Top, Side::Left}, {}, cost);
    // Always rightward or downward, so that the page keeps its corner.
    if (side == Side::Top || side == Side::Left)
        Push(plan, other, oppositeSide(side), Push::Origin::Growing)
            .shove(one, spacing::upToGrid(distance(side)));
    else
        Push(plan, one, side, Push::Origin::Growing).shove(other, spacing::upToGrid(distance(side)));
}

PageChange makeRoom(const Page& page, const Claim& claim) {
    FloorPlan plan(page);
    makeRoom(plan, plan.find(claim.shape), claim.box, claim.push);
    return plan.change();
}

} // namespace elbowroom
