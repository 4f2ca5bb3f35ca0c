#include "ui/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

namespace elbowroom {
namespace {

struct LanguageText {
    Q_DECLARE_TR_FUNCTIONS(Language)
};

constexpr auto sourceLanguage = "en";
constexpr auto languageKey = "view/language";
constexpr auto cataloguesFolder = ":/translations";

QString nativeNameOf(const QString& language) {
    return language == sourceLanguage ? QStringLiteral("English") : QLocale(language).nativeLanguageName();
}

/// Without a font the window would be nothing but boxes.
bool hasFontFor(const QString& language) {
    return QFontMetrics(QApplication::font()).inFont(nativeNameOf(language).front());
}

QString languageMeantBy(const QString& choice) {
    const QString wanted =
        languages().contains(choice) ? choice : languageFor(QLocale::system().uiLanguages());
    return hasFontFor(wanted) ? wanted : sourceLanguage;
}

void listLanguages(QMenu& menu, const std::function<void()>& changed) {
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& text, const QString& choice) {
        QAction* action = group->addAction(menu.addAction(text, [choice, changed] {
            const QString before = languageMeantBy(savedLanguage());
            setLanguage(choice);
            if (languageMeantBy(choice) != before)
                changed();
        }));
        action->setData(choice);
        action->setCheckable(true);
        return action;
    };
    add(LanguageText::tr("&System"), {});
    for (const QString& language : languages()) {
        QAction* action = add(nativeNameOf(language), language);
        if (!hasFontFor(language)) {
            action->setText(LanguageText::tr("%1 (no font is installed)")
                                .arg(QLocale::languageToString(QLocale(language).language())));
            action->setEnabled(false);
        }
    }
}

} // namespace

QStringList languages() {
    QStringList all{sourceLanguage};
    for (const QFileInfo& catalogue : QDir(cataloguesFolder).entryInfoList())
        all.append(catalogue.baseName().section(u'_', 1));
    return all;
}

QString languageFor(const QStringList& preferred) {
    const QStringList offered = languages();
    // Only a language's first mention counts: in "zh_TW:zh" the second does not ask for another script.
    QList<QLocale::Language> passed;
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        if (passed.contains(wanted.language()))
            continue;
        for (const QString& language : offered)
            if (const QLocale own(language);
                own.language() == wanted.language() && own.script() == wanted.script())
                return language;
        passed.append(wanted.language());
    }
    return sourceLanguage;
}

QString savedLanguage() {
    const QString saved = QSettings().value(languageKey).toString();
    return languages().contains(saved) ? saved : QString();
}

void setLanguage(const QString& choice) {
    if (choice != savedLanguage())
        QSettings().setValue(languageKey, choice);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString language = languageMeantBy(choice);
    if (language == sourceLanguage)
        return;
    const auto install = [&](const char* name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(name + language, folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("elbowroom_", cataloguesFolder);
}

void addLanguageMenu(QMenu& parent, const std::function<void()>& changed) {
    //: Keep the English word beside the translation, for those who cannot read it.
    QMenu* menu = parent.addMenu(LanguageText::tr("&Language"));
    menu->setObjectName("language");
    // Not before it is opened, as looking for each language's font would slow every start.
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, changed] {
        if (menu->isEmpty())
            listLanguages(*menu, changed);
        for (QAction* action : menu->actions())
            action->setChecked(action->data().toString() == savedLanguage());
    });
}

QString withoutMnemonic(const QString& text) {
    static const QRegularExpression added(R"(\(&\w\))");
    return QAction(QString(text).remove(added)).iconText();
}

} // namespace elbowroom
