#include "ui/arranging_test.h"

#include "ui/user.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace elbowroom {
namespace {

Shape stepAt(const QString& id, double x, double y, const std::optional<QString>& parent = {}) {
    return {.id = id, .box = {x, y, 120, 60}, .label = id, .parent = parent};
}

} // namespace

void ArrangingTest::layoutAndTidyGlideAndAreOneStepEach() {
    User user({stepAt("a", 0, 0), stepAt("b", 9, 300)}, {pages::link("1", "a", "b")});
    const Page before = user.document.page();
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    QCOMPARE(user.shape("b").box.topLeft(), QPointF(0, 300));
    bool paintedOnTheWay = false;
    QTimer frames;
    frames.callOnTimeout([&] { paintedOnTheWay |= user.document.isStepOpen(); });
    frames.start();
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    QCOMPARE(user.shape("b").box.topLeft(), QPointF(0, 110));
    QVERIFY(paintedOnTheWay);
    QCOMPARE(user.steps(), 2);
    user.key(Qt::CTRL | Qt::Key_Z);
    user.key(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(user.document.page(), before);
}

void ArrangingTest::typingPushesTheNextRowOn() {
    User user({stepAt("a", 100, 100), stepAt("b", 100, 210)}, {pages::link("1", "a", "b")});
    user.click(user.shape("a").box.center());
    user.add(
        Qt::Key_F2,
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen");
    QVERIFY(user.shape("a").box.height() > 60);
    QCOMPARE(user.shape("b").box.top() - user.shape("a").box.bottom(), 50);
    QCOMPARE(user.steps(), 1);
}

void ArrangingTest::growsATreeByChildrenAndSiblings() {
    User user({stepAt("root", 300, 0)});
    const QKeyCombination sibling = Qt::CTRL | Qt::SHIFT | Qt::Key_Return;
    user.click(user.shape("root").box.center());
    user.add(Qt::CTRL | Qt::Key_Down, "left");
    user.add(sibling, "right");
    user.add(Qt::CTRL | Qt::Key_Down, "cousin");
    user.click(user.shape("left").box.center());
    user.key(Qt::CTRL | Qt::Key_Down);
    user.type("elder");
    user.add(sibling, "younger");
    QList<double> places;
    for (const char* name : {"root", "left", "right", "elder", "younger", "cousin"})
        places.append(user.shape(name).box.x());
    QCOMPARE(places, (QList<double>{300, 180, 420, 100, 260, 420}));
    user.key(Qt::ALT | Qt::Key_Up);
    QCOMPARE(user.document.selection(), Selection::ofShape(user.shape("left").id));
}

void ArrangingTest::aQuestionBecomesADecisionWithAnswers() {
    User user({stepAt("a", 0, 0)});
    user.click(user.shape("a").box.center());
    user.add(Qt::CTRL | Qt::Key_Down, "Paid?");
    QCOMPARE(user.shape("Paid?").kind, Kind::Decision);
    for (const auto& [key, label] :
         {std::pair(Qt::Key_Down, "Ship"), {Qt::Key_Right, "Remind"}, {Qt::Key_Left, "Ask"}}) {
        user.click(user.shape("Paid?").box.center());
        user.add(Qt::CTRL | key, label);
    }
    QCOMPARE(user.links(), (QStringList{"a>Paid?", "Paid?>Ship:yes", "Paid?>Remind:no", "Paid?>Ask"}));
}

void ArrangingTest::pastesAListAsATree() {
    User user;
    QGuiApplication::clipboard()->setText("  Chief\n    Sales\n    Works\n  Board");
    user.key(Qt::CTRL | Qt::Key_V);
    QCOMPARE(user.links(), (QStringList{"Chief>Sales", "Chief>Works"}));
    QCOMPARE(user.steps(), 1);
}

void ArrangingTest::splicesADraggedShapeAndKeepsPlacedSegments() {
    Connector link = pages::link("1", "a", "b");
    link.via = {{.x = 180}, {.y = 200}, {.x = 520}};
    User user({stepAt("a", 0, 0), stepAt("b", 580, 340), stepAt("c", 0, 340)}, {link});
    user.drag(user.shape("c").box.center(), {350, 200});
    QCOMPARE(user.links(), (QStringList{"a>c", "c>b"}));
    QCOMPARE(user.document.connector("1")->via, QList{Via{.x = 180}});
    QCOMPARE(user.newestConnector().via, QList{Via{.x = 520}});
    QCOMPARE(user.steps(), 1);
}

void ArrangingTest::insertsAStepAndClosesTheGapAgain() {
    User user({stepAt("a", 0, 0), stepAt("b", 0, 110)}, {pages::link("1", "a", "b")});
    user.click({60, 85});
    user.add(Qt::CTRL | Qt::SHIFT | Qt::Key_I, "new");
    QCOMPARE(user.links(), (QStringList{"a>new", "new>b"}));
    QCOMPARE(user.shape("new").box.top(), 110);
    QCOMPARE(user.shape("b").box.top(), 220);
    user.key(Qt::CTRL | Qt::Key_Delete);
    QCOMPARE(user.links(), QStringList{"a>b"});
    QCOMPARE(user.shape("b").box.top(), 110);
}

} // namespace elbowroom
