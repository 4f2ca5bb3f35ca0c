#include "cli/command_line.h"
#include "support/places.h"

#include <QImage>
#include <QRegularExpression>

namespace elbowroom {
namespace {

using namespace fixtures;

QByteArray step(const QByteArray& id, int x, const QByteArray& label) {
    return R"({"id": ")" + id + R"(", "x": )" + QByteArray::number(x) +
           R"(, "y": 0, "width": 100, "height": 60, "label": ")" + label + "\"}";
}

/// "Start", and a step that is connected to it, under the same ids every time.
QByteArray startAnd(int x, const QByteArray& label) {
    return elbow(step("s1", 0, "Start") + ',' + step("s2", x, label),
                 R"({"id": "c1", "from": {"shape": "s1"}, "to": {"shape": "s2"}})");
}

/// A repository that is set up with the very lines of the manual.
class Git : public CommandLine {
protected:
    void SetUp() override {
        for (const QString& name : environment.keys())
            if (name.startsWith("GIT_"))
                environment.remove(name);
        environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("PATH", QFileInfo(places::program()).path() + u':' + environment.value("PATH"));
        const QString manual = readFile(places::source("docs/git.md"));
        const QString setUp = QRegularExpression("```sh\n([^`]*)```").match(manual).captured(1);
        const Outcome outcome = shell(
            "git init -qb main; git config user.name Test; git config user.email test@example.com\n" + setUp);
        ASSERT_EQ(outcome.status, 0) << outcome.errors.toStdString();
    }

    [[nodiscard]] Outcome shell(const QString& script) const { return runProgram("sh", {"-ec", script}); }

    void commit(const QByteArray& chart) const {
        write("my chart.elbow", chart);
        ASSERT_EQ(shell("git add .; git commit -qm Edit").status, 0);
    }

    [[nodiscard]] Outcome mergeBranches(const QByteArray& base, const QByteArray& ours,
                                        const QByteArray& theirs) const {
        commit(base);
        EXPECT_EQ(shell("git switch -qc other").status, 0);
        commit(theirs);
        EXPECT_EQ(shell("git switch -q main").status, 0);
        commit(ours);
        return shell("git merge --no-edit other");
    }
};

TEST_F(Git, MergesTwoBranchesThatEachAddedAConnectedShape) {
    const Outcome outcome =
        mergeBranches(elbow(step("s1", 0, "Start")), startAnd(200, "Pack"), startAnd(-200, "Bill"));
    ASSERT_EQ(outcome.status, 0) << outcome.errors.toStdString();
    const Loaded merged = readDiagram(read("my chart.elbow"));
    EXPECT_EQ(merged.warnings, QStringList());
    const Page& page = merged.diagram.pages.first();
    QStringList links;
    for (const Connector& connector : page.connectors)
        links.append(withId(page.shapes, *connector.from.shape).label + u'>' +
                     withId(page.shapes, *connector.to.shape).label);
    EXPECT_EQ(links, (QStringList{"Start>Pack", "Start>Bill"}));
}

TEST_F(Git, AConflictStopsTheMergeAndLeavesADiagramThatOpens) {
    const Outcome outcome = mergeBranches(startAnd(200, "Pack"), startAnd(200, "Wrap"), startAnd(300, "Box"));
    EXPECT_NE(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.errors, R"(my chart.elbow: conflict: page 1: shape "s2")"));
    EXPECT_EQ(firstPage(read("my chart.elbow")), firstPage(startAnd(300, "Wrap")));
}

TEST_F(Git, ShowsChangesByItem) {
    commit(startAnd(200, "Pack"));
    write("my chart.elbow", startAnd(240, "Pack"));
    const Outcome changed = shell("git diff");
    EXPECT_EQ(changed.status, 0);
    EXPECT_EQ(QString(changed.output), "diff --elbowroom a/my chart.elbow b/my chart.elbow\n"
                                       "@ page 1 \"Page 1\"\n~ shape s2 \"Pack\": x 200 → 240\n");
    EXPECT_TRUE(mentions(shell("git show --ext-diff").output, "+ connector c1 from \"Start\" to \"Pack\""));
}

TEST_F(CommandLine, DiffTellsOfAChangeInItsStatusItsJsonAndAPicture) {
    EXPECT_EQ(run("diff a.elbow a.elbow").status, 0);
    write("b.elbow", sceneWithWallAt("400"));
    const Outcome outcome = run("diff a.elbow b.elbow --json --picture changes.png");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.json()["changes"].toArray(),
              QJsonDocument::fromJson(
                  R"([{"page": 1, "item": "shape", "id": "wall", "change": "changed", "keys": ["y"]}])")
                  .array());
    EXPECT_GT(QImage(folder.filePath("changes.png")).height(), 520);
}

TEST_F(CommandLine, CheckTellsOfASlipUnlessItsRuleIsIgnored) {
    const Outcome outcome = run("check a.elbow");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(QString(outcome.output), "a.elbow: page 1: unreachable: No start leads to \"wall\". (wall)\n");
    EXPECT_EQ(run("check a.elbow --json").json().value("findings")[0]["ids"].toArray(), QJsonArray{"wall"});
    EXPECT_EQ(run("check a.elbow --ignore overlap,unreachable").status, 0);
    EXPECT_EQ(run("check a.elbow --ignore typo").status, 2);
}

} // namespace
} // namespace elbowroom
