#pragma once

#include <QMainWindow>

#include <memory>

namespace elbowroom {

class Canvas;
class Commands;
class FileMenu;

class Workspace;

/// One document's window. It only puts the canvas, the commands and the panels together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] FileMenu& files() const { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    explicit MainWindow(std::unique_ptr<Workspace> workspace);

    static void reopenAll();
    void reopen();
    void saveLayout() const;
    void addMenus();
    void addHelpMenu();
    void addCentre();
    void addMainToolBar();
    void addPanels();
    void addSidePanelCommand(const QList<QDockWidget*>& docks);
    void addTextPane(QDockWidget* beside);
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);

    std::unique_ptr<Workspace> workspace_;
    Canvas* canvas_;
    Commands* commands_;
    FileMenu* files_;
    QWidget* findBar_ = nullptr;
    QMenu* panelsMenu_ = nullptr;
    QAction* sidePanel_ = nullptr;
};

} // namespace elbowroom
