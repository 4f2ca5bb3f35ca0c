#include "layout/auto/arrange.h"
#include "layout/text/text_block.h"
#include "model/outline.h"
#include "support/pages.h"

#include <QFile>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <random>

namespace elbowroom {
namespace {

using namespace std::chrono_literals;

Shape stacked(const QString& id, const std::optional<QString>& parent = {}, Kind kind = Kind::Process) {
    return {.id = id, .kind = kind, .box = {500, 300, 120, 60}, .label = id, .parent = parent};
}

Page chainOfThree() {
    return {.shapes = {stacked("a"), stacked("b"), stacked("c")},
            .connectors = {pages::link("1", "a", "b"), pages::link("2", "b", "c")}};
}

QHash<QString, QRectF> arrangedBoxes(const Page& page, const ArrangeOptions& options = {}) {
    const Arrangement arrangement = arrange(page, options).value();
    EXPECT_EQ(arrangement.problem.isEmpty(), options.program == "dot") << arrangement.problem.toStdString();
    QHash<QString, QRectF> boxes;
    for (const Shape& shape : page.shapes + arrangement.change.shapes)
        boxes.insert(shape.id, shape.box);
    return boxes;
}

/// Containers nested at random, with labelled links between any two shapes.
Page randomNest(unsigned seed) {
    std::mt19937 random(seed);
    Page page;
    QList<std::optional<QString>> parents{std::nullopt};
    for (int i = 0; i < 24; ++i) {
        const bool container = random() % 4 == 0;
        Shape shape = stacked(QString::number(i), parents[random() % parents.size()],
                              container ? Kind::Container : Kind::Process);
        shape.box.setSize(QSizeF(40 + random() % 160, 30 + random() % 90));
        shape.label = QString(random() % 70, u'w');
        if (container && random() % 3 == 0)
            shape.style.titleBand = TitleBand::Left;
        if (container)
            parents.append(shape.id);
        page.shapes.append(shape);
    }
    for (int i = 0; i < 20; ++i) {
        const QString from = QString::number(random() % 24);
        page.connectors.append(
            pages::link(QString::number(i), from, QString::number(random() % 24), i % 3 == 0 ? "label" : ""));
    }
    return page;
}

void expectTidy(Page page, const QHash<QString, QRectF>& boxes) {
    for (Shape& shape : page.shapes)
        shape.box = boxes[shape.id];
    for (const Shape& shape : page.shapes) {
        for (const Shape& other : page.shapes) {
            const bool siblings = &shape != &other && shape.parent == other.parent;
            EXPECT_FALSE(siblings && shape.box.intersects(other.box));
            EXPECT_TRUE(shape.parent != other.id ||
                        (other.box.contains(shape.box) && !titleBandArea(other).intersects(shape.box)));
        }
    }
}

TEST(Arrange, FollowsTheDirectionAndKeepsTheCorner) {
    for (const auto& [flow, step] : {std::pair(Flow::Down, QPointF(0, 120)),
                                     {Flow::Up, {0, -120}},
                                     {Flow::Right, {180, 0}},
                                     {Flow::Left, {-180, 0}}}) {
        for (const char* program : {"dot", "no-such-program"}) {
            const auto boxes = arrangedBoxes(chainOfThree(), {.hints = {.flow = flow}, .program = program});
            EXPECT_EQ(boxes["b"], boxes["a"].translated(step)) << program;
            EXPECT_EQ(boxes["c"], boxes["b"].translated(step)) << program;
            EXPECT_EQ((boxes["a"] | boxes["c"]).topLeft(), QPointF(500, 300)) << program;
        }
    }
}

TEST(Arrange, KeepsMembersInsideAndSiblingsApart) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        const Page page = randomNest(seed);
        const LayoutHints hints{.flow = static_cast<Flow>(seed % 4)};
        expectTidy(page, arrangedBoxes(page, {.hints = hints}));
        expectTidy(page, arrangedBoxes(page, {.hints = hints, .program = "no-such-program"}));
    }
}

TEST(Arrange, LeavesRoomForLabels) {
    Page page = chainOfThree();
    page.connectors[0].labels = {{"a label that needs much room"}};
    const auto boxes = arrangedBoxes(page, {.hints = {.flow = Flow::Right}});
    EXPECT_GT(boxes["b"].left() - boxes["a"].right(),
              connectorLabelSize(page.connectors[0].labels[0].text, {}).width() + 20);
}

TEST(Arrange, GivesAClosedContainerItsOwnDirection) {
    const Page page{.shapes = {stacked("start"), stacked("box", {}, Kind::Container), stacked("a", "box"),
                               stacked("b", "box")},
                    .connectors = {pages::link("1", "start", "box"), pages::link("2", "a", "b")}};
    const auto boxes = arrangedBoxes(page, {.hints = {.containerFlows = {{"box", Flow::Right}}}});
    EXPECT_GT(boxes["box"].top(), boxes["start"].bottom());
    EXPECT_EQ(boxes["b"], boxes["a"].translated(180, 0));
}

TEST(Arrange, DoesNotStretchAContainerToAnUnlinkedMember) {
    Page page = chainOfThree();
    page.shapes += {stacked("box", {}, Kind::Container), stacked("alone", "box")};
    page.shapes[2].parent = "box";
    const auto boxes = arrangedBoxes(page);
    EXPECT_EQ(boxes["alone"].top(), boxes["c"].top());
}

TEST(Arrange, MovesAGroupAsOneAndClearsWhatWasPlacedByHand) {
    Page page = chainOfThree();
    page.shapes.append({.id = "group", .kind = Kind::Container, .box = {500, 300, 320, 60}, .group = true});
    page.shapes[1].parent = page.shapes[2].parent = "group";
    page.shapes[2].box.translate(200, 0);
    for (Connector& connector : page.connectors) {
        connector.from.side = Side::Top;
        connector.via = {{.y = 250}};
    }
    const auto boxes = arrangedBoxes(page);
    EXPECT_EQ(boxes["c"], boxes["b"].translated(200, 0));
    const QList<Connector> connectors = arrange(page)->change.connectors;
    EXPECT_EQ(connectors.at(0), pages::link("1", "a", "b"));
    EXPECT_EQ(connectors.at(1).via, QList{Via{.y = boxes["b"].top() - 50}});
}

TEST(Arrange, MovesOnlyTheSelectionAndGrowsItsContainer) {
    Page page = chainOfThree();
    page.shapes.append({.id = "lane", .kind = Kind::Container, .box = {480, 250, 300, 130}});
    page.shapes[0].parent = page.shapes[1].parent = "lane";
    const auto boxes = arrangedBoxes(page, {.only = QSet<QString>{"a", "b"}});
    EXPECT_EQ(boxes["b"], QRectF(500, 420, 120, 60));
    EXPECT_EQ(boxes["c"], page.shapes[2].box);
    EXPECT_EQ(boxes["lane"], QRectF(480, 250, 300, 254));
}

TEST(Arrange, SaysHowToGetGraphviz) {
    EXPECT_TRUE(
        arrange(chainOfThree(), {.program = "no-such-program"})->problem.contains("apt install graphviz"));
    EXPECT_TRUE(arrange(chainOfThree(), {.program = "false"})->problem.contains("could not"));
}

TEST(Arrange, StopsASlowRunAtTheLimitOrWhenCancelled) {
    const QTemporaryDir folder;
    QFile script(folder.filePath("slow"));
    ASSERT_TRUE(script.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    script.write("#!/bin/sh\nexec sleep 600\n");
    script.close();
    const auto late = arrange(chainOfThree(), {.timeLimit = 50ms, .program = script.fileName()});
    EXPECT_TRUE(late->problem.contains("did not finish"));
    EXPECT_EQ(late->change.shapes.size(), 2);
    EXPECT_FALSE(arrange(chainOfThree(), {.timeLimit = 600s, .program = script.fileName()},
                         [](double) { return false; }));
}

} // namespace
} // namespace elbowroom
