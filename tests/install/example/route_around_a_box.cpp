#include <elbowroom/routing.h>

#include <iostream>

int main() {
    elbowroom::routing::Router router;
    router.setShape("order", {.box = {0, 0, 100, 60}});
    router.setShape("ship", {.box = {400, 0, 100, 60}});
    router.setConnector("next", {.from = {.shape = "order"}, .to = {.shape = "ship"}});

    // First in the way, then clear of it. Each update routes only what the move affects.
    for (const double y : {-20, 200}) {
        router.setShape("wall", {.box = {200, y, 100, 120}});
        router.update();
        for (const auto& point : router.route("next").points)
            std::cout << '(' << point.x << ", " << point.y << ") ";
        std::cout << '\n';
    }
}
