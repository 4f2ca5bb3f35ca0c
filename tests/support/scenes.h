#pragma once

// Seeded diagrams and drags for tests and benchmarks. They need no Qt, and are the same everywhere.

#include <elbowroom/routing.h>

#include <cmath>
#include <map>
#include <numbers>
#include <random>

namespace elbowroom::scenes {

/// The standard distributions differ between libraries, and the engine does not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
    }
    bool percent(int chance) { return between(1, 100) <= chance; }

private:
    std::mt19937 engine_;
};

struct Scene {
    routing::Settings settings;
    routing::Conventions conventions;
    std::map<std::string, routing::Shape> shapes;
    std::map<std::string, routing::Connector> connectors;

    void link(int from, int to) {
        if (from != to)
            connectors['c' + std::to_string(connectors.size())] = {{nameOf(from)}, {nameOf(to)}};
    }
    static std::string nameOf(int shape) { return 's' + std::to_string(shape); }

    /// A router that holds the scene and has yet to route it.
    routing::Router load() const {
        routing::Router router(settings);
        router.setConventions(conventions);
        for (const auto& [id, shape] : shapes)
            router.setShape(id, shape);
        for (const auto& [id, connector] : connectors)
            router.setConnector(id, connector);
        return router;
    }

    routing::Router routed() const {
        routing::Router router = load();
        router.update();
        return router;
    }
};

/// As the editor's new pages are.
inline Scene asFlowchart(Scene scene) {
    scene.conventions = {routing::Flow::Down, true};
    return scene;
}

/// Numbers `count` shapes along the rows of a square.
class Square {
public:
    explicit Square(int count) : count_(count), columns_(static_cast<int>(std::ceil(std::sqrt(count)))) {}
    int row(int shape) const { return shape / columns_; }
    int column(int shape) const { return shape % columns_; }
    /// The shape that many rows and columns on; past the edge, the shape itself.
    int beside(int shape, int rows, int columns) const {
        const int target = shape + rows * columns_ + columns;
        const bool inside = column(shape) + columns >= 0 && column(shape) + columns < columns_;
        return inside && target >= 0 && target < count_ ? target : shape;
    }

private:
    int count_;
    int columns_;
};

/// Rows and columns that line up, as in a flowchart: steps down, branches, and some loops back.
inline Scene flow(int count, unsigned seed = 1) {
    Dice dice(seed);
    const Square square(count);
    Scene scene;
    for (int i = 0; i < count; ++i) {
        const double width = 20.0 * dice.between(5, 7);
        const double height = 20.0 * dice.between(2, 4);
        scene.shapes[Scene::nameOf(i)] = {
            {230.0 * square.column(i) - width / 2, 160.0 * square.row(i) - height / 2, width, height}};
        scene.link(i, square.beside(i, 1, dice.percent(70) ? 0 : dice.between(-1, 1)));
        const int branch = dice.between(-2, 2);
        if (dice.percent(25))
            scene.link(i, square.beside(i, dice.between(1, 2), branch));
        if (dice.percent(10))
            scene.link(i, square.beside(i, -dice.between(1, 5), branch));
    }
    return scene;
}

/// Boxes of any size with nothing lined up, and no connectors yet.
inline Scene strewn(int count, Dice& dice) {
    const Square square(count);
    Scene scene;
    for (int i = 0; i < count; ++i) {
        const int width = dice.between(60, 160);
        const int height = dice.between(36, 100);
        scene.shapes[Scene::nameOf(i)] = {{250.0 * square.column(i) + dice.between(0, 210 - width),
                                           190.0 * square.row(i) + dice.between(0, 150 - height), 1.0 * width,
                                           1.0 * height}};
    }
    return scene;
}

/// Strewn boxes, linked mostly to their neighbours.
inline Scene scatter(int count, unsigned seed = 1) {
    Dice dice(seed);
    const Square square(count);
    Scene scene = strewn(count, dice);
    for (int i = 0; i < count * 3 / 2; ++i) {
        const int from = dice.between(0, count - 1);
        const int reach = dice.percent(8) ? 8 : 2;
        const int rows = dice.between(-reach, reach);
        scene.link(from, square.beside(from, rows, dice.between(-reach, reach)));
    }
    return scene;
}

/// Strewn boxes with two connectors each, to anywhere.
inline Scene tangle(int count, unsigned seed = 1) {
    Dice dice(seed);
    Scene scene = strewn(count, dice);
    for (int i = 0; i < 2 * count; ++i)
        scene.link(i / 2, dice.between(0, count - 1));
    return scene;
}

/// A flowchart of three rows that are screens wide. Each shape leads to two further down, the first in a row
/// most often.
inline Scene dependencies(int count, unsigned seed = 1) {
    Dice dice(seed);
    const int columns = count / 3;
    Scene scene;
    for (int i = 0; i < 3 * columns; ++i) {
        const int row = i / columns;
        scene.shapes[Scene::nameOf(i)] = {{600.0 * (i % columns) + 170 * row, 400.0 * row, 120, 60}};
        for (int link = 0; link < 2 && row < 2; ++link) {
            const int lowerRow = dice.between(row + 1, 2);
            scene.link(i, lowerRow * columns + dice.between(0, dice.between(0, columns - 1)));
        }
    }
    return asFlowchart(scene);
}

struct Move {
    std::string id;
    routing::Shape shape;
};

/// One box after another is dragged 20 steps of 12 px, over whatever lies in its way.
inline std::vector<Move> drags(Scene scene, int steps, unsigned seed = 1) {
    Dice dice(seed);
    std::vector<Move> moves;
    std::string id;
    double angle = 0;
    for (int step = 0; step < steps; ++step) {
        if (step % 20 == 0) {
            id = Scene::nameOf(dice.between(0, static_cast<int>(scene.shapes.size()) - 1));
            angle = dice.between(0, 359) * std::numbers::pi / 180;
        }
        routing::Shape& shape = scene.shapes.at(id);
        shape.box.x += std::round(12 * std::cos(angle));
        shape.box.y += std::round(12 * std::sin(angle));
        moves.push_back({id, shape});
    }
    return moves;
}

/// One shape linked to each of a row below it.
inline Scene hub(int count, unsigned /*seed*/ = 1) {
    Scene scene;
    scene.shapes[Scene::nameOf(count)] = {{80.0 * count, -200, 120, 60}};
    for (int shape = 0; shape < count; ++shape) {
        scene.shapes[Scene::nameOf(shape)] = {{160.0 * shape, 0, 120, 60}};
        scene.link(count, shape);
    }
    return scene;
}

/// Each shape lies on the one before, and is linked to it.
inline Scene pile(int count, unsigned /*seed*/ = 1) {
    Scene scene;
    for (int shape = 0; shape < count; ++shape) {
        scene.shapes[Scene::nameOf(shape)] = {{10.0 * shape, 10.0 * shape, 120, 60}};
        scene.link(std::max(0, shape - 1), shape);
    }
    return scene;
}

/// One connector right across scattered shapes, to the top of a shape that has another `gap` above it.
inline Scene hemmedIn(int count, double gap) {
    Scene scene = scatter(count);
    scene.shapes["target"] = {{-400, -300, 120, 60}};
    scene.shapes["lid"] = {{-400, -360 - gap, 120, 60}};
    scene.connectors = {{"c", {{Scene::nameOf(count - 1)}, {"target", routing::Side::Top, 0.5}}}};
    return scene;
}

} // namespace elbowroom::scenes
