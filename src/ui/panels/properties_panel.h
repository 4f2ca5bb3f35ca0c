#pragma once

#include "ui/panels/property_fields.h"
#include "ui/widgets/throttle.h"

namespace elbowroom {

class Commands;

/// Shows and changes the geometry and style of everything that is selected.
class PropertiesPanel : public QWidget {
    Q_OBJECT
public:
    explicit PropertiesPanel(Commands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QFormLayout& addSection(const QString& heading, Applies applies);
    void addEmptyNote();
    void addShapeSection();
    void addStyleSection();
    void addConnectorSection(const Commands& commands);
    void addTextSection();
    QWidget* makeKindField();
    QWidget* makePositionField(const QString& name, Qt::Orientation axis);
    QWidget* makeSizeField(const QString& name, Qt::Orientation axis);
    QWidget* makePresets();
    QWidget* makeRouteField();

    Document& document_;
    PropertyFields fields_;
    QVBoxLayout* column_;
    Throttle throttle_;
};

} // namespace elbowroom
