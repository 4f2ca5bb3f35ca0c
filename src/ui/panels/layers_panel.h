#pragma once

#include <QWidget>

class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace elbowroom {

class Document;

/// Lists the page's layers, to show, lock, name and fill them. New items go on the marked one.
class LayersPanel : public QWidget {
    Q_OBJECT
public:
    explicit LayersPanel(Document& document);

private:
    QWidget* makeButtons();
    void refresh();
    void takeEdit(const QTreeWidgetItem* row);
    [[nodiscard]] QString currentLayer() const;

    Document& document_;
    QTreeWidget* list_;
    QToolButton* remove_ = nullptr;
    QToolButton* move_ = nullptr;
};

} // namespace elbowroom
