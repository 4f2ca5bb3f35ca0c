#include "model/lanes.h"

#include "base/axis.h"
#include "base/box_index.h"
#include "base/polyline.h"
#include "model/outline.h"
#include "model/resolved_style.h"

#include <QHash>
#include <QSet>

namespace elbowroom {
namespace {

using ShapeIndices = QList<qsizetype>;

bool areFlush(double one, double other) {
    return std::abs(one - other) <= laneTolerance;
}

/// The connected components of the chosen shapes, where `related` may join two siblings that touch.
QList<ShapeIndices> touchingGroups(const Page& page, const auto& chosen, const auto& related) {
    BoxIndex<qsizetype> index;
    std::vector<bool> waiting(page.shapes.size());
    for (qsizetype i = 0; i < page.shapes.size(); ++i) {
        waiting[i] = chosen(page.shapes[i]);
        if (waiting[i])
            index.insert(page.shapes[i].box, i);
    }
    QList<ShapeIndices> groups;
    for (qsizetype first = 0; first < page.shapes.size(); ++first) {
        if (!waiting[first])
            continue;
        waiting[first] = false;
        ShapeIndices& group = groups.emplaceBack(ShapeIndices{first});
        for (qsizetype next = 0; next < group.size(); ++next) {
            const Shape& shape = page.shapes[group[next]];
            index.visit(grownBy(shape.box, laneTolerance), [&](qsizetype other) {
                if (waiting[other] && page.shapes[other].parent == shape.parent &&
                    related(shape, page.shapes[other])) {
                    waiting[other] = false;
                    group.append(other);
                }
            });
        }
        std::ranges::sort(group);
    }
    return groups;
}

QRectF boundsOfAll(const Page& page, const ShapeIndices& shapes) {
    QRectF bounds;
    for (const qsizetype shape : shapes)
        bounds |= page.shapes[shape].box;
    return bounds;
}

/// Lanes run across the way in which they are stacked. A single lane runs away from its title.
Axis directionOfLanes(const Page& page, const ShapeIndices& lanes) {
    const Shape& first = page.shapes[lanes.first()];
    if (const QLineF stack(first.box.topLeft(), page.shapes[lanes.last()].box.topLeft()); !stack.isNull())
        return across(mainAxis(stack));
    const TitleBand band = resolvedStyle(first).titleBand;
    const bool isWide = first.box.width() > first.box.height();
    return band == TitleBand::Left || (band == TitleBand::None && isWide) ? Qt::Horizontal : Qt::Vertical;
}

QList<LaneSet> stacksOfContainers(const Page& page, Axis runs) {
    const auto couldBeLane = [&](const Shape& shape) {
        return isContainer(shape) &&
               (extentOf(shape.box, runs).length() > extentOf(shape.box, across(runs)).length() ||
                resolvedStyle(shape).titleBand ==
                    (runs == Qt::Horizontal ? TitleBand::Left : TitleBand::Top));
    };
    const auto areNeighbours = [&](const Shape& one, const Shape& other) {
        return lieEdgeToEdge(one.box, other.box, runs);
    };
    QHash<QString, const Shape*> containers;
    for (const Shape& shape : page.shapes)
        if (isContainer(shape))
            containers.insert(shape.id, &shape);
    const auto fillsParent = [&](const Shape& shape) {
        const Shape* parent = shape.parent ? containers.value(*shape.parent) : nullptr;
        return parent && grownBy(shape.box, laneTolerance).contains(bodyArea(*parent));
    };
    QList<LaneSet> stacks;
    for (const ShapeIndices& stack : touchingGroups(page, couldBeLane, areNeighbours))
        if (stack.size() > 1 || fillsParent(page.shapes[stack[0]]))
            stacks.append({.runs = runs, .lanes = stack});
    return stacks;
}

void recogniseLanesOn(Page& page) {
    QSet<QString> parents;
    for (const Shape& shape : std::as_const(page.shapes))
        if (shape.parent)
            parents.insert(*shape.parent);
    QList<LaneSet> stacks = stacksOfContainers(page, Qt::Horizontal) + stacksOfContainers(page, Qt::Vertical);
    std::ranges::stable_sort(stacks, std::greater(), [&](const LaneSet& stack) {
        const auto filled = std::ranges::count_if(
            stack.lanes, [&](qsizetype i) { return parents.contains(page.shapes[i].id); });
        return std::pair(filled, extentOf(boundsOfAll(page, stack.lanes), stack.runs).length());
    });
    for (auto stack = stacks.cbegin(); stack != stacks.cend(); ++stack) {
        if (std::ranges::any_of(stack->lanes, [&](qsizetype i) { return page.shapes[i].role.has_value(); }))
            continue;
        const bool crosses = std::any_of(stacks.cbegin(), stack, [&](const LaneSet& other) {
            const Shape& lane = page.shapes[other.lanes[0]];
            return other.runs != stack->runs && isLane(lane) &&
                   lane.parent == page.shapes[stack->lanes[0]].parent &&
                   boundsOfAll(page, other.lanes).contains(boundsOfAll(page, stack->lanes).center());
        });
        for (const qsizetype i : stack->lanes)
            page.shapes[i].role = crosses ? ContainerRole::Phase : ContainerRole::Lane;
    }
}

} // namespace

QList<LaneSet> laneSetsOf(const Page& page) {
    const auto isOutermostLane = [](const Shape& shape) { return isLane(shape) && !shape.parent; };
    const QList<ShapeIndices> pools =
        touchingGroups(page, isOutermostLane, [](const Shape&, const Shape&) { return true; });
    QMap<QString, ShapeIndices> byParent;
    for (qsizetype i = 0; i < page.shapes.size(); ++i)
        if (const Shape& shape = page.shapes[i]; isLane(shape) && shape.parent)
            byParent[*shape.parent].append(i);
    QList<LaneSet> sets;
    for (const ShapeIndices& lanes : pools + byParent.values())
        sets.append({.runs = directionOfLanes(page, lanes), .lanes = lanes});
    for (qsizetype i = 0; i < page.shapes.size(); ++i) {
        const auto isCrossed = [&](const LaneSet& set) {
            return page.shapes[set.lanes[0]].parent == page.shapes[i].parent &&
                   boundsOfAll(page, set.lanes).intersects(page.shapes[i].box);
        };
        if (isPhase(page.shapes[i]))
            if (const auto set = std::ranges::find_if(sets, isCrossed); set != sets.end())
                set->phases.append(i);
    }
    for (LaneSet& set : sets)
        for (const auto& bands : {std::pair(&set.lanes, across(set.runs)), {&set.phases, set.runs}})
            std::ranges::stable_sort(*bands.first, {}, [&](qsizetype i) {
                return extentOf(page.shapes[i].box, bands.second).start;
            });
    return sets;
}

std::optional<LaneSet> laneSetWith(const Page& page, qsizetype shape) {
    if (page.shapes.at(shape).role)
        for (const LaneSet& set : laneSetsOf(page))
            if (set.lanes.contains(shape) || set.phases.contains(shape))
                return set;
    return std::nullopt;
}

void recogniseLanes(Diagram& diagram) {
    const auto hasRoles = [](const Page& page) {
        return std::ranges::any_of(page.shapes, [](const Shape& shape) { return shape.role.has_value(); });
    };
    if (std::ranges::none_of(diagram.pages, hasRoles))
        std::ranges::for_each(diagram.pages, recogniseLanesOn);
}

bool lieEdgeToEdge(const QRectF& one, const QRectF& other, Qt::Orientation runs) {
    const Extent first = extentOf(one, across(runs));
    const Extent second = extentOf(other, across(runs));
    return (areFlush(first.end, second.start) || areFlush(second.end, first.start)) &&
           areFlush(extentOf(one, runs).start, extentOf(other, runs).start) &&
           areFlush(extentOf(one, runs).end, extentOf(other, runs).end);
}

} // namespace elbowroom
