#include "ui_files/suites.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    using namespace elbowroom;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (argc == 3 && qstrcmp(argv[1], doomedEditorFlag) == 0) {
        const QApplication application(argc, argv);
        return runDoomedEditor(QApplication::arguments().last());
    }
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    // No real printer is ever looked for.
    qputenv("CUPS_SERVER", home.filePath("cups.sock").toLocal8Bit());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + home.filePath("bus").toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    return runClipboardTests() + runSavingTests() + runRecoveryTests() + runPublishingTests() +
           runPaperTests();
}
