#include "io/export.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "support/pages.h"
#include "ui_files/desk.h"
#include "ui_files/suites.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTest>
#include <QUrl>

namespace elbowroom {

class ClipboardTest : public QObject {
    Q_OBJECT
private slots:
    void offersDrawioTheShapesAndNobodyWhatIsHidden() {
        Page page{.shapes = {pages::box("frame", {0, 0, 400, 200}, Kind::Container, "Frame"),
                             pages::box("member", {20, 60, 120, 60}, Kind::Process, "secret")}};
        page.shapes[0].extras.edit().data = {{"owner", "secret"}};
        page.shapes[1].parent = "frame";
        page.shapes[1].extras.edit().hidden = true;
        Desk desk;
        desk.document.reset({.pages = {page}});
        desk.document.select(Selection::ofShape("frame"));
        desk.run("copy");

        const QMimeData& data = *QGuiApplication::clipboard()->mimeData();
        for (const QString& type : data.formats())
            QVERIFY2(!data.data(type).contains("secret"), qPrintable(type));
        const QString span = data.html().section(u'>', 1).section(u'<', 0, 0);
        const Loaded offered = readDiagram(QByteArray::fromPercentEncoding(span.toUtf8()));
        QCOMPARE(offered.format, Format::Drawio);
        QCOMPARE(shapeIds(offered.diagram), QStringList("frame"));

        desk.run("paste");
        QCOMPARE(desk.document.page().shapes.size(), 4);
    }

    void pastesAFileOrAPictureThatHoldsADiagramAsThatDiagram() {
        const Diagram diagram{.pages = {pages::lattice(3, 1)}};
        Desk desk;
        writeFile(desk.path("a.vsdx"), exportAs(Format::Visio, diagram).bytes);
        auto* file = new QMimeData;
        file->setUrls({QUrl::fromLocalFile(desk.path("a.vsdx"))});
        QGuiApplication::clipboard()->setMimeData(file);
        desk.run("paste");
        QCOMPARE(desk.document.page().connectors.size(), 2);

        for (const bool embed : {true, false}) {
            auto* picture = new QMimeData;
            picture->setData("image/png", exportAs(Format::Png, diagram, {.embed = embed}).bytes);
            QGuiApplication::clipboard()->setMimeData(picture);
            desk.run("paste");
            QCOMPARE(desk.document.page().connectors.size(), 4);
            QCOMPARE(desk.document.page().shapes.size(), embed ? 6 : 7);
        }
    }
};

int runClipboardTests() {
    ClipboardTest test;
    return QTest::qExec(&test);
}

} // namespace elbowroom

#include "clipboard_test.moc"
