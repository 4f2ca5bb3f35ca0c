// Reads its input as a script of edits. After every few of them, the routes that were kept up to date
// must equal routes made from nothing, and be well formed.

#include <elbowroom/routing.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fuzzer/FuzzedDataProvider.h>
#include <limits>
#include <map>
#include <utility>

namespace elbowroom::routing {
namespace {

void require(bool holds, const char* claim, const std::string& connector) {
    if (holds)
        return;
    std::fprintf(stderr, "It does not hold for %s that %s.\n", connector.c_str(), claim);
    std::abort();
}

/// Makes values from the input: mostly on a small coarse grid, where they touch and line up.
class Dice {
public:
    Dice(const std::uint8_t* data, std::size_t size) : data_(data, size) {}

    [[nodiscard]] bool isSpent() { return data_.remaining_bytes() == 0; }
    int below(int limit) { return data_.ConsumeIntegralInRange(0, limit - 1); }
    bool oneIn(int count) { return below(count) == count - 1; }
    std::string shapeId() { return 's' + std::to_string(below(10)); }
    std::string connectorId() { return 'c' + std::to_string(below(10)); }

    double length(int steps) {
        constexpr std::array extremes{-1e300,
                                      -coordinateLimit,
                                      -35.0,
                                      0.004,
                                      99'999.99,
                                      coordinateLimit,
                                      std::numeric_limits<double>::infinity(),
                                      std::numeric_limits<double>::quiet_NaN()};
        const int roll = below(256);
        if (roll == 255)
            return extremes.at(below(extremes.size()));
        return 10.0 * (roll % steps) + (roll >= 224 ? below(1000) / 100.0 : 0);
    }

    Point point() { return {length(56), length(56)}; }

    Shape shape() {
        Shape result{.box = {length(56), length(56), length(16), length(16)}};
        const double width = result.box.width;
        const double height = result.box.height;
        const int variety = below(8);
        if (variety == 5) {
            result.outline = {{width / 2, 0}, {width, height / 2}, {width / 2, height}, {0, height / 2}};
            result.pointed = true;
        } else if (variety > 5) {
            result.role = variety == 6 ? Role::Container : Role::Ghost;
            result.box = {result.box.x, result.box.y, 3 * width, 3 * height};
        }
        return result;
    }

    End end() {
        const int variety = below(8);
        if (variety == 7)
            return {.point = point()};
        End result{.shape = shapeId()};
        if (variety >= 4)
            result.side = static_cast<Side>(below(4));
        if (variety >= 5)
            result.at = below(11) / 10.0;
        return result;
    }

    Connector connector() {
        Connector result{end(), end(), oneIn(5) ? static_cast<Style>(below(3)) : Style::Orthogonal};
        while (result.via.size() < 4 && oneIn(4)) {
            const auto [x, y] = point();
            const int variety = below(3);
            result.via.push_back({variety == 0 ? std::nullopt : std::optional(x),
                                  variety == 1 ? std::nullopt : std::optional(y)});
        }
        return result;
    }

    Settings settings() {
        return {.search = static_cast<Search>(below(2)),
                .strategy = static_cast<Strategy>(below(3)),
                .clearance = length(4),
                .spacing = length(3),
                .bendCost = length(12),
                .step = 10 + length(4)};
    }

private:
    FuzzedDataProvider data_;
};

void checkForm(const std::string& id, const Route& route, Style style) {
    require(route.points.size() >= 2, "a route has two points or more", id);
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const Point from = route.points[i - 1];
        const Point to = route.points[i];
        require(std::isfinite(from.x + from.y + to.x + to.y), "every point is finite", id);
        require(style != Style::Orthogonal || from.x == to.x || from.y == to.y,
                "every segment is level or upright", id);
    }
}

class Script {
public:
    explicit Script(Dice& dice) : dice_(dice) {}

    void edit() {
        const int choice = dice_.below(16);
        if (choice < 7) {
            const std::string id = dice_.shapeId();
            live_.setShape(id, shapes_[id] = dice_.shape());
        } else if (choice < 12) {
            const std::string id = dice_.connectorId();
            live_.setConnector(id, connectors_[id] = dice_.connector());
        } else if (choice == 12) {
            const std::string id = dice_.shapeId();
            shapes_.erase(id);
            live_.removeShape(id);
        } else if (choice == 13) {
            const std::string id = dice_.connectorId();
            connectors_.erase(id);
            live_.removeConnector(id);
        } else if (choice == 14) {
            live_.setSettings(settings_ = dice_.settings());
        } else {
            noteChanges(live_.update([calls = dice_.below(3)](double) mutable { return calls-- > 0; }));
        }
    }

    void check() {
        noteChanges(live_.update());
        Router fresh(settings_);
        for (const auto& [id, connector] : connectors_)
            fresh.setConnector(id, connector);
        for (const auto& [id, shape] : shapes_)
            fresh.setShape(id, shape);
        fresh.update();
        for (const auto& [id, connector] : connectors_) {
            checkForm(id, live_.route(id), connector.style);
            require(live_.route(id) == fresh.route(id), "the kept route equals a fresh one", id);
            require(routes_[id] == fresh.route(id), "every change was announced", id);
        }
    }

private:
    /// Follows the routes as a canvas would: only through what updates announce.
    void noteChanges(const Update& update) {
        announced_.insert(announced_.end(), update.changed.begin(), update.changed.end());
        if (!update.finished)
            return;
        for (const std::string& id : std::exchange(announced_, {})) {
            if (connectors_.contains(id))
                routes_[id] = live_.route(id);
        }
    }

    Dice& dice_;
    Router live_;
    Settings settings_;
    std::map<std::string, Shape> shapes_;
    std::map<std::string, Connector> connectors_;
    std::map<std::string, Route> routes_;
    std::vector<std::string> announced_;
};

} // namespace
} // namespace elbowroom::routing

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    elbowroom::routing::Dice dice(data, size);
    elbowroom::routing::Script script(dice);
    while (!dice.isSpent()) {
        script.edit();
        if (dice.oneIn(4))
            script.check();
    }
    script.check();
    return 0;
}
