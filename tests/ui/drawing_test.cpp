#include "editor/queries/family.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/save.h"
#include "ui/file_menu.h"
#include "ui/suites.h"
#include "ui/user.h"

#include <QClipboard>
#include <QInputMethodEvent>
#include <QTemporaryDir>
#include <QTextBlock>

namespace elbowroom {

using pages::box;
using pages::link;

void DrawingTest::drawsConnectsDragsUndoesSavesAndReopens() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("chart.elbow");
    saveBytes(path, writeElbow({.pages = {{.name = "Page 1"}}}));
    User user;
    QVERIFY(user.window.files().file().open(path));
    for (const auto& [label, centre] :
         {std::pair("From", QPointF(100, 200)), {"To", {700, 200}}, {"Wall", {400, 500}}}) {
        user.doubleClick(centre);
        user.type(label);
        user.key(Qt::Key_Return);
    }

    user.press(user.arrowOf("From", Side::Right));
    user.moveTo({700, 200});
    const QString id = user.newestConnector().id;
    const QPolygonF straight{{160, 200}, {640, 200}};
    QCOMPARE(user.route(id), straight); // Before the drop.
    user.release();

    user.press({400, 500});
    for (const double y : {220, 200, 180}) {
        user.moveTo({400, y});
        QCOMPARE(user.shape("Wall").box.center(), QPointF(400, y));
        QVERIFY(!entersBox(user.route(id), grownBy(user.shape("Wall").box, 10)));
    }
    const QPolygonF detour = user.route(id);
    user.release();
    QCOMPARE(user.route(id), detour);
    QCOMPARE(user.links(), {"From>To"}); // Pushed aside, not spliced.

    user.key(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(user.route(id), straight);
    user.key(Qt::CTRL | Qt::Key_Y);
    QVERIFY(user.window.isWindowModified());
    user.key(Qt::CTRL | Qt::Key_S);
    QVERIFY(!user.window.isWindowModified());

    User next;
    QVERIFY(next.window.files().file().open(path));
    next.workspace.layout.settle();
    QCOMPARE(next.document.diagram(), user.document.diagram());
    QCOMPARE(next.route(id), detour);
}

void DrawingTest::buildsTheEightShapeChartInAtMost25Actions() {
    User user;
    const auto add = [&](QKeyCombination keys, const QString& label) {
        user.key(keys);
        user.type(label);
    };
    add(Qt::Key_Return, "Start");
    add(Qt::CTRL | Qt::Key_Down, "Write");
    add(Qt::CTRL | Qt::Key_Down, "Review");
    add(Qt::CTRL | Qt::Key_Down, "Good?");
    add(Qt::CTRL | Qt::Key_Right, "Revise");
    add(Qt::CTRL | Qt::Key_L, "no");
    user.key(Qt::ALT | Qt::Key_Left);
    add(Qt::CTRL | Qt::Key_Down, "Publish");
    add(Qt::CTRL | Qt::Key_L, "yes");
    add(Qt::CTRL | Qt::Key_Down, "End");
    add(Qt::CTRL | Qt::Key_Return, "Archive");
    user.key(Qt::Key_Return);
    user.drag(user.arrowOf("Revise", Side::Top), user.shape("Review").box.center());
    QVERIFY2(user.actions() <= 25, qPrintable(QString::number(user.actions())));

    QCOMPARE(user.links(), (QStringList{"Start>Write", "Write>Review", "Review>Good?", "Good?>Revise:no",
                                        "Good?>Publish:yes", "Publish>End", "Revise>Review"}));
    QList<Kind> kinds;
    for (const Shape& shape : user.document.page().shapes) {
        kinds.append(shape.kind);
        QCOMPARE(user.document.shapesIn(grownBy(shape.box, 25)).size(), 1);
    }
    using enum Kind;
    QCOMPARE(kinds, (QList{Terminator, Process, Process, Decision, Process, Process, Terminator, Process}));
    QVERIFY(user.document.connectorsAt(user.shape("Archive").id).isEmpty());
    // It needs no tidying: only the loop has a bend, and the steps are evenly spaced.
    for (const Connector& connector : user.document.page().connectors) {
        const QPolygonF route = user.route(connector.id);
        QCOMPARE(bendCount(route), connector == user.newestConnector() ? 1 : 0);
        if (route.first().x() == route.last().x())
            QCOMPARE(polylineLength(route), 50);
    }
}

void DrawingTest::buildsALoopFromTheKeyboardAlone() {
    User user({box("a", {0, 0, 120, 60}), box("b", {0, 200, 120, 60}), box("c", {300, 200, 120, 60})},
              {link("1", "a", "b"), link("2", "b", "c")});
    for (const Qt::Key arrow : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
        user.key(Qt::ALT | arrow);
    user.key(Qt::CTRL | Qt::Key_K);
    user.key(Qt::Key_Left);
    QCOMPARE(user.links().last(), "c>b");
    user.key(Qt::Key_Up);
    user.key(Qt::Key_Return);
    user.type("again");
    user.key(Qt::Key_Return);
    QCOMPARE(user.links(), (QStringList{"a>b", "b>c", "c>a:again"}));
    QCOMPARE(user.steps(), 2);

    user.key(Qt::ALT | Qt::Key_Up);
    user.key(Qt::CTRL | Qt::Key_J);
    QCOMPARE(user.document.selection(), Selection::ofConnector("1"));
}

void DrawingTest::addsFromHoverArrowsAndThePalette() {
    User user({box("a", {0, 0, 120, 60})});
    user.click(user.arrowOf("a", Side::Right));
    user.type("Next");
    user.moveTo({260, 8}); // Beside the text that is still being typed.
    QVERIFY(std::ranges::count(user.canvas.interaction().handles(), Handle::Role::Arrow, &Handle::role) == 4);
    user.click(user.placeOf(user.control("Database")));
    user.type("Store");
    user.drag(user.placeOf(user.control("Note")), {500, 600});
    QCOMPARE(user.links(), {"a>Next"});
    QCOMPARE(user.shape("Next").box, QRectF(200, 0, 120, 60));
    QCOMPARE(user.shape("Store").kind, Kind::Database);
    QCOMPARE(onlySelectedShape(user.document)->kind, Kind::Note);
    QCOMPARE(onlySelectedShape(user.document)->box.center(), QPointF(500, 600));

    user.drag(user.placeOf(user.control("Note")),
              user.placeOf(user.control("Process"))); // Not on the canvas.
    QCOMPARE(user.document.page().shapes.size(), 4);
}

void DrawingTest::splicesADroppedShapeAndRejoinsOnDeleting() {
    User user({box("a", {0, 0, 120, 60}), box("b", {600, 0, 120, 60})}, {link("1", "a", "b")});
    user.drag(user.placeOf(user.control("Decision")), {360, 36});
    QCOMPARE(user.links(), (QStringList{"a>s3", "s3>b"}));
    QCOMPARE(user.shape("s3").box.center(), QPointF(360, 30));
    QCOMPARE(user.steps(), 1);
    user.key(Qt::CTRL | Qt::Key_Delete);
    QCOMPARE(user.links(), {"a>b"});
    user.key(Qt::CTRL | Qt::Key_Z);
    user.key(Qt::Key_Delete);
    QCOMPARE(user.links(), QStringList());
}

void DrawingTest::editsLabelsInPlace() {
    User user({box("a", {100, 100, 120, 60}, Kind::Process, "Old")});
    user.click({160, 130});
    user.type("New");
    user.key(Qt::SHIFT | Qt::Key_Return);
    user.type("line");
    user.key(Qt::Key_Return);
    QCOMPARE(user.shape("a").label, "New\nline");
    QCOMPARE(user.steps(), 1);

    user.key(Qt::Key_F2);
    user.key(Qt::Key_End);
    user.key(Qt::CTRL | Qt::Key_Left); // By a word, since this is a revision.
    user.type("short ");
    user.click({600, 600});
    QCOMPARE(user.shape("a").label, "New\nshort line");

    user.doubleClick({160, 130});
    user.type(QString("a long text ").repeated(9));
    QVERIFY(user.shape("a").box.height() > 60);
    user.key(Qt::Key_Escape);
    QCOMPARE(user.shape("a").label, "New\nshort line");
    QCOMPARE(user.shape("a").box, QRectF(100, 100, 120, 60));
    QCOMPARE(user.steps(), 2);
    user.key(Qt::CTRL | Qt::Key_Y);
    QVERIFY(user.shape("a").label.startsWith("a long text"));
    user.key(Qt::Key_F2);
    user.key(Qt::Key_Escape);
    QCOMPARE(user.steps(), 3);
}

void DrawingTest::sharesKeysBetweenALabelAndTheWindow() {
    User user({box("a", {0, 0, 120, 60}), box("b", {200, 0, 120, 60}, Kind::Process, "two words"),
               box("c", {400, 0, 120, 60})},
              {link("1", "a", "b"), link("2", "b", "c")});
    user.doubleClick({260, 30});
    user.key(Qt::Key_Home);
    user.key(Qt::CTRL | Qt::Key_Delete);
    user.key(Qt::Key_Return);
    QCOMPARE(user.links(), (QStringList{"a>words", "words>c"}));

    user.key(Qt::CTRL | Qt::Key_Down);
    user.type("oops");
    user.key(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(user.links().last(), "words>" + user.document.page().shapes.last().id);
    QCOMPARE(user.document.page().shapes.size(), 4);
    user.key(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(user.document.page().shapes.size(), 3);
}

void DrawingTest::cyclesKindsButLeavesContainers() {
    User user({box("a", {0, 0, 120, 60}), box("frame", {300, 0, 300, 200}, Kind::Container)});
    user.key(Qt::CTRL | Qt::Key_A);
    user.key(Qt::Key_Tab);
    QCOMPARE(user.shape("a").kind, Kind::Decision);
    QCOMPARE(user.shape("frame").kind, Kind::Container);
}

void DrawingTest::takesComposedText() {
    User user({box("a", {100, 100, 120, 60}, Kind::Process, "Old")});
    user.click({160, 130});
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QCoreApplication::sendEvent(QGuiApplication::focusObject(), &query);
    QVERIFY(query.value(Qt::ImEnabled).toBool());

    QInputMethodEvent composing("kaishi", {});
    QCoreApplication::sendEvent(QGuiApplication::focusObject(), &composing);
    QVERIFY(user.canvas.labelEditor().isVisible());
    QCOMPARE(user.canvas.labelEditor().textCursor().block().layout()->preeditAreaText(), "kaishi");
    QCOMPARE(QGuiApplication::focusObject(), &user.canvas); // A change of focus would end the composing.
    QInputMethodEvent composed;
    composed.setCommitString("开始");
    QCoreApplication::sendEvent(QGuiApplication::focusObject(), &composed);
    user.key(Qt::Key_Return);
    QCOMPARE(user.shape("a").label, "开始");
}

void DrawingTest::copiesAndPastesBetweenWindows() {
    User user(
        {box("a", {0, 0, 120, 60}, Kind::Process, "A"), box("b", {300, 0, 120, 60}, Kind::Process, "B")},
        {link("1", "a", "b", "go")});
    user.key(Qt::CTRL | Qt::Key_A);
    user.key(Qt::CTRL | Qt::Key_D);
    QCOMPARE(user.document.connectorsAt("a").size(), 1);
    QCOMPARE(user.links().size(), 2);
    QCOMPARE(user.document.shapesIn(user.shape("a").box).size(), 1);
    user.key(Qt::CTRL | Qt::Key_X);
    QCOMPARE(user.links().size(), 1);

    User other;
    other.key(Qt::CTRL | Qt::Key_V);
    QCOMPARE(other.links(), {"A>B:go"});
    QGuiApplication::clipboard()->setText("<b>plain</b>");
    other.key(Qt::CTRL | Qt::Key_V);
    QCOMPARE(other.shape("<b>plain</b>").kind, Kind::Text);
    QCOMPARE(other.steps(), 2);
}

} // namespace elbowroom
