#include "ui/main_window.h"

#include "ui/canvas/overlays.h"
#include "ui/commands/mermaid_commands.h"
#include "ui/file_menu.h"
#include "ui/language.h"
#include "ui/menus/menus.h"
#include "ui/messages/notice_bar.h"
#include "ui/panels/legend.h"
#include "ui/panels/panels.h"
#include "ui/panels/routing_panel.h"
#include "ui/panels/search_bar.h"
#include "ui/review/compare_commands.h"
#include "ui/review/problems_panel.h"
#include "ui/text_pane/text_pane.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>
#include <QToolBar>
#include <QUndoStack>
#include <QVBoxLayout>

namespace elbowroom {
namespace {

constexpr auto sidePanelChosenKey = "window/side-panel-chosen";

QWidget* scrolling(QWidget* content, int leastWidth) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumWidth(leastWidth);
    return area;
}

/// A button for the action, under a shorter name than the menu has for it.
QToolButton* textButton(QAction* action, const QString& text) {
    QToolButton* button = iconButton(action->icon(), text, [action] { action->trigger(); });
    button->setText(text);
    button->setToolTip(action->toolTip());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(action->isCheckable());
    const auto follow = [button, action] {
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QToolButton::clicked, button, follow);
    follow();
    return button;
}

/// Until the user has opened or closed it, the side panel is there only if the window has room to spare.
void fitSidePanel(QAction& toggle, int windowWidth) {
    constexpr int roomyWidth = 1500;
    if (!QSettings().contains(sidePanelChosenKey))
        toggle.setChecked(windowWidth >= roomyWidth);
}

/// Without vowels, so that it spells no word.
QString randomIdSuffix() {
    const QStringView letters = u"bcdfghjkmnpqrstvwxyz";
    QString suffix;
    while (suffix.size() < 4)
        suffix += letters[QRandomGenerator::global()->bounded(letters.size())];
    return suffix;
}

} // namespace

MainWindow::MainWindow() : MainWindow(std::make_unique<Workspace>()) {}

MainWindow::MainWindow(std::unique_ptr<Workspace> workspace)
    : workspace_(std::move(workspace)),
      canvas_(new Canvas(*workspace_, this)),
      commands_(new Commands(*canvas_, this)),
      files_(new FileMenu(*this, *commands_)) {
    addMenus();
    addCentre();
    addPanels();
    addMainToolBar();
    setStatusBar(newStatusBar(*commands_));
    addContextMenus(*commands_);
    addFloatingBars(*commands_);
    const auto warn = [this](const QString& text) {
        files_->notices().post({.warning = true, .text = text});
    };
    connect(
        &workspace_->document, &Document::ranOutOfMemory, this,
        [warn] { warn(tr("There is not enough memory to do that. The diagram is unchanged.")); },
        Qt::QueuedConnection);
    connect(commands_, &Commands::failed, this, [warn](const QString& cause) {
        warn(tr("That could not be done: %1. The diagram is unchanged.").arg(cause));
    });
    connect(&workspace_->document, &Document::endingOpenStep, this, [this] {
        if (auto* field = qobject_cast<NumberField*>(focusWidget()))
            field->commit();
    });

    makeAccessible(*canvas_);
    // Anew with each file, which may be another branch's version of the last.
    const auto chooseIdSuffix = [&document = workspace_->document] {
        document.setIdSuffix(randomIdSuffix());
    };
    connect(&workspace_->document, &Document::wasReset, this, chooseIdSuffix);
    chooseIdSuffix();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1560, 960).boundedTo(screen()->availableSize() * 0.94));
    restoreState(settings.value("window/panels").toByteArray());
    sidePanel_->setChecked(!findChild<QDockWidget*>("properties")->isHidden());
    fitSidePanel(*sidePanel_, width());
    canvas_->setFocus();
}

MainWindow::~MainWindow() {
    if (!workspace_)
        return; // reopen() has handed it on.
    // The widgets use the workspace until their last moment, but Qt would delete them after it.
    workspace_->document.endOpenStep();
    workspace_.release()->setParent(this);
}

void MainWindow::reopenAll() {
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = qobject_cast<MainWindow*>(widget);
            window && window->testAttribute(Qt::WA_DeleteOnClose))
            QTimer::singleShot(0, window, &MainWindow::reopen);
}

/// Widgets take their texts when they are made, so a new language needs a new window. It gets this one's
/// workspace, with the unsaved changes, the selection and the undo history.
void MainWindow::reopen() {
    Document& document = workspace_->document;
    document.endOpenStep();
    const double zoom = workspace_->zoom;
    const QPointF centre = canvas_->visibleArea().center();
    const bool showsSample = files_->file().isSpare() && !document.history().canRedo() &&
                             !files_->notices().text(Notice::Topic::Opening).isEmpty();
    saveLayout();
    hide();

    auto* next = new MainWindow(std::move(workspace_));
    next->setAttribute(Qt::WA_DeleteOnClose);
    next->files_->file().takeOver(files_->file());
    for (const Overlay overlay : Overlays::all)
        next->canvas_->overlays().toggle(overlay)->setChecked(canvas_->overlays().isOn(overlay));
    deleteLater();

    document.announceAll();
    next->show();
    next->canvas_->setZoom(zoom);
    next->canvas_->centreOn(centre);
    if (showsSample)
        next->files_->offerSample();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveLayout();
    QMainWindow::closeEvent(event);
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
}

/// Enter or Esc in a panel gives the keyboard back to the canvas.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        canvas_->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::addMenus() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    files_->addFileCommands(file);
    auto* compare = new QMenu(tr("Compare"), &file);
    addCompareCommands(*commands_, *files_, *compare);
    file.insertMenu(commands_->action("export"), compare);

    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    addEditCommands(*commands_, edit);

    edit.addSeparator();
    findBar_ = newFindBar(*commands_, edit);
    addMermaidCommands(*commands_, files_->notices(), file, edit);

    QMenu& view = *menuBar()->addMenu(tr("&View"));
    addViewCommands(*commands_, view);
    addLanguageMenu(view, reopenAll);
    commands_->addOption(view, {"selection-bar", tr("Show Selection Tool&bar")}, [](bool) {});
    panelsMenu_ = view.addMenu(tr("&Panels"));

    addChartCommands(*commands_, *menuBar()->addMenu(tr("&Chart")));
    QMenu& arrange = *menuBar()->addMenu(tr("&Arrange"));
    addArrangeCommands(*commands_, arrange);
    addPageCommands(*commands_, *menuBar()->addMenu(tr("&Page")));
    addHelpMenu();
}

void MainWindow::addHelpMenu() {
    QMenu& help = *menuBar()->addMenu(tr("&Help"));
    commands_->addViewing(help, {"keyboard", tr("&Keyboard Shortcuts"), {Qt::Key_F1}},
                          [this] { showShortcutSheet(*menuBar()); });
    help.addAction(tr("&About Elbowroom"), this, [this] {
        QMessageBox::about(this, tr("About Elbowroom"),
                           tr("Elbowroom %1\n\nA flowchart editor whose connectors find their own way.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::addCentre() {
    new Legend(*canvas_);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&files_->notices());
    column->addWidget(findBar_);
    column->addWidget(withScrollBars(*canvas_), 1);
    column->addWidget(new SearchBar(canvas_->overlays().watch()));
    column->addWidget(newPageTabs(*commands_));
    setCentralWidget(centre);
}

void MainWindow::addMainToolBar() {
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    panelsMenu_->addAction(toolBar->toggleViewAction());
    toolBar->addActions(
        commands_->actions({"new", "open", "save", "export", nullptr, "undo", "redo", nullptr}));
    const auto addNamed = [&](const char* name, const QString& text) {
        toolBar->addWidget(textButton(commands_->action(name), text));
    };
    addNamed("select-tool", tr("Select"));
    addNamed("connector-tool", tr("Connector"));
    toolBar->addSeparator();
    addNamed("tidy", tr("Tidy"));
    addNamed("layout", tr("Auto Layout"));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar->addWidget(gap);
    QAction* routing = canvas_->overlays().showRouting();
    toolBar->addWidget(textButton(routing, routing->iconText()));
    toolBar->addActions(commands_->actions({"find", "keyboard", nullptr}));
    addNamed("side-panel", tr("Properties"));
}

void MainWindow::addPanels() {
    const int sideWidth = fontMetrics().averageCharWidth() * 30 + 96;
    auto* shapes = newShapePalette(*canvas_);
    QDockWidget* palette =
        addPanel("shapes", tr("Shapes"), scrolling(shapes, shapes->minimumSizeHint().width() + 16),
                 Qt::LeftDockWidgetArea);
    QDockWidget* overview =
        addPanel("overview", tr("Overview"), newOverview(*canvas_), Qt::LeftDockWidgetArea);
    QDockWidget* properties =
        addPanel("properties", tr("Properties"), scrolling(newPropertiesPanel(*commands_), sideWidth),
                 Qt::RightDockWidgetArea);
    QDockWidget* routing = addPanel("routing", tr("Routing"),
                                    scrolling(new RoutingPanel(*workspace_, canvas_->overlays()), sideWidth),
                                    Qt::RightDockWidgetArea);
    addTextPane(properties);
    QDockWidget* problems =
        addPanel("problems", tr("Problems"), new ProblemsPanel(*canvas_), Qt::BottomDockWidgetArea);
    problems->hide();
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* layers =
        addPanel("layers", tr("Layers"), newLayersPanel(workspace_->document), Qt::RightDockWidgetArea);
    tabifyDockWidget(properties, layers);
    tabifyDockWidget(properties, routing);
    properties->raise();
    addSidePanelCommand({properties, layers, routing});
    resizeDocks({palette, overview}, {520, 220}, Qt::Vertical);
    resizeDocks({palette, properties}, {1, 1}, Qt::Horizontal);
}

/// One switch for the panels on the right, of which the first is Properties.
void MainWindow::addSidePanelCommand(const QList<QDockWidget*>& docks) {
    sidePanel_ = commands_->addViewing(*panelsMenu_, {"side-panel", tr("&Side Panel"), {Qt::Key_F7}},
                                       [] { QSettings().setValue(sidePanelChosenKey, true); });
    sidePanel_->setCheckable(true);
    sidePanel_->setChecked(true);
    sidePanel_->setIconVisibleInMenu(false);
    connect(sidePanel_, &QAction::toggled, this, [docks](bool shown) {
        if (shown == docks.first()->isVisibleTo(docks.first()->parentWidget()))
            return;
        for (QDockWidget* dock : docks)
            dock->setVisible(shown);
        docks.first()->raise();
    });
    connect(docks.first()->toggleViewAction(), &QAction::toggled, sidePanel_, &QAction::setChecked);
    for (const QDockWidget* dock : docks)
        connect(dock->toggleViewAction(), &QAction::triggered, this,
                [] { QSettings().setValue(sidePanelChosenKey, true); });
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    fitSidePanel(*sidePanel_, width());
}

/// In a column of its own, so that it can be open together with the panel beside it.
void MainWindow::addTextPane(QDockWidget* beside) {
    QDockWidget* text = addPanel("text", tr("Text"), new TextPane(*canvas_), Qt::RightDockWidgetArea);
    splitDockWidget(text, beside, Qt::Horizontal);
    text->hide();
    text->toggleViewAction()->setShortcut(Qt::Key_F4);
    connect(text->toggleViewAction(), &QAction::triggered, this,
            [this, text](bool shown) { (shown ? text->widget() : canvas_)->setFocus(); });
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* content,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    // On the right the panels are tabs, which name them.
    dock->setTitleBarWidget(area == Qt::RightDockWidgetArea ? new QWidget : headingLabel(title));
    dock->titleBarWidget()->setContentsMargins(12, 10, 12, 6);
    dock->setWidget(content);
    addDockWidget(area, dock);
    panelsMenu_->addAction(dock->toggleViewAction());
    return dock;
}

} // namespace elbowroom
