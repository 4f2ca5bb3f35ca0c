#pragma once

#include "ui/panels/property_fields.h"
#include "ui/widgets/throttle.h"

namespace elbowroom {

class Commands;

/// Shows and changes everything that is selected or, with nothing selected, the page.
class PropertiesPanel : public QWidget {
    Q_OBJECT
public:
    explicit PropertiesPanel(Commands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void addPageSection();
    void addTips();
    void addLinkSection();

    // In properties_shape.cpp.
    void addShapeSection(const Commands& commands);
    void addKindRows();
    void addGeometryRows(const Commands& commands);

    // In properties_style.cpp.
    void addConnectorSection(const Commands& commands);
    void addStyleSection();
    void addFillRows();
    void addTextSection();
    void addTextPlacingRows();

    Document& document_;
    QVBoxLayout* column_;
    PropertyFields fields_;
    Throttle throttle_;
};

} // namespace elbowroom
