#include "base/polyline.h"
#include "scene/page_routes.h"
#include "support/pages.h"

#include <gtest/gtest.h>

#include <random>

namespace elbowroom {
namespace {

using pages::box;
using pages::line;

struct LaidOut : PageRoutes {
    explicit LaidOut(const Page& page) : PageRoutes(page, {}) { update(); }

    QStringList edit(const PageChange& change) {
        apply(change);
        return update().changed;
    }
    [[nodiscard]] QRectF label(const QString& id) const { return connector(id).labels.first(); }
};

TEST(Labels, SitInTheMiddleOfAClearLine) {
    const LaidOut layout({.connectors = {line("c", {0, 0}, {300, 0}, "yes")}});
    EXPECT_EQ(layout.label("c").center(), QPointF(150, 0));
}

TEST(Labels, OfADecisionsBranchStayNearTheDecision) {
    const LaidOut layout({.shapes = {box("a", {0, 0, 120, 80}, Kind::Decision), box("b", {900, 10, 120, 60})},
                          .connectors = {pages::link("c", "a", "b", "yes")}});
    EXPECT_GT(layout.label("c").left(), 120);
    EXPECT_LT(layout.label("c").right(), 200);
}

TEST(Labels, SlideSmoothlyAheadOfAShapeAndChangeSidesOnce) {
    LaidOut layout({.connectors = {line("c", {0, 0}, {600, 0}, "approved")}});
    int leaps = 0;
    for (double x = 100; x < 450; ++x) {
        const QRectF before = layout.label("c");
        const QRectF place(x, -100, 60, 200);
        layout.edit({.shapes = {box("a", place)}});
        EXPECT_FALSE(layout.label("c").intersects(place));
        leaps += QLineF(before.center(), layout.label("c").center()).length() > 1.01;
    }
    EXPECT_EQ(leaps, 1);
}

TEST(Labels, OfThreeConnectorsBetweenOnePairStayReadable) {
    for (const QPointF second : {QPointF(280, 0), QPointF(0, 180), QPointF(300, 200)}) {
        const Page page{.shapes = {box("a", {0, 0, 120, 60}), box("b", {second, QSizeF(120, 60)})},
                        .connectors = {pages::link("1", "a", "b", "request"),
                                       pages::link("2", "b", "a", "response"),
                                       pages::link("3", "a", "b", "acknowledge")}};
        const LaidOut layout(page);
        QList<QRectF> taken{page.shapes[0].box, page.shapes[1].box};
        for (const Connector& connector : page.connectors) {
            for (const QRectF& other : taken)
                EXPECT_FALSE(layout.label(connector.id).intersects(other));
            taken.append(layout.label(connector.id));
        }
    }
}

TEST(Labels, OfABundleLieOnTheirOwnLineOrOnItsFreeSide) {
    const LaidOut layout(
        {.connectors = {line("1", {0, 0}, {100, 0}, "acknowledge"), line("2", {0, 12}, {100, 12}, "request"),
                        line("3", {0, 24}, {100, 24}, "response")}});
    EXPECT_LT(layout.label("1").bottom(), 0);
    EXPECT_DOUBLE_EQ(layout.label("2").center().y(), 12);
    EXPECT_GT(layout.label("3").top(), 24);
}

TEST(Labels, AvoidOtherLinesSlantedOnesToo) {
    const LaidOut layout(
        {.connectors = {line("c", {0, 0}, {400, 0}, "maybe"), line("d", {100, -100}, {300, 100})}});
    EXPECT_FALSE(stretchWithin({100, -100, 300, 100}, grownBy(layout.label("c"), -1)));
    EXPECT_NEAR(layout.label("c").center().x(), 200, 50);
}

TEST(Labels, LongerThanTheGapBetweenTheirShapesStepAside) {
    const Page page{.shapes = {box("a", {0, 0, 120, 60}), box("b", {160, 0, 120, 60})},
                    .connectors = {pages::link("c", "a", "b", "payment received")}};
    const QRectF label = LaidOut(page).label("c");
    EXPECT_FALSE(label.intersects(page.shapes[0].box) || label.intersects(page.shapes[1].box));
}

TEST(Labels, LieWithinContainersAndBackdrops) {
    const LaidOut layout({.shapes = {box("lane", {-50, -100, 400, 200}), box("a", {-40, 50, 30, 30})},
                          .connectors = {line("c", {0, 0}, {300, 0}, "yes")}});
    EXPECT_EQ(layout.label("c").center(), QPointF(150, 0));
}

TEST(Labels, PlacedByHandKeepTheirPlaceAndOthersMakeRoom) {
    Connector placed = line("z", {0, -10}, {200, -10}, "mine");
    placed.labels.first().along = 0.75;
    placed.labels.first().beside = 10;
    const LaidOut layout({.connectors = {line("a", {0, 0}, {300, 0}, "automatic"), placed}});
    EXPECT_EQ(layout.label("z").center(), QPointF(150, 0));
    EXPECT_FALSE(layout.label("a").intersects(layout.label("z")));
}

TEST(Jumps, OneOfTwoCrossingLinesHops) {
    Connector flat = line("flat", {0, 0}, {200, 0});
    Connector upright = line("upright", {50, -40}, {50, 60});
    upright.style.edit().jumps = true;
    LaidOut layout({.connectors = {flat, upright, line("touching", {120, 0}, {120, 60})}});
    EXPECT_EQ(layout.connector("upright").jumps, (QList<Jump>{{0, 40}}));
    flat.style.edit().jumps = true;
    layout.edit({.connectors = {flat}});
    EXPECT_EQ(layout.connector("flat").jumps, (QList<Jump>{{0, 50}}));
    EXPECT_TRUE(layout.connector("upright").jumps.isEmpty());
}

TEST(PageRoutes, AMoveOnlyChangesWhatIsNear) {
    Page page = pages::lattice(12, 12);
    for (Connector& connector : page.connectors)
        connector.labels.append({.text = "next"});
    LaidOut layout(page);
    page.shapes[70].box.translate(15, 15);
    const qsizetype changed = layout.edit({.shapes = {page.shapes[70]}}).size();
    EXPECT_GE(changed, 4);
    EXPECT_LE(changed, 12);
}

/// Replaces, adds and removes shapes and connectors of a crowded page at random.
class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : random_(seed) {}

    PageChange next() {
        const QString id = QString::number(below(14));
        const auto named = [&](const auto& item) { return item.id == id; };
        const bool onlyRemove = below(6) == 0;
        if (below(2) == 0) {
            const bool existed = page.shapes.removeIf(named) > 0;
            if (onlyRemove && existed)
                return {.removedShapes = {id}};
            return {.shapes = {page.shapes.emplace_back(anyShape(id))}};
        }
        const bool existed = page.connectors.removeIf(named) > 0;
        if (onlyRemove && existed)
            return {.removedConnectors = {id}};
        return {.connectors = {page.connectors.emplace_back(anyConnector(id))}};
    }

    Page page;

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    Shape anyShape(const QString& id) {
        constexpr std::array kinds{Kind::Process, Kind::Process, Kind::Decision, Kind::Container};
        const double scale = below(5) == 0 ? 4 : 1;
        return box(id, {below(70) * 10.0 - 200, below(50) * 10.0, 80 * scale, 50 * scale}, kinds[below(4)],
                   id);
    }

    Connector anyConnector(const QString& id) {
        Connector connector = pages::link(id, QString::number(below(14)), QString::number(below(14)));
        connector.route = below(3) == 0 ? RouteStyle::Straight : RouteStyle::Orthogonal;
        connector.style.edit().jumps = below(2) == 0;
        for (int count = below(3); count > 0; --count)
            connector.labels.append(
                {QString(below(12), u'n'), below(5) == 0 ? std::optional(0.3) : std::nullopt});
        return connector;
    }

    std::mt19937 random_;
};

TEST(PageRoutes, AfterAnyEditsEqualsAFreshOneAndReportsEveryChange) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
        RandomEditor editor(seed);
        LaidOut layout({});
        QHash<QString, ConnectorGeometry> announced;
        for (int step = 1; step <= 100; ++step) {
            for (const QString& id : layout.edit(editor.next()))
                announced[id] = layout.connector(id);
            if (step % 10 != 0)
                continue;
            const LaidOut fresh(editor.page);
            for (const Connector& connector : editor.page.connectors)
                ASSERT_EQ(announced[connector.id], fresh.connector(connector.id)) << seed << ' ' << step;
        }
    }
}

} // namespace
} // namespace elbowroom
