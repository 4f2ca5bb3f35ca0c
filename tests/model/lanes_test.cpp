#include "model/lanes.h"

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

Shape container(const QString& id, const QRectF& box, std::optional<ContainerRole> role = {},
                const std::optional<QString>& parent = {}) {
    return {.id = id, .kind = Kind::Container, .box = box, .parent = parent, .role = role};
}

/// One letter for each shape after recognition: L for a lane, P for a phase and a dash for no role.
std::string recognised(const QList<Shape>& shapes) {
    Diagram diagram{.pages = {{.shapes = shapes}}};
    recogniseLanes(diagram);
    std::string letters;
    for (const Shape& shape : std::as_const(diagram.pages[0].shapes))
        letters += isLane(shape) ? 'L' : isPhase(shape) ? 'P' : '-';
    return letters;
}

TEST(Lanes, TheRoleDecidesAndNotTheGeometry) {
    EXPECT_TRUE(laneSetsOf({.shapes = {container("a", {0, 0, 600, 100}), container("b", {0, 100, 600, 100})}})
                    .isEmpty());
    const QList<LaneSet> sets =
        laneSetsOf({.shapes = {container("pool", {0, 0, 900, 900}),
                               container("b", {20, 130, 400, 100}, ContainerRole::Lane, "pool"),
                               container("a", {0, 0, 600, 100}, ContainerRole::Lane, "pool")}});
    ASSERT_EQ(sets.size(), 1);
    EXPECT_EQ(sets[0].runs, Qt::Horizontal);
    EXPECT_EQ(sets[0].lanes, (QList<qsizetype>{2, 1}));
}

TEST(Lanes, StacksThatLieApartArePoolsWithPhasesOfTheirOwn) {
    const Page page{.shapes = {container("a", {0, 0, 100, 600}, ContainerRole::Lane),
                               container("b", {100, 0, 100, 600}, ContainerRole::Lane),
                               container("c", {500, 0, 100, 600}, ContainerRole::Lane),
                               container("late", {470, 300, 130, 300}, ContainerRole::Phase),
                               container("early", {470, 30, 130, 270}, ContainerRole::Phase)}};
    const QList<LaneSet> sets = laneSetsOf(page);
    ASSERT_EQ(sets.size(), 2);
    EXPECT_EQ(sets[0].runs, Qt::Vertical);
    EXPECT_TRUE(sets[0].phases.isEmpty());
    EXPECT_EQ(sets[1].phases, (QList<qsizetype>{4, 3}));
    EXPECT_EQ(laneSetWith(page, 3).value_or(LaneSet()).lanes, QList<qsizetype>{2});
}

TEST(Lanes, AreRecognisedWithinTwoPixels) {
    const Shape first = container("a", {0.4, 0, 600, 100});
    EXPECT_EQ(recognised({first, container("b", {0.6, 100.2, 600, 100})}), "LL");
    EXPECT_EQ(recognised({first, container("b", {2, 101.9, 597, 100})}), "LL");
    EXPECT_EQ(recognised({first, container("b", {0, 103, 600, 100})}), "--");
    EXPECT_EQ(recognised({first, container("b", {0, 100, 590, 100})}), "--");
}

TEST(Lanes, OneThatFillsItsPoolIsRecognised) {
    EXPECT_EQ(
        recognised({container("pool", {0, 0, 600, 128}), container("a", {0, 28, 600, 100}, {}, "pool")}),
        "-L");
    EXPECT_EQ(recognised({container("box", {0, 0, 600, 200}), container("a", {20, 48, 500, 100}, {}, "box")}),
              "--");
}

TEST(Lanes, TheStackWithoutMembersBecomesThePhases) {
    const QList<Shape> grid{container("a", {0, 0, 600, 250}), container("b", {0, 250, 600, 250}),
                            container("p", {30, -30, 270, 530}), container("q", {300, -30, 300, 530})};
    EXPECT_EQ(recognised(grid + QList<Shape>{{.id = "step", .parent = "b"}}), "LLPP-");
    EXPECT_EQ(recognised(grid + QList<Shape>{{.id = "step", .parent = "q"}}), "PPLL-");
}

TEST(Lanes, ADiagramWithARoleIsNotGuessedAt) {
    EXPECT_EQ(recognised({container("a", {0, 0, 600, 100}), container("b", {0, 100, 600, 100}),
                          container("c", {0, 900, 600, 100}, ContainerRole::Lane)}),
              "--L");
}

} // namespace
} // namespace elbowroom
