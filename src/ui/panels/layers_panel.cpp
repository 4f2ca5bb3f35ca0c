#include "editor/edits/layers.h"
#include "ui/icons.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLabel>
#include <QMouseEvent>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace elbowroom {
namespace {

constexpr int layerNameColumn = 0;
constexpr int layerShownColumn = 1;
constexpr int layerLockedColumn = 2;

QString layerOfRow(const QTreeWidgetItem* row) {
    return row ? row->data(layerNameColumn, Qt::UserRole).toString() : QString();
}

void showLayer(QTreeWidgetItem& row, const Layer& layer, bool active) {
    row.setFlags(row.flags() | Qt::ItemIsEditable);
    row.setData(layerNameColumn, Qt::UserRole, layer.id);
    row.setText(layerNameColumn, titleOf(layer));
    row.setCheckState(layerShownColumn, layer.visible ? Qt::Checked : Qt::Unchecked);
    row.setCheckState(layerLockedColumn, layer.locked ? Qt::Checked : Qt::Unchecked);
    QFont font;
    font.setBold(active);
    row.setFont(layerNameColumn, font);
}

/// Lists the layers from the front to the back.
class LayersPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::LayersPanel)
public:
    explicit LayersPanel(Document& document) : document_(document), list_(new QTreeWidget) {
        list_->setAccessibleName(tr("Layers"));
        list_->setHeaderLabels({tr("Layer"), tr("Shown"), tr("Locked")});
        list_->setRootIsDecorated(false);
        list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(layerNameColumn, QHeaderView::Stretch);
        list_->viewport()->installEventFilter(this);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 12, 12, 6);
        column->addWidget(list_);
        column->addWidget(makeButtons());
        column->addWidget(
            noteLabel(tr("New items go on the layer in bold. Double-click a name to change it.")));

        connect(list_, &QTreeWidget::itemChanged, this, &LayersPanel::takeEdit);
        connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row, int clicked) {
            if (clicked == layerNameColumn)
                list_->editItem(row, layerNameColumn);
        });
        const auto choose = [this] {
            if (list_->currentColumn() != layerNameColumn) // Ticking a box chooses nothing.
                return;
            document_.chooseLayer(currentLayer());
            refresh();
        };
        connect(list_, &QTreeWidget::currentItemChanged, this, choose);
        connect(list_, &QTreeWidget::itemClicked, this, choose);
        for (const auto signal :
             {&Document::propertiesChanged, &Document::pageReplaced, &Document::selectionChanged})
            connect(&document_, signal, this, &LayersPanel::refresh);
        refresh();
    }

protected:
    /// A dragged row only changes places in the list until it is let go, so that the drag is one undo step.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (!mouse)
            return false;
        const int row = list_->indexAt({0, std::max(0, mouse->pos().y())}).row();
        if (event->type() == QEvent::MouseButtonPress) {
            mayDrag_ = row >= 0;
        } else if (event->type() == QEvent::MouseMove && mayDrag_ && mouse->buttons() == Qt::LeftButton) {
            draggedTo_ = row >= 0 ? row : list_->topLevelItemCount() - 1;
            refresh();
            return true;
        } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(draggedTo_, std::nullopt)) {
            shift(0);
        }
        return false;
    }

private:
    QWidget* makeButtons() {
        QToolButton* add = iconButton(themedIcon("add"), tr("Add Layer"), [this] {
            document_.edit(tr("Add Layer"), [&] { document_.chooseLayer(addLayer(document_)); });
            list_->setCurrentItem(list_->topLevelItem(0));
            list_->editItem(list_->currentItem(), layerNameColumn);
        });
        remove_ = iconButton(themedIcon("delete"), tr("Remove Layer"), [this] {
            document_.edit(tr("Remove Layer"), [&] { removeLayer(document_, currentLayer()); });
        });
        remove_->setToolTip(tr("Remove Layer. What is on it moves to the bottom one."));
        move_ = iconButton({}, tr("Move Selection Here"), [this] {
            document_.edit(tr("Move to Layer"),
                           [&] { moveToLayer(document_, document_.selection(), currentLayer()); });
        });
        QToolButton* select = iconButton({}, tr("Select All Here"), [this] {
            document_.endOpenStep();
            document_.select(itemsOnLayer(document_.page(), currentLayer()));
        });
        for (const auto& [button, text] : {std::pair(move_, tr("Move here")), {select, tr("Select")}}) {
            button->setText(text);
            button->setAutoRaise(false);
        }
        QToolButton* up =
            iconButton(themedIcon("up"), tr("Move Layer Up, Further Forward"), [this] { shift(-1); });
        QToolButton* down =
            iconButton(themedIcon("down"), tr("Move Layer Down, Further Back"), [this] { shift(1); });
        return rowOf({add, remove_, up, down, move_, select}, true);
    }

    /// Rows are changed in place, as one of them may be in the middle of reporting an edit.
    void refresh() {
        const QSignalBlocker blocker(list_);
        QList<Layer> layers = layersOf(document_.page());
        std::ranges::reverse(layers);
        // The mark follows its layer, and falls to the bottom row if that layer is gone.
        qsizetype marked =
            std::ranges::find(layers.begin(), layers.end() - 1, currentLayer(), &Layer::id) - layers.begin();
        if (draggedTo_ && *draggedTo_ < layers.size())
            layers.move(std::exchange(marked, *draggedTo_), *draggedTo_);
        while (list_->topLevelItemCount() > layers.size())
            delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
        while (list_->topLevelItemCount() < layers.size())
            list_->addTopLevelItem(new QTreeWidgetItem);
        const Layer* active = document_.activeLayer();
        for (int row = 0; row < layers.size(); ++row)
            showLayer(*list_->topLevelItem(row), layers[row], !active || active->id == layers[row].id);
        if (list_->currentIndex().row() != marked)
            list_->setCurrentItem(list_->topLevelItem(static_cast<int>(marked)));
        remove_->setEnabled(layers.size() > 1);
        move_->setEnabled(layers.size() > 1 && !document_.selection().isEmpty());
    }

    void takeEdit(const QTreeWidgetItem* row) {
        const QString name = row->text(layerNameColumn).trimmed();
        const bool visible = row->checkState(layerShownColumn) == Qt::Checked;
        const bool locked = row->checkState(layerLockedColumn) == Qt::Checked;
        document_.edit(tr("Change Layer"), [&] {
            changeLayer(document_, layerOfRow(row), [&](Layer& layer) {
                if (!name.isEmpty() && name != titleOf(layer))
                    layer.name = name;
                layer.visible = visible;
                layer.locked = locked;
            });
        });
        refresh();
    }

    /// Moves the marked layer to that many rows below the row that shows it.
    void shift(int rows) {
        const int to = list_->topLevelItemCount() - 1 - list_->currentIndex().row() - rows;
        document_.edit(tr("Move Layer"), [&] { moveLayer(document_, currentLayer(), to); });
    }

    [[nodiscard]] QString currentLayer() const { return layerOfRow(list_->currentItem()); }

    Document& document_;
    QTreeWidget* list_;
    QToolButton* remove_ = nullptr;
    bool mayDrag_ = false;         ///< Whether the last press was on a row.
    std::optional<int> draggedTo_; ///< The row that shows the marked layer while it is dragged.
    QToolButton* move_ = nullptr;
};

} // namespace

QWidget* newLayersPanel(Document& document) {
    return new LayersPanel(document);
}

} // namespace elbowroom
