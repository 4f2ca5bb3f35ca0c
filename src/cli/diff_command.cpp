#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"
#include "review/marked_page.h"

namespace elbowroom {
namespace {

/// git names a version that does not exist so.
Diagram openVersion(const QCommandLineParser& arguments, const QString& path) {
    return path == u"/dev/null" ? Diagram() : openInput(arguments, path);
}

Outcome printDiff(const QCommandLineParser& arguments) {
    std::optional<Output> picture;
    if (arguments.isSet("picture"))
        picture.emplace(Output::beside(arguments, "picture"));
    const Diagram before = openVersion(arguments, arguments.positionalArguments().at(0));
    const Diagram after = openVersion(arguments, arguments.positionalArguments().at(1));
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
        const Diagram before = openVersion(arguments, words[1]);
        printResult(diffText(compare(before, openVersion(arguments, words[4]))).toUtf8());
    } catch (const FileError& error) {
        printError(error.inFile(words[0]).message());
    }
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
            .details = "Set it up with: git config diff.elbowroom.command \"elbowroom git-diff --\"",
            .run = printDiffForGit};
}

} // namespace elbowroom
