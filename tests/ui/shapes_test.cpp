#include "io/formats/file_io.h"
#include "model/shape_type.h"
#include "ui/stencils.h"
#include "ui/suites.h"
#include "ui/user.h"

#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QTreeWidget>

#include <tuple>

namespace elbowroom {

using pages::box;
using pages::link;

void ShapesTest::findsAShapeByAnotherProgramsName() {
    User user;
    user.control("Search shapes").setFocus();
    user.type("sl-rect");
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = user.control("Decision"));
    user.key(Qt::Key_Return);
    QCOMPARE(user.document.page().shapes.value(0).kind, kindNamed("manualInput"));
    QVERIFY(user.control("Decision").isVisible());
}

void ShapesTest::keepsASelectionInThePalette() {
    User user({box("a", {0, 0, 120, 60}), box("b", {200, 0, 120, 60})}, {link("k", "a", "b")});
    user.key(Qt::CTRL | Qt::Key_A);
    user.window.findChild<QAction*>("keep-shapes")->trigger();
    auto* dialog = user.window.findChild<QInputDialog*>();
    dialog->setTextValue("Pair");
    dialog->accept();

    User other;
    other.drag(other.placeOf(other.control("Pair")), {300, 200});
    QCOMPARE(other.document.page().shapes.size(), 2);
    QCOMPARE(other.document.page().connectors.size(), 1);
    QCOMPARE(other.steps(), 1);
    other.control("Pair").actions().first()->trigger();
    QVERIFY(OwnStencils::all().isEmpty());

    writeFile(OwnStencils::path(), "{ damaged");
    QVERIFY_THROWS_EXCEPTION(FileError, OwnStencils::instance().add("New", user.document.page()));
    QCOMPARE(readFile(OwnStencils::path()), "{ damaged");
    QVERIFY(QDir().remove(OwnStencils::path()));
}

void ShapesTest::showsMixedTickBoxesAndThePagesOwnSettings() {
    Connector curved = link("j", "a", "b");
    curved.style.edit().curved = true;
    User user({box("a", {0, 0, 120, 60}), box("b", {300, 200, 120, 60})}, {curved, link("k", "b", "a")});
    user.control<QCheckBox>("Merge connectors at shared ends").click();
    QVERIFY(user.document.page().trunks);

    user.document.select({.connectors = {"j", "k"}});
    QCOMPARE(user.control<QCheckBox>("Curved").checkState(), Qt::PartiallyChecked);
    user.control<QCheckBox>("Curved").click();
    QCOMPARE(user.newestConnector().style->curved, true);
    user.control<QCheckBox>("Curved").click();
    QCOMPARE(user.newestConnector().style->curved, false);
    user.control<QCheckBox>("May merge at a shared end").click();
    QCOMPARE(user.newestConnector().style->trunk, false);

    user.control("Link").setFocus();
    user.type("https://example.org");
    user.click({600, 20}); // Leaving the field keeps the text, for what was selected.
    QCOMPARE(user.newestConnector().extras->link, "https://example.org");
    QCOMPARE(user.steps(), 5);
}

void ShapesTest::hidesALayerFromItsPanel() {
    User user({box("a", {0, 0, 120, 60})});
    const auto isPainted = [&] {
        return user.canvas.viewport()->grab().toImage().pixelColor(
                   user.canvas.mapFromScene(QPointF(65, 35))) != Qt::white;
    };
    user.window.findChild<QDockWidget*>("layers")->raise();
    user.click({60, 30});
    user.control<QAbstractButton>("Add Layer").click();
    user.control<QAbstractButton>("Move Selection Here").click();
    QVERIFY(isPainted());
    user.control<QTreeWidget>("Layers").topLevelItem(0)->setCheckState(1, Qt::Unchecked);
    QVERIFY(!isPainted());
    QVERIFY(user.document.selection().isEmpty());
    user.document.history().undo();
    QVERIFY(isPainted());
    QCOMPARE(user.control<QTreeWidget>("Layers").topLevelItem(0)->checkState(1), Qt::Checked);
}

} // namespace elbowroom
