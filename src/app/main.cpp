#include "app/command_table.h"
#include "app/console.h"
#include "ui/run_editor.h"

#include <QFile>
#include <QScopeGuard>

#include <csignal>

namespace elbowroom {
namespace {

/// For the editor. Qt reads these options itself.
void acceptQtOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const char* name : {"platform", "platformtheme", "display", "style", "session"})
        parser.addOption({name, {}, "VALUE"});
}

/// Without one, Qt would abort.
bool hasDisplay(const QCommandLineParser& arguments) {
    return arguments.isSet("platform") || arguments.isSet("display") ||
           !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

int dispatch(int& argc, char** argv) {
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words.append(QFile::decodeName(argv[i]));
    const QList<Command> commands = commandTable();
    if (const auto command = std::ranges::find(commands, words.value(1), &Command::name);
        command != commands.end())
        return static_cast<int>(runCommand(*command, words.mid(1)));
    QCommandLineParser arguments;
    acceptQtOptions(arguments);
    if (!parseOrAnswer(arguments, words, programHelp(commands)))
        return 0;
    if (!hasDisplay(arguments))
        throw UsageError("The editor needs a display, and there is none. The commands need none.");
    return runEditor(argc, argv, arguments.positionalArguments());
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
