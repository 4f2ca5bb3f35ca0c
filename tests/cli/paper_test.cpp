#include "cli/command_line.h"

namespace elbowroom {
namespace {

using namespace fixtures;

TEST_F(CommandLine, PaperSetsTheSheetsOfAPdf) {
    const auto pdfWith = [&](const QString& options) {
        return run("convert a.elbow - --to pdf " + options).output;
    };
    EXPECT_TRUE(pdfWith("--paper a4").contains("/MediaBox [ 0 0 595.000000 842.0"));
    EXPECT_TRUE(pdfWith("--paper Letter --landscape").contains("/MediaBox [ 0 0 792.000000 612.0"));
    EXPECT_EQ(pdfWith("--paper A5 --tile").count("/Type /Page "), 2);

    ASSERT_EQ(run("convert a.elbow a.elbow --paper A3").status, 0);
    EXPECT_TRUE(pdfWith("--landscape").contains("/MediaBox [ 0 0 1191.000000 842.0"));
    EXPECT_FALSE(pdfWith("--paper none").contains("842.0"));
}

TEST_F(CommandLine, PaperThatIsUnknownOrMissingIsWrongUsage) {
    const auto unknown = run("convert a.elbow a.pdf --paper A9");
    EXPECT_EQ(unknown.status, 2);
    EXPECT_TRUE(mentions(unknown.errors, "Letter"));
    EXPECT_TRUE(mentions(run("convert a.elbow a.pdf --landscape").errors, "needs paper"));
}

TEST_F(CommandLine, PaperThatShrinksTextTooFarGetsAWarning) {
    write("wide.elbow", elbow(R"({"id": "a", "label": "A", "x": 0, "y": 0, "width": 3000, "height": 60})"));
    EXPECT_TRUE(mentions(run("convert wide.elbow a.pdf --paper A4").errors, "below 7 pt"));
}

} // namespace
} // namespace elbowroom
