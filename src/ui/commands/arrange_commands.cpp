#include "editor/edits/fragment.h"
#include "editor/edits/nesting.h"
#include "editor/edits/pages.h"
#include "editor/edits/placement.h"
#include "editor/edits/stacking.h"
#include "ui/commands/layout_commands.h"
#include "ui/commands/shape_commands.h"

#include <QInputDialog>
#include <QMenu>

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

void askForPageName(Commands& commands) {
    Document& document = commands.document();
    auto* dialog = new QInputDialog(&commands.canvas());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Commands::tr("Rename Page"));
    dialog->setLabelText(Commands::tr("&Name:"));
    dialog->setTextValue(document.page().name);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document, [&](const QString& name) {
        if (!name.trimmed().isEmpty())
            document.edit(Commands::tr("Rename Page"), [&] { renamePage(document, name.trimmed()); });
    });
    dialog->resize(dialog->fontMetrics().averageCharWidth() * 56, dialog->sizeHint().height());
    dialog->open();
}

} // namespace

void addArrangeCommands(Commands& commands, QMenu& menu) {
    Document& document = commands.document();
    addLayoutCommands(commands, menu);
    QMenu& align = *menu.addMenu(Commands::tr("&Align and Size"));
    align.menuAction()->setParent(&commands);
    align.menuAction()->setObjectName("align");
    addAlignCommands(commands, align);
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
    menu.addSeparator();
    commands.add(menu, {"next-page", Commands::tr("&Next Page"), {Qt::CTRL | Qt::Key_PageDown}, hasSeveral},
                 [turn] { turn(1); });
    commands.add(menu,
                 {"previous-page", Commands::tr("&Previous Page"), {Qt::CTRL | Qt::Key_PageUp}, hasSeveral},
                 [turn] { turn(-1); });
}

} // namespace elbowroom
