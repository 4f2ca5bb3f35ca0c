#pragma once

#include <QStatusBar>

class QLabel;

namespace elbowroom {

class Canvas;
class Commands;

/// A hint on what can be done next, the progress of long routing, the page's size and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Commands& commands);

private:
    void addZoom(const Commands& commands);
    void showHint();
    void refresh();
    [[nodiscard]] QString hint() const;

    Canvas& canvas_;
    QLabel* hint_;
    QLabel* counts_;
};

} // namespace elbowroom
