#include "routing/search/straightener.h"
#include "routing/sketch.h"

namespace elbowroom::routing {
namespace {

Passage avoiding(const std::vector<Rect>& zones) {
    return [zones](Vec from, Vec to) {
        return std::ranges::none_of(zones, [&](const Rect& zone) { return enters(from, to, zone); });
    };
}

/// A wandering orthogonal path that enters no zone.
Polyline wander(Dice& dice, const Passage& isClear) {
    Polyline path{{0, 0}};
    for (int step = 0; step < 40; ++step) {
        const Axis axis = path.size() % 2 == 0 ? X : Y;
        const Vec next = advanced(path.back(), headingAlong(axis, dice.between(-1, 2)), dice.between(1, 6));
        if (isClear(path.back(), next))
            path.push_back(next);
    }
    return path;
}

} // namespace

TEST(Straightener, AStaircaseBecomesOneStep) {
    const Polyline stairs{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {4, 2}, {4, 4}, {6, 4}, {6, 6}, {8, 6}};
    EXPECT_EQ(straightened(stairs, avoiding({})).size(), 4U);
    EXPECT_EQ(straightened(stairs, avoiding({}), {false, false}).size(), 3U);
}

TEST(Straightener, AUIsCutOffUnlessSomethingStandsInIt) {
    const Polyline bump{{0, 0}, {2, 0}, {2, 5}, {6, 5}, {6, 0}, {9, 0}};
    EXPECT_EQ(straightened(bump, avoiding({})), (Polyline{{0, 0}, {9, 0}}));
    EXPECT_EQ(straightened(bump, avoiding({{{3, 5}, {-2, 4}}})), bump);
}

TEST(Straightener, NeverAddsABendOrLengthOrEntersAZone) {
    Dice dice(11);
    int improved = 0;
    for (int trial = 0; trial < 500; ++trial) {
        std::vector<Rect> zones(12);
        for (Rect& zone : zones)
            zone = Rect::only({dice.between(5, 40), dice.between(-10, 40)}).grown(dice.between(1, 4));
        const Passage isClear = avoiding(zones);
        const Polyline before = wander(dice, isClear);
        const Polyline after = straightened(before, isClear);
        ASSERT_LE(after.size(), before.size());
        ASSERT_LE(manhattanLength(after), manhattanLength(before));
        ASSERT_EQ(std::ranges::adjacent_find(after, std::not_fn(isClear)), after.end());
        ASSERT_EQ(after.front(), before.front());
        ASSERT_EQ(after.back(), before.back());
        ASSERT_EQ(headingOf(after[0], after[1]), headingOf(before[0], before[1]));
        improved += after.size() < before.size();
    }
    EXPECT_GT(improved, 450);
}

TEST(Smoother, DropsWhatLiesBetweenPointsThatSeeEachOther) {
    const Polyline path{{0, 0}, {1, 1}, {2, 2}, {2, 4}, {4, 6}, {8, 6}, {8, 3}, {9, 0}};
    EXPECT_EQ(smoothed(path, avoiding({})), (Polyline{{0, 0}, {9, 0}}));
    EXPECT_EQ(smoothed(path, avoiding({{{4, 7}, {-3, 5}}})), (Polyline{{0, 0}, {4, 6}, {8, 6}, {9, 0}}));
}

TEST(Smoother, TakesAnyRuleOfPassage) {
    // A walker may climb 1 and fall 3 from one cell to the next.
    const std::vector<std::vector<int>> heights{{0, 0, 3, 3, 3}, //
                                                {0, 0, 3, 3, 3},
                                                {0, 1, 2, 3, 3}};
    const Passage canWalk = [&](Vec from, Vec to) {
        const Coord steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        const auto heightAt = [&](Coord step) {
            const auto along = [&](Axis axis) {
                return (2 * (from[axis] * (steps - step) + to[axis] * step) + steps) / (2 * steps);
            };
            return heights[along(Y)][along(X)];
        };
        for (Coord step = 1; step <= steps; ++step) {
            const int climb = heightAt(step) - heightAt(step - 1);
            if (climb > 1 || climb < -3)
                return false;
        }
        return true;
    };
    Polyline byTheRamp{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 2}, {4, 1}, {4, 0}};
    EXPECT_EQ(smoothed(byTheRamp, canWalk), (Polyline{{0, 0}, {0, 2}, {4, 2}, {4, 0}}));
    std::ranges::reverse(byTheRamp);
    EXPECT_EQ(smoothed(byTheRamp, canWalk), (Polyline{{4, 0}, {0, 0}}));
}

TEST(Smoother, ATautPathBendsOnlyAtCorners) {
    const Rect zone{{40, 60}, {-50, 20}};
    const auto cornersIn = [&](const Rect&) { return Polyline{{40, -50}, {60, -50}, {40, 20}, {60, 20}}; };
    EXPECT_EQ(tautened({{0, 0}, {50, 90}, {100, 0}}, cornersIn, avoiding({zone})),
              (Polyline{{0, 0}, {40, 20}, {60, 20}, {100, 0}}));
}

} // namespace elbowroom::routing
