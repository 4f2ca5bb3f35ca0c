#include "ui/publishing/export_dialog.h"

#include "ui/files/file_places.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace elbowroom {

ExportDialog::ExportDialog(QWidget* window, const Available& available)
    : QDialog(window),
      available_(available),
      form_(new QFormLayout(this)),
      format_(new QComboBox),
      scope_(new QComboBox),
      scale_(new QSpinBox),
      transparent_(new QCheckBox(tr("&Transparent background"))),
      embed_(new QCheckBox(tr("E&mbed the diagram, so that it can be edited again"))),
      overlays_(new QCheckBox(tr("Include the routing &overlays that are shown"))) {
    setWindowTitle(tr("Export"));
    QList<Format> formats{Format::Png, Format::Svg, Format::Pdf};
    for (const FormatEntry& entry : allFormats())
        if (entry.write && !formats.contains(entry.format))
            formats.append(entry.format);
    for (const Format format : std::as_const(formats))
        format_->addItem(formatTitle(format), static_cast<int>(format));
    scale_->setRange(10, 1000);
    scale_->setSingleStep(50);
    scale_->setSuffix(tr("%"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->addRow(tr("&Format:"), format_);
    form_->addRow(tr("&What:"), scope_);
    form_->addRow(tr("&Scale:"), scale_);
    for (QCheckBox* option : {transparent_, embed_, overlays_})
        form_->addRow({}, option);
    form_->addRow(buttons);
    format_->setFocus();
    restore();
    followFormat();
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
}

ExportChoice ExportDialog::choice() const {
    const auto isOn = [](const QCheckBox* option) { return option->isEnabled() && option->isChecked(); };
    return {.format = static_cast<Format>(format_->currentData().toInt()),
            .scope = static_cast<ExportScope>(scope_->currentData().toInt()),
            .scale = scale_->value() / 100.0,
            .transparent = isOn(transparent_),
            .embed = isOn(embed_),
            .overlays = isOn(overlays_)};
}

void ExportDialog::accept() {
    QSettings settings;
    settings.setValue("export/format", format_->currentData());
    settings.setValue("export/scale", scale_->value());
    settings.setValue("export/transparent", transparent_->isChecked());
    settings.setValue("export/embed", embed_->isChecked());
    QDialog::accept();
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
    const bool image = pixels || format == Format::Svg || format == Format::DrawioSvg;
    scale_->setEnabled(pixels);
    form_->labelForField(scale_)->setEnabled(pixels);
    transparent_->setEnabled(image);
    embed_->setEnabled(image);
    overlays_->setEnabled(available_.overlays && (image || format == Format::Pdf));

    const bool wantsSelection = choice().scope == ExportScope::Selection;
    scope_->clear();
    if (available_.severalPages && !entryOf(format).showsOnePage)
        scope_->addItem(tr("All pages"), static_cast<int>(ExportScope::AllPages));
    scope_->addItem(tr("This page"), static_cast<int>(ExportScope::Page));
    if (available_.selection)
        scope_->addItem(tr("The selection"), static_cast<int>(ExportScope::Selection));
    scope_->setCurrentIndex(wantsSelection ? scope_->count() - 1 : 0);
}

} // namespace elbowroom
