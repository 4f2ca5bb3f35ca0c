#include "editor/editing.h"
#include "editor/edits/find_replace.h"
#include "editor/edits/pages.h"
#include "editor/edits/placement.h"

#include <QUndoStack>

namespace elbowroom {
namespace {

using pages::box;
using pages::link;
using DocumentTest = Editing;

TEST_F(DocumentTest, ADragIsOneStepAndAnnouncesOnlyWhatMoved) {
    document.reset({.pages = {pages::lattice(6, 6)}});
    QList<PageChange> changes;
    QObject listener;
    QObject::connect(&document, &Document::pageChanged, &listener,
                     [&](const PageChange& change) { changes << change; });
    document.beginStep();
    for (const double x : {10, 20, 20, 30})
        document.preview([&] { moveItems(document, Selection::ofShape("2,2"), {x, 0}); });
    document.commitStep("Move");

    ASSERT_EQ(changes.size(), 3) << "a frame that changes nothing is not announced";
    for (const PageChange& change : changes) {
        EXPECT_EQ(change.shapes.size(), 1);
        EXPECT_TRUE(change.connectors.isEmpty() && !change.reordered);
    }
    EXPECT_EQ(boxOf("2,2").x(), 430);
    EXPECT_EQ(document.history().count(), 1);
}

TEST_F(DocumentTest, AStepThatEndsWhereItBeganLeavesNoTrace) {
    start({box("a", {0, 0, 100, 60})});
    document.beginStep();
    for (const double x : {50, 0})
        document.preview([&] { moveItems(document, Selection::ofShape("a"), {x, 0}); });
    document.commitStep("Move");
    EXPECT_FALSE(document.isModified());
}

TEST_F(DocumentTest, UndoRestoresOrderIndexesAndSelection) {
    start({box("a", {0, 0, 50, 50}), box("b", {100, 0, 50, 50}), box("c", {200, 0, 50, 50}),
           box("d", {300, 0, 50, 50})},
          {link("k", "a", "b")});
    const Selection doomed{{"a", "c"}, {"k"}};
    document.select(doomed);
    edit([&] { document.remove(doomed); });
    EXPECT_EQ(order(), "b d");
    EXPECT_TRUE(document.selection().isEmpty() && document.connectorsAt("b").isEmpty());
    EXPECT_TRUE(document.shapesIn({200, 0, 10, 10}).isEmpty());

    document.history().undo();
    EXPECT_EQ(order(), "a b c d");
    EXPECT_EQ(document.shapeZIndex("d"), 3);
    EXPECT_EQ(document.selection(), doomed);
    EXPECT_EQ(document.connectorsAt("b"), QSet<QString>{"k"});
    EXPECT_EQ(document.shapesIn({200, 0, 10, 10}).size(), 1);
    EXPECT_FALSE(document.isModified());
}

TEST_F(DocumentTest, UndoReturnsToThePageOfTheEdit) {
    start({box("a", {0, 0, 50, 50})});
    edit([&] { moveItems(document, Selection::ofShape("a"), {10, 0}); });
    edit([&] { addPage(document); });
    edit([&] { document.put(box("a", {500, 0, 50, 50})); });
    edit([&] { movePage(document, 0); });
    const Diagram finished = document.diagram();

    document.showPage(1);
    document.history().setIndex(0);
    EXPECT_EQ(document.diagram().pages.size(), 1);
    EXPECT_EQ(boxOf("a").x(), 0);
    document.history().setIndex(4);
    EXPECT_EQ(document.diagram(), finished);
}

TEST_F(DocumentTest, WhatEntersIsRoundedAndBounded) {
    edit([&] { document.put(box("a", {1.23456, 1e12, 50, 50})); });
    EXPECT_EQ(boxOf("a"), QRectF(1.23, routing::coordinateLimit, 50, 50));
}

TEST_F(DocumentTest, FindsHugeAndDistantShapesByArea) {
    start({box("huge", {-1e6, -1e6, 2e6, 2e6}), box("far", {-9e6, 9e6, 10, 10})});
    EXPECT_EQ(document.shapesIn({5000, 5000, 0, 0}).size(), 1);
    EXPECT_EQ(document.shapesIn({-1e7, -1e7, 2e7, 2e7}).size(), 2);
    EXPECT_TRUE(document.shapesIn({2e6, 0, 10, 10}).isEmpty());
}

TEST(Find, LooksInShapesAndConnectorsOfEveryPage) {
    const Page first{
        .shapes = {box("a", {0, 0, 9, 9}, Kind::Process, "Pay\nthe bill"), box("b", {0, 0, 9, 9})}};
    const Page second{.connectors = {pages::line("k", {0, 0}, {9, 9}, "do not PAY the fine")}};
    const QList<Match> expected{{0, Selection::ofShape("a")}, {1, Selection::ofConnector("k")}};
    EXPECT_EQ(findInLabels({.pages = {first, second}}, "pay the"), expected);
    EXPECT_TRUE(findInLabels({.pages = {first, second}}, " ").isEmpty());
}

} // namespace
} // namespace elbowroom
