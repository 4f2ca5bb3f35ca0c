#include "io/formats/file_io.h"
#include "support/pages.h"
#include "ui/canvas/canvas.h"
#include "ui/paper/page_setup.h"
#include "ui/paper/print_dialog.h"
#include "ui/paper/print_job.h"
#include "ui_files/desk.h"
#include "ui_files/suites.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrinter>
#include <QTest>
#include <QUndoStack>

namespace elbowroom {

class PaperTest : public QObject {
    Q_OBJECT

    static Printout onA4(int columns) {
        Page page = pages::lattice(columns, 1);
        page.paper = Paper();
        return Printout({page, {}});
    }

private slots:
    void pageSetupIsOneStepAndShowsTheSheets() {
        Desk desk;
        desk.document.reset({.pages = {pages::lattice(12, 2), pages::lattice(1, 1)}});
        const SheetGuides& guides = desk.window.findChild<Canvas*>()->sheetGuides();
        const Answers answers({"A4|Landscape|Tile over several|Use for all"});
        desk.run("page-setup");
        QVERIFY(answers.wentAsPlanned());
        for (const Page& page : desk.document.diagram().pages)
            QVERIFY(page.paper == (Paper{.size = {297, 210}, .tiled = true}));
        QTRY_COMPARE(guides.sheets().value_or(Sheets()).columns.size(), 3);
        desk.document.history().undo();
        QVERIFY(!desk.document.page().paper);
        QTRY_VERIFY(!guides.sheets());
    }

    void thePreviewWarnsUntilTheTextIsLargeEnough() {
        PageSetupDialog dialog(nullptr, onA4(7), false);
        const auto* warning = dialog.findChild<QLabel*>("warning");
        QVERIFY(warning->isVisibleTo(&dialog) && warning->text().contains(u"7 pt"));
        for (QComboBox* list : dialog.findChildren<QComboBox*>())
            list->setCurrentText("A1");
        QVERIFY(!warning->isVisibleTo(&dialog));
    }

    void takesRangesAsPeopleTypeThem() {
        QCOMPARE(pagesInRange("3-4", 5), (QList{2, 3}));
        QCOMPARE(pagesInRange(" 1, 4 – 5;2 ", 5), (QList{0, 3, 4, 1}));
        QCOMPARE(pagesInRange("-2 4-", 5), (QList{0, 1, 3, 4}));
        for (const char* wrong : {"", "0", "6", "4-3", "a", "1-2-3", "99999999999"})
            QVERIFY2(!pagesInRange(wrong, 5), wrong);
        PrintPreviewDialog dialog(nullptr, {onA4(1), onA4(2), onA4(3), onA4(4)}, 0, {});
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "3-4");
        QCOMPARE(dialog.chosen().size(), 2);
        QCOMPARE(dialog.chosen().first().picture.page().shapes.size(), 3);
    }

    void printsEveryCopyToAFileOnThePrintersPaper() {
        const QTemporaryDir folder;
        QPrinter printer;
        printer.setOutputFileName(folder.filePath("printed.pdf"));
        printer.setPageSize(QPageSize(QPageSize::Letter));
        printer.setCopyCount(2);
        printPages(printer, {onA4(1), onA4(2)});
        QCOMPARE(readFile(printer.outputFileName()).count("/MediaBox [ 0 0 612.000000 792.0"), 4);
    }

    void withNoPrintServerItSaysSoAndOffersAPdf() {
        Desk desk;
        desk.addShape("a");
        const Answers answers({"Print…", "Save as PDF…", desk.path("a.pdf")});
        desk.run("print");
        QVERIFY(answers.wentAsPlanned());
        QVERIFY(answers.messages().contains(u"No printer"));
        QCOMPARE(readFile(desk.path("a.pdf")).count("/Type /Page "), 1);

        QPrinter gone;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, printPages(gone, {onA4(1)}));
    }
};

int runPaperTests() {
    PaperTest test;
    return QTest::qExec(&test);
}

} // namespace elbowroom

#include "paper_test.moc"
