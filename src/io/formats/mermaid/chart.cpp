#include "io/formats/mermaid/chart.h"

#include <QRegularExpression>

namespace elbowroom::mermaid {

Chart ChartBuilder::finish() {
    if (!open_.isEmpty())
        throw FileError(FileText::tr("this subgraph has no \"end\""), open_.constLast().line);
    for (const auto& [ids, name] : std::as_const(classUses_)) {
        for (const QString& id : ids) {
            if (nodeIndex_.contains(id))
                node(id).classes.append(name);
            else if (linkIndex_.contains(id))
                chart_.links[linkIndex_.value(id)].classes.append(name);
        }
    }
    return std::move(chart_);
}

ChartNode& ChartBuilder::node(const QString& id) {
    const qsizetype index = nodeIndex_.value(id, chart_.nodes.size());
    if (index == chart_.nodes.size()) {
        context_.countItems();
        nodeIndex_.insert(id, index);
        chart_.nodes.append({.id = id, .label = {id}});
    }
    return chart_.nodes[index];
}

ChartNode& ChartBuilder::mention(const QString& id) {
    if (!open_.isEmpty())
        open_.last().mentioned.append(id);
    return node(id);
}

void ChartBuilder::addLinks(Link link, const QStringList& sources, const QStringList& targets) {
    const qsizetype count = sources.size() * targets.size();
    context_.countItems(count);
    context_.countInflated((count - 1) * link.label.text.size());
    const QString id = std::exchange(link.id, {});
    for (const QString& source : sources) {
        for (const QString& target : targets) {
            link.from = source;
            link.to = target;
            chart_.links.append(link);
        }
    }
    // Of several links, the id names that from the last source to the first target.
    if (!id.isNull() && !linkIndex_.contains(id)) {
        const qsizetype index = chart_.links.size() - targets.size();
        chart_.links[index].id = id;
        linkIndex_.insert(id, index);
    }
}

bool ChartBuilder::namesLink(const QString& id) const {
    static const QRegularExpression madeUp(R"(^L_[^_]*+_.+_\d+$)");
    return !nodeIndex_.contains(id) && (linkIndex_.contains(id) || madeUp.match(id).hasMatch());
}

void ChartBuilder::addCss(const QString& id, const QString& css) {
    (linkIndex_.contains(id) ? chart_.links[linkIndex_.value(id)].css : node(id).css) += css;
}

void ChartBuilder::setClick(const QString& id, const QString& link, const QString& tooltip) {
    if (!nodeIndex_.contains(id))
        return;
    context_.countInflated(link.size() + tooltip.size());
    ChartNode& clicked = node(id);
    clicked.link = link.isEmpty() ? clicked.link : link;
    clicked.tooltip = tooltip.isEmpty() ? clicked.tooltip : tooltip;
}

void ChartBuilder::openSubgraph(const Subgraph& subgraph) {
    open_.append(subgraph);
    checkDepth(open_.size(), subgraph.line);
}

void ChartBuilder::setSubgraphFlow(Flow flow) {
    if (!open_.isEmpty())
        open_.last().flow = flow;
}

std::optional<QString> ChartBuilder::closeSubgraph() {
    if (open_.isEmpty())
        return std::nullopt;
    const Subgraph closed = open_.takeLast();
    const QString id = closed.id.isEmpty() ? "subGraph" + QString::number(closedSubgraphs_) : closed.id;
    ++closedSubgraphs_;
    // A node belongs to the first subgraph to close that mentions it.
    for (const QString& member : closed.mentioned) {
        if (member != id && !node(member).subgraph)
            node(member).subgraph = id;
    }
    ChartNode& subgraph = mention(id);
    if (!std::exchange(subgraph.isSubgraph, true)) // A subgraph that is opened again keeps its first title.
        subgraph.label = closed.title;
    subgraph.flow = closed.flow ? closed.flow : subgraph.flow;
    return id;
}

} // namespace elbowroom::mermaid
