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

TEST_F(Arranging, TidyLinesUpOnce) {
    write("askew.elbow", sceneWithWallAt("-25"));
    EXPECT_EQ(run("tidy askew.elbow once.elbow").status, 0);
    EXPECT_EQ(readDiagram(read("once.elbow")).diagram.pages[0].shapes[2].box.center().y(), 30);
    EXPECT_EQ(run("tidy once.elbow twice.elbow").status, 0);
    EXPECT_EQ(read("twice.elbow"), read("once.elbow"));
}

} // namespace
} // namespace elbowroom::fixtures
