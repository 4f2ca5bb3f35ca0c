#include "arrange/floor_plan.h"

#include "base/axis.h"
#include "model/lanes.h"
#include "model/matching.h"
#include "model/outline.h"
#include "model/quantize.h"
#include "model/shape_type.h"
#include "model/visibility.h"
#include "scene/footprint.h"

namespace elbowroom {
namespace {

template <class Item>
void replaceById(QList<Item>& items, const QList<Item>& changed) {
    const auto replacements = byId(changed);
    for (Item& item : items)
        if (const Item* replacement = replacements.value(item.id))
            item = *replacement;
}

} // namespace

FloorPlan::FloorPlan(const Page& page)
    : page_(&page),
      present_(page.shapes.size(), true),
      members_(page.shapes.size() + 1),
      targets_(page.shapes.size()),
      sources_(page.shapes.size()) {
    for (const Shape& each : page.shapes) {
        indices_.insert(each.id, size());
        boxes_.push_back(each.box);
    }
    for (int i = 0; i < size(); ++i) {
        parents_.push_back(find(shape(i).parent));
        members_[parent(i) + 1].push_back(i);
        present_[i] = !isPhase(shape(i));
    }
    overhangs_.resize(boxes_.size());
    for (int i = 0; i < size(); ++i) {
        const QRectF own = footprintOf(shape(i));
        for (const int at : {i, unitOf(i)}) {
            const QRectF all = footprint(at) | own;
            if ((at == i || !shape(at).collapsed) && !isFrame(at))
                overhangs_[at] = {box(at).left() - all.left(), box(at).top() - all.top(),
                                  all.right() - box(at).right(), all.bottom() - box(at).bottom()};
        }
    }
    for (const Connector& connector : page.connectors) {
        const int from = unitOf(find(connector.from.shape));
        const int to = unitOf(find(connector.to.shape));
        if (from != none && to != none && from != to) {
            targets_[from].push_back(to);
            sources_[to].push_back(from);
        }
    }
}

int FloorPlan::find(const std::optional<QString>& id) const {
    return id ? indices_.value(*id, none) : none;
}

bool FloorPlan::holds(int outer, int inner) const {
    while (inner != none && parent(inner) != outer)
        inner = parent(inner);
    return inner != none;
}

bool FloorPlan::isFrame(int index) const {
    return isOpenContainer(shape(index));
}

int FloorPlan::unitOf(int index) const {
    int unit = index;
    for (; index != none; index = parent(index))
        if (!isFrame(index))
            unit = index;
    return unit;
}

std::vector<int> FloorPlan::chartOf(int unit) const {
    std::vector<int> outerFrames = members(none);
    std::erase_if(outerFrames, [&](int other) { return !isFrame(other); });
    std::vector<int> chart;
    std::vector<bool> seen(boxes_.size());
    const auto add = [&](int other) {
        if (other != none && isPresent(other) && !seen[other]) {
            seen[other] = true;
            chart.push_back(other);
        }
    };
    add(unit);
    for (std::size_t next = 0; next < chart.size();) {
        const int at = chart[next++];
        add(parent(at));
        std::ranges::for_each(targets(at), add);
        std::ranges::for_each(sources(at), add);
        if (!isFrame(at))
            continue;
        std::ranges::for_each(members(at), add);
        for (const int other : outerFrames)
            if (areLaneMates(at, other, Qt::Horizontal) || areLaneMates(at, other, Qt::Vertical))
                add(other);
    }
    return chart;
}

bool FloorPlan::areLaneMates(int one, int other, Qt::Orientation axis) const {
    return lieEdgeToEdge(box(one), box(other), axis) && isLane(shape(one)) && isLane(shape(other)) &&
           parent(one) == parent(other);
}

bool FloorPlan::isLocked(int index) const {
    return isOnLockedLayer(*page_, *shape(index).extras);
}

QRectF FloorPlan::body(int index) const {
    Shape moved = shape(index);
    moved.box = box(index);
    return bodyArea(moved);
}

void FloorPlan::shift(int index, QPointF offset) {
    boxes_[index].translate(offset);
    for (const int member : members(index))
        shift(member, offset);
}

/// A loose end follows the other end, and what was placed by hand follows the end that is nearer.
Connector FloorPlan::following(Connector connector) const {
    std::vector<int> ends{find(connector.from.shape), find(connector.to.shape)};
    std::erase(ends, none);
    if (std::ranges::all_of(ends, [&](int end) { return quantized(box(end)) == shape(end).box; }))
        return connector;
    const auto follow = [&](std::optional<double>& place, Axis axis) {
        const auto distance = [&](int end) {
            return std::abs(coordinate(shape(end).box.center(), axis) - *place);
        };
        if (place)
            place = quantized(*place + coordinate(travel(std::ranges::min(ends, {}, distance)), axis));
    };
    connector.keptRoute.clear();
    for (Via& via : connector.via) {
        follow(via.x, Qt::Horizontal);
        follow(via.y, Qt::Vertical);
    }
    for (End* end : {&connector.from, &connector.to})
        if (!end->shape)
            end->point = quantized(end->point + travel(ends.front()));
    return connector;
}

PageChange FloorPlan::change() const {
    PageChange result;
    for (int i = 0; i < size(); ++i)
        if (const QRectF stored = quantized(box(i)); stored != shape(i).box)
            result.shapes.emplaceBack(shape(i)).box = stored;
    for (const Connector& connector : page_->connectors)
        if (Connector moved = following(connector); moved != connector)
            result.connectors.append(std::move(moved));
    return result;
}

Page withChange(Page page, const PageChange& change) {
    replaceById(page.shapes, change.shapes);
    replaceById(page.connectors, change.connectors);
    return page;
}

} // namespace elbowroom
