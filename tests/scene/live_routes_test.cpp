#include "scene/live_routes.h"
#include "scene/page_routes.h"
#include "support/pages.h"

#include <QCoreApplication>
#include <QSet>

#include <gtest/gtest.h>

namespace elbowroom {
namespace {

using namespace std::chrono_literals;

class Live : public testing::Test {
protected:
    Live() {
        QObject::connect(&live, &LiveRoutes::updated, [this](const QStringList& ids) {
            for (const QString& id : ids)
                announced.insert(id);
        });
    }

    void expectEqualsFresh(const routing::Settings& settings = {}) {
        PageRoutes fresh(page, settings);
        fresh.update();
        for (const Connector& connector : page.connectors) {
            ASSERT_NE(live.connector(connector.id), nullptr);
            EXPECT_EQ(*live.connector(connector.id), fresh.connector(connector.id));
        }
    }

    Page page = pages::lattice(5, 4);
    LiveRoutes live;
    QSet<QString> announced;
};

TEST_F(Live, AnUpdateWithinItsPatienceIsAnnouncedBeforeTheSetterReturns) {
    live.setWaitTimeout(10min);
    live.setPage(page, {});
    EXPECT_TRUE(live.isSettled());
    EXPECT_EQ(announced.size(), page.connectors.size());
}

TEST_F(Live, RoutesCatchUpThroughTheEventLoop) {
    live.setWaitTimeout(0ms);
    live.setPage(page, {});
    for (int step = 0; step < 50; ++step) {
        page.shapes[7].box.translate(1, 1);
        live.apply({.shapes = {page.shapes[7]}});
    }
    while (!live.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    EXPECT_EQ(announced.size(), page.connectors.size());
    expectEqualsFresh();
}

TEST_F(Live, ANewPageDropsTheOldOnesResults) {
    live.setWaitTimeout(0ms);
    live.setPage(pages::lattice(12, 12), {});
    live.setPage(page, {});
    live.setSettings({.clearance = 30});
    live.settle();
    EXPECT_EQ(live.connector("11,11<"), nullptr);
    expectEqualsFresh({.clearance = 30});
}

TEST_F(Live, AConnectorThatIsRemovedAndPutBackIsAnnouncedAgain) {
    live.setWaitTimeout(0ms);
    live.setPage(page, {});
    const Connector connector = page.connectors.first();
    live.apply({.removedConnectors = {connector.id}});
    live.apply({.connectors = {connector}});
    live.settle();
    expectEqualsFresh();
    live.apply({.removedConnectors = {connector.id}});
    live.settle();
    EXPECT_EQ(live.connector(connector.id), nullptr);
}

TEST_F(Live, GivesWhatIsInspectedAndNoMore) {
    live.setPage(page, {});
    live.setInspection({.zones = true, .allStages = true});
    page.shapes[0].box.translate(-30, -30);
    live.apply({.shapes = {page.shapes[0]}});
    live.settle();
    EXPECT_TRUE(live.keepOutZonesIn({0, 0, 1, 1}).contains(QRectF(-40, -40, 140, 80)));
    PageRoutes fresh(page, {});
    fresh.update();
    for (const Connector& connector : page.connectors)
        EXPECT_EQ(live.stages().value(connector.id), fresh.stages(connector.id));

    live.setInspection({.connector = "1,0<", .explored = true});
    live.settle();
    EXPECT_TRUE(live.keepOutZonesIn({0, 0, 1, 1}).isEmpty());
    EXPECT_EQ(live.stages().keys(), QStringList{"1,0<"});
    EXPECT_EQ(live.explored(), fresh.explored("1,0<"));
}

} // namespace
} // namespace elbowroom
