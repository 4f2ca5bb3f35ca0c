#include "ui/paper/page_setup.h"

#include "editor/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace elbowroom {
namespace {

bool measuresInInches() {
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem;
}

/// The list of sizes has "None" before the named ones, and "Custom" after them.
int sizeEntryOf(const std::optional<Paper>& paper) {
    if (!paper)
        return 0;
    const PaperSize* named = paperSizeNear(paper->size);
    return 1 + static_cast<int>(named ? named - paperSizes().data() : std::ssize(paperSizes()));
}

} // namespace

PageSetupDialog::PageSetupDialog(QWidget* window, const Printout& page, bool severalPages)
    : QDialog(window),
      paper_(page.paper.value_or(usualPaper(page))),
      unit_(measuresInInches() ? 25.4 : 1),
      form_(new QFormLayout),
      size_(new QComboBox),
      orientation_(new QComboBox),
      spread_(new QComboBox),
      scale_(new QSpinBox),
      allPages_(new QCheckBox(tr("Use for &all pages"))),
      preview_(new SheetPreview) {
    setWindowTitle(tr("Page Setup"));
    addSizeRows();
    size_->setCurrentIndex(sizeEntryOf(page.paper));
    addLength(tr("&Left margin:"), "left", [this](double length) { paper_.margins.setLeft(length); });
    addLength(tr("&Top margin:"), "top", [this](double length) { paper_.margins.setTop(length); });
    addLength(tr("&Right margin:"), "right", [this](double length) { paper_.margins.setRight(length); });
    addLength(tr("&Bottom margin:"), "bottom", [this](double length) { paper_.margins.setBottom(length); });
    addSpreadRows();
    form_->addRow(allPages_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form_, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    allPages_->setVisible(severalPages);
    size_->setFocus();
    preview_->display(page);
    refresh();
    connect(size_, &QComboBox::currentIndexChanged, this, [this](int entry) {
        if (entry > 0 && entry <= std::ssize(paperSizes()))
            paper_.size = oriented(paperSizes()[entry - 1].upright, paper_.isLandscape());
        refresh();
    });
}

std::optional<Paper> PageSetupDialog::paper() const {
    return size_->currentIndex() == 0 ? std::nullopt : std::optional(quantized(paper_));
}

bool PageSetupDialog::isForAllPages() const {
    return allPages_->isChecked();
}

QDoubleSpinBox* PageSetupDialog::addLength(const QString& label, const char* name,
                                           const std::function<void(double)>& set) {
    constexpr double longest = 5080;
    auto* field = lengths_.emplaceBack(new QDoubleSpinBox);
    field->setObjectName(name);
    field->setRange(0, longest / unit_);
    field->setDecimals(measuresInInches() ? 2 : 1);
    field->setSingleStep(measuresInInches() ? 0.05 : 1);
    field->setSuffix(measuresInInches() ? tr(" in") : tr(" mm"));
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, field, set](double value) {
        set(value * unit_);
        refresh(field);
    });
    connect(field, &QDoubleSpinBox::editingFinished, this, [this] { refresh(); });
    form_->addRow(label, field);
    return field;
}

void PageSetupDialog::addSizeRows() {
    size_->addItem(tr("None"));
    for (const PaperSize& size : paperSizes())
        size_->addItem(QString::fromUtf8(QByteArrayView(size.name)));
    size_->addItem(tr("Custom"));
    size_->setMaxVisibleItems(size_->count());
    orientation_->addItems({tr("Portrait"), tr("Landscape")});
    connect(orientation_, &QComboBox::currentIndexChanged, this, [this](int landscape) {
        paper_.size = oriented(paper_.size, landscape != 0);
        refresh();
    });
    form_->addRow(tr("&Paper:"), size_);
    form_->addRow(tr("Or&ientation:"), orientation_);
    addLength(tr("&Width:"), "width", [this](double length) { paper_.size.setWidth(length); });
    addLength(tr("&Height:"), "height", [this](double length) { paper_.size.setHeight(length); });
}

void PageSetupDialog::addSpreadRows() {
    spread_->addItems({tr("Fit on one sheet"), tr("Tile over several")});
    connect(spread_, &QComboBox::currentIndexChanged, this, [this](int tiled) {
        paper_.tiled = tiled != 0;
        refresh();
    });
    scale_->setRange(10, 1000);
    scale_->setSingleStep(5);
    scale_->setSuffix(tr("%"));
    connect(scale_, &QSpinBox::valueChanged, this, [this](int percent) {
        paper_.scale = percent / 100.0;
        refresh(scale_);
    });
    form_->addRow(tr("Sh&eets:"), spread_);
    form_->addRow(tr("&Scale:"), scale_);
}

void PageSetupDialog::refresh(const QWidget* edited) {
    const Paper shown = quantized(paper_);
    const bool hasPaper = size_->currentIndex() != 0;
    const auto present = [&](auto* field, bool enabled, const auto& set) {
        const QSignalBlocker blocker(field);
        field->setEnabled(hasPaper && enabled);
        form_->labelForField(field)->setEnabled(field->isEnabled());
        if (field != edited)
            set();
    };
    const QList<double> lengths{shown.size.width(),  shown.size.height(),   shown.margins.left(),
                                shown.margins.top(), shown.margins.right(), shown.margins.bottom()};
    for (qsizetype index = 0; index < lengths.size(); ++index)
        present(lengths_[index], index >= 2 || size_->currentIndex() == size_->count() - 1,
                [&] { lengths_[index]->setValue(lengths[index] / unit_); });
    present(orientation_, true, [&] { orientation_->setCurrentIndex(shown.isLandscape() ? 1 : 0); });
    present(spread_, true, [&] { spread_->setCurrentIndex(shown.tiled ? 1 : 0); });
    present(scale_, shown.tiled, [&] { scale_->setValue(qRound(shown.scale * 100)); });
    preview_->setPaper(paper());
}

Paper usualPaper(const Printout& page) {
    return {.size = oriented(paperSizeNamed(measuresInInches() ? u"Letter" : u"A4")->upright, page.isWide())};
}

void setPaper(Document& document, const std::optional<Paper>& paper, bool allPages) {
    document.edit(PageSetupDialog::tr("Page Setup"), [&] {
        QList<Page> pages = document.diagram().pages;
        for (Page& page : pages)
            page.paper = paper;
        if (allPages && pages != document.diagram().pages)
            document.setPages(pages, document.pageIndex());
        else
            document.changePage([&](Page& page) { page.paper = paper; });
    });
}

} // namespace elbowroom
