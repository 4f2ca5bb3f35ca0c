#include "editor/editing.h"
#include "editor/edits/connectors.h"
#include "editor/edits/placement.h"
#include "editor/queries/snapping.h"

#include <algorithm>

namespace elbowroom {
namespace {

using pages::box;
using Precision = Editing;

TEST_F(Precision, SnapsToCentresThenEdgesThenTheGrid) {
    start({box("a", {3, 3, 100, 60})});
    const auto snappedLeft = [&](double left, Qt::KeyboardModifiers modifiers = {}) {
        const QRectF wanted(left, 300, 40, 40);
        return Snapper(workspace, modifiers, wanted).snapBox(wanted).left();
    };
    EXPECT_EQ(snappedLeft(37), 33);
    EXPECT_EQ(snappedLeft(-1), 3);
    EXPECT_EQ(snappedLeft(217), 220);
    EXPECT_EQ(snappedLeft(37, Qt::AltModifier), 37);
}

TEST_F(Precision, SnapsToEqualGapsAndShowsThem) {
    start({box("a", {0, 0, 100, 60}), box("b", {137, 0, 100, 60}), box("c", {900, 0, 100, 60})});
    for (const auto& [from, to] : {std::pair(271.0, 274.0), std::pair(515.0, 518.5)}) {
        const QRectF wanted(from, 0, 100, 60);
        Snapper snapper(workspace, {}, wanted);
        EXPECT_EQ(snapper.snapBox(wanted).left(), to);
        EXPECT_EQ(std::ranges::count(snapper.guides(), true, &Guide::isGap), 2);
    }
}

TEST_F(Precision, AlignsDistributesAndMatchesSizes) {
    start({box("a", {0, 0, 100, 60}), box("b", {110, 100, 40, 20}), box("c", {400, 200, 100, 40})});
    document.select({{"a", "b", "c"}});
    edit([&] { distributeSelection(document, Qt::Horizontal); });
    edit([&] { alignSelection(document, Qt::Vertical, 1); });
    EXPECT_EQ(boxOf("b"), QRectF(230, 220, 40, 20));
    EXPECT_EQ(boxOf("a"), QRectF(0, 180, 100, 60));
    edit([&] { matchSelectionSize(document, Qt::Horizontal); });
    EXPECT_EQ(boxOf("b"), QRectF(200, 220, 100, 20));
}

struct HandRouting : testing::Test {
    /// Right, down, right, down.
    QPolygonF route{{0, 0}, {100, 0}, {100, 100}, {200, 100}, {200, 200}};
    QList<Via> dragged(const QList<Via>& via, qsizetype segment, double to) const {
        return viaWithSegmentAt({.via = via}, route, segment, to);
    }
};

TEST_F(HandRouting, ASegmentDraggedAgainKeepsItsOneEntry) {
    EXPECT_EQ(dragged({{.x = 100}}, 1, 60), (QList<Via>{{.x = 60}}));
}

TEST_F(HandRouting, EntriesStayInTheOrderOfTheRoute) {
    EXPECT_EQ(dragged({{.x = 100}, {.x = 200}}, 2, 150), (QList<Via>{{.x = 100}, {.y = 150}, {.x = 200}}));
    EXPECT_EQ(dragged({{.x = 100}}, 0, -40), (QList<Via>{{.y = -40}, {.x = 100}}));
}

TEST_F(HandRouting, AnEntryThatGaveWayIsReplaced) {
    EXPECT_EQ(dragged({{.x = 40}}, 1, 130), (QList<Via>{{.x = 130}}));
}

TEST_F(HandRouting, WaypointsAtASegmentsCornersMoveWithIt) {
    EXPECT_EQ(dragged({{100, 0}, {100, 100}}, 1, 60), (QList<Via>{{60, 0}, {60, 100}}));
}

TEST_F(HandRouting, AtAnyAngleAPointIsMovedOrInserted) {
    const Connector connector{.via = {{100, 100}}};
    const QPolygonF bent{{0, 0}, {100, 100}, {200, 0}};
    EXPECT_EQ(viaWithPointAt(connector, bent, {98, 99}, 8, {5, 5}), (QList<Via>{{5, 5}}));
    EXPECT_EQ(viaWithPointAt(connector, bent, {50, 50}, 8, {5, 5}), (QList<Via>{{5, 5}, {100, 100}}));
    EXPECT_EQ(viaWithPointAt(connector, bent, {150, 50}, 8, {5, 5}), (QList<Via>{{100, 100}, {5, 5}}));
}

} // namespace
} // namespace elbowroom
