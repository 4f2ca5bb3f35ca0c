#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/load.h"
#include "model/resolved_style.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QAccessible>
#include <QApplication>
#include <QPushButton>

namespace elbowroom {

/// Replacing, house styles, and working without a mouse or a screen.
class WholeDiagramTest : public QObject {
    Q_OBJECT

    static Page orders() {
        using pages::box;
        return {.name = "Orders",
                .shapes = {box("a", {0, 0, 120, 60}, Kind::Process, "Take order"),
                           box("b", {300, 0, 120, 80}, Kind::Decision, "Paid?"),
                           box("c", {300, 200, 120, 60}, Kind::Process, "Ship")},
                .connectors = {pages::link("1", "a", "b"), pages::link("2", "b", "c", "yes")}};
    }

    static QString addStepAt(User& user, QPointF point) {
        user.doubleClick(point);
        user.key(Qt::Key_Escape);
        return user.document.page().shapes.last().id;
    }

private slots:
    void replacesOnAllPagesInOneStepAndKeepsStyles() {
        Page second = orders();
        storeText({{{.runs = {{"Big "}, {"TAKE", {.bold = true}}}}, {.runs = {{"order now"}}}}},
                  second.shapes[0].label, second.shapes[0].styled);
        second.connectors[1].labels[0].text = "take order, take order";
        const Diagram before{.pages = {second, orders()}};
        User user;
        user.document.reset(before);
        user.document.showPage(1);
        user.key(Qt::CTRL | Qt::Key_H);
        QTest::keyClicks(QApplication::focusWidget(), "take order");
        user.key(Qt::Key_Tab);
        user.type("Bill");
        user.document.showPage(1);
        for (QPushButton* button : user.window.findChildren<QPushButton*>())
            if (button->text() == "Replace All")
                QTest::mouseClick(button, Qt::LeftButton);

        QCOMPARE(user.document.pageIndex(), 1);
        QCOMPARE(user.shape("a").label, "Bill");
        const Page first = user.document.diagram().pages.first();
        QCOMPARE(first.shapes[0].styled,
                 (StyledText{{{.runs = {{"Big "}, {"Bill", {.bold = true}}, {" now"}}}}}));
        QCOMPARE(first.connectors[1].labels[0].text, "Bill, Bill");
        QCOMPARE(user.steps(), 1);
        user.document.history().undo();
        QCOMPARE(user.document.diagram(), before);
        QCOMPARE(user.document.pageIndex(), 1);
    }

    void replacesOneMatchAndMovesOnEvenIfItStillMatches() {
        User user(orders().shapes);
        user.key(Qt::CTRL | Qt::Key_H);
        user.type("i");
        user.key(Qt::Key_Tab);
        user.type("ii");
        user.key(Qt::Key_Return);
        QCOMPARE(user.shape("b").label, "Paiid?");
        QCOMPARE(user.shape("c").label, "Ship");
        QCOMPARE(user.document.selection(), Selection::ofShape("c"));
    }

    void aHeldArrowKeyIsOneStep() {
        User user(orders().shapes);
        user.click({60, 30});
        for (int hold = 0; hold < 2; ++hold) {
            for (int repeat = 0; repeat < 5; ++repeat) {
                QKeyEvent press(QEvent::KeyPress, Qt::Key_Right, {}, {}, repeat > 0);
                QCoreApplication::sendEvent(&user.canvas, &press);
            }
        }
        QCOMPARE(user.steps(), 2);
        user.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.shape("a").box.x(), 5);
        user.key(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(user.shape("a").box.x(), 10);
    }

    void connectToTakesAClickOnTheTarget() {
        User user(orders().shapes);
        user.click({60, 30});
        user.key(Qt::CTRL | Qt::Key_K);
        user.click({150, 400});
        QCOMPARE(user.steps(), 0);
        user.key(Qt::CTRL | Qt::Key_K);
        user.click({360, 230});
        user.type("go");
        user.document.endOpenStep();
        QCOMPARE(user.links(), QStringList{"Take order>Ship:go"});
    }

    void escapingFromALabelLeavesWhatCanBeRedone() {
        User user(orders().shapes);
        user.drag({60, 30}, {60, 130});
        user.key(Qt::CTRL | Qt::Key_Z);
        user.key(Qt::Key_F2);
        user.type("oops");
        user.key(Qt::Key_Escape);
        user.key(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(user.shape("a").label, "Take order");
        QCOMPARE(user.shape("a").box.top(), 100);
    }

    void resizingAGroupScalesWhatWasPlacedByHand() {
        Page page = orders();
        page.connectors[0].via = {{.x = 200}, {.x = 220, .y = 40}};
        page.connectors[1].keptRoute = {{360, 80}, {360, 200}};
        page.connectors.append(
            {{.id = "loose", .from = {.shape = "a"}, .to = {.point = {60, 200}}},
             {.id = "out", .from = {.shape = "c"}, .to = {.shape = "far"}, .via = {{.y = 500}}}});
        User user(page.shapes << pages::box("far", {0, 600, 120, 60}), page.connectors);
        user.drag({-30, -30}, {500, 300});
        user.key(Qt::CTRL | Qt::Key_G);
        user.drag({420, 260}, {630, 520}, Qt::AltModifier);
        QCOMPARE(user.document.connector("1")->via, (QList<Via>{{.x = 300}, {.x = 330, .y = 80}}));
        QCOMPARE(user.document.connector("2")->keptRoute, (QList<QPointF>{{540, 160}, {540, 400}}));
        QCOMPARE(user.document.connector("loose")->to.point, QPointF(90, 400));
        QCOMPARE(*user.document.connector("out"), page.connectors.last());
    }

    void aNewOrgChartIsReadyToTypeIn() {
        User user;
        user.choose("New Org Chart");
        user.type("Chief");
        user.add(Qt::ALT | Qt::Key_Down, "Sales");
        user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_Return, "Works");
        QCOMPARE(user.links(), (QStringList{"Chief>Sales", "Chief>Manager", "Chief>Works"}));
        QCOMPARE(user.shape("Works").box.center().x(), user.shape("Chief").box.center().x());
    }

    void anOrgChartOfFifteenNeedsNoCorrecting() {
        User user;
        const auto addRow = [&](const QStringList& labels) {
            user.add(Qt::CTRL | Qt::Key_Down, labels.first());
            for (const QString& label : labels.sliced(1))
                user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_Return, label);
        };
        user.choose("New Org Chart");
        user.add(Qt::ALT | Qt::Key_Down, "Sales");
        user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_Return, "Works");
        addRow({"w1", "w2", "w3", "w4"});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left})
            user.key(Qt::ALT | key);
        addRow({"s1", "s2", "s3", "s4"});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Right})
            user.key(Qt::ALT | key);
        addRow({"m1", "m2", "m3"});

        const auto middle = [&](const char* label) { return user.shape(label).box.center(); };
        QCOMPARE(user.document.page().shapes.size(), 15);
        QCOMPARE(middle("w1") - middle("s4"), QPointF(160, 0));
        QCOMPARE(middle("m1") - middle("w4"), QPointF(160, 0));
        QCOMPARE(middle("Sales").x(), (middle("s1") + middle("s4")).x() / 2);
        QCOMPARE(middle("Manager").x(), middle("m2").x());
        QCOMPARE(middle("Director").x(), middle("Works").x()); // Near enough the middle to be in line.
    }

    void selectsTheSameKindAndSavesADefaultForIt() {
        Page page = orders();
        page.shapes[0].style = Style{.fill = Colour{0xffcc00}, .bold = true};
        User user(page.shapes, page.connectors);
        user.click({60, 30});
        user.choose("Set as Default");
        user.choose("Select Same Kind");
        QCOMPARE(user.document.selection(), (Selection{{"a", "c"}}));
        QCOMPARE(readDiagram(writeElbow(user.document.diagram())).diagram, user.document.diagram());
        QCOMPARE(user.shape(addStepAt(user, {60, 400})).style, page.shapes[0].style);
    }

    void aThemeRestylesEveryPageInOneStepAndNewShapesFollow() {
        const Diagram before{.pages = {orders(), orders()}};
        User user;
        user.document.reset(before);
        user.choose("Dark");
        QCOMPARE(user.steps(), 1);
        for (const Page& page : user.document.diagram().pages) {
            QVERIFY(isDark(page.background.value()) && !isDark(resolvedStyle(page.connectors[0]).stroke));
            for (const Shape& shape : page.shapes)
                QVERIFY(isDark(resolvedStyle(shape).fill) && !isDark(resolvedStyle(shape).fontColor));
        }
        user.choose("Standard");
        QCOMPARE(user.document.diagram(), before);
        user.choose("Black and White");
        const QString added = addStepAt(user, {60, 250});
        QCOMPARE(user.shape(added).style, user.shape("a").style);
    }

    void aScreenReaderGetsEachShapesLabelKindAndLinks() {
        User user(orders().shapes, orders().connectors);
        QAccessibleInterface* canvas = QAccessible::queryAccessibleInterface(&user.canvas);
        user.click({360, 40});
        QAccessibleInterface* decision = canvas->focusChild();
        QCOMPARE(decision, canvas->child(1));
        QCOMPARE(canvas->indexOfChild(decision), 1);
        QCOMPARE(canvas->childAt(decision->rect().center().x(), decision->rect().center().y()), decision);
        QCOMPARE(decision->text(QAccessible::Name), "Paid?");
        QCOMPARE(decision->text(QAccessible::Description), "Decision. From Take order. To Ship: yes.");
        QCOMPARE(canvas->child(4)->text(QAccessible::Name), "Connector from Paid? to Ship");

        canvas->child(0)->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QCOMPARE(user.document.selection(), Selection::ofShape("a"));
        user.document.reset({});
        QVERIFY(!decision->isValid() && decision->text(QAccessible::Name).isEmpty());
    }

    void everyControlThatTakesTheKeyboardHasAName() {
        const User user(orders().shapes);
        QStringList unnamed;
        for (QWidget* widget : user.window.findChildren<QWidget*>()) {
            const QWidget* parent = widget->parentWidget();
            const bool isPartOfAnother =
                parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") ||
                parent->inherits("QTabBar") || parent->inherits("QAbstractScrollArea") ||
                widget->window() != &user.window || widget->objectName().startsWith("qt_");
            const bool isSpare = widget->inherits("QTabBar") && !widget->isVisible(); // The docks keep some.
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPartOfAnother && !isSpare &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed.append(
                    QStringLiteral("%1 in %2")
                        .arg(widget->metaObject()->className(), parent->metaObject()->className()));
        }
        QCOMPARE(unnamed.join(", "), QString());
    }
};

const SuiteEntry<WholeDiagramTest> wholeDiagramSuite;

} // namespace elbowroom

#include "whole_diagram_test.moc"
