#include "base/axis.h"
#include "base/polyline.h"
#include "editor/editing.h"
#include "editor/edits/splicing.h"

namespace elbowroom {
namespace {

/// Three lanes by two phases, with steps that go down through them and back up in the second phase.
struct Handovers : Editing {
    void startStairs() {
        QList<Shape> shapes;
        for (const QString id : {"one", "two", "three"}) {
            const double top = 140.0 * static_cast<double>(shapes.size());
            Shape& lane = shapes.emplaceBack(pages::box(id, {0, top, 1000, 140}, Kind::Container));
            lane.role = ContainerRole::Lane;
            lane.style.edit().titleBand = TitleBand::Left;
        }
        shapes << pages::box("early", {28, -30, 592, 450}, Kind::Container)
               << pages::box("late", {620, -30, 380, 450}, Kind::Container);
        shapes[3].role = shapes[4].role = ContainerRole::Phase;
        const auto step = [&](const QString& id, int column, int lane) {
            shapes << within(shapes[lane].id,
                             pages::box(id, {60.0 + 200 * column, 40.0 + 140 * lane, 120, 60}));
        };
        step("a", 0, 0);
        step("b", 0, 1);
        step("c", 1, 1);
        step("d", 2, 2);
        step("e", 3, 2);
        step("f", 3, 0);
        QList<Connector> connectors;
        for (const QString id : {"ab", "bc", "cd", "de", "ef"})
            connectors << pages::link(id, id[0], id[1]);
        start(shapes, connectors);
        edit([&] { document.changePage([](Page& page) { page.flow = Flow::Right; }); });
    }

    void expectNothingToRepair() const {
        for (const Shape& shape : document.page().shapes) {
            EXPECT_TRUE(shape.role != ContainerRole::Lane || shape.box.height() == 140) << shape.id;
            if (shape.role)
                continue;
            const QRectF lane = boxOf(shape.parent.value_or("early"));
            EXPECT_EQ(shape.box.center().y(), lane.center().y()) << shape.id;
            EXPECT_TRUE((lane & boxOf("early")).contains(shape.box) ||
                        (lane & boxOf("late")).contains(shape.box))
                << shape.id;
            for (const Shape* near : document.shapesIn(grownBy(shape.box, 25)))
                EXPECT_TRUE(near->role || near->id == shape.id) << shape.id;
        }
        for (const Connector& link : document.page().connectors)
            EXPECT_LE(boxOf(link.from.shape.value_or("a")).left(), boxOf(link.to.shape.value_or("a")).left())
                << link.id;
        EXPECT_TRUE(boxOf("early").contains(boxOf("a") | boxOf("d")));
        EXPECT_TRUE(boxOf("late").contains(boxOf("e") | boxOf("f")));
    }
};

TEST_F(Handovers, AnInsertedStepTakesItsTargetsPlaceAndTheSourceStays) {
    startStairs();
    const QRectF source = boxOf("a");
    const QRectF target = boxOf("b");
    QString id;
    edit([&] { id = insertStep(workspace, "ab"); });
    EXPECT_EQ(boxOf("a"), source);
    EXPECT_EQ(boxOf(id), target);
    EXPECT_EQ(boxOf("b"), target.translated(200, 0));
    expectNothingToRepair();
}

TEST_F(Handovers, AnInsertedStepMovesNothingWhereItsPlaceIsFree) {
    startStairs();
    const QList<Shape> before = document.page().shapes;
    QString id;
    edit([&] { id = insertStep(workspace, "cd"); });
    EXPECT_EQ(boxOf(id), boxOf("c").translated(0, 140));
    EXPECT_EQ(document.page().shapes.first(before.size()), before);
}

TEST_F(Handovers, AStepDroppedAnywhereOnOneJoinsARowOfItsLane) {
    for (const QString connector : {"ab", "cd", "ef"}) {
        for (const double share : {0.1, 0.3, 0.45, 0.55, 0.7, 0.9}) {
            SCOPED_TRACE(connector.toStdString() + " at " + std::to_string(share));
            startStairs();
            const QPolygonF route = workspace.route(connector)->points;
            const QPointF point = QLineF(route.first(), route.last()).pointAt(share);
            QString id;
            edit([&] {
                id = spliceShape(workspace, pages::box({}, centredAt(point, {120, 60})), connector);
            });
            EXPECT_TRUE(boxOf(document.shape(id)->parent.value_or(id)).contains(point));
            expectNothingToRepair();
        }
    }
}

} // namespace
} // namespace elbowroom
