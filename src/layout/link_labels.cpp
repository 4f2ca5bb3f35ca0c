#include "layout/link_labels.h"

#include "layout/label_search.h"
#include "routing/geometry/spatial_index.h"

#include <ranges>

namespace elbowroom::layered {
namespace {

/// For each link, the lengths at its start and its end that other links share.
std::vector<std::array<double, 2>> trunkLengthsOf(const std::vector<DrawnLink>& links) {
    std::vector<std::array<double, 2>> shared(links.size());
    const auto routes =
        std::views::transform(links, [](const DrawnLink& link) -> const auto& { return link.route.points; });
    plane::forEachSharedEnd(routes,
                            [&](std::size_t a, std::size_t b, int end, const plane::Parting& parting) {
                                for (const std::size_t link : {a, b})
                                    shared[link].at(end) = std::max(shared[link].at(end), parting.length);
                            });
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

} // namespace

double placeLabels(const Graph& graph, Drawing& drawing) {
    const auto isLabelled = [](const Link& link) { return link.label.width > 0 && link.label.height > 0; };
    if (std::ranges::none_of(graph.links, isLabelled))
        return 0;
    ClutterIndex clutter = clutterOf(graph, drawing);
    const std::vector<std::array<double, 2>> shared = trunkLengthsOf(drawing.links);
    double harm = 0;
    for (int index = 0; index < std::ssize(graph.links); ++index) {
        const Link& link = graph.links[index];
        if (!isLabelled(link))
            continue;
        DrawnLink& drawn = drawing.links[index];
        const LabelSpot spot = bestLabelSpot({.route = drawn.route.points,
                                              .shared = shared[index],
                                              .size = link.label,
                                              .isAnswer = graph.nodes[link.from].decision},
                                             clutter.finderFor(index));
        drawn.label = spot.box;
        harm += spot.harm;
        clutter.add({Clutter::Label, drawn.label});
    }
    return harm;
}

} // namespace elbowroom::layered
