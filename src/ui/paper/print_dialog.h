#pragma once

#include "ui/paper/sheet_preview.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace elbowroom {

/// The pages of "1, 3-4" or "3-", counted from 0. Nothing if it is malformed or names a page that is not
/// there.
std::optional<QList<int>> pagesInRange(const QString& text, int pageCount);

/// Shows what will be printed and asks which pages. The system's dialog then asks for the printer.
class PrintPreviewDialog : public QDialog {
    Q_OBJECT
public:
    /// What exec() returns.
    enum Answer { Cancel = Rejected, Print = Accepted, SavePdf, SetUpPage };

    /// Every page has paper. `selection` is the selected part of the current page, if there is one.
    PrintPreviewDialog(QWidget* window, QList<Printout> pages, int current,
                       std::optional<Printout> selection);

    [[nodiscard]] const QList<Printout>& chosen() const { return chosen_; }

private:
    enum class Scope { All, Current, Range, Selection };

    QLayout* stepper();
    QWidget* buttons();
    void choose();
    void turnTo(qsizetype index);

    QList<Printout> pages_;
    int current_;
    std::optional<Printout> selection_;
    QList<Printout> chosen_;
    qsizetype shown_ = 0;

    QComboBox* scope_;
    QLineEdit* range_;
    QLabel* note_;
    QLabel* pageName_;
    QPushButton* previous_;
    QPushButton* next_;
    QList<QPushButton*> senders_;
    SheetPreview* preview_;
};

} // namespace elbowroom
