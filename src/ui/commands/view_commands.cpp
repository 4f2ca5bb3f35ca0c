#include "ui/canvas/overlays.h"
#include "ui/commands/commands.h"
#include "ui/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace elbowroom {
namespace {

void addThemeMenu(QMenu& menu) {
    QMenu* themes = menu.addMenu(Commands::tr("&Theme"));
    auto* group = new QActionGroup(themes);
    const auto add = [&](const QString& text, Theme theme) {
        QAction* action = group->addAction(themes->addAction(text, [theme] { setTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    };
    add(Commands::tr("Follow the &Desktop"), Theme::Desktop);
    add(Commands::tr("&Light"), Theme::Light);
    add(Commands::tr("Dar&k"), Theme::Dark);
}

} // namespace

void addViewCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    Workspace& workspace = commands.workspace();
    commands.addViewing(
        menu, {"zoom-in", Commands::tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [&] { canvas.stepZoom(1); });
    commands.addViewing(menu, {"zoom-out", Commands::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}},
                        [&] { canvas.stepZoom(-1); });
    commands.addViewing(menu, {"actual-size", Commands::tr("&Actual Size"), {Qt::CTRL | Qt::Key_0}},
                        [&] { canvas.setZoom(1); });
    commands.addViewing(menu,
                        {"fit", Commands::tr("&Fit Page"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H, Qt::Key_Home}},
                        [&] { canvas.fit(); });
    menu.addSeparator();
    commands.addOption(menu, {"grid", Commands::tr("Show &Grid"), {Qt::CTRL | Qt::Key_Apostrophe}},
                       [&](bool on) { canvas.setGridVisible(on); });
    commands.addOption(menu, {"sheets", Commands::tr("Show S&heets of Paper")},
                       [&](bool on) { canvas.sheetGuides().setVisible(on); });
    commands.addOption(menu, {"snap-to-grid", Commands::tr("&Snap to Grid")},
                       [&](bool on) { workspace.snapsToGrid = on; });
    commands.addOption(menu, {"smart-guides", Commands::tr("S&mart Guides")},
                       [&](bool on) { workspace.snapsToShapes = on; });
    menu.addSeparator();
    canvas.overlays().showRouting()->setIconVisibleInMenu(false);
    menu.addAction(canvas.overlays().showRouting());
    for (const Overlay overlay : Overlays::all) {
        canvas.overlays().toggle(overlay)->setIconVisibleInMenu(false); // The swatch would hide the tick.
        menu.addAction(canvas.overlays().toggle(overlay));
    }
    canvas.overlays().watch().toggle()->setIconVisibleInMenu(false);
    menu.addAction(canvas.overlays().watch().toggle());
    menu.addSeparator();
    addThemeMenu(menu);
}

} // namespace elbowroom
