#include "scene/ambiguities.h"
#include "scene/trunk_finder.h"
#include "support/pages.h"

#include <QSet>

#include <gtest/gtest.h>

namespace elbowroom {

namespace {

Connector drawnLink(const QString& from, const QString& to, const QList<QPointF>& route,
                    const QString& label = {}) {
    Connector connector = pages::link(from + to, from, to);
    connector.keptRoute = route;
    if (!label.isEmpty())
        connector.labels = {Label{.text = label}};
    return connector;
}

/// Two shapes above two others.
Page twoRows(const QList<Connector>& connectors) {
    return {.shapes = {pages::box("a", {0, 0, 120, 60}), pages::box("b", {200, 0, 120, 60}),
                       pages::box("x", {0, 160, 120, 60}), pages::box("y", {200, 160, 120, 60})},
            .connectors = connectors,
            .flow = Flow::Down,
            .trunks = true};
}

QList<Ambiguity::Kind> ambiguityKindsOf(const Page& page) {
    PageRoutes layout(page, {});
    layout.update();
    QList<Ambiguity::Kind> kinds;
    for (const Ambiguity& ambiguity : ambiguitiesOf(page, layout))
        kinds.append(ambiguity.kind);
    return kinds;
}

Page drawnH() {
    return twoRows({drawnLink("a", "x", {{60, 60}, {60, 160}}), drawnLink("b", "y", {{260, 60}, {260, 160}}),
                    drawnLink("b", "x", {{260, 60}, {260, 110}, {60, 110}, {60, 160}})});
}

} // namespace

TEST(Ambiguities, AnHHasARungUntilTheRouterDrawsIt) {
    Page page = drawnH();
    EXPECT_EQ(ambiguityKindsOf(page), QList{Ambiguity::Kind::Rung});
    for (Connector& connector : page.connectors)
        connector.keptRoute.clear();
    EXPECT_TRUE(ambiguityKindsOf(page).isEmpty());
}

TEST(Ambiguities, AForkAtAJoinIsAFalseCrossing) {
    Page page = drawnH();
    page.connectors[1] =
        drawnLink("a", "y", {{60, 60}, {60, 104}, {-20, 104}, {-20, 240}, {260, 240}, {260, 220}});
    EXPECT_TRUE(ambiguityKindsOf(page).contains(Ambiguity::Kind::FalseCrossing));
}

TEST(Ambiguities, StrangersOnOneLineAreFound) {
    const Page page = twoRows({drawnLink("a", "y", {{40, 60}, {40, 110}, {240, 110}, {240, 160}}),
                               drawnLink("b", "x", {{280, 60}, {280, 110}, {80, 110}, {80, 160}})});
    EXPECT_EQ(ambiguityKindsOf(page), QList{Ambiguity::Kind::SharedLine});
}

TEST(Ambiguities, TwoAnswersAtOneCornerAreFound) {
    Page page = twoRows({drawnLink("a", "x", {{60, 60}, {60, 160}}, "yes"),
                         drawnLink("a", "y", {{60, 60}, {60, 80}, {260, 80}, {260, 160}}, "no")});
    page.shapes[0].kind = Kind::Decision;
    EXPECT_TRUE(ambiguityKindsOf(page).contains(Ambiguity::Kind::SharedCorner));
}

TEST(Ambiguities, ALabelByAnotherLineIsFound) {
    Page page = twoRows(
        {drawnLink("a", "x", {{60, 60}, {60, 160}}, "mine"), drawnLink("b", "y", {{260, 60}, {260, 160}})});
    page.connectors[0].labels[0].along = 0.5;
    page.connectors[0].labels[0].beside = -170;
    EXPECT_EQ(ambiguityKindsOf(page), QList{Ambiguity::Kind::StrayLabel});
}

TEST(Junctions, AreTheCornersAtWhichATrunkParts) {
    const Page page = twoRows({pages::link("down", "a", "x"), pages::link("aside", "a", "y")});
    PageRoutes layout(page, {});
    layout.update();
    EXPECT_EQ(layout.connector("aside").junctions[0], QList<qsizetype>{1});
    EXPECT_TRUE(layout.connector("down").junctions[0].isEmpty());
}

TEST(Junctions, AreWhereAnyTwoRoutesPart) {
    Page page{.shapes = {pages::box("hub", {900, 400, 120, 60})}, .flow = Flow::Down, .trunks = true};
    for (int spoke = 0; spoke < 24; ++spoke) {
        const QString id = QString::number(spoke);
        page.shapes.append(pages::box(
            id, {75.0 * (spoke - spoke % 2), spoke % 2 == 0 ? 280.0 : 520.0 + 140 * (spoke % 3), 120, 60}));
        page.connectors.append(spoke % 2 == 0 ? pages::link(id, id, "hub") : pages::link(id, "hub", id));
    }
    PageRoutes routes(page, {});
    routes.update();
    QList<QPolygonF> lines;
    for (const Connector& connector : page.connectors)
        lines.append(routes.connector(connector.id).points);
    QList<QSet<qsizetype>> expected(lines.size());
    forEachSharedEnd(lines, [&](qsizetype a, qsizetype b, int, const Parting& parting) {
        for (const qsizetype line : {a, b})
            if (const qsizetype corner = lines[line].indexOf(toQt(parting.point)); corner > 0)
                expected[line].insert(corner);
    });
    EXPECT_GT(std::ranges::count(expected, false, &QSet<qsizetype>::isEmpty), 16);
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const auto& junctions = routes.connector(page.connectors[line].id).junctions;
        const QList<qsizetype> found = junctions[0] + junctions[1];
        EXPECT_EQ(QSet(found.begin(), found.end()), expected[line]) << line;
    }
}

} // namespace elbowroom
