#include "ui/text_test.h"

#include "io/formats/file_io.h"
#include "io/formats/html_text.h"
#include "ui/user.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QToolButton>

namespace elbowroom {
namespace {

constexpr QPointF inTheLabel(160, 130);

Shape labelledStep(const QString& html = {}) {
    Shape shape = pages::box("a", {100, 100, 120, 60});
    storeText(fromHtml(html), shape.label, shape.styled);
    return shape;
}

QString htmlOfStep(const User& user) {
    return toHtml(shownText(user.shape("a").label, user.shape("a").styled));
}

} // namespace

void TextTest::stylesTextWhileItIsTyped() {
    User user({labelledStep()});
    user.click(inTheLabel);
    user.type("10");
    user.key(Qt::CTRL | Qt::Key_Period);
    user.type("3");
    user.key(Qt::CTRL | Qt::Key_Period);
    user.key(Qt::CTRL | Qt::Key_U);
    user.type("x");
    user.key(Qt::SHIFT | Qt::Key_Left);
    user.click(user.placeOf(user.control<QToolButton>("Larger")));
    user.key(Qt::Key_Return);
    QCOMPARE(htmlOfStep(user), R"(10<sup>3</sup><span style="font-size: 14px"><u>x</u></span>)");
    QCOMPARE(user.steps(), 1);
}

void TextTest::continuesAndEndsAList() {
    User user({labelledStep()});
    user.click(inTheLabel);
    user.type("one");
    user.key(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    user.key(Qt::Key_Return);
    user.type("two");
    user.key(Qt::Key_Return);
    user.key(Qt::Key_Return);
    QVERIFY(!user.canvas.labelEditor().target());
    QCOMPARE(htmlOfStep(user), "<ol><li>one</li><li>two</li></ol>");
    user.key(Qt::Key_F2);
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home, Qt::Key_Backspace, Qt::Key_Return})
        user.key(key);
    QCOMPARE(htmlOfStep(user), "<ol><li>one</li></ol><div>two</div>");
}

void TextTest::stylesWholeLabelsOfTheSelection() {
    User user({labelledStep("part <b>bold</b>"), pages::box("b", {400, 100, 120, 60}, Kind::Process, "B")},
              {pages::link("c", "a", "b", "go")});
    user.key(Qt::CTRL | Qt::Key_A);
    user.key(Qt::CTRL | Qt::Key_B);
    QCOMPARE(htmlOfStep(user), "part bold");
    QVERIFY(user.shape("a").style->bold == true && user.newestConnector().style->bold == true);
    QCOMPARE(user.steps(), 1);
    user.key(Qt::CTRL | Qt::Key_B);
    QVERIFY(user.shape("b").style->bold == false);
}

void TextTest::keepsStylesThroughARevision() {
    const QString html = R"(<div><i>a</i>&nbsp;b</div><div><br></div><hr><ol><li value="4">c</li></ol>)";
    User user({labelledStep(html)});
    user.click(inTheLabel);
    user.key(Qt::Key_F2);
    user.canvas.setZoom(2);
    user.key(Qt::Key_Return);
    QCOMPARE(user.steps(), 0);
    user.key(Qt::Key_F2);
    user.key(Qt::Key_End);
    user.type("d");
    user.document.endOpenStep();
    QCOMPARE(user.shape("a").styled, fromHtml(QString(html).replace(">c<", ">cd<")));
}

void TextTest::escapeKeepsWhatWaitsToBeRedone() {
    User user({labelledStep("Old")});
    user.click(inTheLabel);
    user.key(Qt::Key_Right);
    user.key(Qt::CTRL | Qt::Key_Z);
    user.key(Qt::Key_F2);
    user.type("New");
    user.key(Qt::Key_Escape);
    user.key(Qt::CTRL | Qt::Key_Y);
    QCOMPARE(user.shape("a").label, "Old");
    QCOMPARE(user.shape("a").box.x(), 101);
}

void TextTest::keepsTheFocusWhileTextIsComposed() {
    User user({labelledStep("Old")});
    user.click(inTheLabel);
    user.key(Qt::Key_F2);
    user.key(Qt::Key_Escape);
    QVERIFY(user.canvas.testAttribute(Qt::WA_InputMethodEnabled));
    for (const char* preedit : {"k", "kai"}) {
        QInputMethodEvent composing(preedit, {});
        QCoreApplication::sendEvent(QGuiApplication::focusObject(), &composing);
        QVERIFY(user.canvas.hasFocus() && user.canvas.labelEditor().isVisible());
    }
    QInputMethodEvent composed;
    composed.setCommitString("开始了");
    QCoreApplication::sendEvent(QGuiApplication::focusObject(), &composed);
    user.key(Qt::Key_Backspace);
    user.key(Qt::Key_Return);
    QCOMPARE(user.shape("a").label, "开始");
}

void TextTest::pastesAndDropsImages() {
    User user;
    QImage wide(800, 200, QImage::Format_RGB32);
    wide.fill(Qt::red);
    QGuiApplication::clipboard()->setImage(wide);
    user.key(Qt::CTRL | Qt::Key_V);
    QCOMPARE(user.document.page().shapes.size(), 1);
    QCOMPARE(user.document.page().shapes[0].box.size(), QSizeF(400, 100));

    const QTemporaryDir folder;
    QVERIFY(wide.save(folder.filePath("photo.jpg")));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.filePath("photo.jpg"))});
    const QPoint point = user.canvas.viewport()->mapTo(&user.window, user.canvas.mapFromScene(300, 400));
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&user.window, &enter);
    QCoreApplication::sendEvent(&user.window, &drop);
    QTRY_COMPARE(user.steps(), 2);
    const Shape& dropped = user.document.page().shapes.last();
    QCOMPARE(dropped.art->image.bytes(), readFile(folder.filePath("photo.jpg")));
    QCOMPARE(dropped.box.center(), QPointF(300, 400));
}

void TextTest::copiesAPictureForOtherPrograms() {
    User user({labelledStep("Copied"), pages::box("b", {600, 100, 120, 60}, Kind::Process, "Left")});
    user.click(inTheLabel);
    user.key(Qt::CTRL | Qt::Key_C);
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    QVERIFY(clipboard.image().width() > 240 && clipboard.image().width() < 320);
    QVERIFY(clipboard.mimeData()->data("image/svg+xml").contains(">Copied<"));
    QCOMPARE(clipboard.text(), "Copied");
    user.key(Qt::CTRL | Qt::Key_V);
    QCOMPARE(user.document.page().shapes.last().label, "Copied");
}

void TextTest::searchesAndEmbedsIcons() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/bootstrap-icons/svg");
    QVERIFY(folder.mkpath("."));
    for (const QByteArray name : {"cloud-check", "person", "person-check"})
        writeFile(folder.filePath(name + ".svg"),
                  "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16' id='" + name + "'/>");
    User user;
    user.window.findChild<QAction*>("insert-icon")->trigger();
    auto& words = user.control<QLineEdit>("Search icons");
    QTest::keyClicks(&words, "check Per");
    QCOMPARE(user.control<QListWidget>("Icons").count(), 1);
    QTest::keyClick(&words, Qt::Key_Return);
    QCOMPARE(user.steps(), 1);
    QVERIFY(user.document.page().shapes[0].art->image.bytes().contains("person-check"));
}

void TextTest::followsOnlySafeLinksOnACtrlClick() {
    for (const char* scheme : {"https", "file"})
        QDesktopServices::setUrlHandler(scheme, this, "noteOpened");
    for (const char* link : {"https://example.org/a", "file:///tmp/a"}) {
        Shape shape = labelledStep();
        shape.extras.edit().link = link;
        User user({shape});
        user.click(inTheLabel);
        user.click(inTheLabel + QPointF(20, 0), Qt::ControlModifier);
        user.drag(inTheLabel, {400, 400}, Qt::ControlModifier);
    }
    for (const char* scheme : {"https", "file"})
        QDesktopServices::unsetUrlHandler(scheme);
    QCOMPARE(opened_, QStringList{"https://example.org/a"});
}

} // namespace elbowroom
