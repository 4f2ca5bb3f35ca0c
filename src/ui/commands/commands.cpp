#include "ui/commands/commands.h"

#include "editor/queries/family.h"
#include "io/formats/file_error.h"
#include "ui/icons.h"
#include "ui/language.h"

#include <QMenu>
#include <QSettings>
#include <QUndoStack>

namespace elbowroom {

Commands::Commands(Canvas& canvas, QObject* parent) : QObject(parent), canvas_(canvas) {
    const auto follow = [this] {
        if (!document().isStepOpen())
            refresh();
    };
    for (const auto signal :
         {&Document::selectionChanged, &Document::stepEnded, &Document::pageReplaced, &Document::wasReset})
        connect(&document(), signal, this, follow);
    connect(&document().history(), &QUndoStack::indexChanged, this, &Commands::refresh);
}

QAction* Commands::addViewing(QMenu& menu, const EditorCommand& command, const std::function<void()>& run) {
    auto* made = new QAction(themedIcon(command.name), command.text, this);
    made->setObjectName(command.name);
    made->setShortcuts(command.keys);
    const QString name = withoutMnemonic(command.text);
    const QString key = made->shortcut().toString(QKeySequence::NativeText);
    made->setIconText(name);
    made->setToolTip(key.isEmpty() ? name : tr("%1 (%2)").arg(name, key));
    connect(made, &QAction::triggered, this, [this, run] {
        try {
            document().guarded(run);
        } catch (const FileError& error) {
            emit failed(error.message());
        }
    });
    menu.addAction(made);
    if (command.available) {
        conditions_.append({made, command.available});
        made->setEnabled(command.available());
    }
    return made;
}

QAction* Commands::add(QMenu& menu, const EditorCommand& command, const std::function<void()>& run) {
    return addViewing(menu, command, [this, available = command.available, run] {
        document().endOpenStep();
        if (!available || available())
            run();
    });
}

QAction* Commands::addEdit(QMenu& menu, const EditorCommand& command, const std::function<void()>& changes) {
    return add(menu, command,
               [this, name = withoutMnemonic(command.text), changes] { document().edit(name, changes); });
}

QAction* Commands::addOption(QMenu& menu, const EditorCommand& command,
                             const std::function<void(bool)>& set) {
    const QString key = QStringLiteral("view/") + command.name;
    QAction* option = addViewing(menu, command, [] {});
    option->setCheckable(true);
    option->setIconVisibleInMenu(false);
    option->setChecked(QSettings().value(key, true).toBool());
    set(option->isChecked());
    connect(option, &QAction::toggled, this, [key, set](bool on) {
        QSettings().setValue(key, on);
        set(on);
    });
    return option;
}

QMenu& Commands::addMenu(QMenu& menu, const EditorCommand& command) {
    auto* submenu = new QMenu(&menu);
    addViewing(menu, command, [] {})->setMenu(submenu);
    return *submenu;
}

QAction* Commands::action(const char* name) const {
    auto* found = findChild<QAction*>(name);
    if (!found)
        qFatal("No command is named %s", name);
    return found;
}

QList<QAction*> Commands::actions(std::initializer_list<const char*> names) {
    QList<QAction*> found;
    for (const char* name : names)
        found.emplaceBack(name ? action(name) : new QAction(this))->setSeparator(!name);
    return found;
}

void Commands::refresh() {
    for (const auto& [conditional, available] : std::as_const(conditions_))
        conditional->setEnabled(available());
}

Condition Commands::hasSelection() const {
    return [this] { return !document().selection().isEmpty(); };
}

Condition Commands::hasShapes(qsizetype least) const {
    return [this, least] { return document().selection().shapes.size() >= least; };
}

Condition Commands::hasOneShape() const {
    return [this] {
        const Shape* shape = onlySelectedShape(document());
        return shape && !shape->group;
    };
}

Condition Commands::hasConnectors() const {
    return [this] { return !document().selection().connectors.isEmpty(); };
}

} // namespace elbowroom
