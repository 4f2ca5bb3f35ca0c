#include "ui/arranging_test.h"
#include "ui/suite_entry.h"
#include "ui/suites.h"
#include "ui/text_test.h"
#include "ui/user.h"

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

int main(int argc, char** argv) try {
    using namespace elbowroom;
    const TestApplication application(argc, argv);
    DrawingTest drawing;
    GestureTest gestures;
    ArrangingTest arranging;
    PanelTest panels;
    ShapesTest shapes;
    RandomTest random;
    TextTest text;
    QList<QObject*> suites{&drawing, &gestures, &arranging, &panels, &shapes, &random, &text};
    for (const auto make : suiteMakers())
        suites.append(make(qApp));
    return runSuites(suites, QCoreApplication::arguments().mid(1));
} catch (const std::exception& error) { // An abort would enter Qt Test's crash handler again and again.
    qCritical("A test threw: %s", error.what());
    return 1;
}
