#pragma once

#include "editor/queries/find.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace elbowroom {

class Canvas;

/// Finds text in the labels of every page, selects each match in turn, and replaces it.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(Canvas& canvas);

    void open();
    /// The same, with the field and the buttons for replacing.
    void openToReplace();
    /// 1 for the next match, -1 for the one before, 0 to stay on the selected one if it matches.
    void go(int step);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeReplaceRow();
    void dismiss();
    void replaceSelected();
    void replaceAll();

    Canvas& canvas_;
    QLineEdit* text_;
    QLabel* count_;
    QLineEdit* replacement_;
    QWidget* replaceRow_;
};

} // namespace elbowroom
