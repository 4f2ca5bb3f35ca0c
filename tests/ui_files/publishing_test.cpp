#include "formats/file_io.h"
#include "formats/load.h"
#include "support/pages.h"
#include "ui/files/pasted_diagram.h"
#include "ui_files/desk.h"
#include "ui_files/suites.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPrinter>
#include <QTest>
#include <QUndoStack>

namespace elbowroom {

class PublishingTest : public QObject {
    Q_OBJECT
private slots:
    void exportsTheSelectionWithOnlyItsOwnSource() {
        Desk desk;
        desk.document.reset({.pages = {pages::lattice(3, 1)}});
        desk.document.select({.shapes = {"0,0", "1,0"}});
        const Answers answers({"SVG drawing|The selection", desk.path("part")});
        desk.run("export");
        QVERIFY(answers.wentAsPlanned());
        const Diagram reopened = loadDiagram(desk.path("part.svg")).diagram;
        QCOMPARE(shapeIds(reopened), QStringList({"0,0", "1,0"}));
        QCOMPARE(reopened.pages.first().connectors.size(), 1);
        QVERIFY(desk.file.origin().path.isEmpty());
    }

    void exportsAndPrintsASheetForEachPage() {
        Desk desk;
        desk.document.reset({.pages = {pages::lattice(2, 1), pages::lattice(1, 2), pages::lattice(2, 2)}});
        const Answers answers({"PDF document|All pages", desk.path("all.pdf")});
        desk.run("export");
        QCOMPARE(readFile(desk.path("all.pdf")).count("/Type /Page\n"), 3);

        QPrinter printer;
        printer.setOutputFileName(desk.path("printed.pdf"));
        printer.setPrintRange(QPrinter::PageRange);
        printer.setFromTo(2, 3);
        desk.window.files().publisher().printOn(printer, {});
        QCOMPARE(readFile(desk.path("printed.pdf")).count("/Type /Page\n"), 2);
    }

    void copiesThePageOrTheSelectionAsAnImage() {
        Desk desk;
        desk.document.reset({.pages = {pages::lattice(3, 1)}});
        desk.run("copy-image");
        QVERIFY(QGuiApplication::clipboard()->image().width() > 2 * 520);
        desk.document.select(Selection::ofShape("1,0"));
        desk.run("copy-image");
        QVERIFY(QGuiApplication::clipboard()->image().width() < 2 * 160);
    }

    void pastesMermaidAsOneStepAndNamesTheLineOfAnError() {
        Desk desk;
        QGuiApplication::clipboard()->setText("%% A chart\ngraph LR\n a --> b & c");
        desk.run("paste");
        QCOMPARE(desk.document.page().shapes.size(), 3);
        QCOMPARE(desk.document.page().connectors.size(), 2);
        const Answers answers({"OK"});
        QGuiApplication::clipboard()->setText("flowchart TD\n a --> b\n c[open --> d");
        desk.run("paste");
        QVERIFY(answers.messages().contains("line 3"));
        QCOMPARE(desk.document.history().count(), 1);
    }

    void ordinaryWordsAreNoDiagram() {
        QVERIFY(!isDiagramText("graph of sales\nby month"));
        QVERIFY(!isDiagramText("flowchart"));
        QVERIFY(isDiagramText("graph TD;A-->B"));
        QVERIFY(isDiagramText("sequenceDiagram\n A->>B: hello"));
        QVERIFY(isDiagramText("%3CmxGraphModel%3E"));
    }

    void laysOutThePageOrTheSelectionAsOneStep() {
        Desk desk;
        const Page row = pages::lattice(3, 1);
        desk.document.reset({.pages = {row}});
        const auto boxOf = [&](const char* id) { return desk.document.shape(id)->box; };
        desk.run("layout-down");
        QVERIFY(boxOf("2,0").top() > boxOf("1,0").bottom());
        desk.document.history().undo();
        QCOMPARE(desk.document.page(), row);

        desk.document.select({.shapes = {"0,0", "1,0"}});
        desk.run("layout-down");
        QVERIFY(boxOf("1,0").top() > boxOf("0,0").bottom());
        QCOMPARE(boxOf("2,0"), row.shapes.last().box);
    }
};

int runPublishingTests() {
    PublishingTest test;
    return QTest::qExec(&test);
}

} // namespace elbowroom

#include "publishing_test.moc"
