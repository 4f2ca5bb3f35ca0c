#include "editor/edits/creation.h"
#include "ui/clipboard.h"
#include "ui/icons.h"
#include "ui/menus/menus.h"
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
}

} // namespace

void addContextMenus(Commands& commands) {
    const QList<QAction*> onCanvas =
        commands.actions({nullptr, "select-all", "fit", nullptr, "tidy", "insert-legend"});
    const QList<QAction*> onSelection =
        commands.actions({"open-link", "change-shape", "edit-label", "label-incoming", "connect-to",
                          "add-sibling", "insert-step", "reset-route", "reverse"}) +
        commands.actions({nullptr, "add-lane", "add-phase", "band-earlier", "band-later"}) +
        commands.actions({nullptr, "cut", "copy", "duplicate", "delete", "delete-and-rejoin"}) +
        commands.actions({nullptr, "copy-style", "paste-style", "set-as-default", "select-same-kind"}) +
        commands.actions({nullptr, "group", "ungroup", "wrap", "to-front", "to-back", "collapse", "expand",
                          nullptr, "keep-shapes", "align"});
    const auto show = [=, &commands](QPoint onScreen, QPointF onPage) {
        auto* menu = new QMenu(&commands.canvas());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const bool selected = !commands.document().selection().isEmpty();
        if (!selected)
            addCanvasEntries(commands, *menu, onPage);
        for (QAction* action : selected ? onSelection : onCanvas)
            if (action->isEnabled())
                menu->addAction(action);
        menu->popup(onScreen);
    };
    QObject::connect(&commands.canvas(), &Canvas::menuWanted, &commands, show);
}

} // namespace elbowroom
