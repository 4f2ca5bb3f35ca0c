#include "layout/link_routes.h"

#include "base/plane.h"

#include <string>

namespace elbowroom::layered {
namespace {

/// A graph in the router's terms. Shapes and connectors are named by their indexes.
class RoutingProblem {
public:
    void addNode(const Node& node, const Box& box) {
        routing::Shape& shape =
            shapes_.emplace_back(routing::Shape{.box = box, .pointed = node.decision, .flow = node.flow});
        if (node.decision)
            shape.outline = {{box.width / 2, 0},
                             {box.width, box.height / 2},
                             {box.width / 2, box.height},
                             {0, box.height / 2}};
        if (node.lane)
            shape.role = routing::Role::Container;
        if (node.parent != none && shapes_[node.parent].role == routing::Role::Solid)
            shapes_[node.parent].role = routing::Role::Container;
        addTitle(node, box);
    }

    /// Routes avoid a container's title, which lies in its top-left corner if any line comes near it.
    void addTitle(const Node& node, const Box& box) {
        constexpr double margin = 10;
        if (node.titleWidth == 0)
            return;
        const double depth = node.padding.top * 2 / 3;
        titles_.push_back(
            {{box.x + margin, box.y + depth / 4, node.titleWidth, depth * 3 / 4}, routing::Role::Soft});
        titles_.push_back({{box.x, box.y, box.width, depth}, routing::Role::Band});
    }

    routing::Connector& addLink(const Link& link, double arrowhead) {
        routing::Connector connector{.from = endAt(link.from, link.fromRow),
                                     .to = endAt(link.to, link.toRow),
                                     .trunkGroup = link.trunkGroup,
                                     .labelled = link.label.width > 0};
        connector.to.run = arrowhead;
        return connectors_.emplace_back(std::move(connector));
    }

    [[nodiscard]] Drawing solve(const routing::Conventions& conventions, const Task& task) const {
        routing::Router router;
        router.setConventions(conventions);
        for (std::size_t node = 0; node < shapes_.size(); ++node)
            router.setShape(std::to_string(node), shapes_[node]);
        for (std::size_t title = 0; title < titles_.size(); ++title)
            router.setShape("title " + std::to_string(title), titles_[title]);
        for (std::size_t link = 0; link < connectors_.size(); ++link)
            router.setConnector(std::to_string(link), connectors_[link]);
        router.update(task.forRouter());
        task.check();
        Drawing drawing;
        for (const routing::Shape& shape : shapes_)
            drawing.nodes.push_back(shape.box);
        for (std::size_t link = 0; link < connectors_.size(); ++link)
            drawing.links.push_back({router.route(std::to_string(link)), {}});
        return drawing;
    }

private:
    routing::End endAt(int node, std::optional<double> row) {
        routing::End end{.shape = std::to_string(node)};
        if (row) {
            std::vector<routing::Row>& rows = shapes_[node].rows;
            end.row = std::to_string(*row);
            if (std::ranges::find(rows, *row, &routing::Row::y) == rows.end())
                rows.push_back({*end.row, *row});
        }
        return end;
    }

    std::vector<routing::Shape> shapes_;
    std::vector<routing::Shape> titles_;
    std::vector<routing::Connector> connectors_;
};

} // namespace

Drawing routeLinks(const Graph& graph, const Arrangement& arrangement, const Task& task) {
    const Placement& placement = arrangement.nodes;
    RoutingProblem problem;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        problem.addNode(graph.nodes[node], placement[node].box);
    for (std::size_t index = 0; index < graph.links.size(); ++index) {
        const Link& link = graph.links[index];
        routing::Connector& connector = problem.addLink(link, graph.spacing.arrowhead);
        if (const auto route = arrangement.routes.find(index); route != arrangement.routes.end())
            connector.kept = route->second;
        if (placement[link.to].stacked)
            connector.to.side = sideOfStack(graph.flow);
    }
    return problem.solve({graph.flow, graph.trunks}, task);
}

Graph graphOf(const Chart& chart) {
    Graph graph{.flow = chart.horizontal ? Flow::Right : Flow::Down, .trunks = chart.trunks};
    for (Node node : chart.parts) {
        node.flow.reset(); // A cluster has the chart's flow, and a block is only a box here.
        graph.nodes.push_back(node);
    }
    for (const Chart::Edge& edge : chart.edges) {
        Link& link = graph.links.emplace_back(edge);
        link.label = turned(link.label, graph.flow);
        link.from = edge.givenEnds[0];
        link.to = edge.givenEnds[1];
        if (edge.loopsBack)
            std::swap(link.fromRow, link.toRow);
    }
    for (const Chart::Part& part : chart.parts)
        if (part.loop && !part.isCluster())
            graph.links.emplace_back(*part.loop).label = turned(part.loop->label, graph.flow);
    return graph;
}

Drawing routeEdges(const Chart& chart, const Graph& graph, const Task& task) {
    constexpr double roomOutside = 1000; // The root's border is not drawn, so it must be in nothing's way.
    RoutingProblem problem;
    for (int part = 0; part < chart.size(); ++part) {
        const double margin = part == Chart::root ? roomOutside : 0;
        problem.addNode(
            graph.nodes[part],
            plane::grownBy(fromDownward(chart.parts[part].placed.box, graph.flow, 0), margin, margin));
    }
    // An end that lies inside a block is pinned to the side of the block that faces the other end.
    const auto pin = [&](routing::End& end, int leaf, double port, routing::Side side) {
        if (port != 0 && chart.parts[leaf].isBlock) {
            end.side = side;
            end.at = 0.5 + port / chart.parts[leaf].placed.box.width;
        }
    };
    for (std::size_t index = 0; index < chart.edges.size(); ++index) {
        const Chart::Edge& edge = chart.edges[index];
        routing::Connector& connector = problem.addLink(graph.links[index], chart.spacing.arrowhead);
        for (const routing::Point point : edge.route)
            connector.kept.push_back(fromDownward(point, graph.flow));
        pin(edge.loopsBack ? connector.to : connector.from, edge.from, edge.fromPort,
            chart.horizontal ? routing::Side::Right : routing::Side::Bottom);
        pin(edge.loopsBack ? connector.from : connector.to, edge.to, edge.toPort,
            chart.horizontal ? routing::Side::Left : routing::Side::Top);
    }
    for (std::size_t loop = chart.edges.size(); loop < graph.links.size(); ++loop)
        problem.addLink(graph.links[loop], chart.spacing.arrowhead);
    return problem.solve({graph.flow, graph.trunks}, task.withoutReports());
}

} // namespace elbowroom::layered
