#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "scene/page_routes.h"
#include "ui/suites.h"
#include "ui/user.h"

#include <QAction>
#include <QRandomGenerator>

namespace elbowroom {
namespace {

/// Works the window at random, aiming at things often enough to hit them.
class Monkey {
public:
    Monkey(User& user, quint32 seed) : user_(user), random_(seed) {}

    void act() {
        switch (random_.bounded(12)) {
        case 0: user_.click(target(), modifiers()); break;
        case 1: user_.doubleClick(target()); break;
        case 2:
        case 3: dragAbout(target(), modifiers()); break;
        case 4: dragHandle(); break;
        case 5:
            dragAbout(user_.placeOf(user_.control(pick<QString>({"Decision", "Container", "Process"}))), {});
            break;
        case 6: user_.type(pick<QString>({"x", "a few more words"})); break;
        case 7: pressKey(); break;
        case 8: user_.click(target(), Qt::ShiftModifier); break;
        default: runCommand();
        }
    }

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        return items[random_.bounded(int(items.size()))];
    }

    Qt::KeyboardModifiers modifiers() {
        return pick<Qt::KeyboardModifiers>(
            {{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    }

    QPointF target() {
        const QRectF view = grownBy(user_.canvas.visibleArea(), -user_.workspace.pixels(30));
        const Page& page = user_.document.page();
        const double share = random_.generateDouble();
        QList<QPointF> points{view.topLeft() + QPointF(share * view.width(), random_.bounded(view.height()))};
        if (!page.shapes.isEmpty())
            points << pick(page.shapes).box.center() << pick(page.shapes).box.center();
        if (!page.connectors.isEmpty())
            points << pointAt(user_.route(pick(page.connectors).id), {.along = share});
        const QPointF point = pick(points);
        return view.contains(point) ? point : points.first();
    }

    /// Now and then a key or a command interrupts it.
    void dragAbout(QPointF from, Qt::KeyboardModifiers held) {
        user_.press(from, held);
        user_.moveTo(target(), held);
        if (random_.bounded(6) == 0)
            random_.bounded(2) == 0 ? pressKey() : runCommand();
        user_.moveTo(target(), held);
        user_.release(held);
    }

    void dragHandle() {
        user_.moveTo(target());
        QList<Handle> handles = user_.canvas.interaction().handles();
        handles.removeIf(
            [&](const Handle& handle) { return !user_.canvas.visibleArea().contains(handle.position); });
        if (!handles.isEmpty())
            dragAbout(pick(handles).position, {});
    }

    void pressKey() {
        user_.key(
            pick<QKeyCombination>({Qt::Key_Escape, Qt::Key_Return, Qt::Key_Left, Qt::Key_Down, Qt::Key_F2}));
    }

    void runCommand() {
        static const QStringList names =
            QString(
                "undo redo cut copy paste duplicate delete delete-and-rejoin copy-style paste-style "
                "add-shape "
                "add-below add-right connect-to label-incoming next-kind select-left next-connector reverse "
                "reset-route reroute group group group ungroup to-front forward backward to-back align-left "
                "distribute-down same-size duplicate-page delete-page next-page fit")
                .split(u' ');
        user_.window.findChild<QAction*>(pick(names))->trigger();
        user_.workspace.layout.settle();
    }

    User& user_;
    QRandomGenerator random_;
};

/// What the reader would have to repair or would read differently, or else a route that is stale.
QString faultIn(const User& user) {
    const Diagram diagram = user.document.diagram();
    const Loaded reopened = readDiagram(writeElbow(diagram));
    if (!reopened.warnings.isEmpty() || reopened.diagram != diagram)
        return "reopens differently: " + reopened.warnings.join(u' ');
    PageRoutes fresh(user.document.page(), diagram.routing);
    fresh.update();
    for (const Connector& connector : user.document.page().connectors)
        if (user.route(connector.id) != fresh.connector(connector.id).points)
            return "stale route: " + connector.id;
    return {};
}

} // namespace

void RandomTest::undoRestoresTheSavedBytes_data() {
    QTest::addColumn<int>("seed");
    const int seeds = std::max(qEnvironmentVariableIntValue("ELBOWROOM_RANDOM_SEEDS"), 3);
    for (int seed = 1; seed <= seeds; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

void RandomTest::undoRestoresTheSavedBytes() {
    QFETCH(int, seed);
    const QByteArray saved =
        readFile(seed % 2 == 1 ? ":/samples/flowchart.elbow" : ":/samples/architecture.elbow");
    User user;
    user.document.reset(readDiagram(saved).diagram);
    user.workspace.layout.settle();
    Monkey monkey(user, seed);
    for (int action = 1; action <= 100; ++action) {
        monkey.act();
        if (action % 25 == 0)
            QCOMPARE(faultIn(user), QString());
    }
    user.document.endOpenStep();
    const int steps = user.steps();
    const QByteArray edited = writeElbow(user.document.diagram());
    QVERIFY(steps >= 15);

    user.document.history().setIndex(0);
    QCOMPARE(writeElbow(user.document.diagram()), saved);
    QVERIFY(!user.document.isModified());
    user.document.history().setIndex(steps);
    user.workspace.layout.settle();
    QCOMPARE(writeElbow(user.document.diagram()), edited);
    QCOMPARE(faultIn(user), QString());
}

} // namespace elbowroom
