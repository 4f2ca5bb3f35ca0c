#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "io/formats/save.h"
#include "support/places.h"
#include "ui/canvas/canvas.h"
#include "ui/files/file_places.h"
#include "ui/messages/long_task.h"
#include "ui/review/resolve_window.h"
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
#include <QTreeWidget>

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
        QCOMPARE(readFile(newestReadableVersionOf(path).value()), before);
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
        const QString source =
            desk.write("a.json", R"({"format": "elbowroom", "version": 1, "owner": "Sales", "pages": [{}]})");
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
        QVERIFY(answers.messages().contains("keys that other programs added"));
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

    void anUnmodifiedWindowReloadsAndKeepsItsView() {
        Desk desk;
        const QString path = desk.write("a.elbow", elbowWith({"a"}));
        QVERIFY(desk.file.open(path));
        const Answers none;
        desk.window.canvas().setZoom(2);
        desk.window.canvas().centreOn({700, 900});
        const QRectF view = desk.window.canvas().visibleArea();
        writeFile(path, "{half");
        QTRY_VERIFY(desk.notice(Notice::Topic::OutsideChange).contains("cannot be read"));
        writeFile(path, elbowWith({"a", "theirs"}));
        QTRY_COMPARE(shapeIds(desk.document.diagram()), (QStringList{"a", "theirs"}));
        QVERIFY(!desk.document.isModified());
        QCOMPARE(desk.notice(Notice::Topic::OutsideChange), "");
        QCOMPARE(desk.window.canvas().visibleArea().width(), view.width());
        QVERIFY(desk.window.canvas().visibleArea().contains(view.center()));
        QVERIFY(none.wentAsPlanned());
    }

    void anUntouchedImportFollowsItsFileToo() {
        Desk desk;
        const QString path = desk.write("a.mmd", "graph\na\n");
        QVERIFY(desk.file.open(path));
        writeFile(path, "graph\na --> b\n");
        QTRY_COMPARE(shapeIds(desk.document.diagram()), (QStringList{"a", "b"}));
        QVERIFY(!desk.document.isModified() && !desk.file.origin().own);
        QCOMPARE(desk.notice(Notice::Topic::Source), "");
    }

    void theWatchOutlastsTheFilesFolder() {
        Desk desk;
        QDir top(desk.folder.path());
        QVERIFY(top.mkpath("docs/charts"));
        QVERIFY(desk.file.open(desk.write("docs/charts/a.elbow", elbowWith({"a"}))));
        QVERIFY(QDir(desk.path("docs")).removeRecursively());
        QTRY_VERIFY(desk.document.isModified());
        QVERIFY(top.mkpath("docs/charts"));
        QTest::qWait(400); // So that the folder and the file come back apart.
        writeFile(desk.path("docs/charts/a.elbow"), elbowWith({"back"}));
        QTRY_COMPARE(shapeIds(desk.document.diagram()), QStringList{"back"});
        QVERIFY(!desk.document.isModified());
    }

    void aModifiedWindowMergesOrKeepsItsOwn() {
        Desk desk;
        const QString path = desk.write("a.elbow", elbowWith({"a"}));
        QVERIFY(desk.file.open(path));
        const Answers none;
        desk.addShape("mine");
        writeFile(path, elbowWith({"a", "theirs"}));
        QTRY_VERIFY(!desk.notice(Notice::Topic::OutsideChange).isEmpty());
        desk.clickNotice("Merge");
        QTRY_COMPARE(shapeIds(desk.document.diagram()), (QStringList{"a", "mine", "theirs"}));
        QVERIFY(desk.document.isModified());

        writeFile(path, elbowWith({"later"}));
        QTRY_VERIFY(!desk.notice(Notice::Topic::OutsideChange).isEmpty());
        desk.clickNotice("Keep Mine");
        QVERIFY(desk.file.save());
        QCOMPARE(shapeIdsInFile(path), (QStringList{"a", "mine", "theirs"}));
        QVERIFY(none.wentAsPlanned());
    }

    void eachConflictIsChosenInAWindowThatShowsTheResult() {
        const auto labelled = [](const QString& label) {
            Diagram diagram = readDiagram(elbowWith({"a", "b"})).diagram;
            diagram.pages[0].shapes[0].label = diagram.pages[0].shapes[1].label = label;
            return diagram;
        };
        QString shown;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            auto* list = dialog ? dialog->findChild<QTreeWidget*>() : nullptr;
            if (!list || list->topLevelItemCount() < 2)
                return;
            for (const PageView* view : dialog->findChildren<PageView*>())
                if (view->accessibleName() == u"Result")
                    shown = view->workspace().document.shape("b")->label;
            if (shown == u"Theirs")
                dialog->accept();
            else
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                                  list->visualRect(list->model()->index(1, 2)).center());
        });
        user.start(50);
        const auto merged =
            mergeAsking(nullptr, {{labelled("Old"), labelled("Ours"), labelled("Theirs")}, "a.elbow"});
        QVERIFY(merged);
        QCOMPARE(merged->pages[0].shapes[0].label, "Ours");
        QCOMPARE(merged->pages[0].shapes[1].label, "Theirs");
    }

    void writesBackIntoTheBlockAfterTakingInItsChanges() {
        Desk desk;
        QByteArray markdown =
            "# Bakery\r\n\r\n```mermaid\r\ngraph\r\n  mix[Mix] --> bake[Bake]\r\n```\r\nProse\r\n";
        const QString path = desk.write("README.md", markdown);
        QVERIFY(desk.file.open(path));
        Shape mix = *desk.document.shape("mix");
        mix.label = "Knead";
        desk.document.edit("Label", [&] { desk.document.put(mix); });
        writeFile(path, markdown.replace("[Bake]", "[Fire]"));
        const Answers answers({"Update Both"});
        desk.run("write-back");
        QVERIFY(answers.wentAsPlanned());
        QCOMPARE(readFile(path), markdown.replace("[Mix]", "[Knead]"));
        QCOMPARE(desk.document.shape("bake")->label, "Fire");
        QCOMPARE(desk.document.page().origin, "graph\n  mix[Knead] --> bake[Fire]\n");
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
