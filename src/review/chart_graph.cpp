#include "review/chart_graph.h"

#include "model/resolved_style.h"
#include "model/shape_type.h"

#include <algorithm>

namespace elbowroom {
namespace {

/// A picture may be a step or a logo, and only a connector would tell which.
bool isStep(const Shape& shape) {
    const Purpose purpose = typeOf(shape).purpose;
    return purpose != Purpose::Annotation && purpose != Purpose::Container && shape.kind != Kind::Image;
}

} // namespace

ChartGraph::ChartGraph(const Page& page) : page_(page), shapes_(byId(page.shapes)) {
    for (const Connector& connector : page.connectors)
        if (!isAnnotation(connector.from.shape) && !isAnnotation(connector.to.shape))
            add(connector);
}

void ChartGraph::add(const Connector& connector) {
    const ResolvedStyle look = resolvedStyle(connector);
    const bool pointsBack = look.startArrow != Arrow::None;
    const bool pointsOn = look.endArrow != Arrow::None;
    const auto& source = pointsBack && !pointsOn ? connector.to.shape : connector.from.shape;
    const auto& target = pointsBack && !pointsOn ? connector.from.shape : connector.to.shape;
    if (source)
        exits_[*source].append(&connector);
    if (source && target && source != target) {
        next_[*source].append(*target);
        entered_.insert(*target);
        if (pointsBack == pointsOn)
            next_[*target].append(*source);
    }
}

bool ChartGraph::isAnnotation(const std::optional<QString>& id) const {
    return id && typeOf(*shapes_[*id]).purpose == Purpose::Annotation;
}

bool ChartGraph::isStart(const Shape& shape) const {
    return exits_.contains(shape.id) &&
           (typeOf(shape).purpose == Purpose::Terminal || !entered_.contains(shape.id));
}

/// A connector at a container stands for its members, and a group's members make one picture.
bool ChartGraph::isPartOfLinked(const Shape& shape) const {
    for (auto above = shape.parent; above; above = shapes_[*above]->parent)
        if (entered_.contains(*above) || exits_.contains(*above) ||
            (shapes_[*above]->group && !entered_.contains(shape.id)))
            return true;
    return false;
}

QStringList ChartGraph::unreachable() const {
    if (std::ranges::none_of(page_.shapes, [this](const Shape& shape) { return isStart(shape); }))
        return {};
    QStringList waiting;
    for (const Shape& shape : page_.shapes)
        if (isStart(shape) || !isStep(shape) || isPartOfLinked(shape))
            waiting.append(shape.id);
    QSet<QString> reached;
    while (!waiting.isEmpty()) {
        if (const QString id = waiting.takeLast(); !reached.contains(id)) {
            reached.insert(id);
            waiting += next_.value(id);
        }
    }
    QStringList rest;
    for (const Shape& shape : page_.shapes)
        if (!reached.contains(shape.id))
            rest.append(shape.id);
    return rest;
}

} // namespace elbowroom
