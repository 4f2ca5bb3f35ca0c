// Uses every name of the first release's header, and sets members by position as well as by name.

#include <elbowroom/routing.h>

#include <iostream>
#include <stdexcept>

using namespace elbowroom::routing;

namespace {

void expect(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

Router twoShapesAndAWall(Search search, Strategy strategy) {
    Router router(Settings{search, strategy, 10, 8, 40, 20});
    router.setShape("a", {Box{0, 0, 100, 60}, Role::Solid, {}, false});
    router.setShape("b", {.box = {.x = 400, .y = 0, .width = 100, .height = 60},
                          .role = Role::Solid,
                          .outline = {{50, 0}, {100, 30}, {50, 60}, {0, 30}},
                          .pointed = true});
    router.setShape("wall", {.box = {200, -20, 100, 120}});
    router.setShape("frame", {.box = {-200, -200, 900, 600}, .role = Role::Container});
    router.setShape("ghost", {.box = {120, 0, 20, 60}, .role = Role::Ghost});
    router.setConnector("c",
                        {End{"a", Side::Right, 0.5, Point{}}, End{"b", Side::Left}, Style::Orthogonal, {}});
    return router;
}

void routeRoundTheWall(Search search, Strategy strategy) {
    Router router;
    router = twoShapesAndAWall(search, strategy);
    const Progress carryOn = [](double share) { return share <= 1; };
    const Update update = router.update(carryOn);
    const std::vector<std::string> only{"c"};
    expect(update.finished && update.changed == only && update.searched == only && update.expanded > 0,
           "update");
    const Stages stages = router.stages("c");
    expect(stages.raw.size() >= stages.straightened.size() && stages.expanded > 0, "stages");
    expect(!router.explored("c").empty(), "explored");
    expect(router.route("c").status == Status::Ok && router.route("c").points.size() > 2, "the detour");
    expect(router.isObstacle("wall") && !router.isObstacle("frame") && !router.isObstacle("ghost"), "roles");

    router.removeShape("wall");
    router.update();
    expect(router.route("c") == Route{Status::Ok, {{100, 30}, {400, 30}}}, "the straight route");
}

void useTheRest() {
    Router router = twoShapesAndAWall(Search::Sparse, Strategy::AStar);
    router.setSettings({.search = Search::Sparse,
                        .strategy = Strategy::AStar,
                        .clearance = 10,
                        .spacing = 8,
                        .bendCost = 40,
                        .step = 20});
    router.setConnector("line", {.from = {.point = {.x = 0, .y = 200}},
                                 .to = {.point = {100, 200}},
                                 .style = Style::Straight,
                                 .via = {Via{.x = 50, .y = 250}}});
    router.setConnector("direct", {.from = {.shape = "a", .side = Side::Top, .at = 0.25},
                                   .to = {.shape = "b", .side = Side::Bottom},
                                   .style = Style::Direct});
    router.removeConnector("c");
    router.update();
    expect(router.route("line").points == std::vector<Point>{{0, 200}, {50, 250}, {100, 200}}, "via");
    const Route& direct = router.route("direct");
    expect(direct.status != Status::Tight && direct.status != Status::Blocked &&
               direct.points.front() == Point{25, 0},
           "a pinned end");
    expect(coordinateLimit >= 10'000'000, "the limit");
    try {
        static_cast<void>(router.route("c"));
        expect(false, "an unknown id");
    } catch (const std::out_of_range&) {
    }
}

} // namespace

int main() try {
    routeRoundTheWall(Search::Sparse, Strategy::AStar);
    for (const Strategy strategy : {Strategy::AStar, Strategy::Dijkstra, Strategy::Greedy})
        routeRoundTheWall(Search::Grid, strategy);
    useTheRest();
} catch (const std::exception& error) {
    std::cerr << "No longer as released: " << error.what() << '\n';
    return 1;
}
