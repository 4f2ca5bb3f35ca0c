#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/versions.h"
#include "review/marked_page.h"

namespace elbowroom {
namespace {

Outcome printDiff(const QCommandLineParser& arguments) {
    std::optional<Output> picture;
    if (arguments.isSet("picture"))
        picture.emplace(Output::beside(arguments, "picture"));
    const QStringList paths = arguments.positionalArguments();
    const OpenedVersions opened =
        openVersions(arguments, {{paths[0], {}, true}, {paths[1], {}, true}}, picture.has_value());
    const Diagram& before = opened.files[0].diagram;
    const Diagram& after = opened.files[1].diagram;
    const Diff diff = compare(before, after);
    if (picture) {
        startHeadlessGui();
        picture->write(markChanges(before, after).diagram(), {.embed = false});
    }
    printResult(arguments.isSet("json") ? diffJson(diff) : diffText(diff).toUtf8());
    return diff.isEmpty() ? Outcome::Done : Outcome::Found;
}

/// git gives up on the remaining files after any status but 0, so one that cannot be read is only reported.
Outcome printDiffForGit(const QCommandLineParser& arguments) {
    // PATH, then FILE HASH MODE for the old and the new version, then the new path if it was renamed.
    const QStringList words = arguments.positionalArguments();
    if (words.size() == 1) {
        printResult("* Unmerged path " + words[0].toUtf8() + '\n');
        return Outcome::Done;
    }
    if (words.size() < 7)
        throw UsageError(
            "git-diff takes the arguments that git gives to a diff driver. To compare two files, use diff.");
    printResult(
        QStringLiteral("diff --elbowroom a/%1 b/%2\n").arg(words[0], words.value(7, words[0])).toUtf8());
    try {
        const OpenedVersions opened =
            openVersions(arguments, {{words[1], words[0], true}, {words[4], words[0], true}});
        printResult(diffText(compare(opened.files[0].diagram, opened.files[1].diagram)).toUtf8());
    } catch (const FileError& error) {
        printError(error.inFile(words[0]).message());
    }
    return Outcome::Done;
}

/// git gives up on a whole log if this fails, so a file that cannot be read is shown as its error.
Outcome printTextForGit(const QCommandLineParser& arguments) {
    QString text;
    try {
        text = diagramText(openVersions(arguments, {{arguments.positionalArguments().constFirst(), {}, true}})
                               .files.constFirst()
                               .diagram);
    } catch (const FileError& error) {
        text = error.cause() + u'\n';
    }
    printResult(text.toUtf8());
    return Outcome::Done;
}

} // namespace

Command diffCommand() {
    return {.name = "diff",
            .operands = {"OLD", "NEW"},
            .summary = "Lists what was added, removed and changed.",
            .details = "Shapes and connectors are matched by id. The exit status is 3 if anything differs.",
            .options = {{"json", "Print the changes as JSON."},
                        {"picture", "Also draw the changes, as an SVG, a PNG or a PDF.", "FILE"}},
            .run = printDiff};
}

Command gitDiffCommand() {
    return {.name = "git-diff",
            .operands = {"ARGUMENT..."},
            .summary = "Does what diff does, as a driver for git.",
            .details = "git-setup makes git call it.",
            .run = printDiffForGit};
}

Command gitTextCommand() {
    return {.name = "git-text",
            .operands = {"FILE"},
            .summary = "Prints a line for each item of a diagram, as a textconv filter for git.",
            .details = "git log -p, git show and git blame then work on diagrams of any format. git-setup "
                       "makes git call it.",
            .run = printTextForGit};
}

} // namespace elbowroom
