#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "io/recovery/autosave.h"
#include "io/recovery/recovery_file.h"
#include "ui/files/recovery_offer.h"
#include "ui_files/desk.h"
#include "ui_files/suites.h"

#include <QApplication>
#include <QProcess>
#include <QTest>
#include <QUndoStack>

namespace elbowroom {
namespace {

/// Generous, for a sanitizer build on a busy machine.
constexpr int patienceMs = 60'000;
static_assert(Autosave::delay <= std::chrono::seconds(2),
              "of the promised 5 seconds, the writing needs the rest");

QStringList recoveryFiles(const QString& pattern = "*.elbow") {
    return QDir(RecoveryFile::folder()).entryList({pattern}, QDir::Files);
}

/// As if an editor had written it and died.
void abandon(const QStringList& ids, const Origin& origin) {
    RecoveryFile().write(readDiagram(elbowWith(ids)).diagram, origin);
}

void offerTo(Desk& desk) {
    offerRecovery(desk.window, [&]() -> DocumentFile& { return desk.file; });
}

} // namespace

/// Opens the file, starts typing over its first label, and waits to be killed.
int runDoomedEditor(const QString& path) {
    MainWindow& window = openWindow();
    window.files().file().open(path);
    window.workspace().document.select(Selection::ofShape("a"));
    if (QTest::qWaitForWindowActive(&window))
        for (const char key : QByteArray("typed"))
            QTest::keyClick(QApplication::focusWidget(), key);
    QTimer::singleShot(2 * patienceMs, &QCoreApplication::quit);
    return QApplication::exec();
}

class RecoveryTest : public QObject {
    Q_OBJECT
private slots:
    void init() { QDir(RecoveryFile::folder()).removeRecursively(); }

    void recoversAnEditAfterAKilledEditor() {
        Desk desk;
        const QString path = desk.write("a.elbow", elbowWith({"a"}));
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {doomedEditorFlag, path});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, patienceMs);
        QVERIFY2(RecoveryFile::abandoned().empty(), "a running editor's file must be left alone");
        editor.kill();
        QVERIFY(editor.waitForFinished());

        const Answers answers({"Recover"});
        offerTo(desk);
        QCOMPARE(desk.document.shape("a")->label, "typed");
        QVERIFY(desk.document.isModified());
        QCOMPARE(readFile(path), elbowWith({"a"}));
        QVERIFY(desk.file.save());
        QVERIFY(answers.wentAsPlanned());
        QCOMPARE(readDiagram(readFile(path)).diagram.pages.first().shapes.first().label, "typed");
        QTRY_COMPARE(recoveryFiles("*"), QStringList());
    }

    void recoversIntoTheWindowThatHasTheFileOpen() {
        Desk desk;
        Desk spare;
        QVERIFY(desk.file.open(desk.write("a.elbow", elbowWith({"a"}))));
        abandon({"a", "unsaved"}, desk.file.origin());
        const Answers answers({"Recover"});
        offerTo(spare);
        QCOMPARE(shapeIds(desk.document.diagram()), (QStringList{"a", "unsaved"}));
        QVERIFY(spare.file.isSpare());
    }

    void keepsAnUntitledDiagramUntilItsChangesAreUndone() {
        Desk desk;
        desk.addShape("a");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, patienceMs);
        QCOMPARE(shapeIdsInFile(QDir(RecoveryFile::folder()).filePath(recoveryFiles().first())),
                 QStringList{"a"});
        desk.document.history().undo();
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles("*"), QStringList(), patienceMs);
    }

    void offersOnlyWhatDiffersAndKeepsItUntilAnswered() {
        Desk desk;
        abandon({"a"}, {desk.write("a.elbow", elbowWith({"a"})), true});
        abandon({"untitled"}, {});
        const Answers answers({"Ask Later", "Discard"});
        offerTo(desk);
        QCOMPARE(recoveryFiles().size(), 1);
        offerTo(desk);
        QCOMPARE(recoveryFiles("*"), QStringList());
        QVERIFY(answers.wentAsPlanned());
    }

    void offersWorkWhateverItsLockFileSays() {
        abandon({"untitled"}, {});
        const QString lock =
            QDir(RecoveryFile::folder()).filePath(recoveryFiles().first()).replace(".elbow", ".lock");
        for (const char* content : {"", "1\nelbowroom\nanother-host\n0123456789abcdef\n\n"}) {
            writeFile(lock, content);
            QCOMPARE(RecoveryFile::abandoned().size(), 1);
        }
    }

    void aStartWithNoFileOffersLostWorkOverTheSample() {
        abandon({"untitled"}, {});
        const Answers answers({"Ask Later"});
        openFirstWindows({});
        QVERIFY(answers.wentAsPlanned());
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto isEditor = [](QWidget* widget) { return dynamic_cast<MainWindow*>(widget) != nullptr; };
        QCOMPARE(std::ranges::count_if(windows, isEditor), 1);
        const std::unique_ptr<MainWindow> editor(
            static_cast<MainWindow*>(*std::ranges::find_if(windows, isEditor)));
        QCOMPARE(editor->files().file().origin().path, ":/samples/flowchart.elbow");
    }

    void theSampleLeadsToANewDiagramOrToTheLastOne() {
        Desk desk;
        QVERIFY(desk.file.open(desk.write("last.elbow", elbowWith({"mine"}))));
        desk.window.files().offerSample();
        desk.clickNotice("Open “last.elbow”");
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"mine"});

        desk.window.files().offerSample();
        desk.clickNotice("New Diagram");
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList());
        QCOMPARE(desk.notice(Notice::Topic::Opening), QString());
    }

    void recoveredWorkDoesNotSilentlyReplaceAFileThatChangedSince() {
        Desk desk;
        abandon({"mine"},
                {desk.write("a.elbow", elbowWith({"theirs"})), true, fingerprintOf(elbowWith({"a"}))});
        const Answers answers({"Recover", "Cancel"});
        offerTo(desk);
        QVERIFY(!desk.file.save());
        QVERIFY(answers.wentAsPlanned());
        QCOMPARE(shapeIdsInFile(desk.path("a.elbow")), QStringList{"theirs"});
    }

    void aFailingAutosaveWarnsUntilItWorksAgain() {
        QVERIFY(QDir().mkpath(QFileInfo(RecoveryFile::folder()).path()));
        writeFile(RecoveryFile::folder(), "a file where the folder should be");
        Desk desk;
        desk.addShape("a");
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice(Notice::Topic::Autosave).contains(RecoveryFile::folder()),
                                 patienceMs);
        QVERIFY(QFile::remove(RecoveryFile::folder()));
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice(Notice::Topic::Autosave).isEmpty(), patienceMs);
        QCOMPARE(recoveryFiles().size(), 1);
    }
};

int runRecoveryTests() {
    RecoveryTest test;
    return QTest::qExec(&test);
}

} // namespace elbowroom

#include "recovery_test.moc"
