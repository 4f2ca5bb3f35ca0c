#pragma once

#include "ui/paper/sheet_preview.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace elbowroom {

class Document;

/// Asks for a page's paper, and shows the page on it.
class PageSetupDialog : public QDialog {
    Q_OBJECT
public:
    PageSetupDialog(QWidget* window, const Printout& page, bool severalPages);

    [[nodiscard]] std::optional<Paper> paper() const;
    [[nodiscard]] bool isForAllPages() const;

private:
    QDoubleSpinBox* addLength(const QString& label, const char* name, const std::function<void(double)>& set);
    void addSizeRows();
    void addSpreadRows();
    /// Shows `paper_`, leaving alone the field that is being typed in.
    void refresh(const QWidget* edited = nullptr);

    Paper paper_;
    double unit_; ///< Millimetres in the unit that lengths are shown in.
    QFormLayout* form_;
    QComboBox* size_;
    QComboBox* orientation_;
    QComboBox* spread_;
    QSpinBox* scale_;
    QCheckBox* allPages_;
    QList<QDoubleSpinBox*> lengths_; ///< Width, height, and the margins clockwise from the left.
    SheetPreview* preview_;
};

/// The paper that people use here, turned to suit the page.
Paper usualPaper(const Printout& page);

/// Gives the current page, or all, that paper, as one undo step.
void setPaper(Document& document, const std::optional<Paper>& paper, bool allPages);

} // namespace elbowroom
