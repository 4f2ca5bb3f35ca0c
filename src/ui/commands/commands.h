#pragma once

#include "ui/canvas/canvas.h"

#include <QKeySequence>

#include <functional>

class QMenu;

namespace elbowroom {

using Condition = std::function<bool()>;

struct EditorCommand {
    const char* name; ///< The action's object name, and that of its icon if it has one.
    QString text;
    QList<QKeySequence> keys = {};
    Condition available = {};
};

/// Makes the window's actions, and keeps each enabled while it applies.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Canvas& canvas, QObject* parent);

    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    [[nodiscard]] Workspace& workspace() const { return canvas_.workspace(); }
    [[nodiscard]] Document& document() const { return workspace().document; }

    /// Leaves a drag or an open label alone.
    QAction* addViewing(QMenu& menu, const EditorCommand& command, const std::function<void()>& run);
    /// Ends a drag or an open label first.
    QAction* add(QMenu& menu, const EditorCommand& command, const std::function<void()>& run);
    /// Runs `changes` as one undo step named after the command.
    QAction* addEdit(QMenu& menu, const EditorCommand& command, const std::function<void()>& changes);
    /// A checkable action that is remembered from one run to the next.
    QAction* addOption(QMenu& menu, const EditorCommand& command, const std::function<void(bool)>& set);

    /// A submenu that is available, and can be looked up, like a command.
    QMenu& addMenu(QMenu& menu, const EditorCommand& command);

    /// Ends the program if no command has that name. Look commands up while the window is built, so that a
    /// wrong name fails every test and never reaches a user.
    [[nodiscard]] QAction* action(const char* name) const;
    /// The same for several, where a null name makes a separator.
    [[nodiscard]] QList<QAction*> actions(std::initializer_list<const char*> names);
    void refresh();

    [[nodiscard]] Condition hasSelection() const;
    [[nodiscard]] Condition hasShapes(qsizetype least) const;
    [[nodiscard]] Condition hasOneShape() const;
    [[nodiscard]] Condition hasConnectors() const;

signals:
    /// A command was abandoned, as when a long task ran out of memory.
    void failed(const QString& cause);

private:
    Canvas& canvas_;
    QList<std::pair<QAction*, Condition>> conditions_;
};

void addViewCommands(Commands& commands, QMenu& menu);

} // namespace elbowroom
