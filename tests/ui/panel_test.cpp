#include "editor/edits/pages.h"
#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "scene/page_routes.h"
#include "support/places.h"
#include "ui/canvas/overlays.h"
#include "ui/suites.h"
#include "ui/theme.h"
#include "ui/user.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>

namespace elbowroom {
namespace {

using pages::box;
using pages::link;

void choose(User& user, const QString& field, const QString& choice) {
    auto& list = user.control<QComboBox>(field);
    list.setFocus();
    for (Qt::Key key = Qt::Key_Home; list.currentText() != choice && user.actions() < 100; key = Qt::Key_Down)
        user.key(key);
    user.canvas.setFocus();
}

void enter(User& user, const QString& field, const QString& number) {
    user.control(field).setFocus(Qt::TabFocusReason);
    user.key(Qt::CTRL | Qt::Key_A);
    user.type(number);
    user.key(Qt::Key_Return);
    QVERIFY(user.canvas.hasFocus());
}

void raisePanel(User& user, const char* name) {
    user.window.findChild<QDockWidget*>(name)->raise();
    QCoreApplication::processEvents();
}

QMenu* menuAt(User& user, QPointF point) {
    const QPoint at = user.canvas.mapFromScene(point);
    QContextMenuEvent request(QContextMenuEvent::Mouse, at, user.canvas.viewport()->mapToGlobal(at));
    QCoreApplication::sendEvent(user.canvas.viewport(), &request);
    return qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

} // namespace

void PanelTest::propertiesActOnTheWholeSelection() {
    User user({box("a", {0, 0, 120, 60}), box("b", {300, 200, 160, 60}, Kind::Decision)},
              {link("k", "a", "b")});
    user.key(Qt::CTRL | Qt::Key_A);
    QCOMPARE(user.control<NumberField>("Width").cleanText(), "");
    QCOMPARE(user.control<NumberField>("Height").cleanText(), "60");
    QCOMPARE(user.control<QComboBox>("Kind").currentIndex(), -1);
    user.control("Width").setFocus(); // Passing through a mixed field changes nothing.
    user.canvas.setFocus();
    QCOMPARE(user.steps(), 0);

    enter(user, "Width", "200");
    enter(user, "Left", "40");
    user.click(user.placeOf(user.control("Red")));
    user.click(user.placeOf(user.control("Bold")));
    choose(user, "Dash", "Dashed");
    choose(user, "Route Style", "Any angle");
    QCOMPARE(user.steps(), 6);
    QCOMPARE(user.shape("b").box, QRectF(340, 200, 200, 60));
    QCOMPARE(user.shape("a").style, user.shape("b").style);
    QVERIFY(user.shape("a").style->fill && user.shape("a").style->bold == true);
    QCOMPARE(user.newestConnector().style->dash, Dash::Dashed);
    QCOMPARE(user.newestConnector().style->stroke, user.shape("a").style->stroke);
    QCOMPARE(user.newestConnector().route, RouteStyle::Direct);

    user.document.history().setIndex(0);
    QCOMPARE(user.control<QComboBox>("Dash").currentText(), "Solid");
}

void PanelTest::aTypedNumberIsKeptOrCancelled() {
    User user({box("a", {0, 0, 120, 60})});
    user.click({60, 30});
    const auto typeWidth = [&](const QString& number) {
        user.control("Width").setFocus(Qt::TabFocusReason);
        user.type(number);
    };
    typeWidth("500");
    user.key(Qt::Key_Escape);
    QVERIFY(user.canvas.hasFocus());
    QCOMPARE(user.steps(), 0);
    QCOMPARE(user.control<NumberField>("Width").cleanText(), "120");

    typeWidth("200");
    user.click(user.placeOf(user.control("Process"))); // It takes no focus.
    QCOMPARE(user.shape("a").box.width(), 200);
    QCOMPARE(user.document.page().shapes.last().box.width(), 120);
}

void PanelTest::routingPanelAndOverlaysShowTheRealStages() {
    User user({box("a", {0, 0, 120, 60}), box("b", {600, 500, 120, 60}), box("wall", {300, 150, 120, 300})},
              {link("k", "a", "b")});
    const LiveRoutes& layout = user.workspace.layout;
    raisePanel(user, "routing");
    choose(user, "Search", "On a grid");
    user.click(pointAt(user.route("k"), {.along = 0.5}));
    const auto picture = [&] { return user.canvas.viewport()->grab().toImage(); };
    for (const Qt::Key digit : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
        const QImage before = picture();
        user.key(Qt::CTRL | digit);
        QVERIFY(picture() != before);
    }
    QCOMPARE(user.control("Overlay legend").accessibleDescription().count(u','), 4);
    const auto* rawBends = user.window.findChild<QLabel*>("stage-bends-1");
    QTRY_COMPARE(rawBends->text().toInt(), bendCount(layout.stages()["k"].raw));

    const qsizetype byAStar = layout.explored().size();
    choose(user, "Strategy", "Dijkstra");
    QVERIFY(layout.explored().size() > byAStar);
    enter(user, "Clearance", "25");

    user.press({360, 300});
    user.moveTo({260, 200});
    PageRoutes fresh(user.document.page(), user.document.diagram().routing);
    fresh.update();
    QCOMPARE(layout.stages()["k"], fresh.stages("k"));
    QCOMPARE(layout.explored(), fresh.explored("k"));
    QVERIFY(layout.keepOutZonesIn(user.shape("wall").box).contains(grownBy(user.shape("wall").box, 25)));
    user.release();
}

void PanelTest::theGridSampleShowsAStaircaseBecomeOneCorner() {
    User user;
    user.document.reset(readDiagram(readFile(":/samples/grid-search.elbow")).diagram);
    raisePanel(user, "routing");
    user.document.select(Selection::ofConnector("c1"));
    QTRY_COMPARE(user.window.findChild<QLabel*>("stage-bends-1")->text(), "5");
    QCOMPARE(user.window.findChild<QLabel*>("stage-bends-2")->text(), "1");
}

void PanelTest::reroutesTheSelectionOrEverything() {
    Connector byHand = link("1", "a", "b");
    byHand.route = RouteStyle::Straight;
    byHand.via = {{300, 300}};
    byHand.from.side = Side::Top;
    Connector other = byHand;
    other.id = "2";
    User user({box("a", {0, 0, 120, 60}), box("b", {500, 0, 120, 60})}, {byHand, other});
    user.document.select(Selection::ofConnector("1"));
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    QCOMPARE(user.document.page().connectors, (QList{link("1", "a", "b"), other}));
    user.key(Qt::Key_Escape);
    QTimer answering;
    connect(&answering, &QTimer::timeout, [] {
        if (auto* offer = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            offer->defaultButton()->click();
    });
    answering.start(10);
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    QCOMPARE(user.newestConnector(), link("2", "a", "b"));
    QVERIFY(user.document.page().flow == Flow::Right && user.document.page().trunks);
    QCOMPARE(user.steps(), 2);
}

void PanelTest::managesPagesAndFindsAcrossThem() {
    User user({box("a", {5000, 0, 120, 60}, Kind::Process, "Needle one")});
    user.click(user.placeOf(user.control("Add Page")));
    user.key(Qt::Key_Return);
    user.type("needle two");
    user.window.findChild<QAction*>("rename-page")->trigger();
    auto* dialog = user.window.findChild<QInputDialog*>();
    dialog->setTextValue("R&D");
    dialog->accept();
    user.activate();
    auto& tabs = user.control<QTabBar>("Pages");
    QCOMPARE(tabs.tabText(1), "R&&D");

    const auto tab = [&](int index) {
        return user.placeOf(tabs) + QPointF(tabs.tabRect(index).center() - tabs.rect().center());
    };
    user.drag(tab(1), tab(0) - QPointF(30, 0));
    QTRY_COMPARE(user.document.diagram().pages.first().name, "R&D");

    user.key(Qt::CTRL | Qt::Key_F);
    user.type("NEEDLE");
    user.key(Qt::Key_Return);
    QCOMPARE(tabs.currentIndex(), 1);
    QCOMPARE(user.document.selection(), Selection::ofShape("a"));
    QVERIFY(user.canvas.visibleArea().contains(user.shape("a").box));
    user.key(Qt::Key_Escape);
    QVERIFY(user.canvas.hasFocus());
}

void PanelTest::aMovedPageStaysInView() {
    User user;
    user.document.reset({.pages = {{.name = "Near", .shapes = {box("a", {0, 0, 120, 60})}},
                                   {.name = "Far", .shapes = {box("a", {9000, 0, 120, 60})}}}});
    user.document.showPage(1);
    user.document.edit("Move", [&] { movePage(user.document, 0); });
    QVERIFY(user.canvas.visibleArea().contains(user.shape("a").box));
    user.document.showPage(1);
    QVERIFY(user.canvas.visibleArea().contains(user.shape("a").box));
}

void PanelTest::offersContextMenusAndAnOverview() {
    User user({box("a", {0, 0, 120, 60}), box("far", {4000, 0, 120, 60})});
    QMenu* menu = menuAt(user, {60, 30});
    QVERIFY(menu);
    QCOMPARE(user.document.selection(), Selection::ofShape("a"));
    QVERIFY(menu->actions().contains(user.window.findChild<QAction*>("duplicate")));
    QVERIFY(!menu->actions().contains(user.window.findChild<QAction*>("reset-route")));
    menu->close();

    const auto clickMap = [&] {
        user.click(user.placeOf(user.control("Overview map")));
        return user.canvas.visibleArea().center().x();
    };
    QTRY_VERIFY(std::abs(clickMap() - 2060) < 50);
}

void PanelTest::addsAndPastesWhereTheMenuOpened() {
    User user;
    QMenu* menu = menuAt(user, {200, 130});
    menu->actions().first()->menu()->actions().first()->trigger();
    menu->close();
    user.activate();
    user.key(Qt::CTRL | Qt::Key_C);
    menu = menuAt(user, {500, 430});
    menu->actions().at(1)->trigger();
    menu->close();
    QCOMPARE(user.document.page().shapes.size(), 2);
    QCOMPARE(user.document.page().shapes.first().box.center(), QPointF(200, 130));
    QCOMPARE(user.document.page().shapes.last().box.center(), QPointF(500, 430));
}

void PanelTest::theCanvasFollowsADarkWindow() {
    const auto restore = qScopeGuard([] { setTheme(Theme::Light); });
    const User user({box("a", {0, 0, 120, 60})});
    const Diagram before = user.document.diagram();
    const auto paperOf = [](QWidget& widget) {
        return widget.grab().toImage().pixelColor(widget.width() - 3, 3).lightness();
    };
    QVERIFY(paperOf(*user.canvas.viewport()) > 200);
    setTheme(Theme::Dark);
    QCOMPARE(savedTheme(), Theme::Dark);
    QTRY_VERIFY(user.window.palette().window().color().lightness() < 80);
    QTRY_VERIFY(paperOf(*user.canvas.viewport()) < 110);
    QTRY_VERIFY(paperOf(user.control("Overview map")) < 150);
    QCOMPARE(user.document.diagram(), before);
}

void PanelTest::listsTheShortcuts() {
    User user;
    user.key(Qt::Key_F1);
    const auto& sheet = user.control<QTreeWidget>("Keyboard Shortcuts");
    QCOMPARE(sheet.findItems("Duplicate", Qt::MatchRecursive).first()->text(1), "Ctrl+D");
}

void PanelTest::remembersItsPanelsAndOptions() {
    const auto forget = qScopeGuard([] { QSettings().clear(); });
    User before;
    before.window.findChild<QDockWidget*>("overview")->toggleViewAction()->trigger();
    before.window.findChild<QAction*>("snap-to-grid")->trigger();
    QVERIFY(before.window.close());
    const User after;
    QVERIFY(!after.window.findChild<QDockWidget*>("overview")->isVisible());
    QVERIFY(after.window.findChild<QDockWidget*>("shapes")->isVisible());
    QVERIFY(!after.workspace.snapsToGrid);
}

void PanelTest::namesEveryControl() {
    const User user;
    int controls = 0;
    for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool isQts = widget->objectName().startsWith("qt_") || qobject_cast<QTabBar*>(widget->parent());
        if (isQts || !(button || widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox")))
            continue;
        ++controls;
        QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                 widget->metaObject()->className());
    }
    QVERIFY(controls > 50);
}

void PanelTest::documentsEveryShortcutOnce() {
    QString guide;
    for (const QFileInfo& page : QDir(places::source("docs")).entryInfoList({"*.md"}))
        guide += QString::fromUtf8(readFile(page.filePath()));
    const User user;
    QSet<QKeySequence> taken;
    for (const QAction* action : user.window.findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
            taken.insert(keys);
        }
        QString text = action->shortcut().toString().replace("Return", "Enter");
        text.replace(QRegularExpression("\\+(Left|Right|Up|Down)$"), "+arrow");
        QVERIFY2(text.isEmpty() || guide.contains(u'`' + text + u'`'), qPrintable(text));
    }
    QVERIFY(taken.size() > 40);
}

void PanelTest::samplesAreSoundAndCleanlyRouted() {
    for (const char* name : {"flowchart", "swimlanes", "architecture", "grid-search"}) {
        const QByteArray bytes = readFile(QStringLiteral(":/samples/%1.elbow").arg(name));
        const Loaded loaded = readDiagram(bytes);
        QCOMPARE(writeElbow(loaded.diagram), bytes);
        const Page& page = loaded.diagram.pages.first();
        PageRoutes layout(page, loaded.diagram.routing);
        layout.update();
        for (const Connector& connector : page.connectors) {
            QCOMPARE(layout.connector(connector.id).status, routing::Status::Ok);
            QVERIFY2(bendCount(layout.connector(connector.id).points) <= 2, qPrintable(name + connector.id));
        }
    }
}

} // namespace elbowroom
