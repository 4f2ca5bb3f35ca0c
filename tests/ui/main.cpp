#include "ui/suites.h"
#include "ui/theme.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace {

/// Arguments name the suite to run, then what Qt Test takes.
template <class Suite>
int runSuite() {
    Suite suite;
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 1)
        return QTest::qExec(&suite);
    return QString(Suite::staticMetaObject.className()).endsWith(arguments[1])
               ? QTest::qExec(&suite, arguments.mid(1))
               : 0;
}

} // namespace

int main(int argc, char** argv) {
    using namespace elbowroom;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("elbowroom");
    QApplication::setQuitOnLastWindowClosed(false);
    setTheme(Theme::Light);
    return runSuite<DrawingTest>() + runSuite<GestureTest>() + runSuite<PanelTest>() + runSuite<RandomTest>();
}
