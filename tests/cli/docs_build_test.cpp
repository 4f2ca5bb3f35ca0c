#include "cli/command_line.h"

namespace elbowroom {
namespace {

using namespace fixtures;
using DocsBuild = CommandLine;

const QByteArray twoCharts =
    "# Guide\n```mermaid\ngraph TD\na --> b\n```\nProse.\n```mermaid\ngraph TD\nc --> d\n```\n";

TEST_F(DocsBuild, PipesGiveWhatFilesGive) {
    const Outcome piped = run("convert - - --to svg", read("a.elbow"));
    EXPECT_EQ(piped.status, 0);
    ASSERT_EQ(run("convert a.elbow a.svg").status, 0);
    EXPECT_EQ(piped.output, read("a.svg"));
    EXPECT_EQ(run("route -", piped.output).output, run("route a.elbow").output);
    EXPECT_TRUE(mentions(run("route -", "{").errors, "standard input: line 1"));
    EXPECT_TRUE(mentions(run("convert a.elbow -").errors, "--to"));
    EXPECT_EQ(run("diff - -").status, 2);
}

TEST_F(DocsBuild, EveryInputAndPageGoesIntoTheFolder) {
    write("guide.md", twoCharts);
    const Outcome outcome = run("convert a.elbow guide.md site/charts/ --to svg --strict");
    EXPECT_EQ(outcome.status, 0) << outcome.errors.toStdString();
    EXPECT_EQ(QDir(folder.filePath("site/charts")).entryList(QDir::Files),
              (QStringList{"a.svg", "guide-1.svg", "guide-2.svg"}));
    EXPECT_EQ(firstPage(read("site/charts/guide-2.svg")).shapes.first().id, "c");

    EXPECT_EQ(run("convert guide.md site --to elbow").status, 0);
    EXPECT_EQ(readDiagram(read("site/guide.elbow")).diagram.pages.size(), 2);
}

TEST_F(DocsBuild, OneBadInputLeavesNothing) {
    write("bad.elbow", "{");
    write("a.mmd", "graph TD\nx --> y\n");
    for (const auto& [words, status] : {std::pair("convert a.elbow bad.elbow out/ --to elbow", 1),
                                        {"convert a.elbow a.mmd out/ --to elbow", 2},
                                        {"convert a.elbow out/", 2},
                                        {"convert a.elbow a.mmd out.svg", 2},
                                        {"convert a.mmd a.elbow ./ --to elbow", 2}})
        EXPECT_EQ(run(words).status, status) << words;
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              (QStringList{"a.elbow", "a.mmd", "bad.elbow"}));
    EXPECT_EQ(read("a.elbow"), sceneWithWallAt("300"));
}

TEST_F(DocsBuild, StrictFailsOnAWarningOfReadingOrWriting) {
    write("far.elbow", sceneWithWallAt("1e300"));
    write("guide.md", twoCharts);
    for (const char* words : {"convert far.elbow out.svg --strict", "convert guide.md out.svg --strict"}) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 1) << words;
        EXPECT_TRUE(mentions(outcome.errors, "warning: "));
        EXPECT_FALSE(QFile::exists(folder.filePath("out.svg")));
    }
}

TEST_F(DocsBuild, NoCommandReplacesItsInputWithLess) {
    write("guide.md", twoCharts);
    ASSERT_EQ(run("convert a.elbow a.svg").status, 0);
    for (const char* words :
         {"convert guide.md guide.md", "convert guide.md ./guide.md --page 1", "convert guide.md . --to md",
          "convert a.svg a.svg --no-embed", "diff a.elbow a.svg --picture a.svg"}) {
        std::ignore = run(words);
        EXPECT_TRUE(read("guide.md").contains("Prose.")) << words;
        EXPECT_EQ(readDiagram(read("guide.md")).diagram.pages.size(), 2) << words;
        EXPECT_EQ(firstPage(read("a.svg")), firstPage(read("a.elbow"))) << words;
    }
}

TEST_F(DocsBuild, AMistypedCommandGetsASuggestionAndNoWindow) {
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const auto& [typed, meant] :
         {std::pair("covert", "convert"), {"dfif", "diff"}, {"Merge", "merge"}}) {
        const Outcome outcome = run(QString(typed) + " a.elbow a.svg");
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(mentions(outcome.errors, QStringLiteral("Did you mean '%1'?").arg(meant)));
    }
    EXPECT_FALSE(mentions(run("frobnicate").errors, "Did you mean"));
}

TEST_F(DocsBuild, BashCompletesCommandsOptionsValuesAndFiles) {
    write("completion", run("completion bash").output);
    const auto offers = [&](const QString& line) {
        const QString script = R"(. ./completion; COMP_WORDS=(elbowroom "$@"); COMP_CWORD=$#
                                  _elbowroom elbowroom "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")";
        return runProgram("bash", QStringList{"-c", script, "bash"} + line.split(u' '))
            .output.trimmed()
            .toStdString();
    };
    EXPECT_EQ(offers("conv"), "convert");
    EXPECT_EQ(offers("convert a.elbow --tr"), "--transparent");
    EXPECT_EQ(offers("route --search "), "sparse grid");
    EXPECT_EQ(offers("diff a.el"), "a.elbow");
    EXPECT_EQ(offers("completion z"), "zsh");
}

} // namespace
} // namespace elbowroom
