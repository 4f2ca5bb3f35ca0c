#include "ui/commands/style_commands.h"

#include "editor/edits/house_style.h"
#include "ui/commands/commands.h"

#include <QMenu>

namespace elbowroom {

void addHouseStyleCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    commands.add(menu, {"select-same-kind", Commands::tr("Select Same &Kind"), {}, commands.hasSelection()},
                 [&] { document.select(sameKindAsSelected(document)); });
    commands.addEdit(menu, {"set-as-default", Commands::tr("S&et as Default"), {}, commands.hasSelection()},
                     [&] { setAsDefault(document); });
    QMenu& themes = *menu.addMenu(Commands::tr("Diagram T&heme"));
    themes.addAction(Commands::tr("Standard"), &commands, [&] { applyTheme(document, nullptr); });
    for (const DiagramTheme& theme : diagramThemes())
        themes.addAction(Document::tr(theme.name), &commands, [&] { applyTheme(document, &theme); });
}

} // namespace elbowroom
