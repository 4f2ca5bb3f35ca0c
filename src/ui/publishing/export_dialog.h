#pragma once

#include "io/formats/format.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace elbowroom {

enum class ExportScope { Page, Selection, AllPages };

struct ExportChoice {
    Format format = Format::Png;
    ExportScope scope = ExportScope::Page;
    double scale = 2;
    bool transparent = false;
    bool embed = true;
    bool overlays = false;
};

/// Asks what to export and how, offering only what the format can do. It remembers the answers.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    struct Available {
        bool selection = false;
        bool severalPages = false;
        bool overlays = false;
    };

    ExportDialog(QWidget* window, const Available& available);

    [[nodiscard]] ExportChoice choice() const;
    void accept() override;

private:
    void restore();
    void followFormat();

    Available available_;
    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* scope_;
    QSpinBox* scale_;
    QCheckBox* transparent_;
    QCheckBox* embed_;
    QCheckBox* overlays_;
};

} // namespace elbowroom
