#include "ui/commands/context_menu.h"

#include "editor/edits/creation.h"
#include "ui/clipboard.h"
#include "ui/commands/commands.h"
#include "ui/icons.h"
#include "ui/stencils.h"

#include <QMenu>

namespace elbowroom {
namespace {

void addCanvasEntries(Commands& commands, QMenu& menu, QPointF at) {
    Document& document = commands.document();
    QMenu* shapes = menu.addMenu(themedIcon("add"), Commands::tr("&Add Here"));
    for (const Stencil& stencil : stencils()) {
        shapes->addAction(stencilIcon(stencil.shape), stencil.name, [&, at, shape = stencil.shape]() mutable {
            shape.box.moveCenter(at);
            shape.box = Snapper(commands.workspace(), {}, shape.box).snapBox(shape.box);
            document.edit(Commands::tr("Add Shape"), [&] { addShape(document, shape); });
        });
    }
    menu.addAction(themedIcon("paste"), Commands::tr("&Paste Here"),
                   [&, at] { paste(commands.canvas(), at); });
    commands.populate(menu, {nullptr, "select-all", "fit", "reroute"});
}

void addSelectionEntries(Commands& commands, QMenu& menu) {
    commands.populate(menu, {"open-link", "edit-label", "label-incoming", "connect-to", "add-sibling",
                             "insert-step", "reset-route", "reverse"});
    commands.populate(menu, {nullptr, "cut", "copy", "duplicate", "delete", "delete-and-rejoin"});
    commands.populate(menu, {nullptr, "copy-style", "paste-style", "set-as-default", "select-same-kind"});
    commands.populate(menu, {nullptr, "group", "ungroup", "to-front", "to-back", "collapse", "expand",
                             nullptr, "keep-shapes"});
    if (commands.hasShapes(2)())
        commands.populate(menu, {"align"});
    for (QAction* action : menu.actions())
        if (!action->isEnabled() && !action->isSeparator())
            menu.removeAction(action);
}

} // namespace

void showContextMenu(Commands& commands, QPoint onScreen, QPointF onPage) {
    auto* menu = new QMenu(&commands.canvas());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (commands.document().selection().isEmpty())
        addCanvasEntries(commands, *menu, onPage);
    else
        addSelectionEntries(commands, *menu);
    menu->popup(onScreen);
}

} // namespace elbowroom
