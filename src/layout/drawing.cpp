// The library's entry point, which runs the layout, the router and the label search in turn.

#include "layout/label_search.h"
#include "layout/link_routes.h"
#include "routing/geometry/spatial_index.h"

#include <map>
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

/// For each link, the lengths at its start and its end that other links share.
std::vector<std::array<double, 2>> trunkLengthsOf(const std::vector<DrawnLink>& links) {
    std::vector<std::array<double, 2>> shared(links.size());
    std::map<std::tuple<int, double, double>, std::vector<std::size_t>> byEnd;
    for (std::size_t link = 0; link < links.size(); ++link) {
        const std::vector<routing::Point>& points = links[link].route.points;
        for (const int end : {0, 1}) {
            const routing::Point point = end == 0 ? points.front() : points.back();
            std::vector<std::size_t>& mates = byEnd[{end, point.x, point.y}];
            for (const std::size_t mate : mates) {
                const double length = plane::partingOf(points, links[mate].route.points, end).length;
                for (const std::size_t each : {link, mate})
                    shared[each].at(end) = std::max(shared[each].at(end), length);
            }
            mates.push_back(link);
        }
    }
    return shared;
}

/// What labels keep clear of, with the link that each thing belongs to.
class ClutterIndex {
public:
    void add(const LabelObstacle& obstacle, int link = none) {
        index_.insert(static_cast<std::uint32_t>(entries_.size()), routing::rectAround(obstacle.box));
        entries_.emplace_back(obstacle, link);
    }

    [[nodiscard]] ClutterFinder finderFor(int link) const {
        return [this, link](const Box& area, std::vector<LabelObstacle>& found) {
            index_.forEachTouching(routing::rectAround(area), [&](std::uint32_t entry, const routing::Rect&) {
                if (entries_[entry].second != link)
                    found.push_back(entries_[entry].first);
            });
        };
    }

private:
    std::vector<std::pair<LabelObstacle, int>> entries_;
    routing::SpatialIndex index_;
};

ClutterIndex clutterOf(const Graph& graph, const Drawing& drawing) {
    ClutterIndex clutter;
    std::vector<bool> holdsNodes(graph.nodes.size() + 1);
    for (const Node& node : graph.nodes)
        holdsNodes[node.parent + 1] = true;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        const Box& box = drawing.nodes[node];
        if (!holdsNodes[node + 1] && !graph.nodes[node].lane) {
            clutter.add({Clutter::Shape, box});
            continue;
        }
        for (const LabelObstacle& border : bordersOf(box))
            clutter.add(border);
        if (graph.nodes[node].titleWidth > 0)
            clutter.add({Clutter::Border, {box.x, box.y, box.width, graph.nodes[node].padding.top}});
    }
    for (int link = 0; link < std::ssize(drawing.links); ++link) {
        const std::vector<routing::Point>& points = drawing.links[link].route.points;
        for (std::size_t index = 1; index < points.size(); ++index) {
            const plane::Line segment{points[index - 1], points[index]};
            clutter.add({Clutter::OtherLine, plane::boundsOf(segment), segment}, link);
        }
    }
    return clutter;
}

void placeLabels(const Graph& graph, Drawing& drawing) {
    ClutterIndex clutter = clutterOf(graph, drawing);
    const std::vector<std::array<double, 2>> shared = trunkLengthsOf(drawing.links);
    for (int index = 0; index < std::ssize(graph.links); ++index) {
        const Link& link = graph.links[index];
        if (link.label.width == 0 || link.label.height == 0)
            continue;
        DrawnLink& drawn = drawing.links[index];
        drawn.label = bestLabelBox({.route = drawn.route.points,
                                    .shared = shared[index],
                                    .size = link.label,
                                    .isAnswer = graph.nodes[link.from].decision},
                                   clutter.finderFor(index));
        clutter.add({Clutter::Label, drawn.label});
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
    const Placement placement = layOut(graph, task.step(0, 2));
    Drawing drawing;
    for (const Placed& placed : placement)
        drawing.nodes.push_back(placed.box);
    for (routing::Route& route : routeLinks(graph, placement, task.step(1, 2)))
        drawing.links.push_back({std::move(route), {}});
    placeLabels(graph, drawing);
    return drawing;
} catch (const Cancelled&) {
    return std::nullopt;
}

} // namespace elbowroom::layered
