#include "cli/command_line.h"
#include "io/formats/elbow/elbow_writer.h"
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

/// A repository that git-setup has set up.
class Git : public CommandLine {
protected:
    void SetUp() override {
        for (const QString& name : environment.keys())
            if (name.startsWith("GIT_"))
                environment.remove(name);
        environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("PATH", QFileInfo(places::program()).path() + u':' + environment.value("PATH"));
        environment.insert("XDG_DATA_HOME", data.path());
        const Outcome outcome = shell("git init -qb main; git config user.name Test; git config user.email "
                                      "test@example.com; elbowroom git-setup");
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

    QTemporaryDir data;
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
    EXPECT_TRUE(
        mentions(shell("git log -p").output, R"(+shape s2: x 200, y 0, width 100, height 60, label "Pack")"));
}

TEST_F(Git, TheManualsWorkflowRuns) {
    QString script;
    const QRegularExpression block("\n(`{3,})sh\n(.*?\n)\\1\n",
                                   QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch& match : block.globalMatch(readFile(places::source("docs/git.md"))))
        script += match.captured(2);
    for (const char* command : {"git merge", "git rebase", "git stash pop"})
        EXPECT_TRUE(mentions(script, command));
    const Outcome outcome = shell(script);
    ASSERT_EQ(outcome.status, 0) << outcome.errors.toStdString() << outcome.output.toStdString();
    for (const char* file : {"README.md", "orders.elbow"}) {
        const Page page = firstPage(read(file));
        QStringList labels;
        for (const Shape& shape : page.shapes)
            labels.append(shape.label);
        labels.sort();
        EXPECT_EQ(labels, (QStringList{"Order", "Pack with care", "Quote", "Send the bill", "Ship"})) << file;
        EXPECT_EQ(page.connectors.size(), 4) << file;
    }
    EXPECT_TRUE(read("README.md").startsWith("# Orders\n\nEvery order takes these steps.\n"));
    EXPECT_EQ(read(".gitattributes").count("*.elbow"), 1);
}

TEST_F(Git, MergesMermaidAndDrawioInTheirOwnFormats) {
    const auto commitAll = [&](const QByteArray& links) {
        write("a.mmd", "graph\n" + links);
        ASSERT_EQ(shell("git add .; git commit -qm Edit").status, 0);
    };
    ASSERT_EQ(shell("elbowroom convert a.elbow a.drawio; elbowroom convert a.elbow a.drawio.svg").status, 0);
    commitAll("a --> b\n");
    for (const auto& [branch, shape] : {std::pair("-c other", 0), std::pair("main", 1)}) {
        ASSERT_EQ(shell(QString("git switch -q ") + branch).status, 0);
        Diagram diagram = readDiagram(read("a.drawio")).diagram;
        diagram.pages[0].shapes[shape].label = "Edited";
        write("edited.elbow", writeElbow(diagram));
        ASSERT_EQ(shell("elbowroom convert edited.elbow a.drawio; elbowroom convert edited.elbow "
                        "a.drawio.svg; rm edited.elbow")
                      .status,
                  0);
        commitAll(shape == 0 ? "a --> b\n%% why\nb --> c\n" : "a --> b\nb --> d\n");
    }
    const Outcome outcome = shell("git merge --no-edit other");
    ASSERT_EQ(outcome.status, 0) << outcome.errors.toStdString();
    EXPECT_EQ(QString(read("a.mmd")), "graph\na --> b\nb --> d\n%% why\nb --> c\n");
    for (const char* file : {"a.drawio", "a.drawio.svg"}) {
        const Loaded merged = readDiagram(read(file));
        EXPECT_EQ(merged.format, formatNamedBy(file));
        EXPECT_EQ(std::ranges::count(merged.diagram.pages[0].shapes, "Edited", &Shape::label), 2);
    }
}

TEST_F(CommandLine, ANewSubgraphChangesNoOtherInAMermaidMergeOrDiff) {
    const QByteArray group = "subgraph s\na\nend\n";
    write("base", "graph\n" + group);
    write("ours", "graph\nsubgraph r\nend\n" + group);
    write("theirs", "graph\n" + group + "style s fill:#ff0000\n");
    EXPECT_EQ(QString(run("diff base ours").output), "@ page 1 \"Page 1\"\n+ shape \"r\"\n");
    EXPECT_EQ(QString(run("merge base ours theirs - --strict").output),
              "graph\nsubgraph r\nend\n" + group + "style s fill:#ff0000\n");
}

TEST_F(Git, AnErrorNamesTheRealFile) {
    const Outcome outcome = mergeBranches(startAnd(200, "Pack"), startAnd(200, "Wrap"), "{broken");
    EXPECT_TRUE(mentions(outcome.errors, "my chart.elbow (theirs): line 1"));
}

TEST_F(Git, ThePreCommitHookStopsADiagramThatIsBehind) {
    const QString hooks = readFile(places::source(".pre-commit-hooks.yaml"));
    const QString entry = QRegularExpression("entry: >-\n +(.*)").match(hooks).captured(1);
    write("b.mmd", "graph\na --> b\n");
    ASSERT_EQ(shell("elbowroom convert b.mmd b.elbow; git add .;" + entry).status, 0);
    write("b.mmd", "graph\na --> b --> c\n");
    const Outcome outcome = shell(entry);
    EXPECT_NE(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.errors, "b.elbow is behind"));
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

TEST_F(CommandLine, CheckTellsOfAProblemUnlessItsRuleIsIgnored) {
    const Outcome outcome = run("check a.elbow");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(QString(outcome.output), "a.elbow: page 1: unreachable: No start leads to \"wall\". (wall)\n");
    EXPECT_EQ(run("check a.elbow --json").json().value("findings")[0]["ids"].toArray(), QJsonArray{"wall"});
    EXPECT_EQ(run("check a.elbow --ignore overlap,unreachable").status, 0);
    EXPECT_EQ(run("check a.elbow --ignore typo").status, 2);
}

} // namespace
} // namespace elbowroom
