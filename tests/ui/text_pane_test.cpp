#include "ui/text_pane_test.h"

#include "editor/edits/replace_page.h"
#include "io/formats/file_io.h"
#include "io/open.h"
#include "io/sync/source_file.h"
#include "ui/clipboard.h"
#include "ui/commands/commands.h"
#include "ui/messages/notice_bar.h"
#include "ui/pasted_diagram.h"
#include "ui/suite_entry.h"
#include "ui/text_pane/mermaid_editor.h"
#include "ui/user.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QTemporaryDir>

namespace elbowroom {
namespace {

const SuiteEntry<TextPaneTest> textPaneSuite;

const QString parcelChart = "graph TD\n  %% why\n  pack[Pack] --> post[Post]\n  post --> done[Done]\n";

/// A window with the chart arranged by hand, and the Text pane open.
struct Typist : User {
    Typist() {
        Diagram diagram = openDiagram(Input{parcelChart.toUtf8()}).diagram;
        for (int i = 0; i < 3; ++i)
            diagram.pages[0].shapes[i].box = {40.0 + 30 * i, 40.0 + 200 * i, 140, 70};
        diagram.pages[0].connectors[1].via = {{.y = 380}};
        document.reset(diagram);
        window.findChild<QDockWidget*>("text")->show();
        editor.setFocus();
    }

    void typeAfter(const QString& anchor, const QString& keys) {
        editor.reveal(editor.text().indexOf(anchor) + anchor.size());
        QTest::keyClicks(&editor, keys);
    }

    void selectText(const QString& text) {
        editor.reveal(0);
        editor.find(text, QTextDocument::FindCaseSensitively);
    }

    void relabel(const QString& id, const QString& label) {
        Shape changed = shape(id);
        changed.label = label;
        document.edit("Label", [&] { document.put(changed); });
    }

    MermaidEditor& editor = *window.findChild<MermaidEditor*>();
};

} // namespace

void TextPaneTest::typingDrawsAndIsOneUndoStep() {
    Typist user;
    const Page before = user.document.page();
    QCOMPARE(user.editor.text(), parcelChart);
    user.typeAfter("[Done]", "; done --> tell[Tell them]");
    QCOMPARE(user.links(), (QStringList{"Pack>Post", "Post>Done", "Done>Tell them"}));
    QVERIFY(user.document.page().shapes.first(3) == before.shapes);
    QVERIFY(user.document.page().connectors.first(2) == before.connectors);
    QVERIFY(user.shape("tell").box.top() > user.shape("done").box.bottom());
    do // A slow machine may pause.
        QTest::keyClick(&user.editor, Qt::Key_Z, Qt::ControlModifier);
    while (user.steps() > 0);
    QVERIFY(user.document.page() == before);
    QCOMPARE(user.editor.text(), parcelChart);
    QVERIFY(user.document.history().count() < 4);
}

void TextPaneTest::drawingEditsTheText() {
    Typist user;
    user.relabel("post", "Send");
    user.document.edit("Id", [&] { QVERIFY(renameShape(user.document, "done", "last")); });
    user.document.edit("Id", [&] { QVERIFY(!renameShape(user.document, "pack", "last")); });
    QCOMPARE(user.editor.text(), "graph TD\n  %% why\n  pack[Pack] --> post[Send]\n  post --> last[Done]\n");
}

void TextPaneTest::anErrorIsMarkedAndLosesNothing() {
    Typist user;
    const Page before = user.document.page();
    user.typeAfter("[Done]", "[");
    QVERIFY(user.document.page() == before);
    QVERIFY(user.control<QLabel>("Problem in the text").text().startsWith("Line 4: "));
    QCOMPARE(user.editor.extraSelections().last().cursor.blockNumber(), 3);

    user.relabel("pack", "Wrap");
    QVERIFY(user.editor.text().contains("[Done]["));
    QTest::keyClick(&user.editor, Qt::Key_Backspace);
    user.typeAfter("[Done", "!");
    user.document.endOpenStep();
    QCOMPARE(user.links(), (QStringList{"Wrap>Post", "Post>Done!"}));
    QVERIFY(user.editor.text().contains("pack[Wrap]"));
}

void TextPaneTest::aMovedLineKeepsItsShapes() {
    Typist user;
    const Page before = user.document.page();
    user.selectText("post --> done[Done]");
    user.editor.cut();
    user.document.endOpenStep();
    QCOMPARE(user.document.page().shapes.size(), 2);
    user.typeAfter("TD", ";");
    user.editor.paste();
    QCOMPARE(user.shape("done").box, before.shapes[2].box);
    QVERIFY(user.document.page().connectors == before.connectors);
}

void TextPaneTest::selectionFollowsBothWays() {
    Typist user;
    user.selectText("Post");
    QVERIFY(user.document.selection() == Selection::ofShape("post"));
    user.selectText("-->");
    QVERIFY(user.document.selection() == Selection::ofConnector(user.document.page().connectors[0].id));
    user.canvas.setFocus();
    user.document.select(Selection::ofShape("done"));
    QCOMPARE(user.editor.extraSelections().at(0).cursor.selectedText(), "done[Done]");
}

void TextPaneTest::offersAnUpdateWhenTheSourceChanges() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("parcel.mmd");
    writeFile(path, parcelChart.toUtf8());
    User user;
    Loaded loaded = openDiagram(Input::file(path));
    locateSource(loaded, path);
    user.document.reset(loaded.diagram);
    const QRectF place = user.shape("post").box;
    const NoticeBar& notices = *user.window.findChild<NoticeBar*>();
    writeFile(path, QString(parcelChart).replace("Post", "Send").toUtf8());
    QTRY_VERIFY_WITH_TIMEOUT(notices.text(Notice::Topic::Source).contains("parcel.mmd"), 60'000);
    for (QAbstractButton* button : notices.findChildren<QAbstractButton*>())
        if (button->text() == "Update Diagram")
            button->click();
    QTRY_COMPARE_WITH_TIMEOUT(user.steps(), 1, 60'000);
    QCOMPARE(user.shape("Send").box, place);
    QCOMPARE(notices.text(Notice::Topic::Source), "");
}

void TextPaneTest::copiesAndPastesMermaid() {
    Typist user;
    user.document.select({.shapes = {"post", "done"}});
    user.window.findChild<Commands*>()->action("copy-as-mermaid")->trigger();
    QCOMPARE(QGuiApplication::clipboard()->text(),
             "flowchart TD\n    post[\"Post\"]\n    done[\"Done\"]\n    post --> done\n");
    QGuiApplication::clipboard()->setText("graph TD\npost[Again] --> more[More]");
    paste(user.canvas);
    QCOMPARE(user.shape("More").id, "more");
    QCOMPARE(user.shape("post").label, "Post");
    QVERIFY(user.links().contains("Again>More"));
}

void TextPaneTest::marksWhatMermaidItselfRefuses() {
    Typist user;
    user.typeAfter("[Done", " (soon)");
    QCOMPARE(user.shape("done").label, "Done (soon)");
    QVERIFY(user.control<QLabel>("Problem in the text").text().startsWith("Line 4: Mermaid itself"));
    QCOMPARE(user.editor.extraSelections().last().cursor.selectedText(), "Done (soon)");
}

void TextPaneTest::pastesRowsAsAnOrgChart() {
    User user;
    QGuiApplication::clipboard()->setText("Name\tManager\nOwner\t\nBaker of the early shift\tOwner\n");
    paste(user.canvas);
    QCOMPARE(user.links(), QStringList{"Owner>Baker of the early shift"});
    QCOMPARE(user.shape("Owner").box.size(), user.shape("Baker of the early shift").box.size());
    QCOMPARE(user.steps(), 1);
}

void TextPaneTest::tellsDiagramTextFromWords() {
    for (const char* text :
         {"graph\na --> b", "%% why\nswimlane-beta LR\na", "---\ntitle: x\n---\nflowchart TD;a",
          "Text\n> ```mermaid\n> graph", "sequenceDiagram\nA->>B: hi", "digraph { a -> b }",
          "Name\tManager\nA\t", "1. Mix\n2. Bake", "{\"shapes\": []}"})
        QVERIFY2(isDiagramText(text), text);
    for (const char* text :
         {"Types of chart\ngraph\ntable", "graph\ntable", "graph of sales", "from, to", "a\tb\nc\td"})
        QVERIFY2(!isDiagramText(text), text);
}

} // namespace elbowroom
