#pragma once

#include <QWidget>

class QTabBar;

namespace elbowroom {

class Commands;
class Document;

/// A tab for each page. Drag one to reorder, and double-click it to rename.
class PageTabs : public QWidget {
    Q_OBJECT
public:
    explicit PageTabs(Commands& commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPages();
    void keepOrder();

    Document& document_;
    QTabBar* tabs_;
};

} // namespace elbowroom
