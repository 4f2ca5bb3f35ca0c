#include "editor/editing.h"
#include "editor/edits/creation.h"
#include "editor/edits/fragment.h"
#include "editor/edits/nesting.h"
#include "editor/edits/placement.h"
#include "editor/edits/removal.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "model/limits.h"

namespace elbowroom {
namespace {

using pages::box;
using pages::link;
using Structure = Editing;

TEST_F(Structure, ANewContainerTakesInWhatItCoversAndGoesBehindIt) {
    start({box("in", {50, 50, 100, 60}), box("out", {280, 50, 100, 60})});
    QString frame;
    edit([&] { frame = addShape(document, box({}, {0, 0, 300, 200}, Kind::Container)); });
    EXPECT_EQ(document.membersOf(frame), QSet<QString>{"in"});
    EXPECT_LT(document.shapeZIndex(frame), document.shapeZIndex("in"));
}

TEST_F(Structure, AContainerNeverEntersItsOwnMember) {
    start({box("outer", {0, 0, 400, 400}, Kind::Container),
           within("outer", box("inner", {-50, -50, 500, 500}, Kind::Container))});
    edit([&] { moveAndRehome(document, Selection::ofShape("outer"), {10, 0}); });
    EXPECT_FALSE(document.shape("outer")->parent);
    EXPECT_EQ(boxOf("inner").x(), -40);
}

TEST_F(Structure, LanesDoNotSwallowEachOther) {
    QList lanes{box("one", {0, 0, 800, 140}, Kind::Container),
                box("two", {0, 140, 800, 140}, Kind::Container)};
    for (Shape& lane : lanes)
        lane.role = ContainerRole::Lane;
    start(lanes);
    edit([&] { moveAndRehome(document, Selection::ofShape("two"), {0, -100}); });
    EXPECT_FALSE(document.shape("two")->parent);
}

TEST_F(Structure, GroupingAndUngroupingChangeNoRoute) {
    start({box("a", {0, 100, 100, 60}), box("b", {600, 100, 100, 60}), box("up", {300, 0, 100, 60}),
           box("down", {300, 200, 100, 60})},
          {link("through", "a", "b"), link("inside", "up", "down"), link("into", "a", "up")});
    const auto routes = [&] {
        return QList{*workspace.route("through"), *workspace.route("inside"), *workspace.route("into")};
    };
    const Page before = document.page();
    const auto routesBefore = routes();
    document.select({{"up", "down"}});
    edit([&] { groupSelection(document); });
    ASSERT_TRUE(onlySelectedShape(document)->group);
    EXPECT_EQ(onlySelectedShape(document)->box, QRectF(300, 0, 100, 260));
    EXPECT_EQ(routes(), routesBefore);

    edit([&] { ungroupSelection(workspace); });
    EXPECT_EQ(document.page(), before);
    EXPECT_EQ(routes(), routesBefore);
}

TEST_F(Structure, UngroupingReturnsMembersToTheirLanesAlsoWithThePoolSelected) {
    start({box("pool", {0, 0, 600, 400}, Kind::Container),
           within("pool", box("upper", {40, 0, 560, 200}, Kind::Container)),
           within("pool", box("lower", {40, 200, 560, 200}, Kind::Container)),
           within("upper", box("a", {100, 60, 100, 60})), within("lower", box("b", {300, 260, 100, 60}))});
    const Page before = document.page();
    document.select({{"a", "b"}});
    edit([&] { groupSelection(document); });
    document.select(document.selection() + Selection::ofShape("pool"));
    edit([&] { ungroupSelection(workspace); });
    EXPECT_EQ(document.page(), before);
}

TEST_F(Structure, AGroupFollowsItsMembersAndGoesWithTheLast) {
    start({box("a", {0, 0, 100, 60}), box("b", {200, 0, 100, 60})});
    document.select({{"a", "b"}});
    edit([&] { groupSelection(document); });
    const QString group = onlySelectedShape(document)->id;
    edit([&] { resizeShape(document, group, {0, 0, 600, 60}); });
    EXPECT_EQ(boxOf("b"), QRectF(400, 0, 200, 60));
    edit([&] { moveAndRehome(document, Selection::ofShape("b"), {0, 100}); });
    EXPECT_EQ(boxOf(group), QRectF(0, 0, 600, 160));
    edit([&] { removeItems(document, Selection::ofShape("b")); });
    EXPECT_EQ(boxOf(group), boxOf("a"));
    edit([&] { removeItems(document, Selection::ofShape("a")); });
    EXPECT_EQ(order(), "");
}

TEST_F(Structure, NestingStopsAtWhatAFileMayHold) {
    start({box("seed", {0, 0, 10, 10})});
    document.select(Selection::ofShape("seed"));
    for (int level = 1; level < limits::depth + 5; ++level) {
        const Selection nest = document.selection();
        edit([&] {
            addShape(document, box({}, {level * 20.0, 0, 10, 10}));
            document.select(document.selection() + nest);
            groupSelection(document);
        });
    }
    EXPECT_EQ(ancestorsOf(document, "seed").size(), limits::depth - 1);
}

TEST_F(Structure, StackingKeepsMembersInFrontOfTheirContainer) {
    start({box("frame", {0, 0, 300, 200}, Kind::Container), within("frame", box("a", {10, 50, 100, 60})),
           within("frame", box("b", {50, 70, 100, 60})), box("far", {900, 0, 9, 9}),
           box("top", {90, 90, 300, 60})});
    const auto restacked = [&](const QString& id, Restack move) {
        edit([&] { restack(workspace, Selection::ofShape(id), move); });
        return order();
    };
    EXPECT_EQ(restacked("b", Restack::ToBack), "frame b a far top");
    EXPECT_EQ(restacked("a", Restack::Forward), "frame b far top a");
    EXPECT_EQ(restacked("top", Restack::Backward), "frame top b far a");
    EXPECT_EQ(restacked("frame", Restack::ToFront), "top far frame b a");
}

TEST_F(Structure, DeletingTakesMembersAndTheirConnectors) {
    start({box("frame", {0, 0, 300, 200}, Kind::Container), within("frame", box("a", {10, 50, 100, 60})),
           box("b", {400, 0, 100, 60})},
          {link("k", "a", "b")});
    edit([&] { removeItems(document, Selection::ofShape("frame")); });
    EXPECT_EQ(order(), "b");
    EXPECT_EQ(links(), "");
}

TEST_F(Structure, RejoiningBridgesARunOfDeletedSteps) {
    start({box("a", {0, 0, 50, 50}), box("b", {100, 0, 50, 50}), box("c", {200, 0, 50, 50}),
           box("d", {300, 0, 50, 50})},
          {link("1", "a", "b", "yes"), link("2", "b", "c"), link("3", "c", "d")});
    document.select(Selection::ofShape("a"));
    EXPECT_FALSE(canRejoin(document));
    document.select({{"b", "c"}, {"2"}});
    edit([&] { removeAndRejoin(document); });
    EXPECT_EQ(links(), "a>d");
    EXPECT_EQ(document.connector("1")->labels.value(0).text, "yes");
}

TEST_F(Structure, ACopyIsTiedToNothingThatWasLeftBehind) {
    start({box("frame", {0, 0, 500, 200}, Kind::Container), within("frame", box("a", {20, 60, 100, 60})),
           within("frame", box("b", {300, 60, 100, 60})), box("c", {700, 60, 100, 60})},
          {link("inner", "a", "b"), link("chosen", "b", "c"), link("other", "c", "a")});
    const QPointF drawnEnd = workspace.route("chosen")->points.last();
    const Page fragment = fragmentOf(workspace, {{"a", "b"}, {"chosen"}});
    edit([&] { insertFragment(document, fragment, {0, 500}); });

    EXPECT_EQ(links(), "a>b b>c c>a s5>s6 s6>.");
    EXPECT_EQ(document.page().connectors.last().to.point, drawnEnd + QPointF(0, 500));
    EXPECT_FALSE(document.shape("s5")->parent);
}

TEST_F(Structure, ACopiedMemberFindsItsCopiedParentInAnyOrder) {
    start({within("frame", box("a", {20, 60, 100, 60})), box("frame", {0, 0, 300, 200}, Kind::Container)});
    const Page fragment = fragmentOf(workspace, Selection::ofShape("frame"));
    edit([&] { insertFragmentNear(document, fragment, {}); });
    EXPECT_EQ(document.shape("s3")->parent, "s4");
    EXPECT_FALSE(boxOf("s4").intersects(boxOf("frame")));
}

} // namespace
} // namespace elbowroom
