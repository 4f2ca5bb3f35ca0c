#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "io/formats/save.h"
#include "support/places.h"
#include "ui/files/file_places.h"
#include "ui/messages/long_task.h"
#include "ui_files/desk.h"
#include "ui_files/suites.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QTest>
#include <QThread>

namespace elbowroom {

class SavingTest : public QObject {
    Q_OBJECT
private slots:
    void savesUnderAChosenNameAndThenWithoutAsking() {
        Desk desk;
        desk.addShape("a");
        QVERIFY(desk.window.isWindowModified());
        const Answers answers({desk.path("流程 v1.2")});
        desk.run("save");
        desk.addShape("b");
        desk.run("save");
        QVERIFY(answers.wentAsPlanned());
        QCOMPARE(shapeIdsInFile(desk.path("流程 v1.2.elbow")), QStringList({"a", "b"}));
        QVERIFY(!desk.window.isWindowModified());
        QVERIFY(desk.window.windowTitle().startsWith("流程 v1.2.elbow"));
        QCOMPARE(recentFiles().first(), desk.path("流程 v1.2.elbow"));
    }

    void reopensARecentFile() {
        Desk desk;
        QVERIFY(desk.file.open(desk.write("older.elbow", elbowWith({"older"}))));
        QVERIFY(desk.file.open(desk.write("newer.elbow", elbowWith({"newer"}))));
        auto* recent = desk.window.findChild<QMenu*>("recent");
        emit qobject_cast<QMenu*>(recent->parent())->aboutToShow();
        recent->actions().at(1)->trigger();
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"older"});
    }

    void asksBeforeDiscardingChanges() {
        Desk desk;
        desk.addShape("a");
        const Answers answers({"Cancel", "Cancel", "Save", "Cancel", "Discard"});
        desk.run("new");
        QVERIFY(!desk.window.close());
        QVERIFY(!desk.window.close());
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"a"});
        desk.run("new");
        QVERIFY(desk.document.page().shapes.isEmpty());
        QVERIFY(desk.window.close());
        QVERIFY(answers.wentAsPlanned());
    }

    void aFailedSaveSaysWhyAndOffersAnotherPlace() {
        Desk desk;
        QVERIFY(QDir().mkdir(desk.path("gone")));
        QVERIFY(desk.file.open(desk.write("gone/a.elbow", elbowWith({"a"}))));
        desk.addShape("b");
        QVERIFY(QDir(desk.path("gone")).removeRecursively());
        const Answers answers({"Cancel", "Save As…", desk.path("b.elbow")});
        QVERIFY(!desk.file.save());
        QVERIFY(answers.messages().contains("gone/a.elbow"));
        QVERIFY(desk.document.isModified());
        QVERIFY(desk.file.save());
        QCOMPARE(shapeIdsInFile(desk.path("b.elbow")), QStringList({"a", "b"}));
    }

    void aBadFileLeavesTheOpenDiagramAlone() {
        Desk desk;
        desk.addShape("a");
        const Answers answers({"Discard", "OK"});
        QVERIFY(!desk.file.open(desk.write("cut.elbow", elbowWith({"x"}).left(70))));
        QVERIFY(answers.wentAsPlanned());
        QVERIFY(answers.messages().contains("cut.elbow: line"));
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"a"});
        QVERIFY(desk.document.isModified());
    }

    void offersThePreviousVersionOfAnUnreadableFile() {
        Desk desk;
        QVERIFY(desk.file.open(desk.write("a.elbow", elbowWith({"a"}))));
        desk.addShape("b");
        QVERIFY(desk.file.save());
        desk.run("new");
        const Answers answers({"Open Previous Version"});
        QVERIFY(desk.file.open(desk.write("a.elbow", QByteArray(4096, '\0'))));
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"a"});
        QVERIFY(desk.document.isModified());
    }

    void listsWhatWasMendedAndLeavesTheFileAlone() {
        Desk desk;
        const QByteArray damaged = elbowWith({"twin", "twin"});
        QVERIFY(desk.file.open(desk.write("a.elbow", damaged)));
        QVERIFY(desk.notice(Notice::Topic::Opening).contains("twin"));
        QCOMPARE(readFile(desk.path("a.elbow")), damaged);
    }

    void saveNeverOverwritesAnImport() {
        Desk desk;
        const QByteArray source = "flowchart TD\n a --> b\n";
        QVERIFY(desk.file.open(desk.write("chart.mmd", source)));
        QVERIFY(desk.notice(Notice::Topic::Opening).startsWith("Imported"));
        const Answers answers({"Save"});
        QVERIFY(desk.file.save());
        QCOMPARE(readFile(desk.path("chart.mmd")), source);
        QCOMPARE(shapeIdsInFile(desk.path("chart.elbow")), QStringList({"a", "b"}));
    }

    void savesADrawioFileInPlaceAndKeepsThePreviousVersion() {
        Desk desk;
        const QByteArray before = readFile(places::source("tests/fixtures/drawio/lanes.drawio"));
        const QString path = desk.write("a.drawio", before);
        const Answers none;
        QVERIFY(desk.file.open(path));
        QVERIFY(desk.file.save());
        QCOMPARE(readFile(path), before);
        desk.addShape("new");
        QVERIFY(desk.file.save());
        QVERIFY(readFile(path).contains(R"(<mxCell id="new")"));
        QCOMPARE(readFile(previousVersionOf(path).value()), before);
        QVERIFY(none.wentAsPlanned());
    }

    void saveAsWritesTheFormatThatTheNameAsksFor() {
        for (const char* name : {"x.drawio", "x.drawio.svg", "x.drawio.png", "x.svg", "x.png"}) {
            Desk desk;
            desk.addShape("a");
            const Answers answers({desk.write(name, "old"), "Yes"});
            QVERIFY(desk.file.saveAs());
            desk.addShape("b");
            QVERIFY(desk.file.save());
            QVERIFY(answers.wentAsPlanned());
            QCOMPARE(QDir(desk.folder.path()).entryList(QDir::Files), QStringList(name));
            QCOMPARE(readDiagram(readFile(desk.path(name))).format, formatNamedBy(name).value());
            QCOMPARE(shapeIdsInFile(desk.path(name)), QStringList({"a", "b"}));
        }
    }

    void saysOnceWhatAFormatCannotStore() {
        Desk desk;
        const QString source = desk.write(
            "a.json", R"({"format": "elbowroom", "version": 1, "routing": {"spacing": 3}, "pages": [{}]})");
        QVERIFY(desk.file.open(source));
        const Answers answers(
            {desk.path("a.drawio"), "Save as .elbow…", desk.path("b"), desk.path("a.drawio"), "Save Anyway"});
        QVERIFY(desk.file.saveAs());
        QVERIFY(QFile::exists(desk.path("b.elbow")) && !QFile::exists(desk.path("a.drawio")));
        QVERIFY(desk.file.open(source));
        QVERIFY(desk.file.saveAs());
        desk.addShape("a");
        QVERIFY(desk.file.save());
        QVERIFY(answers.wentAsPlanned());
        QVERIFY(answers.messages().contains("the routing settings"));
    }

    void aLongNoticeWrapsAndHasDetails() {
        Desk desk;
        NoticeBar& notices = desk.window.files().notices();
        notices.report(Notice::Topic::Result, {}, {QString(2000, u'W')});
        desk.window.resize(700, 600);
        const auto* label = notices.findChild<QLabel*>();
        QTRY_VERIFY(label->height() > 2 * label->fontMetrics().height() &&
                    label->height() >= label->heightForWidth(label->width()));
        const Answers answers({"Close"});
        desk.clickNotice("Details…");
        QTRY_VERIFY(answers.wentAsPlanned());
    }

    void noticesEachOutsideChangeAndReloadsOrKeeps() {
        Desk desk;
        const QString path = desk.write("a.elbow", elbowWith({"a"}));
        QVERIFY(desk.file.open(path));
        const Answers none;
        writeFile(path, elbowWith({"theirs"}));
        QTRY_VERIFY(!desk.notice(Notice::Topic::OutsideChange).isEmpty());
        desk.clickNotice("Reload");
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"theirs"});

        QTest::qWait(300); // Past the look that follows every load, so only the watch can tell.
        QVERIFY(desk.notice(Notice::Topic::OutsideChange).isEmpty());
        writeFile(path, elbowWith({"later"}));
        QTRY_VERIFY(!desk.notice(Notice::Topic::OutsideChange).isEmpty());
        desk.clickNotice("Keep Mine");
        QVERIFY(desk.document.isModified());
        QVERIFY(desk.file.save());
        QCOMPARE(shapeIdsInFile(path), QStringList{"theirs"});
        QVERIFY(none.wentAsPlanned());
    }

    void asksBeforeSavingOverAChangeThatWasNotYetNoticed() {
        Desk desk;
        const QString path = desk.write("a.elbow", elbowWith({"a"}));
        QVERIFY(desk.file.open(path));
        writeFile(path, elbowWith({"b"}));
        const Answers answers({"Cancel", "Overwrite"});
        QVERIFY(!desk.file.save());
        QCOMPARE(shapeIdsInFile(path), QStringList{"b"});
        QVERIFY(desk.file.save());
        QCOMPARE(shapeIdsInFile(path), QStringList{"a"});
    }

    void aDeletedFileLeavesTheDiagramModified() {
        Desk desk;
        QVERIFY(desk.file.open(desk.write("a.elbow", elbowWith({"a"}))));
        QVERIFY(QFile::remove(desk.path("a.elbow")));
        QTRY_VERIFY(desk.document.isModified());
        desk.clickNotice("Save Again");
        QCOMPARE(shapeIdsInFile(desk.path("a.elbow")), QStringList{"a"});
    }

    void opensADroppedFile() {
        Desk desk;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(desk.write("a b.ELBOW", elbowWith({"a"})))});
        const QPoint middle = desk.window.rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(desk.window.windowHandle(), &enter);
        QApplication::sendEvent(desk.window.windowHandle(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QTRY_COMPARE(shapeIds(desk.document.diagram()), QStringList{"a"});
    }

    void aLongTaskShowsItsProgressAndCanBeCancelled() {
        QTimer user;
        connect(&user, &QTimer::timeout, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog != nullptr && dialog->findChild<QProgressBar*>()->value() == 40)
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        user.start(5);
        QVERIFY(!runLongTask(nullptr, "Working", [](const Task& task) {
            for (;; QThread::msleep(5))
                task.advance(0.4);
        }));
    }
};

int runSavingTests() {
    SavingTest test;
    return QTest::qExec(&test);
}

} // namespace elbowroom

#include "saving_test.moc"
