// A lone connector's sparse search against a search that tries every lattice point.

#include "routing/sketch.h"

#include <queue>

namespace elbowroom::routing {
namespace {

/// Everything in these scenes lies on multiples of this, so the lattice holds an optimal route.
constexpr int unit = 10;

struct Pose {
    int x;
    int y;
    int side; ///< The heading, as the side that faces that way.

    Pose ahead() const {
        return {x + unit * std::array{-1, 1, 0, 0}[side], y + unit * std::array{0, 0, -1, 1}[side], side};
    }
    auto operator<=>(const Pose&) const = default;
};

Pose portOf(const Scene& scene, const End& end) {
    const Box& box = scene.shapes.at(*end.shape).box;
    const int side = static_cast<int>(*end.side);
    return {static_cast<int>(box.x + box.width * std::array{0.0, 1.0, 0.5, 0.5}[side]),
            static_cast<int>(box.y + box.height * std::array{0.5, 0.5, 0.0, 1.0}[side]), side};
}

bool isFreeStep(const Scene& scene, Pose from, const std::string& ignored = "") {
    const double x = (from.x + from.ahead().x) / 2.0;
    const double y = (from.y + from.ahead().y) / 2.0;
    return x > -50 && x < 600 && y > -50 && y < 600 &&
           std::ranges::none_of(scene.shapes, [&](const auto& entry) {
               const Box& box = entry.second.box;
               return entry.first != ignored && std::abs(x - box.x - box.width / 2) < box.width / 2 + unit &&
                      std::abs(y - box.y - box.height / 2) < box.height / 2 + unit;
           });
}

std::optional<double> bruteForceCost(const Scene& scene, const Connector& connector) {
    const Pose start = portOf(scene, connector.from);
    const Pose finish = portOf(scene, connector.to);
    if (!isFreeStep(scene, start, *connector.from.shape) || !isFreeStep(scene, finish, *connector.to.shape))
        return std::nullopt;
    using Entry = std::pair<double, Pose>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::set<Pose> done;
    std::optional<double> best;
    open.emplace(unit, start.ahead());
    for (; !open.empty() && open.top().first < best.value_or(1e9); open.pop()) {
        const auto [cost, pose] = open.top();
        for (int side = 0; side < 4 && !done.contains(pose); ++side) {
            const Pose leaving{pose.x, pose.y, side};
            const double total = cost + unit + (side == pose.side ? 0 : scene.settings.bendCost);
            if (side == (pose.side ^ 1))
                continue;
            if (leaving.ahead() == Pose{finish.x, finish.y, finish.side ^ 1})
                best = std::min(best.value_or(total), total);
            else if (isFreeStep(scene, leaving))
                open.emplace(total, leaving.ahead());
        }
        done.insert(pose);
    }
    return best;
}

/// Boxes that do not overlap, though their zones may. The first two, the ends, stand well apart.
Scene latticeScene(Dice& dice) {
    Scene scene;
    scene.settings.bendCost = 20.0 * dice.between(0, 5);
    while (scene.shapes.size() < 16) {
        const Box box{10.0 * dice.between(0, 40), 10.0 * dice.between(0, 40), 20.0 * dice.between(1, 7),
                      20.0 * dice.between(1, 7)};
        const double gap = scene.shapes.size() == 1 ? 2 * unit : 0;
        const bool fits = std::ranges::all_of(scene.shapes, [&](const auto& entry) {
            const Box& other = entry.second.box;
            return std::max({box.x - other.x - other.width, other.x - box.x - box.width,
                             box.y - other.y - other.height, other.y - box.y - box.height}) >= gap;
        });
        if (fits)
            scene.shapes[Scene::nameOf(static_cast<int>(scene.shapes.size()))] = {box};
    }
    scene.connectors["c"] = {pinned("s0", static_cast<Side>(dice.between(0, 3))),
                             pinned("s1", static_cast<Side>(dice.between(0, 3)))};
    return scene;
}

} // namespace

TEST(SparseSearch, CostsTheSameAsBruteForce) {
    Dice dice(5);
    int compared = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Scene scene = latticeScene(dice);
        const Router router = scene.routed();
        const std::optional<double> best = bruteForceCost(scene, scene.connectors.at("c"));
        ASSERT_EQ(router.route("c").status == Status::Ok, best.has_value()) << "trial " << trial;
        if (!best)
            continue;
        const scenes::Verdict found =
            scenes::judge(scene, {{"c", {Status::Ok, router.stages("c").straightened}}});
        ASSERT_EQ(found.length + scene.settings.bendCost * found.bends, *best) << "trial " << trial;
        ++compared;
    }
    EXPECT_GT(compared, 100);
}

} // namespace elbowroom::routing
