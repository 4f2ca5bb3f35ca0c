#include "ui/panels/find_bar.h"

#include "editor/edits/find_replace.h"
#include "ui/canvas/canvas.h"
#include "ui/icons.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace elbowroom {

FindBar::FindBar(Canvas& canvas)
    : canvas_(canvas),
      text_(new QLineEdit),
      count_(noteLabel()),
      replacement_(new QLineEdit),
      replaceRow_(makeReplaceRow()) {
    text_->setAccessibleName(tr("Find in labels"));
    text_->setPlaceholderText(tr("Find in labels"));
    text_->setMaximumWidth(320);
    QToolButton* previous = iconButton(themedIcon("up"), tr("Previous match"));
    QToolButton* next = iconButton(themedIcon("down"), tr("Next match"));
    QToolButton* close = iconButton(themedIcon("close"), tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(text_, 2);
    row->addWidget(previous);
    row->addWidget(next);
    row->addWidget(replaceRow_, 3);
    row->addWidget(count_, 1);
    row->addWidget(close);
    connect(text_, &QLineEdit::textEdited, this, [this] { go(0); });
    connect(previous, &QToolButton::clicked, this, [this] { go(-1); });
    connect(next, &QToolButton::clicked, this, [this] { go(1); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    setTabOrder(text_, replacement_);
    hide();
}

QWidget* FindBar::makeReplaceRow() {
    replacement_->setAccessibleName(tr("Replace with"));
    replacement_->setPlaceholderText(tr("Replace with"));
    auto* one = new QPushButton(tr("Replace"));
    auto* all = new QPushButton(tr("Replace All"));
    all->setToolTip(tr("On every page"));
    connect(one, &QPushButton::clicked, this, &FindBar::replaceSelected);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(replacement_, 1);
    row->addWidget(one);
    row->addWidget(all);
    return holder;
}

void FindBar::openToReplace() {
    open();
    replaceRow_->show();
}

void FindBar::open() {
    replaceRow_->hide();
    show();
    text_->setFocus();
    text_->selectAll();
}

void FindBar::dismiss() {
    canvas_.setFocus();
    hide();
}

void FindBar::go(int step) {
    Document& document = canvas_.workspace().document;
    const QList<Match> matches = findInLabels(document.diagram(), text_->text());
    if (matches.isEmpty()) {
        count_->setText(text_->text().isEmpty() ? QString() : tr("No matches"));
        return;
    }
    const qsizetype current = matches.indexOf(Match{document.pageIndex(), document.selection()});
    const qsizetype index =
        ((current < 0 ? std::min(step, 0) : current + step) + matches.size()) % matches.size();
    document.showPage(matches[index].page);
    document.select(matches[index].item);
    canvas_.revealSelection();
    count_->setText(tr("%1 of %2").arg(index + 1).arg(matches.size()));
}

/// With no match selected it only goes to one, so that the user sees what is about to change.
void FindBar::replaceSelected() {
    Document& document = canvas_.workspace().document;
    document.settle();
    const QList<Match> matches = findInLabels(document.diagram(), text_->text());
    const qsizetype current = matches.indexOf(Match{document.pageIndex(), document.selection()});
    if (current >= 0) {
        replaceInLabels(document, {matches[current]}, text_->text(), replacement_->text());
        const Match& next = matches[(current + 1) % matches.size()];
        document.showPage(next.page);
        document.select(next.item);
    }
    go(0);
}

void FindBar::replaceAll() {
    Document& document = canvas_.workspace().document;
    document.settle();
    const qsizetype count = replaceInLabels(document, findInLabels(document.diagram(), text_->text()),
                                            text_->text(), replacement_->text());
    count_->setText(count == 0 ? tr("No matches") : tr("Replaced %1").arg(count));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (isEnter && replacement_->hasFocus())
        replaceSelected();
    else if (isEnter)
        go(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace elbowroom
