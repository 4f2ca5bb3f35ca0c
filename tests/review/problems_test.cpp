#include "review/charts.h"
#include "review/problems.h"
#include "support/places.h"

#include <QDir>

namespace elbowroom {
namespace {

using namespace charts;

QString problemsIn(const Page& page, const routing::Settings& settings = {}) {
    QStringList found;
    for (const Problem& problem : findProblems(page, settings))
        found.append(ruleName(problem.rule) + u' ' + problem.ids.join(u' '));
    return found.join("; ");
}

QString problemsAfter(const Edit& edit) {
    return problemsIn(chart(edit).pages.first());
}

TEST(Problems, NoneInASoundChartOrInTheSamples) {
    EXPECT_EQ(problemsAfter({}), "");
    const QFileInfoList samples = QDir(places::source("resources/samples")).entryInfoList({"*.elbow"});
    ASSERT_FALSE(samples.isEmpty());
    for (const QFileInfo& sample : samples) {
        const Diagram diagram = readDiagram(readFile(sample.filePath())).diagram;
        for (const Page& page : diagram.pages)
            EXPECT_EQ(problemsIn(page, diagram.routing), "") << sample.fileName().toStdString();
    }
}

TEST(Problems, OverlapGoesByOutlinesAndSparesWhatIsHeld) {
    const auto noteAt = [](QPointF corner) {
        return problemsAfter([&](Page& page) {
            page.shapes << pages::box("note", {corner, QSizeF(40, 40)}, Kind::Note);
        });
    };
    EXPECT_EQ(noteAt({340, 280}), "overlap right note");
    EXPECT_EQ(noteAt({360, 280}), "") << "touching";
    EXPECT_EQ(noteAt({105, 90}), "") << "in the empty corner of the diamond's box";
    EXPECT_EQ(problemsAfter([](Page& page) {
                  page.shapes << pages::box("frame", {220, 200, 160, 140}, Kind::Container);
              }),
              "");
    EXPECT_EQ(problemsAfter([](Page& page) {
                  page.shapes << pages::box("frame", {300, 200, 160, 140}, Kind::Container);
              }),
              "overlap right frame");
}

TEST(Problems, APlainLineIsNoLooseEnd) {
    EXPECT_EQ(problemsAfter([](Page& page) {
                  at(page.connectors, "c5").to = {.point = {300, 500}};
              }),
              "loose-end c5");
    EXPECT_EQ(problemsAfter([](Page& page) {
                  page.connectors << pages::line("rule", {0, 600}, {400, 600});
                  page.connectors.last().style.edit().endArrow = Arrow::None;
              }),
              "");
}

TEST(Problems, ADecisionNeedsTwoLabelledWaysOut) {
    EXPECT_EQ(problemsAfter([](Page& page) { at(page.connectors, "c3").labels = {{.text = " "}}; }),
              "unlabelled-branch c3");
    EXPECT_EQ(problemsAfter([](Page& page) { at(page.shapes, "right").kind = Kind::Note; }), "dead-end ask");
    EXPECT_EQ(problemsAfter([](Page& page) {
                  Connector& branch = at(page.connectors, "c3");
                  std::swap(branch.from, branch.to);
                  branch.style = Style{.startArrow = Arrow::Filled, .endArrow = Arrow::None};
              }),
              "")
        << "drawn backwards, with the arrowhead at its start";
}

TEST(Problems, UnreachableFromEveryStart) {
    EXPECT_EQ(problemsAfter([](Page& page) {
                  page.shapes << step("stray", 500, 0) << step("why", 500, 200, Kind::Note);
              }),
              "unreachable stray");
    const Edit loop = [](Page& page) {
        page.shapes << step("p", 500, 0) << step("q", 500, 200);
        page.connectors << pages::link("c6", "p", "q") << pages::link("c7", "q", "p");
    };
    EXPECT_EQ(problemsAfter(loop), "unreachable p; unreachable q");
    Page cycle;
    loop(cycle);
    EXPECT_EQ(problemsIn(cycle), "") << "a page with no start";
    EXPECT_EQ(problemsAfter([](Page& page) { page.connectors << pages::link("again", "left", "start"); }),
              "");
}

TEST(Problems, WhatIsOnlyDrawnCounts) {
    EXPECT_EQ(problemsAfter([](Page& page) {
                  const QRectF end = at(page.shapes, *at(page.connectors, "c5").to.shape).box;
                  at(page.connectors, "c5").to = {.point = {end.right() + 3, end.center().y()}};
                  page.shapes.prepend(pages::box("frame", {220, 200, 160, 140}));
              }),
              "");
}

TEST(Problems, ALineThroughAShapeOrShortOfItsOwn) {
    Page page{.shapes = {step("a", 0, 0), step("note", 300, 0, Kind::Note), step("b", 600, 0)},
              .connectors = {pages::link("c", "a", "b")}};
    EXPECT_EQ(problemsIn(page), "");
    page.connectors[0].route = RouteStyle::Straight;
    EXPECT_EQ(problemsIn(page), "through-shape c note");
    page.connectors[0].route = RouteStyle::Orthogonal;
    page.connectors[0].keptRoute = {{60, 0}, {60, -90}, {660, -90}, {660, -40}};
    EXPECT_EQ(problemsIn(page), "detached c");
}

TEST(Problems, UnrelatedConnectorsOnOneLineAreAmbiguous) {
    Page page{.shapes = {step("a", 0, 0), step("b", 600, 0), step("c", 0, 300), step("d", 600, 300)},
              .connectors = {pages::link("ab", "a", "b"), pages::link("cd", "c", "d")}};
    page.connectors[0].keptRoute = {{60, 60}, {60, 180}, {660, 180}, {660, 60}};
    page.connectors[1].keptRoute = {{80, 300}, {80, 180}, {640, 180}, {640, 300}};
    EXPECT_TRUE(fixtures::mentions(problemsIn(page), "ambiguous ab cd"));
}

TEST(Problems, BlockedAndOverflowing) {
    EXPECT_EQ(problemsAfter(
                  [](Page& page) { at(page.shapes, "left").label = QString("many words ").repeated(60); }),
              "label-overflow left");
    EXPECT_TRUE(fixtures::mentions(
        problemsAfter([](Page& page) {
            int walls = 0;
            for (const QRectF& wall :
                 {QRectF(190, 210, 220, 30), {190, 340, 220, 30}, {190, 210, 30, 160}, {380, 210, 30, 160}})
                page.shapes << pages::box(QString::number(++walls), wall);
        }),
        "blocked c3"));
}

} // namespace
} // namespace elbowroom
