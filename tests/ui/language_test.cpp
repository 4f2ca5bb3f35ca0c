#include "io/export.h"
#include "io/formats/file_error.h"
#include "io/formats/file_io.h"
#include "io/formats/load.h"
#include "support/places.h"
#include "ui/file_menu.h"
#include "ui/language.h"
#include "ui/suite_entry.h"
#include "ui/user.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>
#include <QTreeWidget>

namespace elbowroom {

class LanguageTest : public QObject {
    Q_OBJECT

    /// All that the object and those within it show or say.
    static QStringList textsOf(const QObject& object) {
        QStringList texts;
        for (const char* name : {"text", "title", "toolTip", "statusTip", "placeholderText", "accessibleName",
                                 "accessibleDescription", "specialValueText", "suffix", "format"})
            if (const QVariant value = object.property(name); value.typeId() == QMetaType::QString)
                texts.append(value.toString());
        if (const auto* action = qobject_cast<const QAction*>(&object)) // Only a button shows its tip.
            texts.removeOne(action->toolTip());
        if (const auto* dialog = qobject_cast<const QDialog*>(&object))
            texts.append(dialog->windowTitle());
        if (const auto* choices = qobject_cast<const QComboBox*>(&object))
            for (int index = 0; index < choices->count(); ++index)
                texts.append(choices->itemText(index));
        if (const auto* tree = qobject_cast<const QTreeWidget*>(&object))
            for (const QTreeWidgetItem* row : tree->findItems({}, Qt::MatchContains | Qt::MatchRecursive))
                texts.append(row->text(0));
        for (const QObject* child : object.children())
            texts += textsOf(*child);
        return texts;
    }

    /// The texts with an English word in them, other than the names of keys, fonts, papers and programs.
    static QString englishIn(const QObject& object) {
        static const QRegularExpression names(
            "Ctrl|Shift|Alt|Enter|Tab\\b|Esc|Del|Home|End|PgUp|PgDown|Elbowroom|Mermaid|Graphviz|Markdown|"
            "Visio|"
            "draw\\."
            "io|Dijkstra|Floyd|"
            "Language|https|Letter|Legal|Tabloid|Executive|#[0-9a-f]{6}|\\.\\w+|<[^>]*>");
        static const QRegularExpression word("[A-Za-z][a-z]+");
        const QStringList fonts = QFontDatabase::families() << "Helvetica";
        QStringList texts = textsOf(object);
        texts.removeIf(
            [&](QString text) { return fonts.contains(text) || !text.remove(names).contains(word); });
        return texts.join(" | ");
    }

    static QAction& command(const MainWindow& window, const char* name) {
        return *window.findChild<QAction*>(name);
    }

    /// Returns the window that takes this one's place.
    static MainWindow& choose(MainWindow& window, const QString& language) {
        const Workspace* workspace = &window.workspace();
        const QPointer<MainWindow> old = &window;
        QMenu& menu = *window.findChild<QMenu*>("language");
        menu.popup({});
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions().at(languages().indexOf(language) + 1)).center());
        if (QTest::qWaitFor([&] { return old.isNull(); }))
            for (QWidget* widget : QApplication::topLevelWidgets())
                if (auto* next = qobject_cast<MainWindow*>(widget); next && &next->workspace() == workspace)
                    return *next;
        throw std::runtime_error("no window took over");
    }

private slots:
    void initTestCase() {
        if (!languages().contains("zh_CN") ||
            QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
            QSKIP("This build has no catalogues, or no Chinese font is installed.");
    }
    void init() { setLanguage("zh_CN"); }
    void cleanup() { setLanguage("en"); }

    void theLocaleChoosesByLanguageAndScript() {
        for (const char* simplified :
             {"zh_CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh", "fr:zh_CN", "zh_CN:en"})
            QCOMPARE(languageFor(QString(simplified).split(u':')), "zh_CN");
        for (const char* other : {"zh_TW", "zh-HK", "zh-Hant", "zh_TW:zh", "en_GB:zh_CN", "ja", "C", ""})
            QCOMPARE(languageFor(QString(other).split(u':')), "en");
    }

    void theWindowHasNoEnglish() {
        User user;
        user.window.files().offerSample();
        QVERIFY(textsOf(user.window).contains("文件(&F)"));
        QCOMPARE(user.shape("s1").label, "收到订单");
        QCOMPARE(englishIn(user.window), "");
        command(user.window, "select-all").trigger();
        command(user.window, "keyboard").trigger();
        QCOMPARE(englishIn(user.window), "");
    }

    void dialogsHaveNoEnglish() {
        User user;
        user.window.files().offerSample();
        for (const char* name : {"export", "page-setup", "print"}) {
            QString english = "no dialog";
            QTimer poll;
            poll.callOnTimeout([&] {
                // Not the dialog of a long task, which has only Cancel.
                if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                    dialog && dialog->findChild<QComboBox*>()) {
                    english = englishIn(*dialog);
                    dialog->reject();
                }
            });
            poll.start(10);
            command(user.window, name).trigger();
            QCOMPARE(english, "");
        }
    }

    void mnemonicsStayInTheMenus() {
        User user({pages::box("a", {0, 0, 120, 60})});
        user.click({60, 30});
        user.key(Qt::Key_Delete);
        QCOMPARE(command(user.window, "undo").text(), "撤销(&U) 删除");
        QCOMPARE(command(user.window, "save").toolTip(), "保存（Ctrl+S）");
        command(user.window, "keyboard").trigger();
        QCOMPARE(textsOf(user.window).filter(QRegularExpression(R"(\([A-Z]\))")).join(" | "), "");
    }

    void thePaletteFindsShapesInBothLanguages() {
        for (const char* search : {"判定", "菱形", "decision", "常用　判断"}) {
            User user;
            user.control<QLineEdit>("搜索形状").setText(search);
            QTest::keyClick(&user.control<QLineEdit>("搜索形状"), Qt::Key_Return);
            QCOMPARE(user.document.page().shapes.value(0).kind, Kind::Decision);
        }
    }

    void readersSpeakChinese() {
        QCOMPARE(readDiagram(R"({"format": "elbowroom", "version": 1, "pages": [{"shapes": [
                     {"id": "a", "x": 0, "y": 0, "width": 9, "height": 9, "parent": "b"}]}]})")
                     .warnings,
                 QStringList{"形状“a”已从不存在的“b”中移出"});
        QCOMPARE(FileError(FileText::tr("the file is empty"), 3, "a.mmd").message(),
                 "a.mmd：第 3 行：文件为空");
    }

    void filesAreTheSameInBothLanguages() {
        Diagram diagram =
            readDiagram(readFile(places::source("tests/fixtures/elbow/open-model.elbow"))).diagram;
        diagram.pages.first().layers.append({.id = "unnamed"});
        diagram.pages.first().shapes.last().extras.edit().hidden = true;
        diagram.pages.first().description.clear();
        for (const Format format :
             {Format::Elbow, Format::Drawio, Format::Mermaid, Format::Svg, Format::Visio}) {
            setLanguage("en");
            const QByteArray english = exportAs(format, diagram).bytes;
            setLanguage("zh_CN");
            QCOMPARE(exportAs(format, diagram).bytes, english);
        }
    }

    void aChoiceAppliesAtOnceAndLosesNoWork() {
        setLanguage("en");
        const QTemporaryDir folder;
        const QString path = folder.filePath("plan.elbow");
        writeFile(path, readFile(":/samples/flowchart.elbow"));
        MainWindow& english = openWindow();
        english.files().file().open(path);
        Document& document = english.workspace().document;
        document.select(Selection::ofShape("s1"));
        command(english, "duplicate").trigger();
        english.canvas().setZoom(2);
        const Diagram edited = document.diagram();
        const Selection selection = document.selection();

        MainWindow& chinese = choose(english, "zh_CN");
        QCOMPARE(savedLanguage(), "zh_CN");
        QVERIFY(chinese.isVisible() && chinese.isWindowModified());
        QCOMPARE(command(chinese, "undo").text(), "撤销(&U) Duplicate");
        QVERIFY(document.diagram() == edited && document.selection() == selection);
        QCOMPARE(chinese.workspace().zoom, 2);
        command(chinese, "save").trigger();
        QVERIFY(readDiagram(readFile(path)).diagram == edited);

        MainWindow& again = choose(chinese, "en");
        QVERIFY(textsOf(again).contains("&File"));
        command(again, "undo").trigger();
        QCOMPARE(document.page().shapes.size(), edited.pages.first().shapes.size() - 1);
        command(again, "redo").trigger();
        QVERIFY(again.close());
    }
};

const SuiteEntry<LanguageTest> languageSuite;

} // namespace elbowroom

#include "language_test.moc"
