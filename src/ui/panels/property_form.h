#pragma once

#include "ui/panels/property_fields.h"

#include <QFormLayout>

namespace elbowroom {

/// The sections of the Properties panel. The common settings come first, and the others are folded away.
class PropertyForm : public Fields {
    Q_DECLARE_TR_FUNCTIONS(elbowroom::PropertiesPanel)

public:
    PropertyForm(const Commands& commands, QVBoxLayout& column);

private:
    /// Further rows go in this section, which is seen while `applies`.
    void addSection(const QString& heading, const Test& applies);
    /// The same for one that starts closed. `key` names it in the settings.
    void addFoldedSection(const char* key, const QString& heading, const Test& applies);
    /// Without a label the field takes the whole width.
    void addRow(const QString& label, QWidget* field, const Test& applies = {});
    [[nodiscard]] static QWidget* withTip(QWidget* field, const QString& tip);
    [[nodiscard]] static QStringList flowNames();

    void addLinkSection();
    void addPageSection();
    void addTips();
    // In properties_shape.cpp.
    void addShapeSection();
    void addArtworkRows();
    void addGeometrySection();
    // In properties_style.cpp.
    void addConnectorSection();
    void addStyleSection();
    void addTextSection();
    void addLineOptionsSection();
    void addEffectsSection();
    void addTextLayoutSection();

    const Commands& commands_;
    QVBoxLayout& column_;
    QFormLayout* form_ = nullptr;
    const QString pixels_ = tr(" px");
    const QString percent_ = tr(" %");
};

/// A table of the selected items' data, in which a name and a value are typed to add an entry.
QWidget* newDataTable(Fields& fields);

} // namespace elbowroom
