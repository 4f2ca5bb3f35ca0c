#include "support/places.h"
#include "ui/suite_entry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace elbowroom {

/// Holds each catalogue in resources/translations to the sources.
class CatalogueTest : public QObject {
    Q_OBJECT

    struct Entry {
        QString source;
        QString translation;
        bool plural = false;
        bool unfinished = false;
    };

    static QList<Entry> entriesOf(const QString& path) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return {};
        QList<Entry> entries;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                entries.append(Entry{.plural = xml.attributes().hasAttribute("numerus")});
            } else if (xml.name() == u"source") {
                entries.last().source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                entries.last().unfinished = xml.attributes().hasAttribute("type");
                entries.last().translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            }
        }
        return entries;
    }

    static QStringList matchesIn(const QString& text, const QRegularExpression& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
            found.append(match.captured());
        found.sort();
        return found;
    }

    static void addCatalogues() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(places::source("resources/translations")).entryInfoList({"*.ts"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

private slots:
    void hasEveryTextOfTheSources_data() { addCatalogues(); }
    void hasEveryTextOfTheSources() {
        if (!QFileInfo(ELBOWROOM_LUPDATE).isExecutable())
            QSKIP("Qt Linguist's lupdate is not installed.");
        QFETCH(QString, path);
        const QTemporaryDir folder;
        const QString copy = folder.filePath(QFileInfo(path).fileName());
        QVERIFY(QFile::copy(path, copy));
        qputenv("LUPDATE", ELBOWROOM_LUPDATE);
        QCOMPARE(QProcess::execute(places::source("resources/translations/update"), {copy}), 0);
        const QList<Entry> entries = entriesOf(copy);
        QVERIFY(entries.size() > 1000);
        for (const Entry& entry : entries) {
            QVERIFY2(!entry.plural,
                     qPrintable("English has no catalogue to make a plural of: " + entry.source));
            QVERIFY2(!entry.unfinished && !entry.translation.isEmpty(),
                     qPrintable("Not translated (see docs/languages.md): " + entry.source));
        }
    }

    void keepsPlaceholdersMnemonicsAndShortcuts_data() { addCatalogues(); }
    void keepsPlaceholdersMnemonicsAndShortcuts() {
        QFETCH(QString, path);
        const QRegularExpression kept(R"(%[\dp]|&(?=\w)|…$|\*\.\w+|\n|Ctrl\+[A-Z\d]\b)");
        for (const Entry& entry : entriesOf(path))
            QVERIFY2(entry.unfinished || matchesIn(entry.translation, kept) == matchesIn(entry.source, kept),
                     qPrintable(entry.source + " -> " + entry.translation));
    }

    void chineseHasItsOwnPunctuation() {
        const QRegularExpression narrow(R"([\x{4e00}-\x{9fff}]([,.;:?!)]|\((?!&)))");
        for (const Entry& entry : entriesOf(places::source("resources/translations/elbowroom_zh_CN.ts")))
            QVERIFY2(!entry.translation.contains(narrow), qPrintable(entry.translation));
    }
};

const SuiteEntry<CatalogueTest> catalogueSuite;

} // namespace elbowroom

#include "catalogue_test.moc"
