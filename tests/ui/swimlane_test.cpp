#include "editor/edits/splicing.h"
#include "editor/edits/starters.h"
#include "io/formats/load.h"
#include "review/problems.h"
#include "ui/suite_entry.h"
#include "ui/theme.h"
#include "ui/user.h"

#include <QScopeGuard>

#include <utility>

namespace elbowroom {

/// Lanes as a table, and the steps in them.
class SwimlaneTest : public QObject {
    Q_OBJECT

    /// Three level lanes, with a step in each.
    static QList<Shape> threeLanes() {
        QList<Shape> shapes;
        for (const QString id : {"one", "two", "three"}) {
            const double top = 70.0 * static_cast<double>(shapes.size());
            shapes.append(pages::box(id, {0, top, 400, 140}, Kind::Container, id));
            shapes.last().role = ContainerRole::Lane;
            shapes.last().style.edit().titleBand = TitleBand::Left;
            shapes.append(
                {.id = id + " step", .box = {100, top + 40, 120, 60}, .label = id + " step", .parent = id});
        }
        return shapes;
    }

    /// The same lanes as draw.io holds them, perhaps in a pool.
    static Diagram importedLanes(bool pooled) {
        QString cells;
        const auto cell = [&](const QString& id, const QString& parent, const QString& style,
                              const QRect& box) {
            cells +=
                QStringLiteral("<mxCell id='%1' value='%1' parent='%2' style='%3' vertex='1'><mxGeometry "
                               "x='%4' y='%5' width='%6' height='%7' as='geometry'/></mxCell>")
                    .arg(id, parent, style)
                    .arg(box.x())
                    .arg(box.y())
                    .arg(box.width())
                    .arg(box.height());
        };
        const QString band = "swimlane;horizontal=0;startSize=20;";
        if (pooled)
            cell("pool", "1", band + "childLayout=stackLayout;horizontalStack=0;", {-20, 0, 420, 420});
        int top = 0;
        for (const QString id : {"one", "two", "three"}) {
            cell(id, pooled ? "pool" : "1", band, {pooled ? 20 : 0, std::exchange(top, top + 140), 400, 140});
            cell(id + " step", id, {}, {100, 40, 120, 60});
        }
        return readDiagram(
                   ("<mxfile><diagram><mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>" +
                    cells + "</root></mxGraphModel></diagram></mxfile>")
                       .toUtf8())
            .diagram;
    }

    static QList<double> tops(const User& user, const QStringList& names) {
        QList<double> places;
        for (const QString& name : names)
            places.append(user.shape(name).box.top());
        return places;
    }

    /// The lane and the phase that hold each step wholly, by the step's label.
    static QMap<QString, QString> cellsOf(const Page& page) {
        QMap<QString, QString> cells;
        for (const Shape& step : page.shapes) {
            QStringList bands;
            for (const ContainerRole role : {ContainerRole::Lane, ContainerRole::Phase})
                for (const Shape& band : page.shapes)
                    if (band.role == role && band.box.contains(step.box))
                        bands.append(band.label);
            if (!step.role)
                cells.insert(step.label, bands.join(", "));
        }
        return cells;
    }

    static void drawFourLanesByTwoPhases(User& user) {
        user.choose("New Swimlanes");
        user.type("s0");
        for (const auto& [command, title] :
             {std::pair("Add Lane", "Lane 4"), {"Add Phase", "Plan"}, {"Add Phase", "Do"}}) {
            user.choose(command);
            user.type(title);
        }
        user.canvas.fit();
        user.click(user.shape("s0").box.center());
        int steps = 0;
        for (const QChar way : QStringLiteral("rdrdrdrrururur")) {
            user.key(Qt::CTRL | (way == u'r' ? Qt::Key_Right : way == u'd' ? Qt::Key_Down : Qt::Key_Up));
            user.type(QStringLiteral("s%1").arg(++steps));
        }
        user.key(Qt::Key_Return);
    }

private slots:
    void insertsReordersAndDeletesLanes_data() {
        QTest::addColumn<bool>("imported");
        QTest::addColumn<bool>("pooled");
        QTest::newRow("our own") << false << false;
        QTest::newRow("imported") << true << false;
        QTest::newRow("imported in a pool") << true << true;
    }

    void insertsReordersAndDeletesLanes() {
        QFETCH(const bool, imported);
        QFETCH(const bool, pooled);
        User user(threeLanes());
        if (imported)
            user.document.edit("Import", [&] { user.document.setPages(importedLanes(pooled).pages, 0); });
        const Page before = user.document.page();
        const int steps = user.steps();
        user.click({10, 195});
        user.add(Qt::CTRL | Qt::Key_Down, "after");
        user.click({10, 55});
        user.add(Qt::CTRL | Qt::Key_Up, "before");
        QCOMPARE(tops(user, {"before", "one", "two", "after", "three", "three step"}),
                 (QList<double>{0, 140, 280, 420, 560, 600}));
        QVERIFY(!pooled || user.shape("pool").box == QRectF(-20, 0, 420, 700));
        user.click({10, 475}, Qt::ShiftModifier);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document.page(), before);
        user.drag({10, 55}, {30, 165});
        QCOMPARE(tops(user, {"two", "one", "one step", "three"}), (QList<double>{0, 140, 180, 280}));
        QCOMPARE(user.shape("one").box.left(), 0);
        QCOMPARE(user.steps() - steps, 6);
    }

    void aLaneFromThePaletteGoesInAtTheBoundary() {
        User user(threeLanes());
        user.drag(user.placeOf(user.control("Lane")), {250, 143});
        user.type("new");
        user.key(Qt::Key_Return);
        QCOMPARE(user.shape("new").box, QRectF(0, 140, 400, 140));
        QCOMPARE(tops(user, {"one", "two", "two step", "three"}), (QList<double>{0, 280, 320, 420}));
    }

    void aLaneLeavesItsPoolAndComesBack() {
        User user;
        user.document.edit("Import", [&] { user.document.setPages(importedLanes(true).pages, 0); });
        user.drag({10, 55}, {10, 555});
        QCOMPARE(user.shape("pool").box.height(), 280);
        QCOMPARE(user.shape("one").parent, std::nullopt);
        user.drag({10, 555}, {40, 125});
        QCOMPARE(tops(user, {"two", "one", "one step", "three"}), (QList<double>{0, 140, 180, 280}));
        QCOMPARE(user.shape("one").box.left(), 0);
        QCOMPARE(user.shape("one").parent, user.shape("pool").id);
        QCOMPARE(user.shape("pool").box.height(), 420);
    }

    void aTitleDragsItsLanesWhenZoomedOut_data() {
        QTest::addColumn<bool>("two");
        QTest::addColumn<double>("y");
        for (const bool two : {false, true})
            for (const double y : {35.0, 70.0, 105.0}) // Beside each port, and the handle for resizing.
                QTest::addRow("%s at %g", two ? "two" : "one", y) << two << y;
    }

    void aTitleDragsItsLanesWhenZoomedOut() {
        QFETCH(const bool, two);
        QFETCH(const double, y);
        User user(threeLanes());
        user.canvas.setZoom(0.41);
        user.click({14, y});
        if (two)
            user.click({14, 140 + y}, Qt::ShiftModifier);
        user.drag({14, y}, {14, y + 130});
        QCOMPARE(user.links(), QStringList());
        QCOMPARE(tops(user, {"one", "two", "three"}),
                 two ? (QList<double>{140, 280, 0}) : (QList<double>{140, 0, 280}));
        QCOMPARE(user.shape("one").box.size(), QSizeF(400, 140));
    }

    void aNewStepStaysInItsLane() {
        User user(threeLanes());
        for (const char* label : {"first", "second"}) {
            user.click(user.shape("one step").box.center());
            user.add(Qt::CTRL | Qt::Key_Right, label);
            QCOMPARE(user.shape(label).parent, "one");
        }
        QCOMPARE(user.shape("second").box.topLeft(), QPointF(300, 140));
        QCOMPARE(user.shape("one").box, QRectF(0, 0, 440, 220));
        QCOMPARE(user.shape("two").box, QRectF(0, 220, 440, 140));
    }

    void theSameKeyAgainHandsANewStepOnToTheNextLane() {
        User user(threeLanes().first(5));
        user.click(user.shape("one step").box.center());
        user.key(Qt::CTRL | Qt::Key_Down);
        user.add(Qt::CTRL | Qt::Key_Down, "far");
        QCOMPARE(user.links(), QStringList{"one step>far"});
        QCOMPARE(user.shape("far").box, QRectF(100, 320, 120, 60));
        QCOMPARE(user.shape("far").parent, "three");
        QCOMPARE(user.shape("two").box, QRectF(0, 140, 400, 140)); // It grew for the step in passing.
        QCOMPARE(user.steps(), 2);
    }

    void addsLanesAndPhasesFromThePlusButtonsAndDragsAPhase() {
        User user;
        user.choose("New Swimlanes");
        user.key(Qt::Key_Escape);
        const auto addBand = [&](const QString& button, const QString& title) {
            user.canvas.fit();
            user.click(user.placeOf(user.control(button)));
            user.type(title);
            user.key(Qt::Key_Return);
        };
        addBand("Add a lane", "Lane 4");
        addBand("Add a phase", "Plan");
        addBand("Add a phase", "Do");
        QCOMPARE(user.shape("Lane 4").box.top(), user.shape("Lane 3").box.bottom());
        QCOMPARE(user.shape("Do").box.bottomRight(), user.shape("Lane 4").box.bottomRight());
        QCOMPARE(user.shape("Plan").box.right(), user.shape("Do").box.left());
        const QRectF plan = user.shape("Plan").box;
        user.drag({plan.center().x(), plan.top() + 15}, {plan.center().x() + 300, plan.top() + 15});
        QCOMPARE(user.shape("Do").box.left(), plan.left());
        QVERIFY(user.shape("Plan").box.contains(user.shape("Start").box));
    }

    void buildsAndRevisesFourLanesByTwoPhasesInFewActions() {
        User user;
        drawFourLanesByTwoPhases(user);
        QVERIFY2(user.actions() <= 45, qPrintable(QString::number(user.actions())));
        QMap<QString, QString> cells = cellsOf(user.document.page());
        QCOMPARE(cells.size(), 15);
        QCOMPARE(cells["s0"], "Lane 1, Plan");
        QCOMPARE(cells["s6"], "Lane 4, Plan");
        QCOMPARE(cells["s14"], "Lane 1, Do");
        const int built = user.actions();
        for (const char* source : {"s0", "s2"}) {
            user.canvas.fit();
            user.click(user.shape(source).box.center() + QPointF(100, 0));
            user.choose("Insert Step");
            user.type(source + QStringLiteral("+"));
            cells[source + QStringLiteral("+")] = cells[source];
        }
        user.canvas.fit();
        user.click(user.shape("s7").box.center());
        user.choose("Delete and Rejoin");
        cells.remove("s7");
        user.choose("Add Lane");
        user.type("Lane 5");
        user.key(Qt::Key_Return);
        QVERIFY(user.actions() - built <= 12);
        QCOMPARE(cellsOf(user.document.page()), cells);
        QCOMPARE(user.shape("Do").box.bottomRight(), user.shape("Lane 5").box.bottomRight());
        QCOMPARE(findProblems(user.document.page(), routing::Settings()).size(), 0);
    }

    void aStepDroppedOnAConnectorStaysInTheLaneThatItWasDroppedIn() {
        User user;
        user.document.edit("Start", [&] { startSwimlanes(user.document); });
        const Shape start = user.document.page().shapes.last();
        Shape below = pages::box("below", start.box.translated(0, 140));
        below.parent = user.document.page().shapes[1].id;
        user.document.edit("Link", [&] {
            user.document.put(below);
            user.document.put(pages::link("down", start.id, "below"));
        });
        Shape step = pages::box({}, {0, 0, 120, 60});
        step.box.moveCenter({start.box.center().x(), start.box.bottom() + 25});
        QVERIFY(!user.route("down").isEmpty());
        QString id;
        user.document.edit("Insert", [&] { id = spliceShape(user.canvas.workspace(), step, "down"); });
        QCOMPARE(user.document.shape(id)->parent, start.parent);
        QVERIFY(user.document.shape(*start.parent)->box.contains(user.document.shape(id)->box));
        QVERIFY(user.document.shape(*below.parent)->box.contains(user.document.shape("below")->box));
        QCOMPARE(user.document.page().flow, Flow::Right);
    }

    void thePlusButtonsFollowTheWindowsTheme() {
        User user;
        user.choose("New Swimlanes");
        const auto restore = qScopeGuard([] { setTheme(Theme::Light); });
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            setTheme(theme);
            QCoreApplication::processEvents();
            QCOMPARE(user.control("Add a lane").grab().toImage().pixelColor(6, 6),
                     QApplication::palette().color(QPalette::Base));
        }
    }

    void newSwimlanesAreReadyToTypeIn() {
        User user;
        user.choose("New Swimlanes");
        user.type("Ask");
        user.add(Qt::CTRL | Qt::Key_Down, "Answer");
        QCOMPARE(user.links(), QStringList{"Ask>Answer"});
        QCOMPARE(user.shape("Ask").parent, user.shape("Lane 1").id);
        QCOMPARE(user.shape("Answer").parent, user.shape("Lane 2").id);
        QCOMPARE(user.shape("Answer").box.center().x(), user.shape("Ask").box.center().x());
    }
};

const SuiteEntry<SwimlaneTest> swimlaneSuite;

} // namespace elbowroom

#include "swimlane_test.moc"
