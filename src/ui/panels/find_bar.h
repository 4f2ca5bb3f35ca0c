#pragma once

#include "editor/queries/find.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace elbowroom {

class Canvas;

/// Finds text in the labels of every page, and selects each match in turn.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(Canvas& canvas);

    void open();
    /// 1 for the next match, -1 for the one before, 0 to stay on the selected one if it matches.
    void go(int step);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();

    Canvas& canvas_;
    QLineEdit* text_;
    QLabel* count_;
};

} // namespace elbowroom
