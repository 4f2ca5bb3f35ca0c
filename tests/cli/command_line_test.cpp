#include "cli/command_line.h"

#include <QImage>

namespace elbowroom {
namespace {

using namespace fixtures;

TEST_F(CommandLine, RoutePrintsTheRoutes) {
    const Outcome outcome = run("route a.elbow");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, QString());
    EXPECT_EQ(outcome.output.toStdString(), R"({"connectors": [
 {"id": "c\"1", "status": "ok", "points": [[100, 30], [400, 30]]}
]}
)");
}

TEST_F(CommandLine, StagesShowTheChosenSearch) {
    write("a.elbow", sceneWithWallAt("-20"));
    const QJsonObject sparse = run("route a.elbow --stages").firstRoute();
    const QJsonObject grid = run("route --search grid --stages a.elbow").firstRoute();
    EXPECT_GT(grid["raw"].toArray().size(), sparse["raw"].toArray().size());
    EXPECT_GT(grid["raw"].toArray().size(), grid["straightened"].toArray().size());
    EXPECT_GT(grid["expanded"].toInt(), 0);
}

TEST_F(CommandLine, ReplayEndsInTheRoutesOfTheMovedDiagram) {
    write("moves.json",
          R"({"moves": [{"shape": "wall", "x": 200, "y": 400}, {"shape": "wall", "x": 200, "y": -20}]})");
    write("moved.elbow", sceneWithWallAt("-20"));
    const QJsonObject replay = run("replay a.elbow moves.json").json();
    EXPECT_TRUE(replay["ms"].isDouble());
    ASSERT_EQ(replay["steps"].toArray().size(), 2);
    EXPECT_EQ(replay["steps"][0]["changed"], 0);
    EXPECT_EQ(replay["steps"][1]["changed"], 1);
    EXPECT_EQ(replay["connectors"], run("route moved.elbow").json()["connectors"]);
    EXPECT_EQ(run("replay moved.elbow -", R"({"moves": []})").json()["connectors"], replay["connectors"]);

    write("moves.json", "{\"moves\": [\n{\"shape\": \"gone\", \"x\": 0, \"y\": 0}]}");
    EXPECT_TRUE(mentions(run("replay a.elbow moves.json").errors,
                         "moves.json: line 2: the page has no shape \"gone\""));
}

TEST_F(CommandLine, ConvertsBetweenAllFormatsQuietly) {
    QString source = "a.elbow";
    for (const char* target : {"b.svg", "c.png", "d.mmd", "e.md", "流程 图.DRAWIO", "f.elbow", "g.pdf"}) {
        const Outcome outcome = run(QStringLiteral(R"(convert "%1" "%2")").arg(source, target));
        EXPECT_EQ(outcome.status, 0) << target;
        EXPECT_EQ(outcome.errors + outcome.output, QString()) << target;
        source = target;
    }
    EXPECT_EQ(firstPage(readFile(folder.filePath("f.elbow"))).shapes.size(), 3);
    EXPECT_EQ(run("route d.mmd").firstRoute()["status"], "ok");
}

TEST_F(CommandLine, PictureOptionsTakeEffect) {
    const auto picture = [&](const QString& options) {
        EXPECT_EQ(run("convert a.elbow a.png " + options).status, 0);
        return QImage(folder.filePath("a.png"));
    };
    const QImage plain = picture({});
    EXPECT_EQ(plain.pixelColor(0, 0), Qt::white);
    EXPECT_NE(picture("--overlays zones,raw"), plain);
    EXPECT_LT(picture("--dark").pixelColor(0, 0).lightness(), 64);
    EXPECT_EQ(firstPage(read("a.png")), firstPage(read("a.elbow")));
    const QImage other = picture("--scale 2 --transparent --no-embed");
    EXPECT_EQ(other.size(), plain.size() * 2);
    EXPECT_EQ(other.pixelColor(0, 0).alpha(), 0);
    EXPECT_EQ(run("route a.png").status, 1);
}

TEST_F(CommandLine, WarningsNameTheFileAndDoNotFail) {
    write("far.elbow", sceneWithWallAt("1e300"));
    const Outcome outcome = run("route far.elbow");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.errors, "far.elbow: warning: shape \"wall\""));
}

TEST_F(CommandLine, AFailureLeavesFilesAsTheyWere) {
    write("bad.elbow", "{");
    for (const auto& [words, named] : {std::pair("convert bad.elbow a.elbow", "bad.elbow: line 1"),
                                       {"convert gone.elbow new.svg", "gone.elbow"},
                                       {"convert a.elbow gone/new.svg", "gone/new.svg"}}) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 1) << words;
        EXPECT_TRUE(mentions(outcome.errors, named));
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), (QStringList{"a.elbow", "bad.elbow"}));
    EXPECT_EQ(readFile(folder.filePath("a.elbow")), sceneWithWallAt("300"));
}

TEST_F(CommandLine, WrongUsageEndsWithTwo) {
    for (const char* words :
         {"--bogus", "rout a.elbow", "route", "route a.elbow extra", "route a.elbow --page 2",
          "route a.elbow --page", "route a.elbow --search best", "convert a.elbow a.doc",
          "convert a.elbow a.png --scale 0", "convert a.elbow a.png --overlays all",
          "convert a.elbow a.png --explored gone"}) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 2) << words;
        EXPECT_TRUE(mentions(outcome.errors, "--help")) << words;
    }
}

TEST_F(CommandLine, HelpAndVersionWorkEverywhere) {
    for (const QString command : {"", "route", "replay", "convert", "diff", "merge", "check", "manual"}) {
        EXPECT_TRUE(mentions(run(command + " --help").output, "Usage: elbowroom " + command));
        EXPECT_TRUE(run(command + " --version").output.startsWith("elbowroom "));
    }
}

} // namespace
} // namespace elbowroom
