#include "ui/file_menu.h"

#include "editor/edits/starters.h"
#include "io/formats/save.h"
#include "ui/canvas/overlays.h"
#include "ui/commands/commands.h"
#include "ui/files/file_places.h"
#include "ui/files/recovery_offer.h"
#include "ui/files/samples.h"
#include "ui/main_window.h"
#include "ui/messages/notice_bar.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QLocale>
#include <QMenu>
#include <QMimeData>

namespace elbowroom {
namespace {

constexpr auto samplesFolder = ":/samples";

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

PictureContent contentShownBy(const Overlays& overlays) {
    return {.zones = overlays.isOn(Overlay::Zones),
            .raw = overlays.isOn(Overlay::Raw),
            .straightened = overlays.isOn(Overlay::Straightened),
            .explored = overlays.isOn(Overlay::Explored) ? overlays.inspected() : std::nullopt};
}

/// "plan.elbow — ~/work", with nothing that a menu would take for a mnemonic or a shortcut.
QString menuTextFor(const QString& path) {
    const QFileInfo file(path);
    QString folder = file.path();
    if ((folder + u'/').startsWith(QDir::homePath() + u'/'))
        folder.replace(0, QDir::homePath().size(), u'~');
    return QStringLiteral("%1 — %2").arg(file.fileName(), folder).replace(u'&', "&&").replace(u'\t', u' ');
}

} // namespace

FileMenu::FileMenu(MainWindow& window, Commands& commands)
    : QObject(&window),
      window_(window),
      commands_(commands),
      notices_(new NoticeBar(&window)),
      file_(window, commands.document(), *notices_),
      publisher_(window, commands.document(), *notices_, file_.origin()) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void FileMenu::addFileCommands(QMenu& menu) {
    addOpeningCommands(menu);
    menu.addSeparator();
    commands_.add(menu, {"save", tr("&Save"), {QKeySequence::Save}}, [this] { file_.save(); });
    commands_.add(menu, {"save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                  [this] { file_.saveAs(); });
    menu.addSeparator();
    commands_.add(menu, {"export", tr("&Export…"), {Qt::CTRL | Qt::Key_E}},
                  [this] { publisher_.exportFile(contentShownBy(commands_.canvas().overlays())); });
    commands_.add(menu, {"copy-image", tr("Copy as I&mage"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                  [this] { publisher_.copyAsImage(contentShownBy(commands_.canvas().overlays())); });
    commands_.add(menu, {"page-setup", tr("Page Set&up…")}, [this] { publisher_.setUpPage(); });
    commands_.add(menu, {"print", tr("&Print…"), {QKeySequence::Print}},
                  [this] { publisher_.print(contentShownBy(commands_.canvas().overlays())); });
    menu.addSeparator();
    commands_.add(menu, {"close-window", tr("&Close Window"), {Qt::CTRL | Qt::Key_W}},
                  [this] { window_.close(); });
    commands_.add(menu, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, &QApplication::closeAllWindows);
}

void FileMenu::addOpeningCommands(QMenu& menu) {
    commands_.add(menu, {"new", tr("&New"), {QKeySequence::New}}, [this] { file_.startNew(); });
    const auto addStarter = [&](const char* name, const QString& text, void (*start)(Document&)) {
        commands_.add(menu, {name, text}, [this, start] {
            Document& document = commands_.document();
            file_.startNew();
            if (document.diagram().pages.size() > 1 || !document.page().shapes.isEmpty())
                return; // The user kept the open diagram.
            document.edit(tr("Add Shapes"), [&] { start(document); });
            commands_.canvas().fit();
        });
    };
    addStarter("new-swimlanes", tr("New Sw&imlanes"), startSwimlanes);
    addStarter("new-org-chart", tr("New Or&g Chart"), startOrgChart);
    commands_.add(menu, {"new-window", tr("New &Window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}}, &openWindow);
    commands_.add(menu, {"open", tr("&Open or Import…"), {QKeySequence::Open}}, [this] { chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QMenu* versions = menu.addMenu(tr("Open Previous &Version"));
    versions->setObjectName("previous-versions");
    connect(&menu, &QMenu::aboutToShow, this, [this, versions] { listPreviousVersions(*versions); });
    listSamples(*menu.addMenu(tr("Open Samp&le")));
}

void FileMenu::offerSample() {
    file_.open(QString(samplesFolder) + "/flowchart.elbow");
    Notice notice{.topic = Notice::Topic::Opening,
                  .text = tr("This is a sample to try things on."),
                  .buttons = {{tr("New Diagram"), [this] { file_.startNew(); }}}};
    if (const QString last = recentFiles().value(0); QFileInfo::exists(last))
        notice.buttons.append({tr("Open “%1”").arg(QFileInfo(last).fileName().replace(u'&', "&&")),
                               [this, last] { file_.open(last); }});
    notices_->post(notice);
}

void FileMenu::listRecentFiles(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(menuTextFor(path), this, [this, path] { file_.open(path); });
    menu.setEnabled(!menu.isEmpty());
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), &forgetAllFiles);
}

void FileMenu::listPreviousVersions(QMenu& menu) {
    menu.clear();
    for (const QFileInfo& copy : previousVersionsOf(file_.origin().path))
        menu.addAction(
            tr("Replaced on %1").arg(QLocale().toString(copy.lastModified(), QLocale::ShortFormat)), this,
            [this, path = copy.filePath()] { file_.openPreviousVersion(path); });
    menu.setEnabled(!menu.isEmpty());
}

void FileMenu::listSamples(QMenu& menu) {
    for (const QFileInfo& sample : QDir(samplesFolder).entryInfoList())
        menu.addAction(sampleTitle(sample.filePath()), this,
                       [this, path = sample.filePath()] { file_.open(path); });
}

void FileMenu::chooseAndOpen() {
    if (const QString path = chooseFileToOpen(&window_, file_.origin().path); !path.isEmpty())
        file_.open(path);
}

void FileMenu::openDropped(const QStringList& paths) {
    window_.activateWindow();
    file_.open(paths.first());
    for (const QString& path : paths.sliced(1))
        if (MainWindow& other = openWindow(); !other.files().file().open(path))
            other.close();
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close && !file_.mayClose()) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = *static_cast<QDropEvent*>(event);
    const QStringList paths = droppedPaths(drop);
    if (paths.isEmpty())
        return false;
    drop.setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
    drop.accept();
    // Later, because the program that the file came from waits until this event is handled.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, paths] { openDropped(paths); });
    return true;
}

MainWindow& openWindow() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

void openFirstWindows(const QStringList& files) {
    MainWindow& first = openWindow();
    const auto spareFile = [&]() -> DocumentFile& {
        return (first.files().file().isSpare() ? first : openWindow()).files().file();
    };
    if (files.isEmpty())
        first.files().offerSample();
    for (const QString& path : files)
        spareFile().open(path);
    offerRecovery(first, spareFile);
}

} // namespace elbowroom
