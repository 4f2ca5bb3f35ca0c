#include "arrange/place_missing.h"

#include "arrange/fitting.h"
#include "arrange/lay_out.h"
#include "arrange/make_room.h"
#include "arrange/next_place.h"
#include "arrange/phases.h"
#include "arrange/spacing.h"

#include <deque>
#include <utility>

namespace elbowroom {
namespace {

bool isListed(const std::optional<QSet<QString>>& ids, const Shape& shape) {
    return !ids || ids->contains(shape.id);
}

/// Finds places for the absent shapes of a plan.
class IncrementalPlacer {
public:
    explicit IncrementalPlacer(FloorPlan& plan)
        : plan_(plan), downstream_(downstreamSide(plan.page().flow.value_or(Flow::Down))) {}

    /// Outward from the shapes that have a place, so that each has a neighbour when its turn comes.
    void placeByNeighbours(const Task& task) {
        std::deque<int> open;
        for (int shape = 0; shape < plan_.size(); ++shape)
            open.push_back(shape);
        for (double done = 0; !open.empty(); open.pop_front()) {
            const int unit = open.front();
            const auto place = isWaiting(unit) ? placeByNeighbour(unit) : std::nullopt;
            if (!place)
                continue;
            task.advance(++done / plan_.size());
            settle(unit, *place);
            open.insert(open.end(), plan_.targets(unit).begin(), plan_.targets(unit).end());
            open.insert(open.end(), plan_.sources(unit).begin(), plan_.sources(unit).end());
        }
    }

    /// The absent shapes that are not inside another absent shape.
    [[nodiscard]] std::vector<int> waitingIn(int parent) const {
        std::vector<int> waiting = plan_.members(parent);
        std::erase_if(waiting, [&](int shape) { return !isWaiting(shape); });
        return waiting;
    }

    /// Keeps their arrangement, and puts it beside what the parent holds already.
    void placeAsBlock(int parent, const std::vector<int>& units) {
        QRectF block;
        QRectF others;
        for (const int unit : units)
            block |= plan_.box(unit);
        for (const int member : plan_.members(parent))
            if (plan_.isPresent(member))
                others |= plan_.box(member);
        const Axis aside = across(axisThrough(downstream_));
        QPointF corner =
            others.topLeft() + onAxis(aside, extentOf(others, aside).length() + spacing::siblings);
        if (others.isNull() && parent != FloorPlan::none)
            corner = (plan_.box(parent) - paddingOf(plan_.shape(parent))).topLeft();
        const QPointF offset = spacing::ontoGrid(corner - block.topLeft());
        for (const int unit : units) {
            plan_.shift(unit, offset);
            admit(unit);
        }
        if (parent != FloorPlan::none && plan_.isFrame(parent))
            makeRoom(plan_, parent,
                     plan_.box(parent) | (block.translated(offset) + paddingOf(plan_.shape(parent))));
    }

private:
    [[nodiscard]] bool isWaiting(int shape) const {
        const int parent = plan_.parent(shape);
        return !plan_.isPresent(shape) && (parent == FloorPlan::none || plan_.isPresent(parent));
    }

    /// The first placed shape that is connected to the unit, or to something in it.
    [[nodiscard]] int placedNeighbour(int unit, bool upstream) const {
        for (const int other : upstream ? plan_.sources(unit) : plan_.targets(unit))
            if (plan_.isPresent(other) && !plan_.holds(other, unit))
                return other;
        for (const int member : plan_.members(unit))
            if (const int other = placedNeighbour(member, upstream); other != FloorPlan::none)
                return other;
        return FloorPlan::none;
    }

    [[nodiscard]] std::optional<NextPlace> placeByNeighbour(int unit) const {
        const int source = placedNeighbour(unit, true);
        const int target = placedNeighbour(unit, false);
        const QSizeF size = plan_.box(unit).size();
        if (source != FloorPlan::none && target != FloorPlan::none && isInsertion(source, target))
            return placeBetween(plan_, source, target, size);
        if (source != FloorPlan::none)
            return placeAfter(plan_, source, downstream_, size);
        if (target != FloorPlan::none)
            return placeAfter(plan_, target, oppositeSide(downstream_), size);
        return std::nullopt;
    }

    /// A step goes between two others unless it loops back, or they are still linked directly.
    [[nodiscard]] bool isInsertion(int source, int target) const {
        const auto middle = [&](int unit) {
            return extentToward(plan_.box(unit), outward(downstream_)).at(0.5);
        };
        return source != target && middle(target) >= middle(source) &&
               std::ranges::find(plan_.targets(source), target) == plan_.targets(source).end();
    }

    /// Moves a box that is outside the parent to the parent's nearest part. Along a lane it may go on.
    [[nodiscard]] QRectF within(int parent, QRectF box, Side push) const {
        const QRectF room = plan_.box(parent) - paddingOf(plan_.shape(parent));
        for (const Axis axis : bothAxes) {
            const Extent allowed = extentOf(room, axis);
            const Extent taken = extentOf(box, axis);
            const double reach = axis == axisThrough(push) ? spacing::forConnector(axis) + spacing::least : 0;
            if (taken.end <= allowed.start - reach || taken.start >= allowed.end + reach) {
                const bool fits = allowed.length() > 2 * taken.length();
                const double start =
                    fits ? std::clamp(taken.start, allowed.start, allowed.end - taken.length())
                         : allowed.at(0.5) - taken.length() / 2;
                box.translate(onAxis(axis, start - taken.start));
            }
        }
        return box;
    }

    void settle(int unit, const NextPlace& place) {
        const int parent = plan_.parent(unit);
        makeRoom(plan_, unit, parent == FloorPlan::none ? place.box : within(parent, place.box, place.push),
                 place.push);
        admit(unit);
    }

    void admit(int shape) {
        plan_.setPresent(shape, true);
        for (const int member : plan_.members(shape))
            admit(member);
    }

    FloorPlan& plan_;
    Side downstream_;
};

/// A container without a place has one as soon as a member has: round those members.
void wrapPlacedMembers(FloorPlan& plan, int parent, const LayoutHints& hints) {
    QRectF bounds;
    for (const int member : plan.members(parent)) {
        wrapPlacedMembers(plan, member, hints);
        if (plan.isPresent(member))
            bounds |= plan.box(member);
    }
    if (parent == FloorPlan::none || bounds.isNull() || plan.shape(parent).kind != Kind::Container)
        return;
    const Shape& container = plan.shape(parent);
    const QRectF fitted = container.group ? bounds : bounds + paddingOf(container);
    if (!plan.isPresent(parent))
        plan.setBox(parent, bounds);
    if (!plan.isPresent(parent) || isListed(hints.unsized, container)) {
        plan.setPresent(parent, true);
        makeRoom(plan, parent, plan.box(parent) | fitted);
    }
}

/// Arranges the shapes without a place among themselves, which also fits new containers.
void layOutUnplaced(Page& page, const LayoutHints& hints, const Task& task) {
    const FloorPlan plan(page);
    QSet<QString> loose = hints.unplaced.value_or(QSet<QString>());
    for (int shape = 0; shape < plan.size(); ++shape)
        for (int outer = shape; !isListed(hints.unplaced, plan.shape(shape)) && outer != FloorPlan::none;
             outer = plan.parent(outer))
            loose.remove(plan.shape(outer).id);
    if (loose.isEmpty())
        return;
    const Page placed = layOut(page, {page.flow.value_or(Flow::Down), hints, loose}, task);
    // The containers round them have grown for places that are not the final ones.
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        if (loose.contains(page.shapes[i].id))
            page.shapes[i] = placed.shapes[i];
}

/// Fits the shapes that have no place to keep. Returns the sizes that the others are to grow to.
QList<std::pair<int, QSizeF>> fitUnsized(Page& page, const LayoutHints& hints, const Task& task) {
    QList<std::pair<int, QSizeF>> growing;
    for (int i = 0; i < page.shapes.size(); ++i) {
        if (i % 64 == 0)
            task.advance(i / static_cast<double>(page.shapes.size()));
        Shape& shape = page.shapes[i];
        if (!isListed(hints.unsized, shape))
            continue;
        const QSizeF size = shape.box.size();
        fitToLabel(shape);
        if (!isListed(hints.unplaced, shape) && shape.box.size() != size) {
            growing.append({i, shape.box.size()});
            shape.box.setSize(size);
        }
    }
    return growing;
}

} // namespace

bool isWhollyUnplaced(const Page& page, const LayoutHints& hints) {
    return std::ranges::all_of(page.shapes,
                               [&](const Shape& shape) { return isListed(hints.unplaced, shape); });
}

void placeMissing(Page& page, const LayoutHints& hints, const Task& task) {
    constexpr qsizetype mostOneByOne = 300; // More than these read better, and sooner, as a chart apart.
    if (isWhollyUnplaced(page, hints)) {
        // Nothing has a place to be locked in yet.
        const QList<Layer> layers = std::exchange(page.layers, {});
        page = layOutWithPhases(
            page, {.flow = page.flow.value_or(Flow::Down), .hints = hints, .fitsLabels = true}, task);
        page.layers = layers;
        return;
    }
    const auto growing = fitUnsized(page, hints, task);
    layOutUnplaced(page, hints, task);

    FloorPlan plan(page);
    for (const QString& id : *hints.unplaced)
        if (const int shape = plan.find(id); shape != FloorPlan::none)
            plan.setPresent(shape, false);
    for (const auto& [shape, size] : growing)
        makeRoom(plan, shape, QRectF(plan.box(shape).topLeft(), size));
    wrapPlacedMembers(plan, FloorPlan::none, hints);
    IncrementalPlacer placer(plan);
    if (hints.unplaced->size() <= mostOneByOne)
        placer.placeByNeighbours(task);
    for (int parent = FloorPlan::none; parent < plan.size(); ++parent)
        if (const std::vector<int> waiting = placer.waitingIn(parent); !waiting.empty())
            placer.placeAsBlock(parent, waiting);
    page = withChange(page, plan.change());
}

} // namespace elbowroom
