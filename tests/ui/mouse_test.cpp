// The habits that people bring from other editors, with the mouse alone.
#include "editor/queries/family.h"
#include "scene/text/shape_label.h"
#include "support/pages.h"
#include "ui/messages/notice_bar.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QToolButton>

namespace elbowroom {

using pages::box;
using pages::link;

class MouseTest : public QObject {
    Q_OBJECT

    static constexpr auto asShipped = User::Setup::AsShipped;

    static Shape lane(const QString& id, double top) {
        Shape shape = box(id, {0, top, 800, 200}, Kind::Container);
        shape.role = ContainerRole::Lane;
        shape.style.edit().titleBand = TitleBand::Left;
        return shape;
    }

    static Shape inLane(const QString& lane, Shape shape) {
        shape.parent = lane;
        return shape;
    }

    static QToolButton& buttonOn(const User& user, const QString& bar, const QString& name) {
        QCoreApplication::processEvents();
        for (QToolButton* button : user.control(bar).findChildren<QToolButton*>())
            if (button->isVisible() && button->accessibleName() == name)
                return *button;
        throw std::runtime_error("the bar has no " + name.toStdString());
    }

    static void pick(QMenu& menu, const QString& text) {
        menu.popup({});
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        QVERIFY2(found != actions.end(), qPrintable(text));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
    }

    /// Clicks an arrow of the selected shape, which shows without hovering.
    static void addStep(User& user, Side side, const QString& label) {
        const QList<Handle> handles = user.canvas.interaction().handles();
        const auto arrow = std::ranges::find_if(
            handles, [&](const Handle& one) { return one.role == Handle::Role::Arrow && one.side == side; });
        QVERIFY(arrow != handles.end());
        user.click(arrow->position);
        user.type(label);
    }

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void anArrowDraggedToEmptySpaceOffersAStep() {
        User user({box("a", {0, 100, 120, 60})}, {}, asShipped);
        user.drag(user.arrowOf("a", Side::Right), {400, 148});
        QCOMPARE(user.steps(), 1);
        user.type("Next");
        user.key(Qt::Key_Return);
        QCOMPARE(user.links(), {"a>Next"});
        QCOMPARE(user.shape("Next").box.center(), QPointF(400, 130));

        user.drag(user.arrowOf("Next", Side::Bottom), {400, 400});
        user.click(user.placeOf(buttonOn(user, "Kinds of shape", "Database")));
        user.type("Store");
        user.key(Qt::Key_Return);
        QCOMPARE(user.shape("Store").kind, Kind::Database);

        user.drag(user.arrowOf("Next", Side::Right), {700, 130});
        user.key(Qt::Key_Return);
        QCOMPARE(onlySelectedShape(user.document)->kind, Kind::Process);
        QCOMPARE(user.document.page().shapes.size(), 4);
    }

    void theOfferCanBeDeclined() {
        User user({box("a", {0, 100, 120, 60})});
        const Diagram before = user.document.diagram();
        user.drag(user.arrowOf("a", Side::Right), {400, 130});
        user.key(Qt::Key_Escape);
        QCOMPARE(user.document.diagram(), before);
        user.drag(user.arrowOf("a", Side::Right), {400, 130}, Qt::ControlModifier);
        QCOMPARE(user.links(), {"a>."});
    }

    void anArrowDraggedIntoAnotherLaneAddsAStepThere() {
        User user({lane("top", 0), lane("bottom", 200), inLane("top", box("a", {100, 70, 120, 60}))});
        user.drag(user.arrowOf("a", Side::Bottom), {400, 300});
        user.type("b");
        QCOMPARE(user.links(), {"a>b"});
        QCOMPARE(user.shape("b").parent, "bottom");
    }

    void aNewStepKeepsItsArrowsWhileThePointerCrossesALanesBorder() {
        User user({lane("top", 0), lane("bottom", 200), inLane("top", box("a", {100, 120, 120, 60}))});
        user.click(user.arrowOf("a", Side::Right));
        user.type("b");
        user.moveTo({500, 200});
        for (const Handle& handle : user.canvas.interaction().handles())
            QCOMPARE(handle.owner, user.shape("b").id);
        addStep(user, Side::Bottom, "c");
        QCOMPARE(user.links(), (QStringList{"a>b", "b>c"}));
    }

    void aLanesTitleStaysInViewWhileItsBodyDoes() {
        Shape sales = lane("top", 0);
        sales.label = "Sales";
        sales.style.edit().fill = Colour{0xff0000};
        User user({sales});
        const auto colourAt = [&](int x) {
            return user.canvas.viewport()->grab().toImage().pixelColor(x, 70);
        };
        user.press({700, 400}, {}, Qt::RightButton);
        user.moveTo({300, 400});
        user.release({}, Qt::RightButton);
        QCOMPARE(colourAt(10), QColor(Qt::red));
        QVERIFY(colourAt(60) != QColor(Qt::red));
        user.canvas.panBy({600, 0});
        QVERIFY(colourAt(10) != QColor(Qt::red));
    }

    void aTitleThatIsKeptInViewSelectsAndRenamesItsLane() {
        Shape sales = lane("top", 0);
        sales.box.setWidth(3000);
        User user({sales});
        user.canvas.panBy({600, 0});
        const QPointF title(user.canvas.visibleArea().left() + 10, 70);
        user.click(title);
        QCOMPARE(user.document.selection(), Selection::ofShape("top"));
        user.doubleClick(title);
        QVERIFY(user.canvas.rect().contains(user.canvas.labelEditor().geometry().center()));
        user.type("Sales");
        QCOMPARE(user.shape("top").label, "Sales");
        QCOMPARE(user.document.page().shapes.size(), 1);
    }

    void aShapeAddedNearTheEdgeStaysUnderThePointer() {
        User user({}, {}, asShipped);
        const QRectF view = user.canvas.visibleArea();
        user.doubleClick(view.topLeft() + QPointF(90, 50));
        user.type("Start");
        QCOMPARE(user.canvas.visibleArea(), view);
    }

    void rowsWithoutAHeaderArePastedInFreeSpaceWithAHint() {
        User user({}, {}, asShipped);
        user.doubleClick(user.canvas.visibleArea().center());
        user.type("Start");
        user.key(Qt::Key_Return);
        QGuiApplication::clipboard()->setText("Ann\tCEO\t\nBob\tCTO\tAnn\nCy\tDev\tBob\n");
        user.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.document.page().shapes.size(), 2);
        QVERIFY(!user.document.page().shapes.last().box.intersects(user.shape("Start").box));
        const auto* notices = user.window.findChild<NoticeBar*>();
        QVERIFY(notices->text(Notice::Topic::Result).contains("header row"));
        user.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(notices->text(Notice::Topic::Result).isEmpty());
    }

    void aConnectorEndsOnAnotherAndIsCopiedWithItAndOutlivesIt() {
        User user({box("a", {0, 100, 120, 60}), box("b", {600, 100, 120, 60}), box("c", {300, 300, 120, 60})},
                  {link("k", "a", "b")});
        user.drag(user.arrowOf("c", Side::Top), {360, 132});
        const QString joining = user.newestConnector().id;
        QCOMPARE(user.newestConnector().to.connector, "k");
        QCOMPARE(user.route(joining).last(), QPointF(360, 130));

        user.key(Qt::CTRL | Qt::Key_A);
        user.key(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.newestConnector().to.connector, user.document.page().connectors[2].id);
        user.key(Qt::CTRL | Qt::Key_Z);
        user.document.select(Selection::ofConnector("k"));
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document.connector(joining)->to, End{.shape = "b"});
    }

    void theConnectorToolDrawsByDragAndByClicks() {
        User user(
            {box("a", {0, 100, 120, 60}), box("b", {400, 100, 120, 60}), box("c", {400, 400, 120, 60})});
        user.click(user.placeOf(user.control("Connector")));
        user.drag({60, 130}, {460, 130});
        user.click({460, 130});
        user.click({460, 430});
        user.drag({0, 600}, {300, 600});
        QCOMPARE(user.links(), (QStringList{"a>b", "b>c", ".>."}));
        user.key(Qt::Key_Escape);
        QVERIFY(user.control<QToolButton>("Select").isChecked());
        user.drag({60, 130}, {60, 230});
        QCOMPARE(user.shape("a").box.top(), 200);
    }

    void aPaletteShapeDroppedOnAStepReplacesItsKind() {
        User user({box("a", {0, 100, 120, 60}), box("b", {400, 100, 120, 60}, Kind::Process, "Orders")},
                  {link("k", "a", "b")});
        user.drag(user.placeOf(user.control("Database")), {460, 130});
        QCOMPARE(user.shape("b").kind, Kind::Database);
        QCOMPARE(user.links(), {"a>Orders"});
        QCOMPARE(user.document.page().shapes.size(), 2);
        QCOMPARE(user.steps(), 1);
    }

    void aDraggedShapeStaysOnTopButABackdropStaysBehind() {
        Shape red = box("a", {0, 100, 120, 60});
        red.style.edit().fill = Colour{0xff0000};
        User user({box("backdrop", {300, 300, 400, 300}), red, box("b", {400, 400, 120, 60})});
        user.press({60, 130});
        user.moveTo({440, 420});
        QCOMPARE(
            user.canvas.viewport()->grab().toImage().pixelColor(user.canvas.mapFromScene(QPointF(450, 425))),
            QColor(Qt::red));
        user.release();
        QVERIFY(user.document.shapeZIndex("a") > user.document.shapeZIndex("b"));
        user.drag({650, 560}, {670, 560});
        QCOMPARE(user.document.shapeZIndex("backdrop"), 0);
    }

    void aBoxDroppedOnAnotherOfItsTreeChangesItsParent() {
        User user({box("root", {200, 0, 120, 60}), box("l", {100, 140, 120, 60}),
                   box("r", {300, 140, 120, 60}), box("kid", {100, 280, 120, 60})},
                  {link("1", "root", "l"), link("2", "root", "r"), link("3", "l", "kid")});
        user.drag({160, 170}, {160, 310}); // It cannot become its own child's child.
        QCOMPARE(user.links(), (QStringList{"root>l", "root>r", "l>kid"}));
        user.key(Qt::CTRL | Qt::Key_Z);
        user.drag({160, 170}, {360, 170});
        QCOMPARE(user.links(), (QStringList{"r>l", "root>r", "l>kid"}));
        QVERIFY(user.shape("l").box.top() > user.shape("r").box.bottom());
        QVERIFY(user.shape("kid").box.top() > user.shape("l").box.bottom());
        QCOMPARE(user.shape("kid").box.center().x(), user.shape("r").box.center().x());
        QCOMPARE(user.steps(), 1);
    }

    void aLanesDividerDragsWithoutSelecting() {
        User user({lane("top", 0), lane("bottom", 200)});
        user.drag({333, 201}, {333, 281});
        QCOMPARE(user.shape("top").box, QRectF(0, 0, 800, 280));
        QCOMPARE(user.shape("bottom").box, QRectF(0, 280, 800, 200));
    }

    void severalShapesResizeTogether() {
        User user({box("a", {0, 0, 100, 50}), box("b", {200, 150, 100, 50})});
        user.drag({-30, -30}, {400, 300});
        user.drag({307, 207}, {607, 407});
        QCOMPARE(user.shape("a").box, QRectF(0, 0, 200, 100));
        QCOMPARE(user.shape("b").box, QRectF(400, 300, 200, 100));
        QCOMPARE(user.steps(), 1);
    }

    void theRightButtonPansOrOpensTheMenu() {
        User user({box("a", {0, 0, 120, 60})});
        user.press({300, 300}, {}, Qt::RightButton);
        user.moveTo({340, 320});
        user.release({}, Qt::RightButton);
        QCOMPARE(user.canvas.visibleArea().topLeft(), QPointF(-100, -80));
        QVERIFY(!QApplication::activePopupWidget());

        user.press({60, 30}, {}, Qt::RightButton);
        user.release({}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const auto* change = user.window.findChild<QAction*>("change-shape");
        QVERIFY(menu->actions().contains(change));
        menu->close();
        pick(*change->menu(), "Decision");
        QCOMPARE(user.shape("a").kind, Kind::Decision);
    }

    void theScrollBarsReachTheWholePage() {
        User user({box("a", {0, 0, 120, 60}), box("far", {5000, 0, 120, 60})});
        auto& bar = user.control<QScrollBar>("Scroll sideways");
        QTest::keyClick(&bar, Qt::Key_End);
        QVERIFY(user.canvas.visibleArea().contains(user.shape("far").box));
        QTest::keyClick(&bar, Qt::Key_Home);
        QVERIFY(user.canvas.visibleArea().contains(user.shape("a").box));
    }

    void theSelectionsToolbarRestylesAndKeepsOutOfTheWay() {
        User user({box("a", {100, 200, 120, 60}), box("b", {500, 200, 120, 60})}, {link("k", "a", "b")},
                  asShipped);
        user.click({160, 230});
        user.click(user.placeOf(buttonOn(user, "Selection toolbar", "Bold")));
        QCOMPARE(user.shape("a").style->bold, true);
        QVERIFY(user.canvas.hasFocus());
        const QWidget& bar = user.control("Selection toolbar");
        QVERIFY(!bar.geometry().intersects(user.canvas.mapFromScene(user.shape("a").box).boundingRect()));
        user.press({160, 230});
        user.moveTo({160, 260});
        QVERIFY(!bar.isVisible());
        user.key(Qt::Key_Escape);
        user.release();

        user.click({360, 230});
        pick(*buttonOn(user, "Selection toolbar", "End Arrowhead").menu(), "Diamond");
        QCOMPARE(user.newestConnector().style->endArrow, Arrow::Diamond);
        user.activate();
        user.click(user.placeOf(buttonOn(user, "Selection toolbar", "Edit Label")));
        user.type("calls");
        QCOMPARE(user.links(), {"a>b:calls"});
    }

    void theSelectionsToolbarCoversNoText() {
        Shape zone = box("zone", {180, 130, 400, 400}, Kind::Container, "Payments and billing");
        User user({zone, inLane("zone", box("a", {320, 200, 120, 60})), box("l", {40, 200, 120, 60}),
                   box("r", {620, 200, 120, 60}), inLane("zone", box("b", {320, 380, 120, 60}))},
                  {link("k", "a", "b", "approved")}, asShipped);
        user.click({380, 230});
        QCoreApplication::processEvents();
        const QRectF bar =
            user.canvas.mapToScene(user.control("Selection toolbar").geometry()).boundingRect();
        for (const QRectF& text : {captionOf(zone)->box, user.workspace.route("k")->labels.first(),
                                   user.shape("l").box, user.shape("r").box, user.shape("b").box})
            QVERIFY(!bar.intersects(text));
    }

    void drawsTwelveStepsWithALoopInAtMost30Actions() {
        User user({}, {}, asShipped);
        user.doubleClick({300, 30});
        user.type("Start");
        for (const char* label :
             {"Receive", "Check", "Complete?", "Approve", "Price", "In budget?", "Order", "Pay", "End"})
            addStep(user, Side::Bottom, label);
        user.canvas.reveal(user.shape("In budget?").box);
        user.drag(user.arrowOf("In budget?", Side::Right),
                  user.shape("In budget?").box.center() + QPointF(240, 0));
        user.type("Reject");
        user.canvas.reveal(user.shape("Check").box | user.shape("Complete?").box);
        user.click(user.arrowOf("Complete?", Side::Right));
        user.type("Ask");
        user.drag(user.arrowOf("Ask", Side::Top), user.shape("Check").box.center());
        QCOMPARE(user.document.page().shapes.size(), 12);
        QCOMPARE(std::ranges::count(user.document.page().shapes, Kind::Decision, &Shape::kind), 2);
        QCOMPARE(user.links().sliced(9),
                 (QStringList{"In budget?>Reject:no", "Complete?>Ask:no", "Ask>Check"}));
        QCOMPARE(user.actions(), 25);
    }

    void tidySaysSoWhenNothingMoves() {
        User user({box("a", {0, 0, 120, 60})});
        const NoticeBar& notices = *user.window.findChild<NoticeBar*>();
        user.click(user.placeOf(user.control("Tidy")));
        QCOMPARE(notices.text(Notice::Topic::Result), "Nothing needed to move.");
        QCoreApplication::processEvents();
        user.drag({60, 30}, {160, 30});
        QCOMPARE(notices.text(Notice::Topic::Result), QString());
    }

    void aLegendListsTheKindsAndColoursInUse() {
        Shape urgent = box("u", {0, 200, 120, 60}, Kind::Process, "Escalate");
        urgent.style.edit().fill = Colour{0xff0000};
        User user({box("a", {0, 0, 120, 60}), box("b", {200, 0, 120, 60}),
                   box("d", {0, 100, 120, 60}, Kind::Decision), urgent});
        user.choose("Insert Legend");
        QStringList labels;
        for (const QString& id : withoutGroups(user.document, user.document.selection().shapes))
            labels.append(user.shape(id).label);
        QCOMPARE(labels, (QStringList{"Legend", "Process", "Decision", "Process, such as “Escalate”"}));
        QVERIFY(user.shape("Legend").box.left() > 320);
        QCOMPARE(user.shape(labels.last()).style->fill, urgent.style->fill);
        QCOMPARE(user.steps(), 1);
    }

    void changingOneAnswerChangesTheOther() {
        User user({box("ask", {0, 0, 120, 80}, Kind::Decision), box("a", {0, 200, 120, 60}),
                   box("b", {400, 10, 120, 60})},
                  {link("down", "ask", "a", "yes"), link("aside", "ask", "b", "no")});
        user.document.select(Selection::ofConnector("down"));
        user.type("no");
        QCOMPARE(user.document.connector("down")->labels[0].text, "no");
        QCOMPARE(user.document.connector("aside")->labels[0].text, "yes");
    }

    void aBranchAcrossTheFlowSaysNo() {
        User user({box("a", {0, 0, 120, 60}), box("ask", {0, 120, 120, 80}, Kind::Decision)},
                  {link("in", "a", "ask")});
        for (const auto& [side, label] : {std::pair(Side::Right, "Remind"), {Side::Bottom, "Ship"}}) {
            user.click(user.arrowOf("ask", side));
            user.type(label);
            user.key(Qt::Key_Return);
        }
        QCOMPARE(user.links(), (QStringList{"a>ask", "ask>Remind:no", "ask>Ship:yes"}));
    }

    void aConnectorsToolbarClearsTheArrowsOfItsShapes() {
        User user({box("a", {200, 60, 120, 60}), box("ask", {200, 170, 120, 80}, Kind::Decision),
                   box("b", {400, 180, 120, 60})},
                  {link("in", "a", "ask"), link("aside", "ask", "b", "no"), link("back", "b", "a")},
                  User::Setup::AsShipped);
        user.click({380, 210});
        QCOMPARE(user.document.selection(), Selection::ofConnector("aside"));
        QTest::qWait(10);
        const QRectF bar =
            user.canvas.mapToScene(user.control("Selection toolbar").geometry()).boundingRect();
        for (const char* shape : {"ask", "b"})
            for (const Side side : fourSides)
                QVERIFY(!grownBy(bar, 10).contains(user.arrowOf(shape, side)));
    }

    void thePageMenuOffersThemesAndMarksTheCurrentOne() {
        User user({box("a", {0, 0, 120, 60})});
        auto* offer = user.window.findChild<QAction*>("diagram-theme");
        QVERIFY(offer->associatedObjects().contains(
            user.window.findChild<QAction*>("next-page")->associatedObjects().last()));
        const auto marked = [&] {
            offer->menu()->popup({});
            offer->menu()->hide();
            const QList<QAction*> themes = offer->menu()->actions();
            return (*std::ranges::find_if(themes, &QAction::isChecked))->text();
        };
        pick(*offer->menu(), "Dark");
        QCOMPARE(marked(), "Dark");
        user.document.history().undo();
        QCOMPARE(marked(), "Standard");
    }

    void theSearchKnowsSynonyms() {
        User user;
        for (const auto& [word, name] :
             {std::pair("swimlane", "Lane"), {"pool", "Lane"}, {"server", "Cube"}}) {
            user.control<QLineEdit>("Search shapes").setText(word);
            QCOMPARE(user.control<QToolButton>(name).text(), name);
        }
    }

    void aSmallWindowIsMostlyCanvas() {
        QTest::failOnWarning(QRegularExpression("QPainter"));
        User user({box("a", {0, 0, 120, 60})}, {}, asShipped);
        user.window.resize(1280, 720);
        QTRY_VERIFY(user.window.width() == 1280 && user.canvas.width() >= 0.7 * 1280);
        user.click(user.placeOf(user.control<QToolButton>("Properties")));
        QVERIFY(user.window.findChild<QDockWidget*>("properties")->isVisible());
        user.window.resize(640, 360);
        QVERIFY(!user.window.grab().isNull());
        QVERIFY(user.window.findChild<QDockWidget*>("properties")->isVisible());
    }
};

const SuiteEntry<MouseTest> mouseSuite;

} // namespace elbowroom

#include "mouse_test.moc"
