#include "layout/simplex.h"

#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <random>

namespace elbowroom::layered {
namespace {

TEST(Simplex, FindsTheLeastCostThatTryingEverythingFinds) {
    constexpr int count = 4;
    constexpr int range = 8;
    for (unsigned seed = 0; seed < 100; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&](int end) { return static_cast<int>(random() % end); };
        Simplex simplex(count);
        std::vector<Simplex::Bound> bounds;
        std::vector<std::pair<Simplex::Bound, int>> pulls;
        for (int i = 0; i < 4; ++i) {
            const int low = below(count - 1);
            bounds.push_back({low, low + 1 + below(count - 1 - low), below(3)});
            simplex.require(bounds.back().low, bounds.back().high, bounds.back().distance);
            const auto& [pull, cost] =
                pulls.emplace_back(Simplex::Bound{below(count), below(count), below(5) - 2}, 1 + below(3));
            simplex.attract(pull.low, pull.high, pull.distance, cost);
        }
        const auto costOf = [&](const auto& values) {
            int total = 0;
            for (const auto& [low, high, distance] : bounds)
                total += values[high] - values[low] < distance ? 1'000 : 0;
            for (const auto& [pull, cost] : pulls)
                total += cost * std::abs(values[pull.high] - values[pull.low] - pull.distance);
            return total;
        };
        int least = std::numeric_limits<int>::max();
        for (int code = 0; code < range * range * range * range; ++code)
            least = std::min(least,
                             costOf(std::array{code % range, code / range % range,
                                               code / range / range % range, code / range / range / range}));
        EXPECT_EQ(costOf(simplex.solve()), least) << seed;
    }
}

} // namespace
} // namespace elbowroom::layered
