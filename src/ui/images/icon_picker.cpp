#include "ui/images/icon_picker.h"

#include "render/image_painter.h"
#include "render/paint_style.h"
#include "ui/icons.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStandardPaths>
#include <QVBoxLayout>

#include <algorithm>

namespace elbowroom {
namespace {

QByteArray iconFile(const QString& folder, const QString& name) {
    QFile file(folder + u'/' + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Those with every word in their name, the ones that start with the first word before the others.
QStringList matchingIcons(QStringList names, const QStringList& words) {
    for (const QString& word : words)
        names = names.filter(word, Qt::CaseInsensitive);
    std::ranges::stable_partition(
        names, [&](const QString& name) { return name.startsWith(words.value(0), Qt::CaseInsensitive); });
    return names;
}

} // namespace

IconPicker::IconPicker(QWidget* parent)
    : QDialog(parent),
      folder_(QStandardPaths::locate(QStandardPaths::GenericDataLocation, "bootstrap-icons/svg",
                                     QStandardPaths::LocateDirectory)),
      words_(new QLineEdit),
      found_(new QListWidget),
      note_(noteLabel()) {
    setWindowTitle(tr("Insert Icon"));
    setAttribute(Qt::WA_DeleteOnClose);
    if (!folder_.isEmpty())
        for (const QString& file : QDir(folder_).entryList({"*.svg"}, QDir::Files))
            names_.append(QFileInfo(file).completeBaseName());
    names_.sort();

    words_->setAccessibleName(tr("Search icons"));
    words_->setPlaceholderText(tr("Search by English name, as in person or cloud"));
    found_->setAccessibleName(tr("Icons"));
    found_->setViewMode(QListView::IconMode);
    found_->setMovement(QListView::Static);
    found_->setResizeMode(QListView::Adjust);
    found_->setUniformItemSizes(true);
    found_->setIconSize({32, 32});
    found_->setGridSize({104, 84});
    found_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* insert = buttons->addButton(tr("&Insert"), QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{words_, found_, note_, buttons})
        column->addWidget(part);

    connect(words_, &QLineEdit::textChanged, this, &IconPicker::search);
    connect(found_, &QListWidget::currentRowChanged, insert,
            [insert](int row) { insert->setEnabled(row >= 0); });
    connect(found_, &QListWidget::itemDoubleClicked, this, &IconPicker::pick);
    connect(buttons, &QDialogButtonBox::accepted, this, &IconPicker::pick);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    insert->setEnabled(false);
    search();
    resize(680, 500);
}

void IconPicker::search() {
    found_->clear();
    const Colour ink = toColour(palette().color(QPalette::Text)); // Only the name is highlighted.
    for (const QString& name : matchingIcons(names_, words_->text().split(u' ', Qt::SkipEmptyParts))) {
        const QIcon icon =
            paintedIcon([folder = folder_, name, ink](QPainter& painter, const QRectF& box, const QColor&) {
                paintImage(painter, Artwork{.image = Image(iconFile(folder, name))}, box, ink);
            });
        auto* item = new QListWidgetItem(icon, name, found_);
        item->setToolTip(name);
        item->setSizeHint(found_->gridSize() - QSize(4, 4));
    }
    found_->setCurrentRow(0);
    note_->setText(names_.isEmpty()
                       ? tr("No icons are installed. Install the package bootstrap-icons to get them.")
                       : tr("%1 of %2 icons. The one you insert is stored in the diagram.")
                             .arg(found_->count())
                             .arg(names_.size()));
}

void IconPicker::pick() {
    if (const QListWidgetItem* item = found_->currentItem()) {
        accept();
        emit picked(iconFile(folder_, item->text()));
    }
}

void IconPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down)
        found_->setFocus();
    else
        QDialog::keyPressEvent(event);
}

} // namespace elbowroom
