#include "io/formats/elbow/elbow_writer.h"
#include "io/formats/file_io.h"
#include "ui/file_menu.h"
#include "ui/messages/notice_bar.h"
#include "ui/review/compare_window.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QAction>
#include <QDockWidget>
#include <QMenu>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace elbowroom {

class ReviewTest : public QObject {
    Q_OBJECT

    static QStringList rowsOf(QTreeWidget& list) {
        QStringList texts;
        for (QTreeWidgetItemIterator row(&list); *row; ++row)
            texts.append((*row)->text(0));
        return texts;
    }

    static QTreeWidget& openProblems(const User& user) {
        user.window.findChild<QDockWidget*>("problems")->toggleViewAction()->trigger();
        return user.control<QTreeWidget>("Problems");
    }

    static void clickRow(QTreeWidget& list, const QTreeWidgetItem* row) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(row).topLeft() + QPoint(40, 6));
    }

private slots:
    void problemsStayHiddenThenFollowTheDrawing() {
        User user({pages::box("a", {0, 0, 120, 60}, Kind::Process, "Pack"),
                   pages::box("b", {300, 0, 120, 60}, Kind::Process, "Ship")});
        QVERIFY(user.window.findChild<QDockWidget*>("problems")->isHidden());
        QTreeWidget& list = openProblems(user);
        QCoreApplication::processEvents();
        user.drag({360, 30}, {130, 50});
        QTRY_COMPARE(rowsOf(list), QStringList{R"("Pack" and "Ship" overlap.)"});
        clickRow(list, list.topLevelItem(0));
        QCOMPARE(user.document.selection(), (Selection{{"a", "b"}}));
        user.key(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(rowsOf(list), QStringList());
    }

    void eachFixEndsItsProblemInOneStep() {
        using pages::box;
        Connector loose = pages::link("loose", "left", {});
        loose.to = {.point = {60, 340}};
        User user({box("ask", {0, 0, 120, 80}, Kind::Decision), box("left", {0, 200, 120, 60}),
                   box("right", {400, 200, 120, 60}, Kind::Process, QString("many words ").repeated(30)),
                   box("end", {0, 400, 120, 60}), box("note", {100, 420, 80, 60}, Kind::Note)},
                  {pages::link("yes", "ask", "left", "Yes"), pages::link("no", "ask", "right"), loose});
        QTreeWidget& list = openProblems(user);
        QTRY_COMPARE(list.topLevelItemCount(), 5);
        // Attaching the loose end also makes the last step reachable.
        for (const int left : {4, 2, 1, 0}) {
            QWidget* button = list.itemWidget(list.topLevelItem(0), 1);
            QVERIFY(button);
            QTest::mouseClick(button, Qt::LeftButton);
            QTRY_COMPARE(list.topLevelItemCount(), left);
        }
        QCOMPARE(user.steps(), 4);
        QCOMPARE(user.document.connector("no")->labels.first().text, "No");
        QCOMPARE(user.document.connector("loose")->to.shape, "end");
    }

    void comparesWithTheSavedFile() {
        const QTemporaryDir folder;
        User user({pages::box("a", {0, 0, 120, 60}, Kind::Process, "Pack"),
                   pages::box("b", {4000, 0, 120, 60}, Kind::Process, "Ship")});
        writeFile(folder.filePath("a.elbow"), writeElbow(user.document.diagram()));
        QVERIFY(user.window.files().file().open(folder.filePath("a.elbow")));
        auto* compare = user.window.findChild<QAction*>("compare-saved");
        emit qobject_cast<QMenu*>(compare->associatedObjects().first())->aboutToShow();
        compare->trigger();
        QVERIFY(user.window.files().notices().text(Notice::Topic::Result).contains("the same"));

        user.document.edit("Delete", [&] { user.document.remove(Selection::ofShape("b")); });
        compare->trigger();
        auto& list = user.control<QTreeWidget>("Changes");
        QCOMPARE(rowsOf(list), (QStringList{"Page 1", R"(Removed shape "Ship")"}));
        QCoreApplication::processEvents();
        clickRow(list, list.topLevelItem(0)->child(0));
        const auto& view = user.control<PageView>("Picture of the changes");
        QVERIFY(view.visibleArea().contains(QRectF(4000, 0, 120, 60)) &&
                !view.visibleArea().contains(QPointF()));
    }

    void twoCopiesOfAFileGetDifferentNewIds() {
        QSet<QString> ids;
        for (int copy = 0; copy < 3; ++copy) {
            MainWindow window;
            window.workspace().document.reset({});
            ids.insert(window.workspace().document.unusedShapeId());
        }
        QVERIFY(ids.size() > 1);
    }
};

const SuiteEntry<ReviewTest> reviewSuite;

} // namespace elbowroom

#include "review_test.moc"
