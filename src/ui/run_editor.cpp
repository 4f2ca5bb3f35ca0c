#include "ui/run_editor.h"

#include "ui/file_menu.h"
#include "ui/icons.h"
#include "ui/language.h"
#include "ui/theme.h"

#include <QApplication>

namespace elbowroom {

void setUpApplication() {
    QCoreApplication::setOrganizationName("elbowroom");
    QCoreApplication::setApplicationName("elbowroom");
    QGuiApplication::setApplicationDisplayName("Elbowroom");
    QCoreApplication::setApplicationVersion(ELBOWROOM_VERSION);
    QGuiApplication::setDesktopFileName("elbowroom");
    QGuiApplication::setWindowIcon(applicationIcon());
    setTheme(savedTheme());
    setLanguage(savedLanguage());
}

int runEditor(int& argc, char** argv, const QStringList& files) {
    const QApplication application(argc, argv);
    setUpApplication();
    openFirstWindows(files);
    return QApplication::exec();
}

} // namespace elbowroom
