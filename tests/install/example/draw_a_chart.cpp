#include <elbowroom/layout.h>

#include <iostream>

int main() {
    elbowroom::layered::Graph graph;
    graph.nodes = {{.size = {120, 80}, .decision = true}, {.size = {120, 40}}, {.size = {120, 40}}};
    graph.links = {{.from = 0, .to = 1, .label = {24, 16}}, {.from = 0, .to = 2, .label = {20, 16}}};

    const auto drawing = elbowroom::layered::draw(graph).value();
    for (const auto& box : drawing.nodes)
        std::cout << "node at (" << box.x << ", " << box.y << ")\n";
    for (const auto& [route, label] : drawing.links)
        std::cout << "link of " << route.points.size() << " points, label at (" << label.x << ", " << label.y
                  << ")\n";
}
