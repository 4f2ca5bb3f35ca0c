#include "model/wording.h"
#include "ui/language.h"
#include "ui/messages/prompt.h"
#include "ui/panels/panels.h"

#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace elbowroom {
namespace {

struct ShortcutSheet {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::ShortcutSheet)
};

using ShortcutRows = QList<QStringList>;

ShortcutRows canvasRows() {
    return {
        {ShortcutSheet::tr("Add a shape"), ShortcutSheet::tr("Double-click, or Enter with nothing selected")},
        {ShortcutSheet::tr("Replace a label"), ShortcutSheet::tr("Type")},
        {ShortcutSheet::tr("Edit a label"), ShortcutSheet::tr("Enter, or double-click")},
        {ShortcutSheet::tr("Break a line in a label"), ShortcutSheet::tr("Shift+Enter")},
        {ShortcutSheet::tr("Connect"), ShortcutSheet::tr("Drag from a hover arrow or a port")},
        {ShortcutSheet::tr("Add the next step"),
         ShortcutSheet::tr("Click an arrow, or drag it to empty space")},
        {ShortcutSheet::tr("Leave a new connector's end loose"), ShortcutSheet::tr("Ctrl while dropping it")},
        {ShortcutSheet::tr("Add to the selection"), ShortcutSheet::tr("Shift+click")},
        {ShortcutSheet::tr("Nudge, or nudge by a grid cell"), ShortcutSheet::tr("Arrow keys, Shift+arrow")},
        {ShortcutSheet::tr("Drag a copy"), ShortcutSheet::tr("Ctrl+drag")},
        {ShortcutSheet::tr("Keep to one axis, or in proportion"), ShortcutSheet::tr("Shift while dragging")},
        {ShortcutSheet::tr("Suspend snapping"), ShortcutSheet::tr("Alt while dragging")},
        {ShortcutSheet::tr("Cancel, or select nothing"), ShortcutSheet::tr("Esc")},
        {ShortcutSheet::tr("Pan"),
         ShortcutSheet::tr("Drag with the right or the middle button, Space+drag, wheel")},
        {ShortcutSheet::tr("Zoom at the pointer"), ShortcutSheet::tr("Ctrl+wheel, pinch")}};
}

ShortcutRows menuRows(const QMenu& menu, const QString& heading = {}) {
    ShortcutRows rows;
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys.append(key.toString(QKeySequence::NativeText));
        const QString name = withoutMnemonic(action->text());
        if (action->menu())
            rows += menuRows(*action->menu(), name);
        else if (!keys.isEmpty())
            rows.append({heading.isEmpty() ? name : wording::explained(heading, name), wording::list(keys)});
    }
    return rows;
}

void addShortcutGroup(QTreeWidget& tree, const QString& title, const ShortcutRows& rows) {
    if (rows.isEmpty())
        return;
    auto* group = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setSizeHint(0, {0, tree.fontMetrics().height() * 2});
    for (const QStringList& row : rows)
        group->addChild(new QTreeWidgetItem(row));
}

} // namespace

void showShortcutSheet(const QMenuBar& menus) {
    auto* tree = new QTreeWidget;
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->setAlternatingRowColors(true);
    addShortcutGroup(*tree, ShortcutSheet::tr("Canvas"), canvasRows());
    for (const QAction* menu : menus.actions())
        addShortcutGroup(*tree, withoutMnemonic(menu->text()), menuRows(*menu->menu()));
    tree->expandAll();
    tree->setColumnWidth(0, tree->fontMetrics().averageCharWidth() * 46);
    QDialog* sheet = dialogAround(tree, menus.window(), ShortcutSheet::tr("Keyboard Shortcuts"));
    sheet->resize(tree->fontMetrics().averageCharWidth() * 100, 640);
    sheet->show();
}

} // namespace elbowroom
