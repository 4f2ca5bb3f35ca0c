#include "editor/edits/layers.h"
#include "support/pages.h"
#include "ui/suite_entry.h"
#include "ui/user.h"
#include "ui/widgets/controls.h"

#include <QDockWidget>
#include <QSettings>
#include <QTableWidget>
#include <QTreeWidget>

namespace elbowroom {

using pages::box;

class PropertiesTest : public QObject {
    Q_OBJECT

    static void typeInCell(User& user, int row, int column, const QString& text) {
        auto& table = user.control<QTableWidget>("Data fields");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(row, column)).center());
        QWidget* editor = table.indexWidget(table.currentIndex());
        QVERIFY(editor);
        QTest::keyClick(editor, Qt::Key_Backspace);
        QTest::keyClicks(editor, text);
        user.key(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void enterNumber(User& user, const QString& field, const QString& number) {
        user.control(field).setFocus(Qt::TabFocusReason);
        user.type(number);
        user.key(Qt::Key_Return);
    }

private slots:
    void dataIsAddedChangedRenamedAndRemoved() {
        Shape owned = box("a", {0, 0, 120, 60});
        owned.extras.edit().data = {{"owner", "Ann"}};
        User user({owned, box("b", {300, 0, 120, 60})});
        user.click({60, 30});
        typeInCell(user, 1, 0, "cost");
        typeInCell(user, 1, 1, "12");
        QCOMPARE(user.shape("a").extras->data, (ItemData{{"cost", "12"}, {"owner", "Ann"}}));
        typeInCell(user, 1, 0, "owner"); // The name is taken.
        typeInCell(user, 0, 0, "lead");
        typeInCell(user, 1, 0, "");
        QCOMPARE(user.shape("a").extras->data, (ItemData{{"lead", "Ann"}}));
        QCOMPARE(user.steps(), 4);

        user.click({360, 30}, Qt::ShiftModifier);
        QCOMPARE(user.control<QTableWidget>("Data fields").item(0, 1)->text(), "Mixed");
        typeInCell(user, 0, 1, "Bo");
        QCOMPARE(user.shape("b").extras->data, (ItemData{{"lead", "Bo"}}));
    }

    void dataThatIsBeingTypedStaysWithItsShape() {
        User user({box("a", {0, 0, 120, 60}), box("b", {300, 0, 120, 60})});
        user.click({60, 30});
        auto& table = user.control<QTableWidget>("Data fields");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(0, 0)).center());
        user.type("c");
        emit user.document.propertiesChanged(); // The panel's delayed refresh may come between two keys.
        user.type("ost");
        user.click({360, 30});
        QCOMPARE(user.shape("a").extras->data.keys(), {"cost"});
        QVERIFY(user.shape("b").extras->data.isEmpty());
    }

    void anImageIsCroppedByPercentages() {
        Shape picture = box("p", {0, 0, 120, 60}, Kind::Image);
        picture.art.edit().image = Image("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
        User user({picture});
        user.document.select(Selection::ofShape("p"));
        enterNumber(user, "Crop left", "25");
        enterNumber(user, "Crop bottom", "10");
        QCOMPARE(user.shape("p").art->crop, QRectF(0.25, 0, 0.75, 0.9));
        enterNumber(user, "Crop right", "90");
        QCOMPARE(user.control<NumberField>("Crop right").text(), "74 %");
        for (const char* field : {"Crop left", "Crop right", "Crop bottom"})
            enterNumber(user, field, "0");
        QCOMPARE(user.shape("p").art->crop, std::nullopt);
    }

    void rareSettingsStartFolded() {
        QSettings().clear();
        User user({box("a", {0, 0, 120, 60})}, {}, User::Setup::AsShipped);
        user.click({60, 30});
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = user.control("Width"));
        QCoreApplication::processEvents();
        user.click(user.placeOf(user.control("Size and position section")));
        QCOMPARE(user.control<NumberField>("Width").text(), "120 px");
    }

    void reorderingLayersRestacksTheirItems() {
        User user({box("a", {0, 0, 120, 60}), box("b", {20, 20, 120, 60})});
        user.document.edit(
            "Layer", [&] { moveToLayer(user.document, Selection::ofShape("b"), addLayer(user.document)); });
        user.window.findChild<QDockWidget*>("layers")->raise();
        QCoreApplication::processEvents();
        user.click(user.placeOf(user.control("Move Layer Up, Further Forward")));
        const Page& page = user.document.page();
        QCOMPARE(page.layers.first().id, "layer2");
        QCOMPARE(itemsOnLayer(page, "layer1"), Selection::ofShape("a"));
        QCOMPARE(page.shapes.last().id, "a");
        QCOMPARE(user.steps(), 2);
    }

    void newLayersOpenForNamingAndTheirRowsDrag() {
        User user({box("a", {0, 0, 120, 60})});
        user.window.findChild<QDockWidget*>("layers")->raise();
        QCoreApplication::processEvents();
        for (const char* name : {"Notes", "Marks"}) {
            user.click(user.placeOf(user.control("Add Layer")));
            user.type(name);
            user.key(Qt::Key_Return);
            QCoreApplication::processEvents();
            QCOMPARE(user.document.page().layers.last().name, name);
        }
        QCOMPARE(user.document.page().shapes.size(), 1);
        const auto& list = user.control<QTreeWidget>("Layers");
        const auto placeOfRow = [&](int row) {
            return user.placeOf(*list.viewport()) + list.visualRect(list.model()->index(row, 0)).center() -
                   list.viewport()->rect().center();
        };
        const int steps = user.steps();
        user.drag(placeOfRow(0), placeOfRow(0) + QPointF(0, 2));
        QCOMPARE(user.steps(), steps);
        user.drag(placeOfRow(0), placeOfRow(2));
        QCOMPARE(user.document.page().layers.first().name, "Marks");
        QCOMPARE(list.currentItem()->text(0), "Marks");
        QCOMPARE(user.steps(), steps + 1);
        user.document.history().undo();
        QCOMPARE(list.topLevelItem(0)->text(0), "Marks");
    }
};

const SuiteEntry<PropertiesTest> propertiesSuite;

} // namespace elbowroom

#include "properties_test.moc"
