#include "base/posix.h"
#include "cli/command_table.h"
#include "cli/console.h"
#include "cli/help.h"
#include "scene/text/fonts.h"
#include "ui/run_editor.h"

#include <QFile>
#include <QRegularExpression>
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

/// A bare word that names no file was meant as a command.
void refuseUnknownCommand(const QString& word, const QList<Command>& commands) {
    static const QRegularExpression bareWord("^\\w[\\w-]{0,30}$");
    if (!bareWord.match(word).hasMatch() || QFile::exists(word))
        return;
    const auto meant = commandLike(word, commands);
    throw UsageError(QStringLiteral("'%1' is neither a command nor a file.").arg(word) +
                     (meant ? QStringLiteral(" Did you mean '%1'?").arg(*meant) : QString()));
}

int dispatch(int& argc, char** argv) {
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words.append(QFile::decodeName(argv[i]));
    const QList<Command> commands = commandTable();
    if (const auto command = std::ranges::find(commands, words.value(1), &Command::name);
        command != commands.end())
        return static_cast<int>(runCommand(*command, words.mid(1)));
    refuseUnknownCommand(words.value(1), commands);
    QCommandLineParser arguments;
    acceptQtOptions(arguments);
    if (!parseOrAnswer(arguments, words, programHelp(commands)))
        return 0;
    chooseDisplay(arguments);
    return runEditor(argc, argv, arguments.positionalArguments());
}

} // namespace
} // namespace elbowroom

int main(int argc, char** argv) {
    using namespace elbowroom;
    posix::prepareHeap();
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then an error to report, not a crash.
    QCoreApplication::setOrganizationName("elbowroom"); // These name the data folder.
    QCoreApplication::setApplicationName("elbowroom");
    silenceFontSearch();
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
