#include "cli/command_line.h"
#include "io/formats/load.h"

namespace elbowroom::fixtures {
namespace {

using Arranging = CommandLine;

TEST_F(Arranging, AFileWithoutPlacesIsLaidOutInSilenceAndTurnsOnRequest) {
    write("bare.elbow", elbow(R"({"id": "a"}, {"id": "b"})",
                              R"({"id": "c", "from": {"shape": "a"}, "to": {"shape": "b"}})"));
    EXPECT_EQ(run("convert bare.elbow down.elbow").errors, "");
    const Page down = readDiagram(read("down.elbow")).diagram.pages[0];
    EXPECT_GT(down.shapes[1].box.top(), down.shapes[0].box.bottom());
    for (const QString source : {"bare", "down"}) {
        EXPECT_EQ(run("layout " + source + ".elbow left.elbow --flow left").status, 0);
        const Page left = readDiagram(read("left.elbow")).diagram.pages[0];
        EXPECT_EQ(left.flow, Flow::Left);
        EXPECT_LT(left.shapes[1].box.right(), left.shapes[0].box.left());
    }
    EXPECT_EQ(run("layout bare.elbow out.elbow --flow round").status, 2);
}

TEST_F(Arranging, CheckTakesManyFilesAndRerouteRepairsALineThroughAShape) {
    write(
        "through.elbow",
        elbow(
            R"({"id": "a", "x": 0, "y": 0}, {"id": "m", "x": 300, "y": 0, "kind": "note"}, {"id": "b", "x": 600, "y": 0})",
            R"({"id": "c", "from": {"shape": "a"}, "to": {"x": 597, "y": 30}, "route": "straight"})"));
    const auto rerouted = run("reroute through.elbow round.elbow --strict");
    EXPECT_EQ(rerouted.status, 0);
    EXPECT_TRUE(rerouted.errors.contains("glued"));
    EXPECT_EQ(readDiagram(read("round.elbow")).diagram.pages[0].connectors[0].to.shape, "b");
    EXPECT_EQ(run("check round.elbow").status, 0);
    const auto both = run("check round.elbow through.elbow");
    EXPECT_EQ(both.status, 3);
    EXPECT_TRUE(both.output.startsWith("through.elbow: page 1: through-shape: "));
    const auto unread = run("check missing.elbow through.elbow");
    EXPECT_EQ(unread.status, 1);
    EXPECT_EQ(unread.output, both.output);
}

TEST_F(Arranging, ALongLaneTitleDoesNotBreakThePool) {
    write("pool.mmd", "swimlane-beta TB\nsubgraph one[A]\na\nend\nsubgraph two[The longest title that a lane "
                      "ever had]\nb\nend\n"
                      "subgraph three[C]\nc\nend\na --> b --> c\n");
    ASSERT_EQ(run("convert pool.mmd pool.elbow").status, 0);
    QList<Shape> lanes = readDiagram(read("pool.elbow")).diagram.pages[0].shapes;
    lanes.removeIf([](const Shape& shape) { return shape.role != ContainerRole::Lane; });
    ASSERT_EQ(lanes.size(), 3);
    EXPECT_EQ(lanes[0].box.bottomRight(), lanes[1].box.bottomLeft());
    EXPECT_EQ(lanes[1].box.topRight(), lanes[2].box.topLeft());
}

TEST_F(Arranging, AnEndOnAMissingConnectorOrInACycleIsLoosened) {
    write("ends.elbow", elbow(R"({"id": "a", "x": 0, "y": 0})",
                              R"({"id": "c", "from": {"shape": "a"}, "to": {"connector": "d"}},
        {"id": "d", "from": {"shape": "a"}, "to": {"connector": "c"}}, {"id": "e", "from": {"shape": "a"}, "to": {"connector": "x"}})"));
    EXPECT_EQ(run("convert ends.elbow out.elbow").errors.count("that end is now loose"), 2);
    const QList<Connector> connectors = readDiagram(read("out.elbow")).diagram.pages[0].connectors;
    EXPECT_EQ(connectors[0].to.connector, "d");
    EXPECT_FALSE(connectors[1].to.connector || connectors[2].to.connector);
}

TEST_F(Arranging, TidyLinesUpOnce) {
    write("askew.elbow", sceneWithWallAt("-25"));
    EXPECT_EQ(run("tidy askew.elbow once.elbow").status, 0);
    EXPECT_EQ(readDiagram(read("once.elbow")).diagram.pages[0].shapes[2].box.center().y(), 30);
    EXPECT_EQ(run("tidy once.elbow twice.elbow").status, 0);
    EXPECT_EQ(read("twice.elbow"), read("once.elbow"));
}

} // namespace
} // namespace elbowroom::fixtures
