#pragma once

#include <QDialog>

class QMenuBar;

namespace elbowroom {

/// Lists every key and mouse gesture. The keys are read from the menus, so the list is always true.
class ShortcutSheet : public QDialog {
    Q_OBJECT
public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace elbowroom
