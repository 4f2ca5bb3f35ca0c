#include "arrange/place_missing.h"
#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/versions.h"
#include "io/sync/source_file.h"
#include "model/default_look.h"
#include "ui/review/resolve_window.h"
#include "ui/run_editor.h"

#include <QApplication>

namespace elbowroom {
namespace {

/// The three versions of BASE OURS THEIRS OUT, and the way to write their merge.
class MergeFiles {
public:
    explicit MergeFiles(const QCommandLineParser& arguments)
        : paths_(arguments.positionalArguments()),
          given_(arguments.value("name")),
          opened_(openVersions(arguments, {{paths_[0], nameOf("base"), true},
                                           {paths_[1], nameOf("ours")},
                                           {paths_[2], nameOf("theirs")}})),
          // git's temporary files have no extension.
          output_(arguments, paths_[3], formatNamedBy(given_).value_or(opened_.files[1].format)),
          format_(
              formatOption(arguments).value_or(formatNamedBy(paths_[3]).value_or(opened_.files[1].format))) {
        if (format_ == Format::Markdown && opened_.files[2].format == Format::Markdown)
            throw FileError("merge would lose their changes to its prose; let git merge Markdown by lines", 0,
                            name());
    }

    [[nodiscard]] QString name() const { return given_.isEmpty() ? output_.name() : given_; }
    [[nodiscard]] bool areUnplaced() const { return opened_.unplaced; }
    [[nodiscard]] Versions<Diagram> diagrams() const {
        return {opened_.files[0].diagram, opened_.files[1].diagram, opened_.files[2].diagram};
    }

    void write(Diagram diagram) const try {
        if (opened_.unplaced) {
            diagram.source = {};
            startHeadlessGui();
            for (Page& page : diagram.pages) {
                applyDefaultLook(page);
                if (!isChartText(format_))
                    placeMissing(page, {});
            }
        }
        output_.write(diagram);
    } catch (const FileError& error) {
        throw error.inFile(name());
    }

private:
    [[nodiscard]] QString nameOf(const char* version) const {
        return given_.isEmpty() ? QString() : QStringLiteral("%1 (%2)").arg(given_, version);
    }

    QStringList paths_;
    QString given_;
    OpenedVersions opened_;
    Output output_;
    Format format_;
};

Outcome mergeFiles(const QCommandLineParser& arguments) {
    const MergeFiles files(arguments);
    const auto [base, ours, theirs] = files.diagrams();
    const Merged merged = merge(base, ours, theirs);
    files.write(merged.diagram);
    for (const Conflict& conflict : merged.conflicts)
        printError(files.name() + ": conflict: " + conflictText(conflict));
    return merged.conflicts.isEmpty() ? Outcome::Done : Outcome::Found;
}

Outcome resolveFiles(const QCommandLineParser& arguments) {
    QCommandLineParser noOptions;
    noOptions.addOptions({{"platform", {}, "NAME"}, {"display", {}, "NAME"}});
    noOptions.parse({"elbowroom"});
    chooseDisplay(noOptions);
    int count = 1;
    std::string program = "elbowroom";
    char* words = program.data();
    const QApplication application(count, &words);
    setUpApplication();

    const MergeFiles files(arguments);
    const std::optional<Diagram> resolved = mergeAsking(
        nullptr, {.diagrams = files.diagrams(), .name = files.name(), .unplaced = files.areUnplaced()});
    if (resolved)
        files.write(*resolved);
    return resolved ? Outcome::Done : Outcome::Found;
}

QList<QCommandLineOption> mergeOptions() {
    return {toOption(), {"name", "What messages call the file, in place of git's temporary names.", "NAME"}};
}

} // namespace

Command mergeCommand() {
    return {.name = "merge",
            .operands = {"BASE", "OURS", "THEIRS", "OUT"},
            .summary = "Merges two sets of changes to one diagram, key by key.",
            .details = "BASE may be empty. OUT may be OURS, and is always a sound diagram. In a conflict "
                       "ours wins, but an edit "
                       "wins over a removal; each is reported, and the exit status is 3.",
            .options = mergeOptions(),
            .run = mergeFiles};
}

Command resolveCommand() {
    return {
        .name = "resolve",
        .operands = {"BASE", "OURS", "THEIRS", "OUT"},
        .summary = "Merges as merge does, but asks about each conflict in a window.",
        .details =
            "It is the tool for git mergetool. If you cancel, OUT stays as it is and the exit status is 3.",
        .options = mergeOptions(),
        .run = resolveFiles};
}

} // namespace elbowroom
