#include "ui/publishing/export_dialog.h"

#include "render/picture_formats.h"
#include "ui/paper/sheet_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace elbowroom {
namespace {

constexpr QSize thumbnailSize(440, 440);

/// Pictures come first, then other programs' documents, and then texts.
QList<Format> exportFormats() {
    QList<Format> formats{Format::Png,       Format::Svg,   Format::Pdf,   Format::Drawio,  Format::DrawioSvg,
                          Format::DrawioPng, Format::Visio, Format::Elbow, Format::Mermaid, Format::Markdown};
    for (const FormatEntry& entry : allFormats())
        if (!formats.contains(entry.format))
            formats.append(entry.format);
    return formats;
}

/// Says plainly what whoever gets the file can read in it.
QString contentsOf(const ExportChoice& choice) {
    if (isPicture(choice.format)) {
        if (!choice.embed)
            return ExportDialog::tr("The file holds the picture and nothing else.");
        if (choice.embedding == Embedding::Shown)
            return ExportDialog::tr(
                "The file holds only what the picture shows. Other pages, hidden items, data "
                "and comments stay out.");
        return ExportDialog::tr(
            "Whoever gets the file can read the whole diagram: every page, hidden items, data "
            "and comments.");
    }
    if (entryOf(choice.format).lossless || choice.format == Format::Visio)
        return ExportDialog::tr(
            "This is a document, so it also holds the hidden items and the data of what you export.");
    if (choice.format == Format::Markdown)
        return ExportDialog::tr(
            "Hidden items stay out. In a file that exists, only this diagram’s charts change.");
    return ExportDialog::tr("Hidden items stay out.");
}

} // namespace

ExportDialog::ExportDialog(QWidget* window, Available available)
    : QDialog(window),
      available_(std::move(available)),
      form_(new QFormLayout),
      format_(new QComboBox),
      scope_(new QComboBox),
      scale_(new QSpinBox),
      transparent_(new QCheckBox(tr("&Transparent background"))),
      embed_(new QCheckBox(tr("E&mbed the diagram, so that it can be edited again"))),
      embedAll_(new QCheckBox(tr("Also embed what the picture does &not show"))),
      overlays_(new QCheckBox(tr("Include the routing &overlays that are shown"))),
      paper_(new QPushButton(tr("Page Set&up…"))),
      contents_(new QLabel),
      thumbnail_(new QLabel),
      size_(new QLabel),
      sheets_(new SheetPreview) {
    setWindowTitle(tr("Export"));
    for (const Format format : exportFormats())
        format_->addItem(formatTitle(format), static_cast<int>(format));
    addRows();

    thumbnail_->setMinimumSize(thumbnailSize);
    thumbnail_->setBackgroundRole(QPalette::Mid);
    thumbnail_->setAutoFillBackground(true);
    for (QLabel* label : {thumbnail_, size_})
        label->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(this);
    grid->addWidget(thumbnail_, 0, 0);
    grid->addWidget(sheets_, 0, 0);
    grid->addWidget(size_, 1, 0);
    grid->addLayout(form_, 0, 1);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setHorizontalSpacing(16);
    buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    format_->setFocus();

    restore();
    followFormat();
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(paper_, &QPushButton::clicked, this, [this] { done(setUpPage); });
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(scope_, &QComboBox::currentIndexChanged, this, &ExportDialog::describeResult);
    connect(scale_, &QSpinBox::valueChanged, this, &ExportDialog::describeResult);
    for (const QCheckBox* option : {transparent_, embed_, embedAll_})
        connect(option, &QCheckBox::toggled, this, &ExportDialog::describeResult);
}

void ExportDialog::addRows() {
    scale_->setRange(10, 1000);
    scale_->setSingleStep(50);
    scale_->setSuffix(tr("%"));
    paper_->setAutoDefault(false);
    contents_->setWordWrap(true);
    contents_->setMinimumWidth(340);
    form_->addRow(tr("&Format:"), format_);
    form_->addRow(tr("&What:"), scope_);
    form_->addRow(tr("&Scale:"), scale_);
    form_->addRow(tr("Paper:"), paper_);
    for (QWidget* row :
         std::initializer_list<QWidget*>{transparent_, overlays_, embed_, embedAll_, contents_})
        form_->addRow(row);
}

ExportChoice ExportDialog::choice() const {
    const auto isOn = [](const QCheckBox* option) { return !option->isHidden() && option->isChecked(); };
    return {.format = static_cast<Format>(format_->currentData().toInt()),
            .scope = static_cast<ExportScope>(scope_->currentData().toInt()),
            .scale = scale_->value() / 100.0,
            .transparent = isOn(transparent_),
            .embed = isOn(embed_),
            .embedding = isOn(embed_) && isOn(embedAll_) ? Embedding::Diagram : Embedding::Shown,
            .overlays = isOn(overlays_)};
}

void ExportDialog::done(int answer) {
    if (answer != Rejected) {
        QSettings settings;
        settings.setValue("export/format", format_->currentData());
        settings.setValue("export/scale", scale_->value());
        settings.setValue("export/transparent", transparent_->isChecked());
        settings.setValue("export/embed", embed_->isChecked());
    }
    QDialog::done(answer);
}

void ExportDialog::restore() {
    const QSettings settings;
    const ExportChoice usual;
    const int format = settings.value("export/format", static_cast<int>(usual.format)).toInt();
    format_->setCurrentIndex(std::max(0, format_->findData(format)));
    scale_->setValue(settings.value("export/scale", usual.scale * 100).toInt());
    transparent_->setChecked(settings.value("export/transparent", usual.transparent).toBool());
    embed_->setChecked(settings.value("export/embed", usual.embed).toBool());
}

void ExportDialog::followFormat() {
    const Format format = choice().format;
    const bool pixels = format == Format::Png || format == Format::DrawioPng;
    const bool image = entryOf(format).isEditablePicture();
    form_->setRowVisible(scale_, pixels);
    form_->setRowVisible(paper_, format == Format::Pdf);
    form_->setRowVisible(transparent_, image);
    form_->setRowVisible(embed_, image);
    form_->setRowVisible(embedAll_, isPlainPicture(format));
    form_->setRowVisible(overlays_, available_.overlays && (image || format == Format::Pdf));

    const bool wantsSelection = choice().scope == ExportScope::Selection;
    const QSignalBlocker blocker(scope_);
    scope_->clear();
    if (available_.severalPages && !entryOf(format).showsOnePage)
        scope_->addItem(tr("All pages"), static_cast<int>(ExportScope::AllPages));
    scope_->addItem(tr("This page"), static_cast<int>(ExportScope::Page));
    if (available_.selection)
        scope_->addItem(tr("The selection"), static_cast<int>(ExportScope::Selection));
    scope_->setCurrentIndex(wantsSelection ? scope_->count() - 1 : 0);
    describeResult();
}

void ExportDialog::describeResult() {
    const ExportChoice chosen = choice();
    const Printout& shown = chosen.scope == ExportScope::Selection ? *available_.selection : available_.page;
    embedAll_->setEnabled(chosen.embed);
    contents_->setText(contentsOf(chosen));
    sheets_->setVisible(chosen.format == Format::Pdf);
    thumbnail_->setVisible(chosen.format != Format::Pdf);
    size_->clear();
    if (chosen.format == Format::Pdf) {
        sheets_->display(shown);
        if (shown.smallestPoints) {
            const double points = *shown.smallestPoints * (shown.paper ? shown.sheets().scale : 1);
            size_->setText(tr("The smallest text is %1 pt.").arg(points, 0, 'f', 1));
        }
        return;
    }
    const QSizeF size = shown.picture.size();
    const double fit =
        std::min(1.0, size.scaled(thumbnailSize * 0.94, Qt::KeepAspectRatio).width() / size.width());
    QImage image =
        toImage(shown.picture, {.scale = fit * devicePixelRatioF(), .transparent = chosen.transparent});
    image.setDevicePixelRatio(devicePixelRatioF());
    thumbnail_->setPixmap(QPixmap::fromImage(image));
    if (!scale_->isHidden()) {
        const QSize pixels = (size * imageScale(shown.picture, chosen.scale)).toSize();
        size_->setText(tr("%1 by %2 pixels").arg(pixels.width()).arg(pixels.height()));
    }
}

} // namespace elbowroom
