#include "app/command.h"
#include "app/console.h"
#include "formats/file_error.h"
#include "ui/run_editor.h"

#include <QFile>
#include <QScopeGuard>

#include <csignal>

namespace elbowroom {
namespace {

int dispatch(int argc, char** argv) {
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words.append(QFile::decodeName(argv[i]));
    const QList<Command> commands{routeCommand(), replayCommand(), convertCommand()};
    const auto command = std::ranges::find(commands, words.value(0), &Command::name);
    if (command != commands.end())
        runCommand(*command, words.mid(1));
    else if (words.contains(u"--help") || words.contains(u"-h"))
        printResult(programHelp(commands).toUtf8());
    else if (words.contains(u"--version"))
        printResult(programVersion().toUtf8());
    else
        return runEditor(argc, argv, words);
    return 0;
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    using namespace elbowroom;
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then an error to report, not a crash.
    const auto endGui = qScopeGuard([] { delete QCoreApplication::instance(); });
    try {
        return dispatch(argc, argv);
    } catch (const UsageError& error) {
        printError(QString::fromUtf8(error.what()) + "\nTry 'elbowroom --help'.");
        return 2;
    } catch (const std::bad_alloc&) {
        printError("out of memory");
    } catch (const std::exception& error) {
        printError(QString::fromUtf8(error.what()));
    }
    return 1;
}
