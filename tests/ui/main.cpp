#include "ui/arranging_test.h"
#include "ui/suite_entry.h"
#include "ui/suites.h"
#include "ui/text_test.h"
#include "ui/theme.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace {

/// Arguments name the suite to run, then what Qt Test takes.
int runSuites(const QList<QObject*>& suites, const QStringList& arguments) {
    int failures = 0;
    for (QObject* suite : suites) {
        if (arguments.isEmpty())
            failures += QTest::qExec(suite);
        else if (QString(suite->metaObject()->className()).endsWith(arguments.first()))
            return QTest::qExec(suite, arguments);
    }
    if (!arguments.isEmpty())
        qFatal("No suite is named %s", qPrintable(arguments.first()));
    return failures;
}

} // namespace

int main(int argc, char** argv) {
    using namespace elbowroom;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("elbowroom");
    QApplication::setQuitOnLastWindowClosed(false);
    setTheme(Theme::Light);
    DrawingTest drawing;
    GestureTest gestures;
    ArrangingTest arranging;
    PanelTest panels;
    ShapesTest shapes;
    RandomTest random;
    TextTest text;
    QList<QObject*> suites{&drawing, &gestures, &arranging, &panels, &shapes, &random, &text};
    for (const auto make : suiteMakers())
        suites.append(make(&application));
    return runSuites(suites, QCoreApplication::arguments().mid(1));
}
