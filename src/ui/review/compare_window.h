#pragma once

#include "editor/workspace.h"
#include "review/marked_page.h"

#include <QDialog>

class QTreeWidget;

namespace elbowroom {

/// Shows a comparison as a list beside a picture, which follows the list.
class CompareWindow : public QDialog {
    Q_OBJECT
public:
    CompareWindow(const QString& title, const Comparison& comparison, QWidget* parent);
    ~CompareWindow() override;

private:
    class View;
    void listChanges(const Comparison& comparison);

    Workspace workspace_;
    QTreeWidget* changes_;
    View* view_;
};

} // namespace elbowroom
