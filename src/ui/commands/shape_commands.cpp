#include "ui/commands/shape_commands.h"

#include "editor/edits/folding.h"
#include "editor/edits/fragment.h"
#include "editor/edits/posing.h"
#include "editor/queries/family.h"
#include "io/formats/file_error.h"
#include "ui/own_stencils.h"

#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

#include <algorithm>

namespace elbowroom {
namespace {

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
    auto* dialog = new QInputDialog(&commands.canvas());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Commands::tr("Add to My Shapes"));
    dialog->setLabelText(Commands::tr("&Name:"));
    dialog->setTextValue(fragment.shapes.value(0).label.simplified());
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &commands, [&commands, fragment](const QString& name) {
            try {
                OwnStencils::instance().add(
                    name.trimmed().isEmpty() ? Commands::tr("Unnamed") : name.trimmed(), fragment);
            } catch (const FileError& error) {
                QMessageBox::warning(&commands.canvas(), Commands::tr("Add to My Shapes"), error.message());
            }
        });
    dialog->open();
}

} // namespace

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

} // namespace elbowroom
