#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "io/formats/save.h"
#include "render/bitmap.h"
#include "support/secrets.h"
#include "ui/pasted_diagram.h"
#include "ui_files/desk.h"
#include "ui_files/suites.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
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
        const Diagram reopened = readDiagram(readFile(desk.path("part.svg"))).diagram;
        QCOMPARE(shapeIds(reopened), QStringList({"0,0", "1,0"}));
        QCOMPARE(reopened.pages.first().connectors.size(), 1);
        QVERIFY(desk.file.origin().path.isEmpty());
    }

    void exportsAndCopiesNothingThatIsHidden() {
        const auto forget = qScopeGuard([] { QSettings().remove("export"); });
        Desk desk;
        desk.document.reset(secrets::diagramWithSecrets(1));
        const Answers answers({"SVG drawing", desk.path("page.svg"), "PNG image|The selection",
                               desk.path("part.png"), "SVG drawing|Also embed", desk.path("all.svg"),
                               "SVG drawing", desk.path("again.svg")});
        desk.run("export");
        desk.run("select-all");
        for (int exports = 0; exports < 3; ++exports)
            desk.run("export");
        QVERIFY(answers.wentAsPlanned());
        for (const char* name : {"page.svg", "part.png", "again.svg"})
            QVERIFY2(!secrets::leaks(readFile(desk.path(name))), name);
        QCOMPARE(readDiagram(readFile(desk.path("all.svg"))).diagram.pages.size(), 2);

        desk.run("copy");
        const QMimeData& copied = *QGuiApplication::clipboard()->mimeData();
        QVERIFY(copied.text().contains("Public"));
        for (const QString& type : copied.formats())
            QVERIFY2(!copied.data(type).contains(secrets::marker.toUtf8()), qPrintable(type));
        const auto hiddenMembers = [&] { return desk.document.membersOf("folded").size(); };
        const qsizetype before = hiddenMembers();
        desk.run("cut");
        desk.run("paste");
        const auto isMember = [](const Shape& shape) { return shape.parent.has_value(); };
        QVERIFY(before > 0);
        QCOMPARE(std::ranges::count_if(desk.document.page().shapes, isMember), before);
    }

    void exportsIntoMarkdownWithoutTouchingItsProse() {
        const auto forget = qScopeGuard([] { QSettings().remove("export"); });
        Desk desk;
        desk.document.reset(readDiagram(elbowWith({"a", "b"})).diagram);
        const QByteArray prose = "# Orders\n\nHow they flow.\n";
        const Answers answers({"Markdown with Mermaid", desk.write("README.md", prose), "Yes"});
        desk.run("export");
        QVERIFY(readFile(desk.path("README.md")).startsWith(prose));
        QCOMPARE(shapeIdsInFile(desk.path("README.md")), QStringList({"a", "b"}));
    }

    void opensAVersionThatACommandReplaced() {
        Desk desk;
        const QString path = desk.write("plan.elbow", elbowWith({"old"}));
        replaceFile(path, elbowWith({"new"}));
        QVERIFY(desk.file.open(path));
        auto* versions = desk.window.findChild<QMenu*>("previous-versions");
        auto* file = qobject_cast<QMenu*>(versions->parent());
        file->popup({});
        file->hide();
        QCOMPARE(versions->actions().size(), 1);
        versions->actions().first()->trigger();
        QCOMPARE(shapeIds(desk.document.diagram()), QStringList{"old"});
        QVERIFY(desk.document.isModified());
        QCOMPARE(readFile(path), elbowWith({"new"}));
    }

    void offersToShrinkALargeImageThatIsPasted() {
        Desk desk;
        QImage photograph(4000, 100, QImage::Format_RGB32);
        photograph.fill(Qt::green);
        QGuiApplication::clipboard()->setImage(photograph);
        const Answers answers({"Shrink", "Keep Its Size"});
        for (const int width : {2000, 4000}) {
            desk.run("paste");
            QCOMPARE(bitmapSize(desk.document.page().shapes.last().art->image).width(), width);
        }
    }

    void neverExportsOverTheOpenFile() {
        Desk desk;
        const QString path = desk.write("plan.elbow", elbowWith({"a", "b"}));
        QVERIFY(desk.file.open(path));
        desk.document.select(Selection::ofShape("a"));
        const QString what = "Elbowroom diagram|The selection";
        const Answers answers({what, path, "Yes", "OK", what, "Save"});
        desk.run("export");
        desk.run("export");
        QVERIFY(answers.wentAsPlanned());
        QCOMPARE(readFile(path), elbowWith({"a", "b"}));
        QCOMPARE(shapeIdsInFile(desk.path("plan export.elbow")), QStringList{"a"});
    }

    void exportsAPictureAsTheDialogSays() {
        const auto forget = qScopeGuard([] { QSettings().remove("export"); });
        Desk desk;
        desk.document.reset({.pages = {pages::lattice(3, 1)}});
        const Answers answers({"PNG image|100%", desk.path("plain.png"), "PNG image|300%|Transparent|Embed",
                               desk.path("large.png")});
        desk.run("export");
        desk.run("export");
        const QImage plain(desk.path("plain.png"));
        const QImage large(desk.path("large.png"));
        QVERIFY(std::abs(large.width() - 3 * plain.width()) <= 3);
        QCOMPARE(plain.pixelColor(0, 0).alpha(), 255);
        QCOMPARE(large.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(shapeIdsInFile(desk.path("plain.png")).size(), 3);
        QVERIFY_THROWS_EXCEPTION(FileError, readDiagram(readFile(desk.path("large.png"))));
    }

    void exportsASheetForEachPage() {
        Desk desk;
        desk.document.reset({.pages = {pages::lattice(2, 1), pages::lattice(1, 2), pages::lattice(2, 2)}});
        const Answers answers({"PDF document|All pages", desk.path("all.pdf")});
        desk.run("export");
        QCOMPARE(readFile(desk.path("all.pdf")).count("/Type /Page "), 3);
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

        desk.document.select({});
        desk.run("layout-right");
        QVERIFY(boxOf("1,0").left() > boxOf("0,0").right());
    }
};

int runPublishingTests() {
    PublishingTest test;
    return QTest::qExec(&test);
}

} // namespace elbowroom

#include "publishing_test.moc"
