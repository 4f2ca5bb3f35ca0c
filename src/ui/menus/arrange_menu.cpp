#include "editor/edits/containers.h"
#include "editor/edits/folding.h"
#include "editor/edits/fragment.h"
#include "editor/edits/nesting.h"
#include "editor/edits/pages.h"
#include "editor/edits/placement.h"
#include "editor/edits/stacking.h"
#include "editor/queries/family.h"
#include "io/formats/file_error.h"
#include "ui/commands/layout_commands.h"
#include "ui/menus/menus.h"
#include "ui/stencils.h"

#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

#include <algorithm>

namespace elbowroom {
namespace {

void addAlignCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    const auto align = [&](const char* name, const QString& text, Axis axis, double share) {
        commands.addEdit(menu, {name, text, {}, commands.hasShapes(2)},
                         [&document, axis, share] { alignSelection(document, axis, share); });
    };
    align("align-left", Commands::tr("Align &Left"), Qt::Horizontal, 0);
    align("align-centre", Commands::tr("Align &Centres"), Qt::Horizontal, 0.5);
    align("align-right", Commands::tr("Align &Right"), Qt::Horizontal, 1);
    align("align-top", Commands::tr("Align &Top"), Qt::Vertical, 0);
    align("align-middle", Commands::tr("Align &Middles"), Qt::Vertical, 0.5);
    align("align-bottom", Commands::tr("Align &Bottom"), Qt::Vertical, 1);
    menu.addSeparator();
    commands.addEdit(
        menu, {"distribute-across", Commands::tr("Distribute &Horizontally"), {}, commands.hasShapes(3)},
        [&] { distributeSelection(document, Qt::Horizontal); });
    commands.addEdit(menu,
                     {"distribute-down", Commands::tr("Distribute &Vertically"), {}, commands.hasShapes(3)},
                     [&] { distributeSelection(document, Qt::Vertical); });
    menu.addSeparator();
    const auto match = [&](const char* name, const QString& text, Qt::Orientations axes) {
        commands.addEdit(menu, {name, text, {}, commands.hasShapes(2)},
                         [&document, axes] { matchSelectionSize(document, axes); });
    };
    match("same-width", Commands::tr("Same &Width"), Qt::Horizontal);
    match("same-height", Commands::tr("Same H&eight"), Qt::Vertical);
    match("same-size", Commands::tr("Same &Size"), Qt::Horizontal | Qt::Vertical);
}

void addStackingCommands(Commands& commands, QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, QKeyCombination key, Restack move) {
        commands.addEdit(menu, {name, text, {key}, commands.hasSelection()}, [&commands, move] {
            restack(commands.workspace(), commands.document().selection(), move);
        });
    };
    add("to-front", Commands::tr("Bring to &Front"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, Restack::ToFront);
    add("forward", Commands::tr("Bring F&orward"), Qt::CTRL | Qt::Key_BracketRight, Restack::Forward);
    add("backward", Commands::tr("Send Back&ward"), Qt::CTRL | Qt::Key_BracketLeft, Restack::Backward);
    add("to-back", Commands::tr("Send to &Back"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, Restack::ToBack);
}

void askForName(Commands& commands, const QString& title, const QString& suggested,
                const std::function<void(const QString&)>& take) {
    auto* dialog = new QInputDialog(&commands.canvas());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(Commands::tr("&Name:"));
    dialog->setTextValue(suggested);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &commands,
                     [take](const QString& name) { take(name.trimmed()); });
    dialog->resize(dialog->fontMetrics().averageCharWidth() * 56, dialog->sizeHint().height());
    dialog->open();
}

void askForPageName(Commands& commands) {
    Document& document = commands.document();
    askForName(commands, Commands::tr("Rename Page"), document.page().name, [&](const QString& name) {
        if (!name.isEmpty())
            document.edit(Commands::tr("Rename Page"), [&] { renamePage(document, name); });
    });
}

void addPoseCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    const auto anyPosable = [&] {
        return std::ranges::any_of(document.selection().shapes, [&](const QString& id) {
            return document.shape(id)->group || canPose(document, *document.shape(id));
        });
    };
    const auto add = [&](EditorCommand command, const std::function<void(const QString&)>& change) {
        command.available = anyPosable;
        commands.addEdit(menu, command,
                         [&document, change] { std::ranges::for_each(posableSelection(document), change); });
    };
    add({"turn", Commands::tr("T&urn a Quarter")}, [&](const QString& id) { turnShape(document, id); });
    add({"flip-across", Commands::tr("Flip &Horizontally")},
        [&](const QString& id) { flipShape(document, id, Qt::Horizontal); });
    add({"flip-down", Commands::tr("Flip &Vertically")},
        [&](const QString& id) { flipShape(document, id, Qt::Vertical); });
}

void addFoldCommand(Commands& commands, QMenu& menu, EditorCommand command, bool collapse) {
    Document& document = commands.document();
    command.available = [&document, collapse] {
        return std::ranges::any_of(document.selection().shapes, [&](const QString& id) {
            const Shape& shape = *document.shape(id);
            return shape.collapsed != collapse && canFold(document, shape);
        });
    };
    commands.addEdit(menu, command, [&document, collapse] {
        for (const QString& id : outermostOf(document, document.selection().shapes))
            setCollapsed(document, id, collapse);
    });
}

void askToKeep(Commands& commands) {
    const Page fragment = fragmentOf(commands.workspace(), commands.document().selection());
    const QString title = Commands::tr("Add to My Shapes");
    askForName(commands, title, fragment.shapes.value(0).label.simplified(),
               [=, &commands](const QString& name) {
                   try {
                       OwnStencils::instance().add(name.isEmpty() ? Commands::tr("Unnamed") : name, fragment);
                   } catch (const FileError& error) {
                       QMessageBox::warning(&commands.canvas(), title, error.message());
                   }
               });
}

void addShapeCommands(Commands& commands, QMenu& menu) {
    menu.addSeparator();
    addPoseCommands(commands, menu);
    menu.addSeparator();
    addFoldCommand(commands, menu, {"collapse", Commands::tr("&Collapse"), {Qt::CTRL | Qt::Key_Home}}, true);
    addFoldCommand(commands, menu, {"expand", Commands::tr("E&xpand"), {Qt::CTRL | Qt::Key_End}}, false);
    menu.addSeparator();
    commands.add(menu, {"keep-shapes", Commands::tr("Add to &My Shapes…"), {}, commands.hasShapes(1)},
                 [&] { askToKeep(commands); });
}

} // namespace

void addArrangeCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    addLayoutCommands(commands, menu);
    addAlignCommands(
        commands,
        commands.addMenu(menu, {"align", Commands::tr("&Align and Size"), {}, commands.hasShapes(2)}));
    menu.addSeparator();
    commands.addEdit(
        menu, {"group", Commands::tr("&Group"), {Qt::CTRL | Qt::Key_G}, [&] { return canGroup(document); }},
        [&] { groupSelection(document); });
    const auto hasGroup = [&] {
        return std::ranges::any_of(document.selection().shapes,
                                   [&](const QString& id) { return document.shape(id)->group; });
    };
    commands.addEdit(menu,
                     {"ungroup", Commands::tr("&Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, hasGroup},
                     [&] { ungroupSelection(commands.workspace()); });
    commands.add(menu, {"wrap", Commands::tr("Put in a Co&ntainer"), {}, commands.hasShapes(1)}, [&] {
        QString id;
        document.edit(Commands::tr("Add Shape"),
                      [&] { id = wrapInContainer(document, document.selection().shapes); });
        commands.canvas().editLabel({id}, LabelEditor::Start::Replace);
    });
    menu.addSeparator();
    addStackingCommands(commands, menu);
    addShapeCommands(commands, menu);
}

void addPageCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    const auto hasSeveral = [&] { return document.diagram().pages.size() > 1; };
    const auto turn = [&](int step) {
        const auto count = int(document.diagram().pages.size());
        document.showPage((document.pageIndex() + step + count) % count);
    };
    commands.addEdit(menu, {"add-page", Commands::tr("&Add Page"), {Qt::CTRL | Qt::Key_T}},
                     [&] { addPage(document); });
    commands.addEdit(menu,
                     {"duplicate-page",
                      Commands::tr("D&uplicate Page"),
                      {},
                      [&] { return hasRoomFor(document, document.page()); }},
                     [&] { duplicatePage(document); });
    commands.add(menu, {"rename-page", Commands::tr("&Rename Page…")}, [&] { askForPageName(commands); });
    commands.addEdit(menu, {"delete-page", Commands::tr("&Delete Page"), {}, hasSeveral},
                     [&] { removePage(document); });
    menu.addActions(commands.actions({nullptr, "diagram-theme"}));
    menu.addSeparator();
    commands.add(menu, {"next-page", Commands::tr("&Next Page"), {Qt::CTRL | Qt::Key_PageDown}, hasSeveral},
                 [turn] { turn(1); });
    commands.add(menu,
                 {"previous-page", Commands::tr("&Previous Page"), {Qt::CTRL | Qt::Key_PageUp}, hasSeveral},
                 [turn] { turn(-1); });
}

} // namespace elbowroom
