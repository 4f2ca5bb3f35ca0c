#include "ui/paper/print_dialog.h"

#include "model/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace elbowroom {

std::optional<QList<int>> pagesInRange(const QString& text, int pageCount) {
    static const QRegularExpression span(QStringLiteral(R"(^(\d*)([-–]?)(\d*)$)"));
    static const QRegularExpression spacedDash(QStringLiteral(R"(\s*([-–])\s*)"));
    static const QRegularExpression separator(QStringLiteral(R"([,;\s]+)"));
    QList<int> pages;
    for (const QString& part :
         QString(text).replace(spacedDash, "\\1").split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = span.match(part);
        const int first = match.capturedLength(1) == 0 ? 1 : match.captured(1).toInt();
        const int last = match.capturedLength(2) == 0   ? first
                         : match.capturedLength(3) == 0 ? pageCount
                                                        : match.captured(3).toInt();
        if (!match.hasMatch() || first < 1 || last < first || last > pageCount)
            return std::nullopt;
        for (int page = first; page <= last; ++page)
            pages.append(page - 1);
    }
    return pages.isEmpty() ? std::nullopt : std::optional(pages);
}

PrintPreviewDialog::PrintPreviewDialog(QWidget* window, QList<Printout> pages, int current,
                                       std::optional<Printout> selection)
    : QDialog(window),
      pages_(std::move(pages)),
      current_(current),
      selection_(std::move(selection)),
      scope_(new QComboBox),
      range_(new QLineEdit),
      note_(new QLabel),
      pageName_(new QLabel),
      previous_(new QPushButton(tr("Pre&vious"))),
      next_(new QPushButton(tr("&Next"))),
      preview_(new SheetPreview) {
    setWindowTitle(tr("Print"));
    if (pages_.size() > 1)
        scope_->addItem(tr("All pages"), static_cast<int>(Scope::All));
    scope_->addItem(tr("This page"), static_cast<int>(Scope::Current));
    if (pages_.size() > 1)
        scope_->addItem(tr("A range of pages"), static_cast<int>(Scope::Range));
    if (selection_)
        scope_->addItem(tr("The selection"), static_cast<int>(Scope::Selection));
    range_->setPlaceholderText(tr("Such as 1, 3-4"));
    note_->setObjectName("note");
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    connect(scope_, &QComboBox::currentIndexChanged, this, &PrintPreviewDialog::choose);
    connect(range_, &QLineEdit::textChanged, this, [this] {
        scope_->setCurrentIndex(scope_->findData(static_cast<int>(Scope::Range)));
        choose();
    });

    auto* form = new QFormLayout;
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0, 2, 1);
    grid->addWidget(preview_, 0, 1);
    grid->addLayout(stepper(), 1, 1);
    grid->addWidget(buttons(), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    form->addRow(tr("&What:"), scope_);
    form->addRow(tr("P&ages:"), range_);
    form->setRowVisible(range_, pages_.size() > 1);
    form->addRow(note_);
    scope_->setFocus();
    choose();
}

QLayout* PrintPreviewDialog::stepper() {
    connect(previous_, &QPushButton::clicked, this, [this] { turnTo(shown_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { turnTo(shown_ + 1); });
    previous_->setAutoDefault(false);
    next_->setAutoDefault(false);
    pageName_->setTextFormat(Qt::PlainText);
    pageName_->setAlignment(Qt::AlignCenter);
    pageName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(previous_);
    row->addWidget(pageName_, 1);
    row->addWidget(next_);
    return row;
}

QWidget* PrintPreviewDialog::buttons() {
    auto* box = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    const auto add = [&](const QString& text, QDialogButtonBox::ButtonRole role, Answer answer) {
        QPushButton* button = box->addButton(text, role);
        connect(button, &QPushButton::clicked, this, [this, answer] { done(answer); });
        return button;
    };
    add(tr("Page Set&up…"), QDialogButtonBox::ResetRole, SetUpPage);
    senders_ = {add(tr("Save as P&DF…"), QDialogButtonBox::ActionRole, SavePdf),
                add(tr("&Print…"), QDialogButtonBox::AcceptRole, Print)};
    senders_.last()->setDefault(true);
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return box;
}

void PrintPreviewDialog::choose() {
    const auto scope = static_cast<Scope>(scope_->currentData().toInt());
    chosen_.clear();
    if (scope == Scope::All)
        chosen_ = pages_;
    else if (scope != Scope::Range)
        chosen_ = {scope == Scope::Selection ? *selection_ : pages_.at(current_)};
    else
        for (const int page :
             pagesInRange(range_->text(), static_cast<int>(pages_.size())).value_or(QList<int>()))
            chosen_.append(pages_.at(page));

    for (QPushButton* button : std::as_const(senders_))
        button->setEnabled(!chosen_.isEmpty());
    QStringList tooSmall;
    for (const Printout& page : std::as_const(chosen_))
        if (!page.warning().isEmpty())
            tooSmall.append(page.picture.page().name);
    QString note = chosen_.isEmpty() ? tr("Name pages from 1 to %1.").arg(pages_.size())
                                     : tr("Sheets in all: %1").arg(sheetsOf(chosen_).size());
    if (chosen_.size() > 1 && !tooSmall.isEmpty())
        note += "\n\n" + tr("Text is too small on: %1").arg(wording::list(tooSmall).left(300));
    note_->setText(note);
    turnTo(scope == Scope::All ? current_ : 0);
}

void PrintPreviewDialog::turnTo(qsizetype index) {
    shown_ = index;
    previous_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < chosen_.size());
    if (index < chosen_.size()) {
        pageName_->setText(chosen_.at(index).picture.page().name);
        preview_->display(chosen_.at(index));
    }
}

} // namespace elbowroom
