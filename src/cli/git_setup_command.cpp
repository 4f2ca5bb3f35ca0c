#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/input.h"
#include "io/formats/file_io.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace elbowroom {
namespace {

/// What git printed. Throws FileError with its complaint.
QString runGit(const QStringList& words) {
    QProcess git;
    git.start("git", words);
    if (!git.waitForFinished(-1))
        throw FileError(git.errorString(), 0, "git");
    if (git.exitCode() != 0)
        throw FileError(QString::fromLocal8Bit(git.readAllStandardError()).trimmed(), 0, "git");
    return QFile::decodeName(git.readAllStandardOutput()).trimmed();
}

/// The bare name outlasts an upgrade, so the full path is only for a program that is not on the PATH.
QString programForShell() {
    const QString path = QCoreApplication::applicationFilePath();
    if (isSameFile(QStandardPaths::findExecutable("elbowroom"), path))
        return "elbowroom";
    return shellQuoted(path);
}

/// Mermaid keeps git's own diff, since its lines are what people wrote.
void addAttributes(const QString& path) {
    const QByteArray old = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    const QByteArray lineEnd = old.contains("\r\n") ? "\r\n" : "\n";
    QByteArrayList present = old.split('\n');
    for (QByteArray& line : present)
        line = line.simplified();
    QByteArray added;
    for (const char* line :
         {"*.elbow diff=elbowroom merge=elbowroom", "*.drawio diff=elbowroom merge=elbowroom",
          "*.drawio.svg diff=elbowroom merge=elbowroom", "*.drawio.png diff=elbowroom merge=elbowroom",
          "*.mmd merge=elbowroom"})
        if (!present.contains(line))
            added += line + lineEnd;
    if (added.isEmpty())
        return;
    writeFile(path, old + (old.isEmpty() || old.endsWith('\n') ? "" : lineEnd) + added);
    printResult("Added diagrams to " + path.toUtf8() + ". Commit that file.\n");
}

Outcome setUpGit(const QCommandLineParser& /*arguments*/) {
    startHeadlessGui(); // QProcess needs an application.
    const QString top = runGit({"rev-parse", "--show-toplevel"});
    const QString program = programForShell();
    for (const auto& [key, value] : QList<std::pair<QString, QString>>{
             {"diff.elbowroom.command", program + " git-diff --"},
             {"diff.elbowroom.textconv", program + " git-text --"},
             {"merge.elbowroom.name", "Elbowroom's merge of diagrams"},
             {"merge.elbowroom.driver", program + " merge %O %A %B %A --name %P"},
             {"mergetool.elbowroom.cmd", program + R"( resolve -- "$BASE" "$LOCAL" "$REMOTE" "$MERGED")"},
             {"mergetool.elbowroom.trustExitCode", "true"}})
        runGit({"config", "--local", key, value});
    addAttributes(top + "/.gitattributes");
    printResult("git now compares and merges diagrams by item in this clone.\n"
                "After a conflict, run: git mergetool --tool=elbowroom FILE\n");
    return Outcome::Done;
}

} // namespace

Command gitSetupCommand() {
    return {
        .name = "git-setup",
        .summary = "Sets git up to compare and merge diagrams in the current repository.",
        .details =
            "It adds lines to .gitattributes, and drivers and a merge tool to the clone's own configuration. "
            "Each clone needs it once. Running it again is harmless.",
        .readsFiles = false,
        .run = setUpGit};
}

} // namespace elbowroom
