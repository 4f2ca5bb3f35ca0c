// The library's entry point, which runs the layout, the router and the label search in turn.

#include "layout/link_labels.h"
#include "layout/link_routes.h"

#include <stdexcept>

namespace elbowroom::layered {
namespace {

void checkGraph(const Graph& graph) {
    const auto require = [](bool holds, const char* item, std::size_t index, const char* fault) {
        if (!holds)
            throw std::invalid_argument(item + std::to_string(index) + fault);
    };
    const auto areLengths = [](std::initializer_list<double> lengths) {
        return std::ranges::all_of(
            lengths, [](double length) { return length >= 0 && length <= routing::coordinateLimit; });
    };
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        require(node.parent >= none && node.parent < static_cast<int>(index), "node ", index,
                " has a parent that is no earlier node");
        require(areLengths({node.size.width, node.size.height, node.titleWidth, node.padding.left,
                            node.padding.top, node.padding.right, node.padding.bottom}),
                "node ", index, " has a size that is out of range");
        require(!node.lane || node.parent != none, "node ", index, " is a lane without a pool as its parent");
    }
    for (std::size_t index = 0; index < graph.links.size(); ++index) {
        const Link& link = graph.links[index];
        require(std::min(link.from, link.to) >= 0 && std::max(link.from, link.to) < std::ssize(graph.nodes),
                "link ", index, " has an end that is no node");
        require(areLengths({link.label.width, link.label.height, link.fromRow.value_or(0),
                            link.toRow.value_or(0)}) &&
                    link.span >= 0 && link.span <= 1000,
                "link ", index, " has a size that is out of range");
    }
}

} // namespace

std::optional<Drawing> draw(const Graph& graph, const routing::Progress& progress) try {
    checkGraph(graph);
    const std::stop_source stop;
    const Task task(stop.get_token(), [&progress, stop](double share) {
        if (progress && !progress(share))
            std::stop_source(stop).request_stop();
    });
    Drawing drawing = routeLinks(graph, layOut(graph, task.step(0, 2)), task.step(1, 2));
    placeLabels(graph, drawing);
    return drawing;
} catch (const Cancelled&) {
    return std::nullopt;
}

} // namespace elbowroom::layered
