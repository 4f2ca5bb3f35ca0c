#include "editor/edits/layers.h"
#include "ui/panels/property_form.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableWidget>

namespace elbowroom {

namespace {

/// The entries that any selected item has. A value is unset where the items differ.
QMap<QString, std::optional<QString>> selectedData(const Document& document) {
    QList<const ItemData*> all;
    for (const QString& id : document.selection().shapes)
        all.append(&document.shape(id)->extras->data);
    for (const QString& id : document.selection().connectors)
        all.append(&document.connector(id)->extras->data);
    QMap<QString, std::optional<QString>> entries;
    for (const ItemData* data : std::as_const(all))
        for (const QString& name : data->keys())
            if (!entries.contains(name))
                entries[name] = sharedValue(all, [&](const ItemData* one) { return one->value(name); });
    return entries;
}

class DataTable : public QTableWidget {
public:
    explicit DataTable(Document& document) : QTableWidget(0, 2), document_(document) {
        setAccessibleName(Fields::tr("Data fields"));
        setToolTip(Fields::tr("Your own fields, such as an owner or a cost. Pictures never show them. Clear "
                              "a name to remove its field."));
        setHorizontalHeaderLabels({Fields::tr("Field"), Fields::tr("Value")});
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->hide();
        findChild<QAbstractButton*>()->setAccessibleName(accessibleName()); // The unused corner button.
        setSelectionMode(SingleSelection);
        setEditTriggers(AllEditTriggers);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QTableWidget::itemChanged, this, &DataTable::takeEdit);
        connect(&document, &Document::endingOpenStep, this, [this] {
            if (QWidget* editor = indexWidget(currentIndex()); editor && !editing_) {
                commitData(editor);
                closeEditor(editor, QAbstractItemDelegate::NoHint);
            }
        });
    }

    /// Rows keep their order while their names remain, so that a new field stays where it was typed.
    void refresh() {
        const QSignalBlocker blocker(this);
        const QMap<QString, std::optional<QString>> entries = selectedData(document_);
        names_.removeIf([&](const QString& name) { return !entries.contains(name); });
        names_ += entries.keys();
        names_.removeDuplicates();
        setRowCount(int(names_.size()) + 1);
        for (int row = 0; row < names_.size(); ++row) {
            showCell(row, 0, names_[row], {});
            showCell(row, 1, entries[names_[row]], NumberField::tr("Mixed"));
        }
        showCell(rowCount() - 1, 0, std::nullopt, Fields::tr("Add a field…"));
        showCell(rowCount() - 1, 1, std::nullopt, {});
        item(rowCount() - 1, 1)->setFlags(Qt::ItemIsEnabled);
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                       2 * frameWidth());
    }

private:
    /// A cell without text shows a placeholder, which its editor does not start with.
    class Cell : public QTableWidgetItem {
    public:
        [[nodiscard]] QVariant data(int role) const override {
            const bool blank = QTableWidgetItem::data(Qt::EditRole).toString().isEmpty();
            if (blank && role == Qt::ForegroundRole)
                return QPalette().placeholderText();
            return QTableWidgetItem::data(blank && role == Qt::DisplayRole ? Qt::UserRole : role);
        }
    };

    void showCell(int row, int column, const std::optional<QString>& text, const QString& placeholder) {
        if (!editing_ && indexWidget(model()->index(row, column)))
            return; // Its open editor would be reset, and lose what has been typed.
        if (!item(row, column))
            setItem(row, column, new Cell);
        item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        item(row, column)->setData(Qt::UserRole, text ? QString() : placeholder);
        item(row, column)->setText(text.value_or(QString()));
    }

    /// A name that another field has changes nothing.
    void takeEdit(const QTableWidgetItem* cell) {
        const QScopedValueRollback guard(editing_, true);
        const QString typed = cell->data(Qt::EditRole).toString();
        const QString name = names_.value(cell->row());
        const bool isValue = cell->column() == 1;
        const QString newName = isValue ? name : typed.trimmed();
        if (isValue || !names_.contains(newName)) {
            if (cell->row() < names_.size())
                names_[cell->row()] = newName;
            document_.edit(Fields::tr("Change Data"), [&] {
                changeExtras(document_, document_.selection(), [&](Extras& extras) {
                    if (isValue)
                        extras.data[name] = typed;
                    else if (newName.isEmpty())
                        extras.data.remove(name);
                    else if (name.isEmpty() || extras.data.contains(name))
                        extras.data.insert(newName, extras.data.take(name));
                });
            });
        }
        refresh();
    }

    Document& document_;
    QStringList names_; ///< Of the rows. The last row has none, and adds a field.
    bool editing_ = false;
};

} // namespace

QWidget* newDataTable(Fields& fields) {
    auto* table = new DataTable(fields.document());
    fields.whenShown([table](const Subject&) { table->refresh(); });
    return table;
}

} // namespace elbowroom
