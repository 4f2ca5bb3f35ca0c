// Incremental routing is only a cache, and a cheap one.

#include "routing/place/course.h"
#include "routing/sketch.h"

namespace elbowroom::routing {
namespace {

/// Makes random edits to a scene and to a router alike. The canvas is small, so that shapes touch,
/// overlap and enclose each other often.
class RandomEditor {
public:
    RandomEditor(unsigned seed, bool anyStyle) : dice_(seed), anyStyle_(anyStyle) {}

    void edit() {
        const int choice = dice_.between(0, 99);
        const std::string shape = shapeId();
        const std::string connector = 'c' + std::to_string(dice_.between(0, 19));
        if (choice < 30) {
            router.setShape(shape, scene.shapes[shape] = someShape());
        } else if (choice < 55 && scene.shapes.contains(shape)) {
            scene.shapes[shape].box.x += dice_.between(-15, 15);
            scene.shapes[shape].box.y += dice_.between(-15, 15);
            router.setShape(shape, scene.shapes[shape]);
        } else if (choice < 88) {
            router.setConnector(connector, scene.connectors[connector] = someConnector());
        } else if (choice < 92) {
            scene.shapes.erase(shape);
            router.removeShape(shape);
        } else if (choice < 96) {
            scene.connectors.erase(connector);
            router.removeConnector(connector);
        } else if (choice < 98) {
            router.update([calls = dice_.between(0, 9)](double) mutable { return calls-- > 0; });
        } else {
            router.setSettings(scene.settings = someSettings());
        }
        if (dice_.percent(3))
            router.setConventions(scene.conventions = someConventions());
    }

    Scene scene;
    Router router;

private:
    std::string shapeId() { return Scene::nameOf(dice_.between(0, 15)); }
    double length(int least, int most) {
        const double whole = 10.0 * dice_.between(least, most);
        return whole + (dice_.percent(20) ? dice_.between(0, 39) / 4.0 : 0);
    }
    Point somePoint() { return {length(-20, 70), length(-20, 70)}; }

    Shape someShape() {
        const auto [x, y] = somePoint();
        const Box box{x, y, length(2, 14), length(2, 10)};
        const int kind = dice_.between(0, 11);
        if (kind == 4)
            return {{x, y, box.width, 15}, Role::Soft};
        if (kind == 5)
            return {.box = box, .rows = {{"only", box.height * 3 / 4}}};
        if (kind > 2)
            return kind == 3 ? diamond(box) : Shape{box};
        return {{x, y, 4 * box.width, 4 * box.height}, static_cast<Role>(kind)};
    }

    End someEnd() {
        End end{shapeId(), {}, {}, somePoint()};
        if (dice_.percent(35))
            end.side = static_cast<Side>(dice_.between(0, 3));
        if (end.side && dice_.percent(60))
            end.at = dice_.between(0, 4) / 4.0;
        return end;
    }

    Connector someConnector() {
        Connector connector{someEnd(), someEnd()};
        if (anyStyle_ && dice_.percent(25))
            connector.style = static_cast<Style>(dice_.between(1, 2));
        while (dice_.percent(20)) {
            const auto [x, y] = somePoint();
            connector.via.push_back(std::array<Via, 3>{{{x, {}}, {{}, y}, {x, y}}}[dice_.between(0, 2)]);
        }
        if (dice_.percent(10))
            connector.trunkGroup = 1;
        connector.labelled = dice_.percent(30);
        if (dice_.percent(15))
            connector.to.row = "only";
        return connector;
    }

    Conventions someConventions() {
        const auto flow = static_cast<Flow>(dice_.between(0, 3));
        return {dice_.percent(70) ? std::optional(flow) : std::nullopt, dice_.percent(70)};
    }

    Settings someSettings() {
        return {static_cast<Search>(dice_.between(0, 1)),
                static_cast<Strategy>(dice_.between(0, 2)),
                5.0 * dice_.between(0, 4),
                4.0 * dice_.between(0, 4),
                20.0 * dice_.between(0, 4),
                10.0 * dice_.between(2, 4)};
    }

    Dice dice_;
    bool anyStyle_;
};

constexpr unsigned seedCount = 6;

} // namespace

TEST(Incremental, EqualsFreshAfterAnyEdits) {
    for (unsigned seed = 1; seed <= seedCount; ++seed) {
        RandomEditor editor(seed, true);
        for (int step = 0; step < 100; ++step) {
            for (int edit = 0; edit <= step % 3; ++edit)
                editor.edit();
            editor.router.update();
            const Router fresh = editor.scene.routed();
            for (const auto& [id, connector] : editor.scene.connectors) {
                ASSERT_EQ(editor.router.route(id), fresh.route(id))
                    << "seed " << seed << " step " << step << ' ' << id;
                ASSERT_EQ(editor.router.stages(id), fresh.stages(id))
                    << "seed " << seed << " step " << step << ' ' << id;
            }
        }
    }
}

TEST(Incremental, RoutesAreWellFormedAfterAnyEdits) {
    for (unsigned seed = 1; seed <= seedCount; ++seed) {
        RandomEditor editor(seed, false);
        for (int step = 0; step < 300; ++step) {
            editor.edit();
            editor.router.update();
            for (const auto& [id, route] : scenes::routesOf(editor.router, editor.scene))
                ASSERT_EQ(scenes::judge(editor.scene, {{id, route}}).faults(), 0)
                    << "seed " << seed << " step " << step << ' ' << route;
        }
    }
}

TEST(Incremental, ADragAnnouncesExactlyTheRoutesThatChangeAndEndsInFreshOnes) {
    for (Scene scene : {scenes::flow(150), scenes::scatter(70), scenes::tangle(20),
                        asFlowchart(scenes::scatter(70)), asFlowchart(scenes::tangle(20))}) {
        Router router = scene.routed();
        for (const auto& [id, shape] : scenes::drags(scene, 60)) {
            const scenes::Routes before = scenes::routesOf(router, scene);
            router.setShape(id, scene.shapes[id] = shape);
            const std::vector<std::string> changed = router.update().changed;
            for (const auto& [connector, route] : before)
                ASSERT_EQ(std::ranges::count(changed, connector), route == router.route(connector) ? 0 : 1);
        }
        EXPECT_EQ(scenes::routesOf(router, scene), scenes::routesOf(scene.routed(), scene));
    }
}

TEST(Incremental, EveryStepOfADragAmongDetoursAndLongTrunksGivesTheFreshRoutesAndStages) {
    for (Scene scene : {asFlowchart(scenes::scatter(50)), scenes::dependencies(36)}) {
        Router router = scene.routed();
        for (const auto& [id, shape] : scenes::drags(scene, 40)) {
            router.setShape(id, scene.shapes[id] = shape);
            router.update();
            const Router fresh = scene.routed();
            for (const auto& [name, connector] : scene.connectors) {
                ASSERT_EQ(router.route(name), fresh.route(name)) << name;
                ASSERT_EQ(router.stages(name), fresh.stages(name)) << name;
            }
        }
    }
}

TEST(Incremental, ADragAmongLongTrunksOnSeveralThreadsEndsInFreshRoutes) {
    Scene scene = scenes::dependencies(126);
    Router router = scene.routed();
    for (const auto& [id, shape] : scenes::drags(scene, 4)) {
        router.setShape(id, scene.shapes[id] = shape);
        router.update();
    }
    EXPECT_EQ(scenes::routesOf(router, scene), scenes::routesOf(scene.routed(), scene));
}

TEST(Incremental, ManyMovesAtOnceOnAPageLargeEnoughToInsertOnSeveralThreadsEndInFreshRoutes) {
    Scene scene = asFlowchart(scenes::flow(3'300));
    ASSERT_GE(scene.connectors.size(), 4'000U);
    Router router = scene.routed();
    for (const auto& [id, shape] : scenes::drags(scene, 600))
        router.setShape(id, scene.shapes[id] = shape);
    router.update();
    EXPECT_EQ(scenes::routesOf(router, scene), scenes::routesOf(scene.routed(), scene));
}

TEST(Incremental, TheChannelOfALegBetweenTwoLanesDependsOnTheShapesInBoth) {
    World world;
    world.set("upper", {.box = {0, 0, 2'000, 1'200}, .role = Role::Container});
    world.set("lower", {.box = {0, 1'200, 2'000, 700}, .role = Role::Container});
    world.set("wall", {{900, 1'000, 120, 60}});
    const Rules rules;
    const Request request({}, {}, {}, world, rules);
    const auto at = [](Coord x, Coord y) { return Vec{x * pixel, y * pixel}; };
    const Course course({at(100, 100), at(200, 100), at(200, 150), at(300, 150), at(300, 1'200),
                         at(1'700, 1'200), at(1'700, 1'800), at(1'800, 1'800), at(1'800, 1'850)},
                        request);
    Surroundings around(world, rules, request);
    EXPECT_GT(channelOf(around, course, 4).comfortable.lo, 1'200 * pixel);
    EXPECT_TRUE(PackedRect(world.body(world.find("wall")).box).touchesAny(around.seen().parts()));
}

TEST(Incremental, AShapeDraggedOntoAndOffAnotherConnectorMovesIt) {
    Sketch sketch{{"a", {0, 0, 80, 40}}, {"b", {600, 0, 80, 40}}, {"c", {300, 500, 80, 80}}};
    sketch.connect(on("a"), on("b"));
    Router router = sketch.routed();
    for (const auto& [y, points] : {std::pair{-20.0, 4U}, {500.0, 2U}}) {
        router.setShape("c", {{300, y, 80, 80}});
        EXPECT_EQ(router.update().changed, std::vector<std::string>{"0"});
        EXPECT_EQ(router.route("0").points.size(), points);
    }
}

TEST(Incremental, SettingWhatIsThereAlreadyDoesNothing) {
    const Scene scene = scenes::flow(20);
    Router router = scene.routed();
    router.setSettings(scene.settings);
    router.setShape("s3", scene.shapes.at("s3"));
    router.setConnector("c3", scene.connectors.at("c3"));
    EXPECT_TRUE(router.update().searched.empty());
}

TEST(Incremental, ADragStepDoesASmallShareOfTheWork) {
    const Scene scene = scenes::flow(1000);
    Router router = scene.load();
    const Update fromNothing = router.update();
    EXPECT_LT(fromNothing.expanded, 150 * scene.connectors.size());
    constexpr std::size_t steps = 100;
    std::size_t expanded = 0;
    std::size_t searched = 0;
    for (const auto& [id, shape] : scenes::drags(scene, steps)) {
        router.setShape(id, shape);
        const Update update = router.update();
        expanded += update.expanded;
        searched += update.searched.size();
    }
    EXPECT_LT(25 * expanded, steps * fromNothing.expanded);
    EXPECT_LT(50 * searched, steps * fromNothing.searched.size());
}

TEST(Incremental, AStoppedUpdateCarriesOnToTheSameRoutes) {
    const Scene scene = scenes::flow(600);
    Router router = scene.load();
    std::vector<double> shares;
    const Progress nowAndThen = [&](double share) {
        shares.push_back(share);
        return shares.size() % 5 != 1;
    };
    Update update = router.update(nowAndThen);
    EXPECT_FALSE(update.finished);
    while (!update.finished)
        update = router.update(nowAndThen);
    EXPECT_EQ(update.changed.size(), scene.connectors.size());
    EXPECT_EQ(scenes::routesOf(router, scene), scenes::routesOf(scene.routed(), scene));
    EXPECT_TRUE(std::ranges::all_of(shares, [](double share) { return share >= 0 && share <= 1; }));
}

TEST(Incremental, EvenASmallUpdateCanBeStoppedAndStillGetsSomewhere) {
    const Scene scene = scenes::flow(10);
    Router router = scene.load();
    int stops = 0;
    while (stops < 100 && !router.update([](double) { return false; }).finished)
        ++stops;
    EXPECT_GT(stops, 0);
    EXPECT_EQ(scenes::routesOf(router, scene), scenes::routesOf(scene.routed(), scene));
}

TEST(Incremental, TheExploredNodesAreThoseThatWereCounted) {
    for (const Search search : {Search::Sparse, Search::Grid}) {
        Scene scene = scenes::scatter(30);
        scene.settings.search = search;
        const Router router = scene.routed();
        for (const auto& [id, connector] : scene.connectors)
            EXPECT_EQ(router.explored(id).size(), router.stages(id).expanded) << id;
    }
}

TEST(Router, NamesAnUnknownId) {
    const Router router;
    EXPECT_THROW(static_cast<void>(router.route("none")), std::out_of_range);
    EXPECT_THROW(static_cast<void>(router.isObstacle("none")), std::out_of_range);
}

} // namespace elbowroom::routing
