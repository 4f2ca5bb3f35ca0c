#include "arrange/plans.h"
#include "arrange/tidy.h"

#include <random>

namespace elbowroom {
namespace {

using namespace plans;

Page tidy(const Page& page, const std::optional<QSet<QString>>& only = {}) {
    return tidied(page, only);
}

TEST(Tidy, LinesUpAndEvensOutOnlyWhatIsNearlySo) {
    const Page page = tidy(
        pageOf({step("a", 0, 0), step("b", 14, 102), step("c", 0, 220), step("d", 60, 500)}, "a>b b>c c>d"));
    EXPECT_EQ(page, pageOf({step("a", 0, 0), step("b", 0, 110), step("c", 0, 220), step("d", 60, 500)},
                           "a>b b>c c>d"));
}

TEST(Tidy, LeavesWhatIsNotSelected) {
    const Page page = tidy(pageOf({step("a", 0, 0), step("b", 7, 110), step("c", 5, 220)}, "a>b b>c"),
                           QSet<QString>{"a", "b"});
    EXPECT_EQ(boxOf(page, "b").x(), 0);
    EXPECT_EQ(boxOf(page, "c").x(), 5);
}

TEST(Tidy, FitsContainersButOnlyGrowsLanes) {
    const Page page = tidy(pageOf({lane("one", 0), lane("two", 1), step("a", 100, 110, "one"),
                                   frame("box", {900, 0, 500, 500}), step("b", 1000, 300, "box")}));
    EXPECT_EQ(boxOf(page, "two"), QRectF(0, 190, 600, 140));
    EXPECT_EQ(boxOf(page, "box"), QRectF(980, 252, 160, 128));
}

TEST(Tidy, LeavesWhatLiesOnALargeShapeAndTheRowsOfATable) {
    const Page page = pageOf({pages::box("map", {0, 0, 600, 400}),
                              step("pin", 100, 100),
                              frame("table", {900, 0, 200, 88}),
                              {.id = "row", .box = {900, 28, 200, 30}, .parent = "table"},
                              {.id = "next", .box = {900, 58, 200, 30}, .parent = "table"}});
    EXPECT_EQ(tidy(page), page);
}

TEST(Tidy, KeepsLanesEdgeToEdgeWhenItPartsTheirSteps) {
    const Page page = tidy(pageOf({lane("one", 0), lane("two", 1), step("a", 100, 30, "one"),
                                   step("b", 100, 70, "one"), step("c", 300, 180, "two")},
                                  "a>b b>c"));
    expectSound(page);
    EXPECT_EQ(boxOf(page, "one").bottomLeft(), boxOf(page, "two").topLeft());
    EXPECT_EQ(boxOf(page, "one").width(), boxOf(page, "two").width());
}

TEST(Tidy, PartsOverlapsAndThenHasNothingMoreToDo) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&](int end) { return static_cast<int>(random() % end); };
        Page page = pageOf({frame("box", {0, 0, 10, 10})});
        for (int i = 0; i < 20; ++i) {
            page.shapes.append(step(QString::number(i), below(900) - (i < 4 ? 2'000 : 0), below(600),
                                    i < 4 ? std::optional("box") : std::nullopt));
            page.connectors.append(
                pages::link(QString::number(i), QString::number(i), QString::number(below(20))));
        }
        page = tidy(page);
        expectSound(page);
        EXPECT_TRUE(tidy(page) == page);
    }
}

} // namespace
} // namespace elbowroom
