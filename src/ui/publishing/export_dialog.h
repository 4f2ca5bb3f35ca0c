#pragma once

#include "io/export.h"
#include "render/printout.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace elbowroom {

class SheetPreview;

enum class ExportScope { Page, Selection, AllPages };

struct ExportChoice {
    Format format = Format::Png;
    ExportScope scope = ExportScope::Page;
    double scale = 2;
    bool transparent = false;
    bool embed = true;
    Embedding embedding = Embedding::Shown;
    bool overlays = false;
};

/// Asks what to export and how, beside a preview, and offers only what the format can do. It remembers the
/// answers, except that the whole diagram is embedded only when that is chosen anew.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The answer that asks for Page Setup, besides Accepted and Rejected.
    static constexpr int setUpPage = 2;

    struct Available {
        Printout page;
        std::optional<Printout> selection;
        bool severalPages = false;
        bool overlays = false;
    };

    ExportDialog(QWidget* window, Available available);

    [[nodiscard]] ExportChoice choice() const;
    void done(int answer) override;

private:
    void addRows();
    void restore();
    void followFormat();
    void describeResult();

    Available available_;
    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* scope_;
    QSpinBox* scale_;
    QCheckBox* transparent_;
    QCheckBox* embed_;
    QCheckBox* embedAll_;
    QCheckBox* overlays_;
    QPushButton* paper_;
    QLabel* contents_;
    QLabel* thumbnail_;
    QLabel* size_;
    SheetPreview* sheets_;
};

} // namespace elbowroom
