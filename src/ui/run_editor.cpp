#include "ui/run_editor.h"

#include "editor/workspace.h"
#include "exchange/open.h"
#include "ui/main_window.h"
#include "ui/theme.h"

#include <QApplication>

namespace elbowroom {

int runEditor(int& argc, char** argv, const QStringList& files) {
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("elbowroom");
    QCoreApplication::setApplicationName("elbowroom");
    QGuiApplication::setApplicationDisplayName("Elbowroom");
    setTheme(savedTheme());

    const auto openWindow = [] {
        auto* window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
        return window;
    };
    for (const QString& file : files)
        openWindow()->workspace().document.reset(openDiagram(file).diagram);
    if (files.isEmpty())
        openWindow()->showSample("flowchart");
    return QApplication::exec();
}

} // namespace elbowroom
