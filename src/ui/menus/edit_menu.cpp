#include "editor/edits/fragment.h"
#include "editor/edits/house_style.h"
#include "editor/edits/removal.h"
#include "editor/queries/family.h"
#include "ui/canvas/item_links.h"
#include "ui/clipboard.h"
#include "ui/images/image_import.h"
#include "ui/menus/menus.h"
#include "ui/text/text_commands.h"

#include <QActionGroup>
#include <QMenu>
#include <QUndoStack>

namespace elbowroom {
namespace {

void addHistoryCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    QUndoStack& history = document.history();
    QAction* undo = commands.add(
        menu, {"undo", Commands::tr("&Undo"), {QKeySequence::Undo}, [&] { return history.canUndo(); }},
        [&] { history.undo(); });
    QAction* redo = commands.add(menu,
                                 {"redo",
                                  Commands::tr("&Redo"),
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                                  [&] { return history.canRedo(); }},
                                 [&] { history.redo(); });
    const auto nameSteps = [&, undo, redo] {
        undo->setText(Commands::tr("&Undo %1").arg(history.undoText()).trimmed());
        redo->setText(Commands::tr("&Redo %1").arg(history.redoText()).trimmed());
    };
    QObject::connect(&history, &QUndoStack::indexChanged, &commands, nameSteps);
    nameSteps();
    // A change that cannot be seen looks like none.
    for (QAction* action : {undo, redo})
        QObject::connect(action, &QAction::triggered, &commands, [&] {
            if (!boxesMeet(commands.canvas().visibleArea(),
                           commands.workspace().boundsOf(document.selection())))
                commands.canvas().revealSelection();
        });
}

void addClipboardCommands(Commands& commands, QMenu& menu) {
    Canvas& canvas = commands.canvas();
    Document& document = commands.document();
    commands.addEdit(menu, {"cut", Commands::tr("Cu&t"), {QKeySequence::Cut}, commands.hasSelection()}, [&] {
        copySelection(canvas);
        removeItems(document, document.selection());
    });
    commands.add(menu, {"copy", Commands::tr("&Copy"), {QKeySequence::Copy}, commands.hasSelection()},
                 [&] { copySelection(canvas); });
    commands.add(menu, {"paste", Commands::tr("&Paste"), {QKeySequence::Paste}}, [&] { paste(canvas); });
    commands.add(menu,
                 {"duplicate", Commands::tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, commands.hasSelection()},
                 [&] {
                     placeFragment(canvas, fragmentOf(commands.workspace(), document.selection()),
                                   Commands::tr("Duplicate"));
                 });
    commands.addEdit(
        menu,
        {"delete", Commands::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, commands.hasSelection()},
        [&] { removeItems(document, document.selection()); });
    commands.addEdit(menu,
                     {"delete-and-rejoin",
                      Commands::tr("Delete and Re&join"),
                      {Qt::CTRL | Qt::Key_Delete},
                      [&] { return canRejoin(document); }},
                     [&] { removeAndRejoin(document); });
}

void addStyleCommands(Commands& commands, QMenu& menu) {
    static std::optional<CopiedStyle> copied; // Shared by all windows.
    Document& document = commands.document();
    commands.add(menu,
                 {"copy-style",
                  Commands::tr("Copy &Style"),
                  {Qt::CTRL | Qt::ALT | Qt::Key_C},
                  commands.hasSelection()},
                 [&] { copied = copyStyle(document); });
    commands.addEdit(menu,
                     {"paste-style",
                      Commands::tr("Paste St&yle"),
                      {Qt::CTRL | Qt::ALT | Qt::Key_V},
                      commands.hasSelection()},
                     [&] {
                         if (copied)
                             pasteStyle(document, *copied);
                     });
}

void addHouseStyleCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    commands.add(menu, {"select-same-kind", Commands::tr("Select Same &Kind"), {}, commands.hasSelection()},
                 [&] { document.select(sameKindAsSelected(document)); });
    commands.addEdit(menu, {"set-as-default", Commands::tr("S&et as Default"), {}, commands.hasSelection()},
                     [&] { setAsDefault(document); });
    QMenu& themes = commands.addMenu(menu, {"diagram-theme", Commands::tr("Diagram T&heme")});
    auto* group = new QActionGroup(&themes);
    const auto offer = [&](const QString& name, const DiagramTheme* theme) {
        QAction* action =
            themes.addAction(name, &commands, [&document, theme] { applyTheme(document, theme); });
        group->addAction(action)->setCheckable(true);
        QObject::connect(&themes, &QMenu::aboutToShow, action, [&document, action, theme] {
            action->setChecked(themeOf(document.page()) == theme);
        });
    };
    offer(Commands::tr("Standard"), nullptr);
    for (const DiagramTheme& theme : diagramThemes())
        offer(Document::tr(theme.name), &theme);
}

} // namespace

void addEditCommands(Commands& commands, QMenu& menu) {
    addHistoryCommands(commands, menu);
    menu.addSeparator();
    addClipboardCommands(commands, menu);
    menu.addSeparator();
    addStyleCommands(commands, menu);
    addTextCommands(commands, *menu.addMenu(Commands::tr("T&ext")));
    menu.addSeparator();
    addImageCommands(commands, menu);
    Document& document = commands.document();
    commands.add(
        menu,
        {"open-link", Commands::tr("&Open Link"), {}, [&] { return selectedLink(document).has_value(); }},
        [&] { followLink(document, selectedLink(document).value_or(QString())); });
    menu.addSeparator();
    commands.add(menu, {"select-all", Commands::tr("Select &All"), {QKeySequence::SelectAll}}, [&] {
        Selection all = everythingOn(document.page());
        all.shapes.removeIf([&](const QString& id) { return groupChain(document, id).size() > 1; });
        document.select(all);
    });
    addHouseStyleCommands(commands, menu);
}

} // namespace elbowroom
